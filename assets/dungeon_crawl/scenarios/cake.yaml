title: The Great Cake Robbery
note: Eight rooms, two secrets
intro:
  - Grandma turns one hundred today, and somebody has stolen her cake. A trail of sprinkles leads down these stairs.
won:
  - Grandma blows out all one hundred candles in one go. Then she invites the goblins, because nobody had ever invited them to anything.
  - Sir Crumbs gets the corner piece. It falls straight through him. He says it is the best he ever had.
lost:
  - You wake up on Grandma’s porch, wrapped in streamers. She pats your head and gets out the flour. There is always another cake.

won-scenery: scenery/crawl-birthday
lost-scenery: scenery/crawl-porch
map: |
  ####################
  #hh==hhhh#ggg#ff==f#
  #hh==Chhh#ggg?fffOf#
  #hhhhhhhh#g!g#f3fff#
  #h2hhhhhh+ggg#fff!f#
  #hhhhhh4h#ggg#ffff4#
  ################+###
  #ccc3c==#dd2ddddddd#
  #cccccc4#ddd===ddGd#
  #c!ccccc+dddddddddd#
  #cccc2cG#d4dd!ddd3d#
  ##+#########?#######
  #bbbbbGb####eeee==e#
  #bb!bbb3####eeeeeee#
  #####+######eeeeeee#
  ####aaaa############
  ####a<aa############
  ####aaaa############
  ####################

furniture:
  - {art: crawl/sarcophagus, at: [3, 1], size: [2, 2]}
  - {art: crawl/crates, at: [16, 1], size: [2, 1]}
  - {art: crawl/crates, at: [6, 7], size: [2, 1]}
  - {art: crawl/table, at: [12, 8], size: [3, 1]}
  - {art: crawl/crates, at: [16, 12], size: [2, 1]}

monsters:
  sir-crumbs:
    name: Sir Crumbs
    blurb: Three hundred birthdays, and not one cake.
    sign: C
    art: figures/skeleton
    beef: 5
    zip: 2
    smarts: 3
    health: 2
    is-boss: true
    has-terror: true
    gentle-health: [2, 11, 11, 17]
    standard-health: [2, 14, 14, 20]

rooms:
  a:
    id: doormat
    title: The Doormat
    story:
      - The doormat says GO AWAY. Someone has wiped frosting on it. The sprinkles lead north.
    help: Walk up to the door and open it. Opening a door is free, so you can keep walking.
    scenery: scenery/crawl-doormat
    litter: crawl/litter-sprinkles
    hanging: crawl/hanging-banner
  b:
    id: sprinkle-passage
    title: Sprinkle Passage
    story:
      - “Cake? What cake?” says a goblin. He has a candle stuck in his ear.
    is-corridor: true
    trap-dice: 2
    extras: goblin
    scenery: scenery/crawl-sprinkle-passage
    floor: crawl/floor-pink
    litter: crawl/litter-sprinkles
    hanging: crawl/hanging-portrait
  c:
    id: balloon-room
    title: The Balloon Room
    story:
      - This is where goblins blow up balloons. Goblins have very pointy teeth. So far they have finished no balloons.
    trap-dice: 2
    extras: goblin
    treasure:
      gold: 12
      story: You find a party bag with 12 gold in it, and a whistle that doesn’t work. Thank goodness.
    scenery: scenery/crawl-balloon-room
    floor: crawl/floor-planks
    litter: crawl/litter-balloon
    hanging: crawl/hanging-bunting
    costumes: {crawl/crates: crawl/balloon-box}
  d:
    id: party-hall
    title: The Party Hall
    story:
      - You have walked in on a game of musical chairs, with no music and no chairs. A goblin is somehow losing.
      - A smell of lemonade drifts out of the south wall. Walls don’t usually do that.
    help: That lemonade smell is a clue. Try a search here once the monsters are gone.
    trap-dice: 2
    extras: goblin
    scenery: scenery/crawl-party-hall
    floor: crawl/floor-crypt
    litter: crawl/litter-streamer
    hanging: crawl/hanging-bunting
    costumes: {crawl/table: crawl/party-table}
  e:
    id: pantry
    title: The Secret Pantry
    story:
      - A secret pantry! The shelves hold pickled socks, slug jam and something that might really be lemonade.
    treasure:
      potions: 2
      story: It is lemonade! Magic lemonade. That makes two Healing Potions, with bendy straws.
    scenery: scenery/crawl-pantry
    floor: crawl/floor-mossy
    litter: crawl/litter-crumbs
    hanging: crawl/hanging-rope
    costumes: {crawl/crates: crawl/shelves}
  f:
    id: kitchen
    title: The Kitchen
    story:
      - An orc in a tiny apron is licking a spoon. There is no cake here, and no other door.
      - But the sprinkles go right up to the west wall, and stop. Hmm.
    help: The way on is a secret door. When no door is left to open, you may search again and again.
    trap-dice: 2
    extras: orc
    treasure:
      gold: 20
      story: The cookie jar holds 20 gold. What a disappointment.
    scenery: scenery/crawl-kitchen
    floor: crawl/floor-checked
    litter: crawl/litter-sprinkles
    hanging: crawl/hanging-pans
    costumes: {crawl/crates: crawl/stove}
  g:
    id: tiptoe-passage
    title: Tiptoe Passage
    story:
      - Behind the next door, someone is singing “Happy Birthday to Me.” He has no lips, but he is doing his best.
    is-corridor: true
    trap-dice: 2
    scenery: scenery/crawl-tiptoe-passage
    litter: crawl/litter-sprinkles
    hanging: crawl/hanging-portrait
  h:
    id: surprise-party
    title: The Surprise Party
    story:
      - “SURPRISE!” you shout. Sir Crumbs the skeleton jumps right out of his party hat.
      - “Three hundred birthdays,” he rattles, “and not ONE cake. This one is MINE!”
    help: |-
      Sir Crumbs attacks with 5 dice and defends with 2. Defeat every monster, then look for treasure to win.
      Every other turn he tries Repulsive Terror. On a success, the nearest hero’s next attack has half its dice, rounded down.
    extras: orc
    treasure:
      prize: crawl/cake
      story: You lift the stone lid. It’s a refrigerator! Inside is Grandma’s cake, with only one small, bony fingerprint.
    scenery: scenery/crawl-surprise-party
    floor: crawl/floor-pink
    litter: crawl/litter-streamer
    hanging: crawl/hanging-bunting
    costumes: {crawl/sarcophagus: crawl/fridge, figures/skeleton: crawl/sir-crumbs}

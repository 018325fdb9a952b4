title: The Terrifying Tomb
note: Five rooms, one skeleton
intro:
  - Old Tormagan was buried with a golden necklace. People say his tomb is terrifying. Also repulsive. You packed a lunch and came anyway.
won:
  - Back in town, you tell the story at dinner. By dessert, there were ninety goblins and Tormagan was as tall as a barn.
lost:
  - You wake up outside in a wheelbarrow. A note on your forehead says, “Nice try. Come again! Love, the goblins.”

map: |
  ################
  #ccc3ccc#dd==d4#
  #cGccccc+dddOdd#
  #cc===c4#dd2ddd#
  #2ccccGc#dGddd3#
  #cccc!cc#dddd!d#
  #ccccccc#####+##
  #####+###eeeeee#
  #b3b!bb##eeeeee#
  #bbbbbb##eeeeee#
  #Gb######2eSee4#
  #bb#aaa##ee==ee#
  #bb+a<a##ee==ee#
  ####aaa##4eeee4#
  ################

furniture:
  - {art: crawl/table, at: [3, 3], size: [3, 1]}
  - {art: crawl/crates, at: [11, 1], size: [2, 1]}
  - {art: crawl/sarcophagus, at: [11, 11], size: [2, 2]}

rooms:
  a:
    id: entrance
    title: The Entrance
    story:
      - The stairs end in a room that smells like a wet dog’s gym bag. Behind the west door, something giggles.
    help: Walk up to the door and open it. Opening a door is free, so you can keep walking.
    scenery: scenery/crawl-entrance
    litter: crawl/litter-bones
    hanging: crawl/hanging-banner
  b:
    id: hallway
    title: The Hallway
    story:
      - A long, drippy hallway. A goblin on guard duty drops his sandwich. “Nobody said there would be visitors!”
    help: A goblin attacks with 1 die and defends with 2. One damage defeats it.
    is-corridor: true
    trap-dice: 3
    extras: goblin
    scenery: scenery/crawl-hallway
    floor: crawl/floor-mossy
    litter: crawl/litter-puddle
    hanging: crawl/hanging-slime
  c:
    id: dining-hall
    title: The Dining Hall
    story:
      - Dinner was served here about a hundred years ago. The goblins are still eating it. They do not want to share.
    trap-dice: 3
    extras: goblin
    treasure:
      potions: 2
      story: Behind a furry green pudding you find two Healing Potions! Each one gives back 5 health.
    scenery: scenery/crawl-dining-hall
    litter: crawl/litter-crumbs
    hanging: crawl/hanging-portrait
  d:
    id: storage
    title: The Storage Room
    story:
      - An orc is teaching a goblin to count crates. “One, two… INTRUDERS!” That is not the next number.
    help: An orc attacks with 3 dice and defends with 2. One damage defeats it.
    trap-dice: 2
    extras: orc
    treasure:
      gold: 35
      story: You find a little box marked NOT GOLD. Inside is 35 gold.
    scenery: scenery/crawl-storage
    floor: crawl/floor-planks
    litter: crawl/litter-straw
    hanging: crawl/hanging-rope
  e:
    id: tomb
    title: The Tomb
    story:
      - Here lies Tormagan. Well, he should. Instead he is up and rattling around, and he is not a morning skeleton.
      - “WHO WOKE ME?” he booms. His jaw falls off. He puts it back on. “WELL?”
    help: |-
      Tormagan attacks with 7 dice and defends with 2. Defeat every monster, then look for treasure to win.
      Every other turn he tries Repulsive Terror. On a success, the nearest hero’s next attack has half its dice, rounded down.
    extras: orc
    treasure:
      prize: crawl/necklace
      story: You slide back the stone lid. There, under a very old teddy bear, is the golden necklace! You leave him the bear.
    scenery: scenery/crawl-tomb
    floor: crawl/floor-crypt
    litter: crawl/litter-bones
    hanging: crawl/hanging-banner

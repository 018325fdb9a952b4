# The Cold Side.
pages:
  "3":
    title: The Cold Side
    art: gods/atlas-3
    at: [0, 0]
    hazards:
      e: {name: Ice, art: gods/hazard-ice, test: {strength: 7}, damage: 2, text: "Nobody has warmed this part up. Everyone out, and push the ice aside!"}

places:
  "30":
    title: Mitten Harbor
    at: 3f
    art: gods/place-30
    scene: gods/scene-30
    figure: gods/npc-30
    note: Two people to a mitten, with a port and a market.
    port: true
    market: true
  "31":
    title: Frozen Quarrel
    at: 3e
    art: gods/place-31
    scene: gods/scene-31
    figure: gods/npc-31
    note: Two sisters’ angry words froze in the air.
  "32":
    title: Penguin Court
    at: 3d
    art: gods/place-32
    scene: gods/scene-32
    figure: gods/npc-32
    note: A page is on trial for giving away an ending.
  "33":
    title: Pillow Glacier
    at: 3f
    art: gods/place-33
    scene: gods/scene-33
    figure: gods/npc-33
    note: Bald geese want their feathers back.
  "34":
    title: Aurora Studio
    at: 3a
    art: gods/place-34
    scene: gods/scene-34
    figure: gods/npc-34
    note: The bear who paints the sky.
  "35":
    title: Library Whale
    at: 3a
    art: gods/place-35
    scene: gods/scene-35
    figure: gods/npc-35
    note: Her favorite book has no last page.
  "36":
    title: Five-More-Minutes
    at: 3b
    art: gods/place-36
    scene: gods/scene-36
    figure: gods/npc-36
    note: A village that stopped its clock to stay in bed.
  "37":
    title: Snowman’s Garden
    at: 3d
    art: gods/place-37
    scene: gods/scene-37
    figure: gods/npc-37
    note: He has heard so much about summer.
  "38":
    title: Plinking Mill
    at: 3c
    art: gods/place-38
    scene: gods/scene-38
    figure: gods/npc-38
    note: It used to grind tunes.
  "39":
    title: Moon Dock
    at: 3c
    art: gods/place-39
    scene: gods/scene-39
    figure: gods/npc-39
    note: The moon comes here for repairs.

quests:
  SORRY:
    title: A Spare Sorry
    art: gods/quest-sorry
    note: Someone at Penguin Court could use it.
    to: "32"
  PAGE:
    title: The Last Page
    art: gods/quest-page
    note: It belongs in the Library Whale’s favorite book.
    to: "35"
  KEY:
    title: A Wind-up Key
    art: gods/quest-key
    note: It was never the clock’s. Try the Plinking Mill.
    to: "38"
  MOONBEAM:
    title: A Moonbeam
    art: gods/quest-moonbeam
    note: The Tin Army can’t read its orders in the dark.
    to: "46"

notes:
  PAIRED: Nobody in Mitten Harbor is left over.
  THAWED: The seal sisters are speaking again.
  FEATHERED: The geese are warm at last.
  GREENED: The northern lights have their green back.
  PINKED: The northern lights are pink now. That was you.
  SUMMERED: The snowman has met summer.
  MOONLIT: For one night, you were the moon.

paragraphs:
  "30":
    redirect:
      - {needs: [PAIRED], goto: "30.6"}
    text: >-
      It’s so cold here that people live two to a mitten. But there are a hundred and one of
      them. The one left over is Mr. Grubb, who snores, has icy knees, and says that he likes it
      out here, thank you.
    choices:
      - {label: Sew a mitten for three, test: {craft: 8}, pass: "30.1", fail: "30.2"}
      - {label: Find out who likes snoring, test: {cunning: 8}, pass: "30.3", fail: "30.4"}
      - {label: Share with him yourselves,
         art: gods/item-shared-mitten, note: "It will be a long night.", goto: "30.5"}
  "30.1":
    text: >-
      Wen adds extra thumbs, gets carried away, and invents the glove. It sleeps five! The town
      buys the pattern. Mr. Grubb takes the pinkie, and complains happily about the noise.
    effects: {coins: 3, gain: [PAIRED]}
  "30.2":
    text: >-
      You can’t sew with mittens on, and you can’t feel the needle with them off. You find it,
      though.
    effects: {health: -3}
  "30.3":
    text: >-
      The lighthouse keeper hasn’t slept since her foghorn broke. One blast of Mr. Grubb, and
      she is out like a light. Her partner, who prefers the floor, gives you their old mitten.
    effects: {card: shared-mitten, gain: [PAIRED]}
  "30.4":
    text: >-
      You knock on fifty mittens, and get fifty thumbs down.
    effects: {status: low-morale}
  "30.5":
    text: >-
      The knees are even worse than you were told. But toward morning, a gruff voice says,
      “Nobody ever asked before.” By breakfast the neighbors are ashamed, and are drawing up
      turns. He gives you the mitten.
    effects: {card: shared-mitten, xp: 1, fatigue: 3, gain: [PAIRED]}
  "30.6":
    text: >-
      Mr. Grubb is telling everyone that he was much better off outside. He has put up curtains.

  "31":
    redirect:
      - {needs: [THAWED], goto: "31.6"}
    text: >-
      Two seal sisters had a fight here, and their words froze in the air. They still hang
      there: I NEVER WANT YOU TO STAY. GO AWAY. I AM SORRY I HAVE A SISTER. Spring is coming,
      and the seals dread hearing it all again.
    choices:
      - {label: Thaw them in a better order, test: {savvy: 8}, pass: "31.1", fail: "31.2"}
      - {label: Smash the worst ones, test: {strength: 9}, pass: "31.3", fail: "31.4"}
  "31.1":
    text: >-
      Granny Moss goes from word to word with a teapot. “I am sorry,” says the air. “I have a
      sister. I want you to stay. Never go away.” The seals howl and hug. They both say sorry,
      so there’s one spare.
    effects: {xp: 2, gain: [SORRY, THAWED]}
    goto: "31.5"
  "31.2":
    text: >-
      You thaw them backward. “Sister a have I!” bellows the air. “Away go!” You try to follow
      it, and have to lie down.
    effects: {status: madness}
  "31.3":
    text: >-
      Juno swings a mop until there’s nothing up there but STAY, SISTER and SORRY. The seals
      look at that for a while. “We only need the first two,” they say. “Have the other, and all
      this crushed ice.”
    effects: {materials: 2, gain: [SORRY, THAWED]}
    goto: "31.5"
  "31.4":
    text: >-
      NEVER comes down in one piece. Now you know why they’re called hurtful words.
    effects: {health: -4}
  "31.5":
    text: >-
      You wrap the sorry in a scarf. “Take it to Penguin Court,” say the sisters. “There’s
      someone there who needs one and doesn’t know how.”
  "31.6":
    text: >-
      The sisters are arguing about who missed whom more. It’s so warm around them that nothing
      freezes.

  "32":
    redirect:
      - {needs: [PAGE], goto: "32.7"}
      - {needs: [storybook], goto: "32.7"}
      - {needs: [SORRY], goto: "32.2"}
    text: >-
      In the dock stands one page, torn from a book. “It told the whole town the ending!”
      thunders the penguin judge. “Has it anything to say?” But the page can only say what’s
      printed on it, and the jury cover their ears.
    choices:
      - {label: Serve as court ushers, once: true, fight: [creaking-stair, draft], pass: "32.1"}
      - {label: Speak for the page,
         needs: [SORRY], locked: "It needs a sorry. There’s one frozen in a quarrel nearby.", goto: "32.2"}
  "32.1":
    text: >-
      You throw out the two who were making all the noise, and collect your wages. The page
      flutters. It isn’t wicked. It is just the only thing that it knows.
    effects: {coins: 2}
  "32.2":
    text: >-
      You lend the page your sorry, and it says it beautifully. The jury sniffle. “Very nice,”
      says the judge, “but the law is the law. It must be shut up in a dark place for years and
      years.”
    choices:
      - {label: Look up the law, test: {savvy: 8}, pass: "32.3", fail: "32.4"}
      - {label: Demand a worse punishment, test: {cunning: 9}, pass: "32.5", fail: "32.6"}
  "32.3":
    text: >-
      Dr. Noor reads every volume. “It doesn’t say which dark place,” she points out. “What
      about the back of a book?” The judge bangs his fish. You are to deliver the prisoner to
      the Library Whale.
    effects: {xp: 1, lose: [SORRY], gain: [PAGE]}
  "32.4":
    text: >-
      The law is nine hundred pages long, and it’s all about herring.
    effects: {fatigue: 2}
  "32.5":
    text: >-
      “Too soft!” cries Fitz. “Glue it in! Squash it behind all the other pages! Make it go
      last, every time, and feed it to a whale!” The court is shocked, but agrees. You even get
      a delivery fee.
    effects: {coins: 2, lose: [SORRY], gain: [PAGE]}
  "32.6":
    text: >-
      You get carried away, and shout, “Who cares if the rabbit was home all along?” You are
      fined for spoilers.
    effects: {coins: -2}
  "32.7":
    text: >-
      Today’s case is a puffin, charged with impersonating a penguin. He is wearing a very small
      tie.

  "33":
    redirect:
      - {needs: [FEATHERED], goto: "33.6"}
    text: >-
      This glacier is a pillow, nine miles long. At the foot of it stand a thousand geese, as
      bare as sausages. “We only lent them,” says the chief goose, through her chattering beak.
      But somebody enormous is asleep on top.
    choices:
      - {label: Slip the feathers out gently, test: {perception: 9}, pass: "33.1", fail: "33.2"}
      - {label: Knit a thousand sweaters, test: {craft: 8}, pass: "33.3", fail: "33.4"}
      - {label: Drive out the cold, fight: [cold-foot, tangled-sheet], pass: "33.5"}
  "33.1":
    text: >-
      You take one feather for every snore, and tuck a snowflake in its place. The sleeper
      smiles: it’s the cold side all over now. The geese get dressed, and stuff the leftovers in
      a case for you.
    effects: {card: goose-pillow, gain: [FEATHERED]}
  "33.2":
    text: >-
      One feather goes up one nostril. The sneeze moves the Dormouse a quarter of a mile, partly
      overland.
    effects: {ship: -2}
  "33.3":
    text: >-
      The geese try on their sweaters. They have pockets! Feathers never had pockets! The chief
      goose tells the glacier to keep the silly things, and pays you in golden eggs, small size.
    effects: {coins: 4, gain: [FEATHERED]}
  "33.4":
    text: >-
      You hadn’t thought about how long a goose’s neck is. Then you think about a thousand of
      them.
    effects: {fatigue: 2}
  "33.5":
    text: >-
      In the scuffle, a seam bursts, and it snows feathers for an hour. The geese run about
      underneath until they’re covered. You sweep up the rest. Your new pillow has a bit of a
      temper.
    effects: {card: goose-pillow, gain: [FEATHERED]}
  "33.6":
    text: >-
      The geese fly over in formation. Usually it’s a V, but for you they attempt a heart.

  "34":
    redirect:
      - {needs: [GREENED], goto: "34.6"}
      - {needs: [PINKED], goto: "34.7"}
    text: >-
      A polar bear on a ladder is painting the northern lights. “Ruined!” he moans. “I’m out of
      green, and the sky opens in an hour. All I have is blue, yellow, and a great deal of
      pink.”
    choices:
      - {label: Mix some green, test: {savvy: 7}, pass: "34.1", fail: "34.2"}
      - {label: Tell him that pink is daring, test: {cunning: 9}, pass: "34.3", fail: "34.4"}
      - {label: Sell him the ship’s pickles, pay: {materials: 1}, goto: "34.5"}
  "34.1":
    text: >-
      You stir the blue into the yellow. The bear falls off his ladder. “SORCERY,” he whispers.
      He has been ordering it from abroad for thirty years. He gives you the stub of his last
      green crayon.
    effects: {card: green-crayon, gain: [GREENED]}
  "34.2":
    text: >-
      You put in a bit of everything, to be safe. The northern lights are brown that night, and
      people know that it was you.
    effects: {status: low-morale}
  "34.3":
    text: >-
      “Anyone can do green,” says Ida. The bear’s eyes narrow. That night the whole sky looks
      like the inside of a seashell, and a walrus buys it for a fortune. You get a share.
    effects: {coins: 4, gain: [PINKED]}
  "34.4":
    text: >-
      “PINK?” He waves his arms so much that the ladder comes down, with three buckets.
    effects: {health: -3}
  "34.5":
    text: >-
      The pickle juice goes on beautifully. The sky shimmers, and all over the Cold Side people
      look up and feel like a sandwich. The bear pays you by the jar.
    effects: {coins: 3, gain: [GREENED]}
  "34.6":
    text: >-
      The bear has been experimenting. “Red and yellow!” he calls down. “You will never guess!”
  "34.7":
    text: >-
      The bear is in his Pink Period. He has done himself.

  "35":
    redirect:
      - {needs: [storybook], goto: "35.7"}
      - {needs: [PAGE], goto: "35.2"}
    text: >-
      The whale has shelves instead of ribs. “I’ve read them all but one,” she says. A huge book
      lies on her back like an island. “The last page is gone. I’ve been worried about that
      rabbit for a thousand years.”
    choices:
      - {label: Help with the shelving, once: true, test: {savvy: 7}, pass: "35.1", fail: "35.8"}
      - {label: Give her the ending,
         needs: [PAGE], locked: "A stray page was arrested near Penguin Court.", goto: "35.2"}
  "35.1":
    text: >-
      You put everything in order, from Anchovies to Zooplankton. The books are full of things
      that people used as bookmarks. You may keep the money, but not the bacon.
    effects: {coins: 2}
  "35.2":
    text: >-
      The whale looks at the page, and shuts her eyes. “I can’t. When I’ve read it, it’ll be
      over.” She starts to sink, with you aboard. Something is prowling between the shelves,
      too.
    choices:
      - {label: "Read it aloud, with voices", test: {cunning: 8}, pass: "35.3", fail: "35.4"}
      - {label: Make the library quiet first, fight: [homework-hound, coat-on-a-chair], pass: "35.5"}
  "35.3":
    text: >-
      Bram does the rabbit. It turns out that he was home all along. The whale lets out a long,
      wet sigh. “It’s somebody else’s turn to hear that,” she says, and the book shrinks to fit
      a lap.
    effects: {fatigue: -2, lose: [PAGE], totem: storybook}
  "35.4":
    text: >-
      You do the wolf much too well. The whale dives.
    effects: {health: -2, status: frightened}
  "35.5":
    text: >-
      In the hush, she peeks with one eye, and reads it herself. “Oh,” she says. “Oh, good.”
      Then, “Do you know, I could start it again? I have it by heart. You take it.” It shrinks
      as it slides down to you.
    effects: {xp: 1, lose: [PAGE], totem: storybook}
  "35.7":
    text: >-
      The whale is writing a book of her own. It’s about nine brave mail carriers, and so far
      you are all krill.
  "35.8":
    text: >-
      You shelve a book about hammers on top of a book about eggs, and the whole section comes
      down.
    effects: {health: -3}

  "36":
    redirect:
      - {needs: [KEY], goto: "36.7"}
      - {needs: [music-box], goto: "36.7"}
      - {needs: [LULLABY], goto: "36.2"}
    text: >-
      The clock says five to seven, and has for a century. Everyone is in bed. “We pulled out
      the key,” mumbles a heap of duvet. “But we can’t get back to sleep. We’re all just lying
      here, knowing.”
    choices:
      - {label: Silence the ticking in the walls,
         once: true, fight: [clock-crab, clock-crab], pass: "36.1"}
      - {label: Sing them the lullaby,
         needs: [LULLABY], locked: "They need a lullaby. One is growing at Echo Farm.", goto: "36.2"}
  "36.1":
    text: >-
      “Thanks,” says the duvet. A hand comes out, feels around on the nightstand, and gives you
      some money, meaning to hit the snooze button.
    effects: {coins: 2}
  "36.2":
    text: >-
      The lullaby will only sing once, and it has to reach every pillow in the village.
    choices:
      - {label: Carry it up the clock tower, test: {strength: 8}, pass: "36.3", fail: "36.4"}
      - {label: Send it through the water pipes, test: {craft: 9}, pass: "36.5", fail: "36.6"}
  "36.3":
    text: >-
      It drifts down over the roofs. The village sleeps for exactly five minutes, and then every
      door flies open. “MORNING!” They don’t want the key back. “It never fit. We swiped it from
      the Plinking Mill.”
    effects: {fatigue: -2, lose: [LULLABY], gain: [KEY]}
  "36.4":
    text: >-
      There are three hundred steps, and the lullaby hums a little in its sleep. You wake up at
      the bottom.
    effects: {health: -4}
  "36.5":
    text: >-
      Every radiator starts to sing. Five minutes later the whole village bounds out of bed and
      makes a century of pancakes. Under your stack is the key. “Would you return that to the
      Plinking Mill? It’s a bit overdue.”
    effects: {health: 4, lose: [LULLABY], gain: [KEY]}
  "36.6":
    text: >-
      You test the pipes with a tap from a wrench. It comes out in ninety bedrooms. The slippers
      fly for quite a while.
    effects: {health: -2, fatigue: 1}
  "36.7":
    text: >-
      The villagers are jogging. They wave, and shout about how much you can get done if you
      rise early. You slightly regret helping.

  "37":
    redirect:
      - {needs: [SUMMERED], goto: "37.6"}
    text: >-
      A snowman in a sun hat is watering a row of icicles. “I’ve read all about summer,” he
      says. “I’d love to meet it, just once. I know what it would do to me. But I’d like to have
      met it.”
    choices:
      - {label: Build him an icebox with a view, test: {craft: 9}, pass: "37.1", fail: "37.2"}
      - {label: Act out summer for him, test: {cunning: 7}, pass: "37.3", fail: "37.4"}
      - {label: Give him a strawberry, pay: {coins: 2}, goto: "37.5"}
  "37.1":
    text: >-
      You wheel him into the boiler room in a glass case, and he watches Bram sweat. “So that’s
      it,” he says. “It’s horrible! How marvelous!” He pays for the tour, and goes home to tell
      the icicles.
    effects: {coins: 3, gain: [SUMMERED]}
  "37.2":
    text: >-
      The door sticks during the test, with Wen inside. She comes out stiff enough to use as a
      plank.
    effects: {status: weakened}
  "37.3":
    text: >-
      Otto is the sun, with a frying pan. Juno is the sea. Pip is a wasp. The snowman laughs
      until his carrot drops out. “Take my nephew with you,” he says. “He ought to see the real
      thing.”
    effects: {card: snowball, gain: [SUMMERED]}
  "37.4":
    text: >-
      You lie on the snow in your bathing suits, saying, “Phew.” He isn’t fooled, and you turn
      blue.
    effects: {health: -3}
  "37.5":
    text: >-
      He holds it in his mouth with his eyes shut. A single drip runs down his cheek, and he
      lets it. “Yes,” he says. “That’s who I thought it would be.” A small snowball follows you
      back to the ship.
    effects: {card: snowball, xp: 1, gain: [SUMMERED]}
  "37.6":
    text: >-
      The snowman is planting one strawberry seed, on the off chance.

  "38":
    redirect:
      - {needs: [music-box], goto: "38.7"}
      - {needs: [KEY], goto: "38.2"}
    text: >-
      The mill is square, with a lid, and a dancer on top where the sails should be. “She used
      to grind out tunes,” says the mouse miller. “Then somebody took the key. She stopped one
      note from the end.”
    choices:
      - {label: Sweep up the spilled notes,
         once: true, test: {perception: 8}, pass: "38.1", fail: "38.8"}
      - {label: Wind her up,
         needs: [KEY], locked: "The key was last seen heading for Five-More-Minutes.", goto: "38.2"}
  "38.1":
    text: >-
      You find a whole sackful of flats under the floorboards, and sharps down the back of the
      sofa. The mouse lets you have the ones that won’t sell. They’re good for patching things.
    effects: {materials: 3}
  "38.2":
    text: >-
      The key fits, but it won’t turn. A hundred years of rust have got into the works, and so
      has something with pincers.
    choices:
      - {label: Everybody push, test: {strength: 9}, pass: "38.3", fail: "38.4"}
      - {label: Go in after the pincers, fight: [clock-crab, creaking-stair], pass: "38.5"}
  "38.3":
    text: >-
      Crick. Crick. Crick. The dancer turns her head, and the last note falls: plink. All over
      the Cold Side, shoulders come down. “Take her,” says the mouse. “I only wanted to hear it
      finish.” The mill folds up small.
    effects: {fatigue: -2, lose: [KEY], totem: music-box}
  "38.4":
    text: >-
      The key turns one notch, and springs back three. You are posted through the wall like a
      letter.
    effects: {health: -4}
  "38.5":
    text: >-
      The wheels spin free, and the tune starts again from the top. Far off, a storm stops to
      listen. “She’s meant for someone bigger than me,” says the mouse, and hands you his mill.
      It fits in one palm.
    effects: {materials: 2, lose: [KEY], totem: music-box}
  "38.7":
    scene: gods/scene-deck
    figure: gods/npc-38
    text: >-
      The mouse has taken up the tuba. He says that it’s nice to have a change.
  "38.8":
    text: >-
      Bram finds a sharp, by kneeling on it.
    effects: {health: -3}

  "39":
    redirect:
      - {needs: [MOONLIT], goto: "39.6"}
    text: >-
      The moon is in dry dock with a chipped chin. “It was that cow again,” she says. “I need
      one night off to set. Could you go up for me? It’s mostly being round and not falling.”
    choices:
      - {label: Hoist Otto up with a lamp, test: {strength: 8}, pass: "39.1", fail: "39.2"}
      - {label: Learn her route by heart, test: {savvy: 9}, pass: "39.3", fail: "39.4"}
      - {label: Mend her before dark instead, pay: {materials: 3}, goto: "39.5"}
  "39.1":
    text: >-
      Otto makes a fine full moon. Wolves howl at him, and two people fall in love. The real one
      pays you with a beam. “Take that to the Tin Army. They’ve been standing in the dark for
      ages.”
    effects: {coins: 2, gain: [MOONBEAM, MOONLIT]}
  "39.2":
    text: >-
      The rope slips, and the moon sets early, on the galley.
    effects: {ship: -2}
  "39.3":
    text: >-
      You rise in the east, on time, and even remember to do the tides. From up there, the
      islands look oddly like knees and elbows. The moon gives you a beam for the Tin Army, who
      need a light.
    effects: {xp: 2, gain: [MOONBEAM, MOONLIT]}
  "39.4":
    text: >-
      You turn left at the wrong star, and go through all the phases in ten minutes.
    effects: {status: madness}
  "39.5":
    text: >-
      Wen has the chin patched by teatime, and you all ride up with her to test it. She lets
      each of you have a turn at shining. You keep one beam. “The Tin Army could use that,” she
      says.
    effects: {fatigue: -3, gain: [MOONBEAM, MOONLIT]}
  "39.6":
    text: >-
      The moon is back at work. She dips a little as she passes over, from one professional to
      another.

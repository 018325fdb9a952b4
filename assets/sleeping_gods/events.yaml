# The event deck. Drawing a card reads the paragraph with its id.
events:
  flying-fish: {title: Flying Fish, art: gods/event-flying-fish, tier: mild}
  bottle-mail: {title: Bottle Mail, art: gods/event-bottle-mail, tier: mild}
  warm-milk: {title: Warm Milk, art: gods/event-warm-milk, tier: mild}
  driftwood-bed: {title: A Drifting Bunk Bed, art: gods/event-driftwood-bed, tier: mild}
  squeaky-board: {title: The Squeaky Board, art: gods/event-squeaky-board, tier: mild, each-turn: {command: -1}, pay: {materials: 1}}
  earworm: {title: Earworm, art: gods/event-earworm, tier: mild, each-turn: {fatigue: 1}, pay: {command: 2}}
  lint-bank: {title: Lint Bank, art: gods/event-lint-bank, tier: mild}
  wrinkle: {title: A Wrinkle, art: gods/event-wrinkle, tier: mild}
  giant-slipper: {title: Slipper Ahead!, art: gods/event-giant-slipper, tier: mild}
  button-hail: {title: Button Hail, art: gods/event-button-hail, tier: mild}
  polite-walrus: {title: A Polite Walrus, art: gods/event-polite-walrus, tier: mild}
  sleepwalking-lighthouse: {title: The Sleepwalker, art: gods/event-sleepwalking-lighthouse, tier: mild}
  feather-fall: {title: Feather Fall, art: gods/event-feather-fall, tier: perilous}
  tooth-fairy: {title: The Tooth Barge, art: gods/event-tooth-fairy, tier: perilous}
  duck-convoy: {title: Duck Convoy, art: gods/event-duck-convoy, tier: perilous}
  cookie-raft: {title: Cookie Raft, art: gods/event-cookie-raft, tier: perilous}
  static-cling: {title: Static Cling, art: gods/event-static-cling, tier: perilous, each-turn: {health: -2}, pay: {command: 3}}
  barnacle-choir: {title: Barnacle Choir, art: gods/event-barnacle-choir, tier: perilous, each-turn: {fatigue: 1}, pay: {coins: 2}}
  snore-gale: {title: Snore Gale, art: gods/event-snore-gale, tier: perilous}
  zipper-rift: {title: The Sea Unzips, art: gods/event-zipper-rift, tier: perilous}
  pillow-fight: {title: Pillow Fight, art: gods/event-pillow-fight, tier: perilous}
  drool-tide: {title: Drool Tide, art: gods/event-drool-tide, tier: perilous}
  sandman-spill: {title: Sandman’s Spill, art: gods/event-sandman-spill, tier: perilous}
  mattress-spring: {title: A Loose Spring, art: gods/event-mattress-spring, tier: perilous}
  quiet-minute: {title: A Quiet Minute, art: gods/event-quiet-minute, tier: deadly}
  shooting-star: {title: Fallen Star, art: gods/event-shooting-star, tier: deadly}
  humming-whales: {title: Humming Whales, art: gods/event-humming-whales, tier: deadly}
  pajama-pocket: {title: A Striped Cove, art: gods/event-pajama-pocket, tier: deadly}
  searchlight: {title: In the Eye’s Beam, art: gods/event-searchlight, tier: deadly, each-turn: {health: -3}, pay: {command: 3}}
  hot-water-bottle: {title: Hot Water Bottle, art: gods/event-hot-water-bottle, tier: deadly, each-turn: {ship: -1}, pay: {materials: 2}}
  great-rollover: {title: The Great Rollover, art: gods/event-great-rollover, tier: deadly}
  blanket-tug: {title: Tug-of-Sea, art: gods/event-blanket-tug, tier: deadly}
  kicking-feet: {title: Kicking, art: gods/event-kicking-feet, tier: deadly}
  tantrum: {title: Tantrum, art: gods/event-tantrum, tier: deadly}
  edge-of-the-bed: {title: The Edge, art: gods/event-edge-of-the-bed, tier: deadly}
  alarm-kraken: {title: The Alarm Kraken, art: gods/event-alarm-kraken, tier: deadly}

paragraphs:
  flying-fish:
    text: >-
      A flight of fish in little caps lands on the rail. They are the airmail, and they’re worn
      out. Would you take a sack as far as the next wave?
    choices:
      - {label: Charge the usual rate, art: props/coin, note: "+2 coins", goto: flying-fish.1}
      - {label: Do it as a favor, art: gods/command, note: "+2 command", goto: flying-fish.2}
  flying-fish.1:
    text: >-
      They pay in exact change, slightly damp.
    effects: {coins: 2}
  flying-fish.2:
    text: >-
      They fly over in salute, and the whole crew stands a bit taller.
    effects: {command: 2}

  bottle-mail:
    text: >-
      A bottle knocks on the hull, twice. The note inside says, “If you can read this, you are
      too close to my bottle.” There’s a coin in it, for your trouble.
    effects: {coins: 1, xp: 1}

  warm-milk:
    text: >-
      You steam into a current of warm milk. Otto lowers a bucket, and everyone gets a mustache
      like his.
    effects: {fatigue: -2}

  driftwood-bed:
    text: >-
      An empty bunk bed floats past. It’s good wood. On the other hand, nobody has ever let you
      have the top.
    choices:
      - {label: Take it apart, art: gods/material, note: "+2 materials", goto: driftwood-bed.1}
      - {label: Take turns on top, art: props/heart, note: "+3 health", goto: driftwood-bed.2}
  driftwood-bed.1:
    text: >-
      Wen has it in pieces in a minute, with one screw left over, as the law requires.
    effects: {materials: 2}
  driftwood-bed.2:
    text: >-
      It’s everything that you dreamed it would be.
    effects: {health: 3}

  squeaky-board:
    text: >-
      One board in the deck has found its voice. It squeaks over every order that the captain
      gives. Nobody will hear a thing until it’s replaced.

  earworm:
    text: >-
      A worm with a megaphone has come aboard. He knows one line of one song. It will take a lot
      of shouting to get him off the ship.

  lint-bank:
    text: >-
      The Dormouse slows down, and stops with a soft noise. You have run aground on lint.
    choices:
      - {label: Get out and push, test: {strength: 5}, pass: lint-bank.1, fail: lint-bank.2}
      - {label: Wait for the tide, art: gods/fatigue, note: "1 fatigue", goto: lint-bank.3}
  lint-bank.1:
    text: >-
      She slides free. There was a coin in it. There’s always a coin in it.
    effects: {coins: 1}
  lint-bank.2:
    text: >-
      You sink up to your ears, and get hauled out by them.
    effects: {health: -2}
  lint-bank.3:
    text: >-
      You spend the night picking bits off each other.
    effects: {fatigue: 1}

  wrinkle:
    text: >-
      Somebody’s knee has put a ridge in the sea, a mile long. The ship goes up it, and teeters.
    choices:
      - {label: Steer down the far side, test: {craft: 5}, pass: wrinkle.1, fail: wrinkle.2}
  wrinkle.1:
    text: >-
      Wheee! That is, a steady descent was made.
  wrinkle.2:
    text: >-
      You go down backward, and land with a bump.
    effects: {ship: -1}

  giant-slipper:
    text: >-
      Something is drifting toward you through the dusk. It’s fuzzy, it has a pom-pom, and it is
      bigger than the ship.
    choices:
      - {label: Spot a way around, test: {perception: 5}, pass: giant-slipper.1, fail: giant-slipper.2}
      - {label: See who’s living in the toe, fight: [dust-bunny], pass: giant-slipper.3}
  giant-slipper.1:
    text: >-
      You scrape past the heel. “Look out for the other one,” says Pip, but there never is
      another one.
  giant-slipper.2:
    text: >-
      You sail straight in, and only stop at the toe.
    effects: {ship: -1}
  giant-slipper.3:
    text: >-
      The bunny had been saving up for a vacuum shelter.
    effects: {coins: 2}

  button-hail:
    text: >-
      The sky has burst its shirt. Buttons rattle down all over the deck.
    choices:
      - {label: Work out where they’ll land,
         test: {savvy: 5}, pass: button-hail.1, fail: button-hail.2}
  button-hail.1:
    text: >-
      You stand in the one dry spot, holding out a bucket.
    effects: {materials: 1}
  button-hail.2:
    text: >-
      You had forgotten about the toggles.
    effects: {health: -2}

  polite-walrus:
    text: >-
      A walrus tips his hat. “Is this seat taken?” he asks, and starts to lower himself onto the
      Dormouse.
    choices:
      - {label: Say that you’re saving it,
         test: {cunning: 5}, pass: polite-walrus.1, fail: polite-walrus.2}
      - {label: Buy him a ticket for an iceberg, pay: {coins: 1}, goto: polite-walrus.3}
  polite-walrus.1:
    text: >-
      “So sorry,” he says, and sits on the horizon instead.
  polite-walrus.2:
    text: >-
      “I’ll just perch on the edge, then.” Crunch.
    effects: {ship: -1}
  polite-walrus.3:
    text: >-
      “A window seat! You are too kind.”

  sleepwalking-lighthouse:
    text: >-
      A lighthouse wades by with its arms out. You mustn’t wake it, but it is heading right for
      you.
    choices:
      - {label: Lead it gently back to its rock,
         test: {perception: 5}, pass: sleepwalking-lighthouse.1, fail: sleepwalking-lighthouse.2}
  sleepwalking-lighthouse.1:
    text: >-
      It climbs back on, mumbles something about ships, and starts to turn again.
    effects: {xp: 1}
  sleepwalking-lighthouse.2:
    text: >-
      It wakes up, sees you, and screams in foghorn.
    effects: {health: -2}

  feather-fall:
    text: >-
      It begins to snow feathers, each as long as a canoe. They settle all over the deck, and it
      would be a waste not to lie down.
    effects: {fatigue: -2, health: 2}

  tooth-fairy:
    text: >-
      The tooth fairy’s barge pulls alongside, low in the water. “I’m buying,” she says. Pip has
      a wobbly one.
    choices:
      - {label: Get it over with, art: props/coin, note: "+4 coins, −1 health", goto: tooth-fairy.1}
      - {label: Just ask for directions, art: gods/xp, note: "+1 XP", goto: tooth-fairy.2}
  tooth-fairy.1:
    text: >-
      It takes a string and a door. Pip can now whistle in two directions.
    effects: {coins: 4, health: -1}
  tooth-fairy.2:
    text: >-
      She knows every pillow in the world, and draws you a map on a molar.
    effects: {xp: 1}

  duck-convoy:
    text: >-
      Nine hundred rubber ducks are going your way. They close in around the Dormouse, and
      squeeze into all her leaks.
    effects: {ship: 2}

  cookie-raft:
    text: >-
      A castaway hails you from a raft made of one large cookie. It used to be a very large
      cookie. He would like to trade it for anything else at all.
    choices:
      - {label: Give him a lift, art: props/coin, note: "+2 coins, +1 XP", goto: cookie-raft.1}
      - {label: Help him finish it, art: props/heart, note: "+4 health", goto: cookie-raft.2}
  cookie-raft.1:
    text: >-
      He pays his fare, and weeps when Otto shows him a carrot.
    effects: {coins: 2, xp: 1}
  cookie-raft.2:
    text: >-
      You lend him the rowboat, and get out the milk.
    effects: {health: 4}

  static-cling:
    text: >-
      You rubbed against a cloud. Now there are socks stuck all over the funnel, and every
      doorknob bites. It won’t stop until somebody gets the whole crew to touch the anchor.

  barnacle-choir:
    text: >-
      Some barnacles have joined the hull, and they sing rounds. All night. They say that
      they’ll move on when they have been paid.

  snore-gale:
    text: >-
      On the horizon, a nose rises. The sea goes out toward it for a long, long time. Then it
      all comes back.
    choices:
      - {label: Hang on, test: {strength: 7}, pass: snore-gale.1, fail: snore-gale.2}
      - {label: Time the gaps, test: {savvy: 7}, pass: snore-gale.3, fail: snore-gale.4}
  snore-gale.1:
    text: >-
      You flap from the rail like nine flags, and nobody lets go.
  snore-gale.2:
    text: >-
      Everyone ends up in the same corner of the galley, under the pans.
    effects: {health: -4}
  snore-gale.3:
    text: >-
      You dash across between two snores, counting out loud.
  snore-gale.4:
    text: >-
      It’s the kind that stops for ages, and then does a big one.
    effects: {ship: -1}

  zipper-rift:
    text: >-
      With a long, low zzzzzip, the sea opens up ahead of you. There’s nothing underneath but
      stuffing.
    choices:
      - {label: "Hook the tab, and tow it shut",
         test: {craft: 7}, pass: zipper-rift.1, fail: zipper-rift.2}
  zipper-rift.1:
    text: >-
      It closes with a purr. You pull out a little stuffing first.
    effects: {materials: 1}
  zipper-rift.2:
    text: >-
      You get a bit of the ship caught in it. That always hurts.
    effects: {ship: -1}

  pillow-fight:
    text: >-
      Two clouds are whacking each other, right overhead. “He started it!” they both thunder.
    choices:
      - {label: Don’t make me come up there,
         test: {cunning: 7}, pass: pillow-fight.1, fail: pillow-fight.2}
      - {label: Join in, fight: [tangled-sheet], pass: pillow-fight.3}
  pillow-fight.1:
    text: >-
      They say sorry, not very nicely, and drift to opposite ends of the sky.
  pillow-fight.2:
    text: >-
      They stop, look at each other, and both turn on you.
    effects: {health: -4}
  pillow-fight.3:
    text: >-
      The clouds agree that you won, and pay up out of their silver linings.
    effects: {coins: 2}

  drool-tide:
    text: >-
      A slow, shiny wave is creeping out from one corner of the sea. Nobody wants to say what it
      is.
    choices:
      - {label: Find a dry patch, test: {perception: 7}, pass: drool-tide.1, fail: drool-tide.2}
      - {label: Mop as you go, art: gods/item-mop, note: "2 fatigue", goto: drool-tide.3}
  drool-tide.1:
    text: >-
      You slip by with inches to spare, and never speak of it again.
  drool-tide.2:
    text: >-
      It’s warm. That is the worst part.
    effects: {status: low-morale, health: -2}
  drool-tide.3:
    text: >-
      So this is why everyone has a mop.
    effects: {fatigue: 2}

  sandman-spill:
    text: >-
      The Sandman’s truck has tipped over, and the wind is blowing your way. Already your eyes
      feel gritty.
    choices:
      - {label: "Rig up goggles, fast", test: {craft: 7}, pass: sandman-spill.1, fail: sandman-spill.2}
  sandman-spill.1:
    text: >-
      You help him shovel it back in, wearing jam jars. He gives you a tip.
    effects: {coins: 2}
  sandman-spill.2:
    text: >-
      You’ll finish the goggles in just a… in just…
    effects: {fatigue: 2, health: -1}

  mattress-spring:
    text: >-
      There is a creak from far below, and then a BOING. You can see the whole atlas from up
      here.
    choices:
      - {label: Aim for somewhere soft,
         test: {perception: 7}, pass: mattress-spring.1, fail: mattress-spring.2}
      - {label: Make a parachute, pay: {materials: 1}, goto: mattress-spring.3}
  mattress-spring.1:
    text: >-
      You land exactly where you were, facing the other way.
    effects: {xp: 1}
  mattress-spring.2:
    text: >-
      You land on the spring again. And again. And again.
    effects: {ship: -1}
  mattress-spring.3:
    text: >-
      You float down under the tablecloth, with tea still on it.

  quiet-minute:
    text: >-
      Right in the middle of the storm, there’s a small round calm. Otto puts the kettle on.
      Nobody says anything, and it’s lovely.
    effects: {fatigue: -3}

  shooting-star:
    text: >-
      A star lands on the deck and wobbles to its feet. “I meant to do that,” it says. “Go on,
      then. You get one.”
    choices:
      - {label: Wish that the ship were fixed,
         art: gods/shipyard, note: "Repair 2", goto: shooting-star.1}
      - {label: Wish to be rich, art: props/coin, note: "+4 coins", goto: shooting-star.2}
  shooting-star.1:
    text: >-
      It gets out a tiny hammer. You had expected more sparkles, but it does a good job.
    effects: {ship: 2}
  shooting-star.2:
    text: >-
      It turns out its pockets. It’s only a small star.
    effects: {coins: 4}

  humming-whales:
    text: >-
      Whales rise on both sides, and hum. It comes up through your boots and finds all the
      places that hurt.
    effects: {health: 6}

  pajama-pocket:
    text: >-
      You shelter in a striped cove with a button over the entrance. It’s full of treasures: a
      good stick, a bottle cap, half a cracker, and some actual money.
    effects: {coins: 2, materials: 2}

  searchlight:
    text: >-
      The Eye has found you. It stares so hard that the paint blisters, and it follows wherever
      you steer. It will take some sharp orders to shake it off.

  hot-water-bottle:
    text: >-
      You have bumped into something vast, red and rubbery, and the stopper has come loose. It
      is squirting the ship with scalding water until somebody plugs it.

  great-rollover:
    text: >-
      The horizon goes up on the left. It keeps going up. Somebody is turning over, and taking
      the sea with them.
    choices:
      - {label: Run up the high side,
         test: {strength: 9}, pass: great-rollover.1, fail: great-rollover.2}
  great-rollover.1:
    text: >-
      Nine pairs of boots keep the Dormouse the right way up, like hamsters in a wheel.
    effects: {xp: 1}
  great-rollover.2:
    text: >-
      The ship goes all the way around. You find the anchor in the soup.
    effects: {ship: -2}

  blanket-tug:
    text: >-
      Two gods both want the sea, and there isn’t enough to go around. It’s getting very thin in
      the middle, where you are.
    choices:
      - {label: "Whisper, “Take turns”", test: {cunning: 9}, pass: blanket-tug.1, fail: blanket-tug.2}
      - {label: Sew on an extra bit, pay: {materials: 2}, goto: blanket-tug.3}
  blanket-tug.1:
    text: >-
      There are two huge grumbles, and the sea goes slack.
  blanket-tug.2:
    text: >-
      One of them lets go.
    effects: {health: -6}
  blanket-tug.3:
    text: >-
      The atlas is now slightly wrong, but everyone’s feet are covered.
    effects: {xp: 1}

  kicking-feet:
    text: >-
      One of the gods is dreaming about soccer. Hills shoot up out of the sea on every side.
    choices:
      - {label: Watch for the next kick,
         test: {perception: 9}, pass: kicking-feet.1, fail: kicking-feet.2}
  kicking-feet.1:
    text: >-
      “Left!” yells Pip. “Right! Penalty!” Not one toe touches you.
    effects: {command: 1}
  kicking-feet.2:
    text: >-
      It’s a goal.
    effects: {ship: -2}

  tantrum:
    text: >-
      A thundercloud is lying on its back, drumming its heels. It wanted the OTHER sky.
    choices:
      - {label: Work out what’s really wrong, test: {savvy: 9}, pass: tantrum.1, fail: tantrum.2}
      - {label: Stand up to it, fight: [thunder-ox], pass: tantrum.3}
  tantrum.1:
    text: >-
      It’s hungry. Half a banana later, there’s a rainbow.
    effects: {fatigue: -1}
  tantrum.2:
    text: >-
      You say, “Calm down.” That has never worked on anyone.
    effects: {health: -6}
  tantrum.3:
    text: >-
      The cloud hiccups, rains a little, and falls asleep on your funnel.

  edge-of-the-bed:
    text: >-
      You hear a roaring ahead. The sea just stops, and pours away toward a distant carpet.
    choices:
      - {label: Full steam backward,
         test: {craft: 9}, pass: edge-of-the-bed.1, fail: edge-of-the-bed.2}
      - {label: Face the falling feeling, fight: [falling-feeling], pass: edge-of-the-bed.3}
  edge-of-the-bed.1:
    text: >-
      The paddle wheel claws at the very hem, and drags you back.
  edge-of-the-bed.2:
    text: >-
      You go over, snag on a tassel, and have to climb back up carrying the ship.
    effects: {ship: -1, health: -3}
  edge-of-the-bed.3:
    text: >-
      With a jerk, you find that you were nowhere near the edge at all.

  alarm-kraken:
    text: >-
      It rises with eight arms and two bells, and its big hand is nearly at the top. If it
      rings, it will wake every god in the sea.
    choices:
      - {label: Leap for the snooze button,
         test: {strength: 9}, pass: alarm-kraken.1, fail: alarm-kraken.2}
      - {label: Tell it that it’s Saturday,
         test: {cunning: 9}, pass: alarm-kraken.3, fail: alarm-kraken.4}
  alarm-kraken.1:
    text: >-
      Juno lands on it with both feet. That’s nine more minutes, and they’re god minutes.
    effects: {xp: 1}
  alarm-kraken.2:
    text: >-
      You miss, and have to muffle the bells with yourselves.
    effects: {health: -6}
  alarm-kraken.3:
    text: >-
      “Oh, thank goodness,” it ticks, and sinks.
  alarm-kraken.4:
    text: >-
      It has a little window with the date in it. It takes the insult out on the ship.
    effects: {ship: -2}

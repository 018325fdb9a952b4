# The Rumples.
pages:
  "2":
    title: The Rumples
    art: gods/atlas-2
    at: [1, 1]
    hazards:
      a: {name: Folds, art: gods/hazard-folds, test: {craft: 6}, damage: 1, text: "The sea is all bunched up here. Nobody has made it in years."}

places:
  "20":
    title: Tumbledown
    at: 2e
    art: gods/place-20
    scene: gods/scene-20
    figure: gods/npc-20
    note: Houses on wheels, with a port and a market.
    port: true
    market: true
  "21":
    title: Crumb Mines
    at: 2a
    art: gods/place-21
    scene: gods/scene-21
    figure: gods/npc-21
    note: The ants struck toast, and stopped speaking.
  "22":
    title: After-You Bridge
    at: 2d
    art: gods/place-22
    scene: gods/scene-22
    figure: gods/npc-22
    note: Two kings, each too polite to cross first.
  "23":
    title: Hiccup Geyser
    at: 2b
    art: gods/place-23
    scene: gods/scene-23
    figure: gods/npc-23
    note: It needs a really good fright.
  "24":
    title: Mount Bear
    at: 2c
    art: gods/place-24
    scene: gods/scene-24
    figure: gods/npc-24
    note: A furry hill with one eye.
  "25":
    title: Sock Fair
    at: 2e
    art: gods/place-25
    scene: gods/scene-25
    figure: gods/npc-25
    note: Odd socks come here to find partners.
  "26":
    title: Snail Regatta
    at: 2f
    art: gods/place-26
    scene: gods/scene-26
    figure: gods/npc-26
    note: The last boat home wins a big button.
  "27":
    title: Echo Farm
    at: 2b
    art: gods/place-27
    scene: gods/scene-27
    figure: gods/npc-27
    note: A bat grows old sounds here.
  "28":
    title: Tickle Kelp
    at: 2d
    art: gods/place-28
    scene: gods/scene-28
    figure: gods/npc-28
    note: It tickles secrets out of sailors.
  "29":
    title: Wishing Well
    at: 2f
    art: gods/place-29
    scene: gods/scene-29
    figure: gods/npc-29
    note: This well does the wishing itself.

quests:
  PATIENCE:
    title: Forty Years of Patience
    art: gods/quest-patience
    note: Enough to come last at the Snail Regatta.
    to: "26"
  BUTTON:
    title: A Big Blue Button
    art: gods/quest-button
    note: It looks a lot like an eye. Mount Bear is missing one.
    to: "24"
  FIZZ:
    title: A Bottle of Fizz
    art: gods/quest-fizz
    note: The Wishing Well has always wanted to sparkle.
    to: "29"
  LULLABY:
    title: A Ripe Lullaby
    art: gods/quest-lullaby
    note: The village of Five-More-Minutes needs to finish its sleep.
    to: "36"
  LEFTY:
    title: Lefty the Sock
    art: gods/quest-lefty
    note: His partner smelled of smoke. Ask at the Dream Bakery.
    to: "47"

notes:
  ROLLED: Tumbledown’s two friends are neighbors again.
  PARKED: Tumbledown has one street that stays put.
  TOASTED: The ants have settled the toast question.
  CROSSED: Both kings are over the bridge.
  HARVEST: You picked the oldest echo on the farm.
  MATCHED: Lefty left the Sock Fair with you.
  SPILLED: The kelp knows one of your secrets.
  UNTICKLED: The kelp got nothing out of you.

paragraphs:
  "20":
    redirect:
      - {needs: [ROLLED], goto: "20.5"}
      - {needs: [PARKED], goto: "20.6"}
    text: >-
      Whenever a god turns over, Tumbledown rolls to the other end of the island. The mayor
      skates up. “Two girls were neighbors for one day, and they’re best friends,” she says.
      “Their houses haven’t met since. It’s been a year.”
    choices:
      - {label: Predict the next roll, test: {savvy: 8}, pass: "20.1", fail: "20.2"}
      - {label: Catch one house and hold on, test: {strength: 8}, pass: "20.3", fail: "20.4"}
      - {label: Tie the houses together, pay: {materials: 2}, goto: "20.7"}
  "20.1":
    text: >-
      Dr. Noor listens to the ground with her stethoscope. “Left side, in ten seconds. Kick that
      one now.” The houses roll up side by side, and two windows fly open. One girl throws you a
      wheel. She won’t be needing it.
    effects: {card: spare-wheel, gain: [ROLLED]}
  "20.2":
    text: >-
      You work out exactly where no house could possibly go, and stand there. It’s the library
      that gets you.
    effects: {health: -4}
  "20.3":
    text: >-
      Bram hugs a cottage while the whole town thunders past, until the right one bumps into it.
      Wen kicks bricks under both. Other people ask for bricks too, and by supper you have sold
      the town its first street.
    effects: {coins: 3, gain: [PARKED]}
  "20.4":
    text: >-
      You catch the house. The house doesn’t notice. You see a great deal of the island, mostly
      from underneath.
    effects: {fatigue: 2}
  "20.5":
    text: >-
      The two girls have had a huge fight and made up again. They say that it was wonderful to
      have the time.
  "20.6":
    text: >-
      Tumbledown’s new street has addresses. Captain Ida walks up and down it twice, just
      reading them.
  "20.7":
    text: >-
      You join the two chimneys with a long rope. Now, wherever one house rolls, the other comes
      bouncing after it, and the girls send cookies along the line. The mayor presents you with
      the Wheel to the City.
    effects: {card: spare-wheel, xp: 1, gain: [ROLLED]}

  "21":
    redirect:
      - {needs: [TOASTED], goto: "21.6"}
    text: >-
      After years of digging up crumbs, the ants have struck a whole slice. Now half of them
      want it cut in squares, and half in triangles. Both sides have made signs. Behind them,
      something is eating the toast.
    choices:
      - {label: Go after the toast thieves,
         fight: [crumb-crawler, creaking-stair, crumb-crawler], pass: "21.1"}
      - {label: Find a cut that suits both, test: {craft: 8}, pass: "21.2", fail: "21.3"}
      - {label: Suggest soldiers instead, test: {cunning: 7}, pass: "21.4", fail: "21.5"}
  "21.1":
    text: >-
      By the time the thieves pop, the toast has been nibbled into a circle. The ants walk
      around it in silence. Nobody has a sign for that. They pay you, and go off to argue about
      what it means.
    effects: {coins: 3, gain: [TOASTED]}
  "21.2":
    text: >-
      Otto cuts four triangles and slides them together into a square. Then he slides them
      apart. He does it again. Some of the ants have to sit down. They give you the corner that
      never runs out.
    effects: {card: toast, gain: [TOASTED]}
  "21.3":
    text: >-
      The knife slips, and the toast falls on you. You know which side down.
    effects: {status: weakened}
  "21.4":
    text: >-
      “Long strips,” says Ida, “for dipping.” Both sides hate this so much that they become
      friends on the spot. They march you out of the mine together, singing, and throw their
      signs after you. It’s good lumber.
    effects: {materials: 4, gain: [TOASTED]}
  "21.5":
    text: >-
      The ants misunderstand, and send for their soldiers.
    effects: {status: venom}
  "21.6":
    text: >-
      The ants are digging happily again. Deep down, one of them has just struck jam, and hasn’t
      dared to tell anyone.

  "22":
    redirect:
      - {needs: [CROSSED], goto: "22.6"}
    text: >-
      Two kings stand at a narrow bridge. “After you,” says one. “No, after you,” says the
      other. They were boys when they got here. Their beards have grown together, and a wren is
      raising a family in the middle.
    choices:
      - {label: Widen the bridge, test: {craft: 7}, pass: "22.1", fail: "22.2"}
      - {label: Carry both across at once, test: {strength: 8}, pass: "22.3", fail: "22.4"}
      - {label: Ask where they were going, test: {cunning: 8}, pass: "22.5", fail: "22.7"}
  "22.1":
    text: >-
      Wen adds one plank. The kings cross arm in arm, look around, and find that they’ve
      forgotten what they came for. They have a sack of patience left over. “Do take it. It’s
      just the thing for racing snails.”
    effects: {materials: 1, gain: [PATIENCE, CROSSED]}
  "22.2":
    text: >-
      You hold out the hammer. “After you,” says one king. “After you,” you hear yourself say.
      It is catching, and it takes all night to stop.
    effects: {fatigue: 2}
  "22.3":
    text: >-
      With a king under each arm, Bram crosses sideways, so that nobody is first. They tip him
      like royalty, and hand over all their unused patience. “The snails are racing this week.
      You’ll need every drop.”
    effects: {coins: 2, gain: [PATIENCE, CROSSED]}
  "22.4":
    text: >-
      You lift the kings, but you forgot about the wren. She has not forgotten about you.
    effects: {health: -3}
  "22.5":
    text: >-
      The kings blush. Each was on his way to ask the other over to play. They sit down right
      there and get out the marbles. “Have our patience,” they say. “Try it on the snails. We
      can’t wait another minute.”
    effects: {xp: 2, gain: [PATIENCE, CROSSED]}
  "22.6":
    text: >-
      The kings have moved on to a plate with one cookie on it. You back away quietly.
  "22.7":
    text: >-
      “You tell them.” “No, you, I insist.” “I wouldn’t dream of it.” You feel all the hope
      drain out through your boots.
    effects: {status: low-morale}

  "23":
    redirect:
      - {needs: [FIZZ], goto: "23.7"}
      - {needs: [cup], goto: "23.7"}
      - {needs: [BOO], goto: "23.2"}
    text: >-
      HIC! A column of water shoots up, with a frog on top. “I’m the keeper,” he calls. “We’ve
      tried holding its breath. HIC! We’ve tried drinking upside down. It needs a fright, but it
      has heard all of mine.”
    choices:
      - {label: Catch the frog, once: true, test: {perception: 7}, pass: "23.1", fail: "23.8"}
      - {label: Give it a proper fright,
         needs: [BOO], locked: "You need a real boo. They teach those at Monster School.", goto: "23.2"}
  "23.1":
    text: >-
      Pip calls out the spot, and Otto gets there with a saucepan. It is the frog’s first
      sit-down in a month. He pays you from the coins that tourists throw in, which come
      straight back out.
    effects: {coins: 2}
  "23.2":
    text: >-
      The boo rustles in its paper bag. You’ll only get a good fright if the geyser isn’t
      expecting one, and it is watching you with all its bubbles.
    choices:
      - {label: Creep up from behind, test: {perception: 8}, pass: "23.3", fail: "23.4"}
      - {label: Pretend to be leaving, test: {cunning: 8}, pass: "23.5", fail: "23.6"}
  "23.3":
    text: >-
      BOO! The geyser jumps right out of its hole, hangs there, and sinks back, cured. Its last
      hiccup is still fizzing in the frog’s bottle. “Give that to the well down south,” he says.
      “She’s been feeling flat.”
    effects: {xp: 1, lose: [BOO], gain: [FIZZ]}
  "23.4":
    text: >-
      It is hard to tell which side of a geyser is the back. You find out that it isn’t the top.
    effects: {health: -4}
  "23.5":
    text: >-
      “Well, goodbye,” says Ida, and walks off, leaving a box. Fitz is in it. BOO! The geyser
      shrieks out forty years of loose change, and goes still. The frog bottles its last bubbles
      for the gloomy well down south.
    effects: {coins: 2, lose: [BOO], gain: [FIZZ]}
  "23.6":
    text: >-
      You are so good at acting casual that Juno forgets what’s in the bag, and looks inside for
      a snack. You stuff the boo back in, but the damage is done.
    effects: {status: frightened}
  "23.7":
    text: >-
      The geyser is a calm, warm pond. The frog still jumps every nine seconds, from habit.
  "23.8":
    text: >-
      You run left. You run right. You catch the frog, with your head, along with most of the
      water.
    effects: {health: -2}

  "24":
    redirect:
      - {needs: [bear], goto: "24.7"}
      - {needs: [BUTTON], goto: "24.2"}
    text: >-
      The grass on this hill is worn bald in patches, as if from hugging. “One eye,” says a goat
      with a needle, pointing up. “So he can’t see who he belongs to. And his stuffing’s coming
      out of the south face.”
    choices:
      - {label: Push the stuffing back in, once: true, test: {strength: 7}, pass: "24.1", fail: "24.8"}
      - {label: Give him a new eye,
         needs: [BUTTON], locked: "It would take a huge button, like the snails’ trophy.", goto: "24.2"}
  "24.1":
    text: >-
      You shove armfuls of fluff into the hillside, and the goat stitches it shut. Deep
      underground, something growls, the way bears do when you tip them. There’s some stuffing
      left over. There always is.
    effects: {materials: 3}
  "24.2":
    text: >-
      The button is just the right blue. But it’s a long way up to the face, and stray dreams
      have made a den in the ear.
    choices:
      - {label: "Climb up, and clear them out",
         fight: [coat-on-a-chair, tangled-sheet, creaking-stair], pass: "24.3"}
      - {label: Throw the needle from here, test: {perception: 8}, pass: "24.4", fail: "24.5"}
      - {label: Hire the goat’s whole family, pay: {coins: 6}, goto: "24.6"}
  "24.3":
    text: >-
      You sew it on tight. The mountain blinks, looks far out to sea, and lifts both arms toward
      someone. “Take him,” says the goat gruffly. “I can do other hills.” Then you are sitting
      on the beach, holding a small bear.
    effects: {lose: [BUTTON], totem: bear}
  "24.4":
    text: >-
      Pip aims, and Juno throws. In, out, in, out, knot! The mountain looks at you with both
      eyes, one slightly higher. “He’s yours,” says the goat, and the whole horizon shrinks into
      Pip’s arms.
    effects: {xp: 1, lose: [BUTTON], totem: bear}
  "24.5":
    text: >-
      The needle comes down in the wrong place. It is the first time that anyone has sewn a ship
      to a beach.
    effects: {ship: -2}
  "24.6":
    text: >-
      Thirty goats go up the nose in a line, and the job is done by teatime. “Get him home,”
      says your guide, sniffing. The mountain dwindles to a teddy bear, and it rains goats for a
      while.
    effects: {lose: [BUTTON], totem: bear}
  "24.7":
    scene: gods/scene-deck
    figure: gods/npc-24
    text: >-
      The goat now gives tours of the flat place. She says that it’s easier on the knees.
  "24.8":
    text: >-
      You push it in on the south side, and it bursts out on the north, where the rest of you
      were having lunch.
    effects: {fatigue: 2}

  "25":
    redirect:
      - {needs: [MATCHED], goto: "25.6"}
    text: >-
      All the odd socks in the world are dancing, stripes with spots. One sits out, holding a
      flower. “I’m Lefty,” he says. “I don’t want just anyone. Mine was big and woolly, and the
      wind took her. Nobody saw where.”
    choices:
      - {label: Ask around the dance floor, test: {cunning: 7}, pass: "25.1", fail: "25.2"}
      - {label: Search him for clues, test: {perception: 8}, pass: "25.3", fail: "25.4"}
      - {label: Question that sneaky draft, fight: [draft, tangled-sheet], pass: "25.5"}
  "25.1":
    text: >-
      Granny Moss waltzes with a gossipy knee sock, who heard from a tight that a big woolly one
      was seen near the Dream Bakery. Lefty hops into the mailbag. You have also won the dance
      contest.
    effects: {coins: 2, gain: [LEFTY, MATCHED]}
  "25.2":
    text: >-
      You ask a gym sock. He leans in very close to answer.
    effects: {status: weakened}
  "25.3":
    text: >-
      Caught in his heel is one thread of hers, and on the thread is a burnt sprinkle. “Dream
      Bakery,” says Otto. “I’d know their work anywhere.” Lefty turns himself inside out with
      hope.
    effects: {xp: 2, gain: [LEFTY, MATCHED]}
  "25.4":
    text: >-
      You rub him a bit too hard. The spark throws you across the tent, and everyone’s hair
      stays like that.
    effects: {health: -3}
  "25.5":
    text: >-
      “All right, I took her!” whistles the draft, as it pops. “I dropped her by the Dream
      Bakery!” It drops a number of other things too. Lefty is already aboard, facing front.
    effects: {coins: 1, materials: 2, gain: [LEFTY, MATCHED]}
  "25.6":
    text: >-
      A spotted sock and an oven mitt have just got engaged. People are saying that it will
      never work.

  "26":
    redirect:
      - {needs: [BUTTON], goto: "26.7"}
      - {needs: [bear], goto: "26.7"}
      - {needs: [PATIENCE], goto: "26.2"}
    text: >-
      “Last boat home wins the Big Button!” says the snail admiral. The race began in spring,
      and the leaders are nearly off the starting line. You would never manage to lose. But the
      umpires’ clocks have turned nasty.
    choices:
      - {label: Tackle the clocks, once: true, fight: [clock-crab, clock-crab], pass: "26.1"}
      - {label: Enter the race,
         needs: [PATIENCE], locked: "You’d need more patience. Two kings have plenty.", goto: "26.2"}
  "26.1":
    text: >-
      “Thank you,” says the admiral. “All that ticking was making us feel rushed.” He starts to
      reach for your reward. You have lunch and a nap, and then he hands it over.
    effects: {coins: 2}
  "26.2":
    text: >-
      You open the sack of patience, and suddenly paint drying seems like a thrill. The flag
      drops. But the Dormouse was built for first-class mail, and she keeps creeping into the
      lead.
    choices:
      - {label: Hold her back by the rope, test: {strength: 8}, pass: "26.3", fail: "26.4"}
      - {label: Tune the engine to barely, test: {craft: 8}, pass: "26.5", fail: "26.6"}
  "26.3":
    text: >-
      You dig in your heels on the dock. One by one, the snails streak past. You are last by a
      whisker! The prize is as big as a tabletop, blue and shiny, and it seems to be looking for
      something.
    effects: {xp: 1, lose: [PATIENCE], gain: [BUTTON]}
  "26.4":
    text: >-
      The rope slips, and you finish the course in nine seconds. The crowd boos. Nobody has ever
      done so badly.
    effects: {status: low-morale}
  "26.5":
    text: >-
      Wen gets it down to one chug an hour, and everyone has a lovely rest. You come in dead
      last, to slow applause. The Big Button has a bit of brown fur caught in its holes.
    effects: {fatigue: -3, lose: [PATIENCE], gain: [BUTTON]}
  "26.6":
    text: >-
      The engine goes so slowly that it goes backward, into the refreshment tent. Reversing is
      against the rules.
    effects: {ship: -1}
  "26.7":
    text: >-
      The party for your victory is about to start. They hope to have the balloon blown up by
      next year.

  "27":
    redirect:
      - {needs: [HARVEST], goto: "27.6"}
    text: >-
      A bat grows echoes here, in rows of caves. “Mostly ‘hello,’” she says. “But there’s one at
      the back that was planted before I was born. Somebody sang it, just once, going out of a
      door. I think it’s ripe.”
    choices:
      - {label: Follow it through the dark, test: {perception: 8}, pass: "27.1", fail: "27.2"}
      - {label: Hum the next line to lure it, test: {savvy: 8}, pass: "27.3", fail: "27.4"}
      - {label: Chase off the pests first, fight: [homework-hound, homework-hound], pass: "27.5"}
  "27.1":
    text: >-
      It hangs in the last cave, round and gold. Up close it’s a lullaby, in a voice like a warm
      window. Nobody speaks for a bit. “Take it to Five-More-Minutes,” says the bat. “Those
      folks never finished their sleep.”
    effects: {health: 3, gain: [LULLABY, HARVEST]}
  "27.2":
    text: >-
      You bump your head and say “Ow.” It’s very good soil. You have to fight your way out
      through a bumper crop.
    effects: {health: -3}
  "27.3":
    text: >-
      Granny Moss knows it. She can’t think how. She hums, and the lullaby floats down into her
      apron. “That’s wanted at Five-More-Minutes,” says the bat. “And I’ll buy that hum, for
      seed.”
    effects: {coins: 2, gain: [LULLABY, HARVEST]}
  "27.4":
    text: >-
      You hum the wrong tune, and it comes back from forty caves at once, each a little later.
    effects: {status: madness}
  "27.5":
    text: >-
      The hounds have eaten a whole row of times tables. When they pop, you learn them all.
      Behind them hangs the lullaby, unharmed. The bat packs it in straw, and addresses it to
      the village of Five-More-Minutes.
    effects: {xp: 2, gain: [LULLABY, HARVEST]}
  "27.6":
    text: >-
      “Hello again!” you call. “Thank you,” says the bat. “That’s next year’s crop in.”

  "28":
    redirect:
      - {needs: [SPILLED], goto: "28.5"}
      - {needs: [UNTICKLED], goto: "28.6"}
    text: >-
      Long green fingers slide over the rail and find your armpits. “Toll, please,” giggles the
      kelp. “One secret. If you laugh, it’ll just pop out.”
    choices:
      - {label: Keep a straight face, test: {strength: 8}, pass: "28.1", fail: "28.2"}
      - {label: Find where the kelp is ticklish, test: {savvy: 7}, pass: "28.3", fail: "28.2"}
      - {label: Just tell it one, art: props/speech, note: "It might feel good.", goto: "28.4"}
  "28.1":
    text: >-
      You think about cold oatmeal. The kelp tries knees, necks, and that bit under the ribs,
      and at last it flops back, beaten. It surrenders its best feather, handle first.
    effects: {card: tickle-feather, gain: [UNTICKLED]}
  "28.2":
    text: >-
      “HA HA stop HA it was ME who ate the emergency cake!” yells Captain Ida. There is a long
      silence on deck. The kelp is too embarrassed to accept it.
    effects: {status: low-morale}
  "28.3":
    text: >-
      Dr. Noor reaches under its third frond. The kelp shrieks. “HEE HEE the sunken purse is
      behind the big rock OH NO.”
    effects: {coins: 3, gain: [UNTICKLED]}
  "28.4":
    text: >-
      “I didn’t mail myself by accident,” says Fitz. “I just wanted to be somewhere that people
      were glad to get me.” The kelp lets go. Bram picks him up, box and all, and signs for him.
    effects: {fatigue: -3, command: 2, gain: [SPILLED]}
  "28.5":
    text: >-
      The kelp has kept Fitz’s secret. It waves to him as you pass, and doesn’t tickle even a
      little.
  "28.6":
    text: >-
      The kelp has put up a sign with a picture of your ship. It says, “Not these ones.”

  "29":
    redirect:
      - {needs: [cup], goto: "29.7"}
      - {needs: [FIZZ], goto: "29.2"}
    text: >-
      “Everyone tells me their wishes,” says the well. She is round and smooth, with a handle on
      each side. “Nobody asks for mine. I wish I had bubbles. And I wish that people would stop
      throwing money at me.”
    choices:
      - {label: Clear out the coins, once: true, test: {craft: 7}, pass: "29.1", fail: "29.8"}
      - {label: Grant her wish for bubbles,
         needs: [FIZZ], locked: "You’d need some fizz. The geyser has too much.", goto: "29.2"}
  "29.1":
    text: >-
      Wen rigs up a ladle on a string. “Oh, that’s better,” says the well. “It was like having a
      stone in your shoe, if you were all shoe.”
    effects: {coins: 2}
  "29.2":
    text: >-
      You pour in the fizz, and she laughs until it comes out of her bucket. “I get three
      wishes, don’t I? Then I wish to know what I’m really for. And I wish these horrid cold
      feet would get out of me.”
    choices:
      - {label: Work out what she is, test: {savvy: 8}, pass: "29.3", fail: "29.4"}
      - {label: Evict the cold feet, fight: [cold-foot, cold-foot], pass: "29.5"}
  "29.3":
    text: >-
      “Two handles,” says Dr. Noor slowly, “and tooth marks on the rim. You’re somebody’s drink
      of water.” “Oh!” says the well. “Then they must be so thirsty. I give me to you.” She
      shrinks into a little cup.
    effects: {xp: 1, lose: [FIZZ], totem: cup}
  "29.4":
    text: >-
      “A very short tunnel?” you guess. She is so disappointed that it spreads.
    effects: {status: low-morale, fatigue: 1}
  "29.5":
    text: >-
      With the feet gone, you can see the bottom. There’s a picture of a bunny there, for when
      you have finished it all up. “I remember!” she cries. “Take me home!” And she hops into
      your hand, a small cup.
    effects: {lose: [FIZZ], totem: cup}
  "29.7":
    scene: gods/scene-29
    text: >-
      There is a round mark in the grass where the well used to be. Somebody should have used a
      coaster.
  "29.8":
    text: >-
      The string breaks, and you go down after the ladle. “I wish you’d be more careful,” says
      the well, and is annoyed to have wasted one.
    effects: {health: -3}

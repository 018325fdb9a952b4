# Slipper Bay, which is also the whole of the short voyage.
pages:
  "1":
    title: Slipper Bay
    art: gods/atlas-1
    at: [0, 1]
    hazards:
      c: {name: Fog, art: gods/hazard-fog, test: {perception: 5}, damage: 1, text: "Fog rolls in, so thick that Otto tries to slice it."}

places:
  "10":
    title: Lastpost
    at: 1e
    art: gods/place-10
    scene: gods/scene-10
    figure: gods/npc-10
    note: A town of whisperers, with a port and a market.
    port: true
    market: true
  "11":
    title: Dead Letter Rock
    at: 1e
    art: gods/place-11
    scene: gods/scene-11
    figure: gods/npc-11
    note: Lost letters nest here, and peck.
  "12":
    title: Sheep Leap
    at: 1d
    art: gods/place-12
    scene: gods/scene-12
    figure: gods/npc-12
    note: The sheep at the very end of the line.
  "13":
    title: Early Beach
    at: 1d
    art: gods/place-13
    scene: gods/scene-13
    figure: gods/npc-13
    note: Things wash up here before you lose them.
  "14":
    title: Knitting Reef
    at: 1a
    art: gods/place-14
    scene: gods/scene-14
    figure: gods/npc-14
    note: Crabs who knit the coast, when they have yarn.
  "15":
    title: Shy Volcano
    at: 1b
    art: gods/place-15
    scene: gods/scene-15
    figure: gods/npc-15
    note: He can’t erupt with anyone watching.
  "16":
    title: Duck Pirates
    at: 1b
    art: gods/place-16
    scene: gods/scene-16
    figure: gods/npc-16
    note: Pirates with a sail that makes people say “aww.”
  "17":
    title: Moth Opera
    at: 1c
    art: gods/place-17
    scene: gods/scene-17
    figure: gods/npc-17
    note: The star is a lamp. It has never sung.
  "18":
    title: Hermit’s Tub
    at: 1f
    art: gods/place-18
    scene: gods/scene-18
    figure: gods/npc-18
    note: The best voice in the bay never leaves his bath.
  "19":
    title: Yawn Gap
    at: 1f
    art: gods/place-19
    scene: gods/scene-19
    figure: gods/npc-19
    note: A yawn passes through here on its travels.

quests:
  WOOL:
    title: A Coat’s Worth of Wool
    art: gods/quest-wool
    note: The crabs at Knitting Reef have run out of yarn.
    to: "14"
  SAIL:
    title: A Frightful Sail
    art: gods/quest-sail
    note: Trade it to the Duck Pirates for their old one.
    to: "16"
  FANMAIL:
    title: Fan Mail
    art: gods/quest-fanmail
    note: Deliver the moths’ letter to the hermit in his tub.
    to: "18"
  SINGER:
    title: A Singer in a Tub
    art: gods/quest-singer
    note: Tow him through the fog to the Moth Opera.
    to: "17"

notes:
  BELL: You rang Lastpost’s alarm, and the town forgave you.
  TIPTOE: You saved Lastpost without waking a soul.
  COUNTED: The last sheep knows her number.
  EARLY: Early Beach gave you something that you haven’t lost yet.
  ERUPTED: The Shy Volcano finally went off.
  CORKED: The Shy Volcano is heating the town’s baths instead.
  YAWNED: The yawn has moved on, and so have you.

paragraphs:
  "10":
    redirect:
      - {needs: [BELL], goto: "10.6"}
      - {needs: [TIPTOE], goto: "10.7"}
    text: >-
      Nobody in Lastpost speaks above a whisper, in case the gods wake up. The town crier
      shuffles over in enormous slippers. “Help,” he breathes. “Emergency. The bakery is sliding
      into the sea. I’ve been yelling since Tuesday.”
    choices:
      - {label: Ring the great alarm bell, test: {strength: 5}, pass: "10.1", fail: "10.2"}
      - {label: Tiptoe from door to door, test: {perception: 5}, pass: "10.3", fail: "10.4"}
  "10.1":
    text: >-
      Bram unwraps eleven scarves from the clapper. BONG! Everyone runs out and grabs the
      bakery. Far away, something huge murmurs and turns its pillow. The town pays you in a
      hurry, and takes the bell down for good.
    effects: {coins: 3, gain: [BELL]}
    goto: "10.5"
  "10.2":
    text: >-
      The bell is stuffed with socks. It goes “mf.” The rope goes up, and Bram goes with it, and
      the ceiling is lower than it looked.
    effects: {health: -2}
    goto: "10.5"
  "10.3":
    text: >-
      You pass a note under every door. Two hundred people creep out in their socks and push the
      bakery back uphill. They cheer by wiggling their fingers. The crier gives you his own
      bell, which has never made a sound.
    effects: {card: whisper-bell, gain: [TIPTOE]}
    goto: "10.5"
  "10.4":
    text: >-
      Juno steps on the town’s only squeaky toy. Two hundred people say “Shh!” at once, and the
      wind of it blows you back down the pier.
    effects: {status: low-morale}
    goto: "10.5"
  "10.5":
    text: >-
      “Looking for totems?” whispers the crier. “Terrible weapons, they say. Ask the letters on
      the rock next door, or the sheep out west. And if you see the Eye shining on the water,
      hold very still.”
  "10.6":
    text: >-
      Lastpost is still talking about the BONG. Some of the children have been caught practicing
      it under their blankets.
  "10.7":
    text: >-
      The baker has tied her shop to a tree. She slips you a roll with the crust cut off, so it
      won’t crunch.

  "11":
    redirect:
      - {needs: [FANMAIL], goto: "11.6"}
      - {needs: [SINGER], goto: "11.6"}
      - {needs: [night-light], goto: "11.7"}
    text: >-
      Every letter that never arrived is nesting on this rock. They wheel overhead, crying “Dear
      Sir! Dear Sir!” Captain Ida takes off her cap. On the highest ledge sits a pink one with
      moth-eaten corners, too sad to fly.
    choices:
      - {label: Climb up to it, test: {strength: 5}, pass: "11.1", fail: "11.2"}
      - {label: Work out its smudged address, test: {savvy: 6}, pass: "11.3", fail: "11.4"}
      - {label: Shoo the gulls that bully it, fight: [grumble-gull, grumble-gull], pass: "11.5"}
  "11.1":
    text: >-
      It hops into Juno’s hat. “To the Voice in the Bath,” it says, in tiny, dusty handwriting.
      “From all of us at the Opera.” On the way down, you find a nest lined with birthday money.
    effects: {coins: 2, gain: [FANMAIL]}
  "11.2":
    text: >-
      Halfway up, you disturb a colony of overdue bills. They come at you with all their
      corners.
    effects: {health: -3}
  "11.3":
    text: >-
      Granny Moss holds it far away and squints. “That’s not Hermit’s Tuba, it’s Hermit’s Tub.”
      The letter flutters into the mailbag. A whole flock lines up to have their addresses read,
      and you learn a lot of geography.
    effects: {xp: 2, gain: [FANMAIL]}
  "11.4":
    text: >-
      You decide that it says “Herman’s Rug,” and spend hours looking for that on the chart. The
      letter puts its head under its flap.
    effects: {fatigue: 1}
  "11.5":
    text: >-
      With the gulls gone, the pink letter stands up and smooths its creases. It is fan mail,
      eleven years late, for a hermit. It rides home on Ida’s shoulder, and its friends drop
      string and brown paper on the deck.
    effects: {materials: 2, gain: [FANMAIL]}
  "11.6":
    text: >-
      Word has gone around that one of them got delivered. All over the rock, letters are
      licking their own stamps and standing up straight.
  "11.7":
    text: >-
      There is a new nest on the top ledge. It’s a thank-you note from the hermit, and it has
      got lost already.

  "12":
    redirect:
      - {needs: [COUNTED], goto: "12.6"}
    text: >-
      A line of sheep jumps a fence, over and over. Right at the back stands one who has never
      had a turn. “People always drop off before they get to me,” she says. “I don’t even know
      what number I am.”
    choices:
      - {label: "Count them all, and stay awake", test: {savvy: 5}, pass: "12.1", fail: "12.2"}
      - {label: Sneak her to the front, test: {cunning: 6}, pass: "12.3", fail: "12.4"}
      - {label: Brew a bucket of coffee, pay: {coins: 2}, goto: "12.5"}
  "12.1":
    text: >-
      Dr. Noor holds her own eyelids open. “…four thousand and eleven, four thousand and
      TWELVE.” The sheep sails over the fence, weeping. She insists that you take her coat. “The
      crabs up north need it more. I’m warm with pride.”
    effects: {xp: 1, gain: [WOOL, COUNTED]}
  "12.2":
    text: >-
      You get as far as nineteen. When you wake up, it is much later, and the other sheep have
      been using you as the fence.
    effects: {health: -2}
  "12.3":
    text: >-
      “Fence inspector, coming through,” says Fitz, with a sheep under his box. She jumps first.
      “I’m ONE!” she gasps. “Take my coat to the knitting crabs. Take what’s in the pockets. One
      needs a whole new look.”
    effects: {coins: 2, gain: [WOOL, COUNTED]}
  "12.4":
    text: >-
      Sheep will put up with a lot, but not with cutting in line. You are passed backward over
      four thousand woolly heads and dropped in the sea.
    effects: {fatigue: 1}
  "12.5":
    text: >-
      Otto’s coffee is so strong that the spoon climbs out. You count every sheep twice, and
      then the fence posts. She is four thousand and twelve! She gives you her coat for the
      crabs up north. Nobody blinks until morning.
    effects: {fatigue: -1, gain: [WOOL, COUNTED]}
  "12.6":
    text: >-
      The sheep has started a club for others who were never picked. So far it has a black
      sheep, a ram with a cold, and a small cloud.

  "13":
    redirect:
      - {needs: [EARLY], goto: "13.6"}
    text: >-
      “Lost property,” says a turtle, raking the sand. “Only you haven’t lost it yet.” Here are
      Granny Moss’s glasses, which are also on her nose. Here is Ida’s purse. And here, rather
      worryingly, is a piece of your ship.
    choices:
      - {label: Take the glasses,
         art: gods/item-spare-glasses, note: "Now you’ll have a spare.", goto: "13.1"}
      - {label: Dig out the purse, test: {perception: 6}, pass: "13.2", fail: "13.3"}
      - {label: Find out how the ship breaks, test: {craft: 5}, pass: "13.4", fail: "13.5"}
  "13.1":
    text: >-
      Granny Moss bends to pick up her glasses, and her glasses fall off into the sea. She hunts
      for them until her back aches. Then she notices a third pair. “Oh, you lose them a lot,”
      says the turtle.
    effects: {card: spare-glasses, fatigue: 1, gain: [EARLY]}
  "13.2":
    text: >-
      The purse is fatter than Ida’s is now. “Well done, future me,” she says, and takes half.
      She leaves a note in the rest: “Do up your pocket.”
    effects: {coins: 3, gain: [EARLY]}
  "13.3":
    text: >-
      Pip digs up a sand flea that is going to bite him on Friday. Since he’s here, it gets it
      over with.
    effects: {status: venom}
  "13.4":
    text: >-
      Wen turns the plank over, hums, and rows back to tighten one bolt. The plank in your arms
      looks puzzled. It isn’t going to fall off after all, so now you have it twice.
    effects: {materials: 3, gain: [EARLY]}
  "13.5":
    text: >-
      Wen rows back and pulls on that plank, hard, to see if it’s loose. “Ah,” she says. “So
      that’s how.”
    effects: {ship: -1}
  "13.6":
    text: >-
      “Nothing for you today,” says the turtle. “Except Fitz’s temper. He’ll want that after the
      card game.”

  "14":
    redirect:
      - {needs: [SAIL], goto: "14.8"}
      - {needs: [blanket], goto: "14.8"}
      - {needs: [WOOL], goto: "14.2"}
    text: >-
      The coast here is knitted, cliffs and all, and it stops in the middle of a row. Fifty
      crabs sit with empty needles. “No yarn,” says the eldest. “And something keeps unraveling
      the beach.”
    choices:
      - {label: Catch the unravelers, once: true, fight: [sock-eel, itchy-label], pass: "14.1"}
      - {label: Offer them some yarn,
         needs: [WOOL], locked: "You’d need wool. Who around here has a thick coat?", goto: "14.2"}
  "14.1":
    text: >-
      They pop, and half a mile of beach springs back. The crabs pay you in spare needles, each
      as long as an oar. “Now all we lack,” says the eldest, “is everything else. Do you know
      any sheep?”
    effects: {materials: 2}
  "14.2":
    text: >-
      “WOOL!” The crabs finish the coast in four minutes, and there’s a heap left over. “We’ll
      knit you a sail to give those poor pirates,” says the eldest. “Something really horrid.
      Show us what’s scary, dear. We only know bobbles.”
    choices:
      - {label: Draw them a pattern, test: {craft: 5}, pass: "14.3", fail: "14.4"}
      - {label: Make your most awful face, test: {cunning: 6}, pass: "14.5", fail: "14.6"}
      - {label: Catch them some live models, fight: [itchy-label, dust-bunny, sock-eel], pass: "14.7"}
  "14.3":
    text: >-
      Wen draws a skull on graph paper. It comes out ten feet tall and dreadful, with only one
      bobble. There is even enough yarn left to darn the Dormouse.
    effects: {ship: 2, lose: [WOOL], gain: [SAIL]}
  "14.4":
    text: >-
      Wen gets a knit mixed up with a purl, and the crabs make a tube with you inside it. It
      takes ages to wind the wool back up.
    effects: {fatigue: 1}
  "14.5":
    text: >-
      Captain Ida thinks about people who don’t put enough stamps on. Three crabs faint. The
      rest knit her face, with crossbones, and pay her to stop.
    effects: {coins: 2, lose: [WOOL], gain: [SAIL]}
  "14.6":
    text: >-
      Fitz makes a face so awful that he catches sight of it in a rock pool. He won’t come out
      of his box.
    effects: {status: frightened}
  "14.7":
    text: >-
      The crabs knit what they saw: all teeth and fluff, with an itchy label sewn in at the
      neck. It’s the nastiest sail afloat. They make you each a hat to say sorry.
    effects: {health: 3, lose: [WOOL], gain: [SAIL]}
  "14.8":
    text: >-
      The crabs have got carried away. The bay now has two extra headlands and a sleeve.

  "15":
    redirect:
      - {needs: [ERUPTED], goto: "15.6"}
      - {needs: [CORKED], goto: "15.7"}
    text: >-
      The volcano is bright red and trembling. “I’ve needed to erupt for six hundred years,” he
      squeaks, “but I can’t with people looking.” A boatload of tourists is anchored below, with
      sandwiches, looking.
    choices:
      - {label: Make everyone look away, test: {cunning: 5}, pass: "15.1", fail: "15.2"}
      - {label: Build him a curtain, pay: {materials: 1}, goto: "15.3"}
      - {label: Let the steam out quietly, test: {craft: 6}, pass: "15.4", fail: "15.5"}
  "15.1":
    text: >-
      “Look, a different volcano!” yells Fitz. Everyone turns. Behind you there is a sound like
      the world’s biggest party popper, and your shadows turn pink and gold. Something small and
      warm lands in your pocket. “That’s my best one,” he whispers.
    effects: {card: warm-pebble, gain: [ERUPTED]}
  "15.2":
    text: >-
      “Nobody look at the volcano!” you shout. Everybody looks at the volcano. He gets so
      flustered that he hiccups hot gravel all over you.
    effects: {health: -3}
  "15.3":
    text: >-
      You hang a tarp between two masts. There is a polite cough, a tremendous roar, and a long,
      happy sigh. He passes a warm pebble under the curtain. The tourists clap anyway, and he
      doesn’t entirely hate it.
    effects: {card: warm-pebble, command: 1, gain: [ERUPTED]}
  "15.4":
    text: >-
      “You don’t have to, you know,” says Wen, and runs a pipe around the back. He lets out six
      hundred years, a little at a time, and nobody notices. The tourists pay handsomely for the
      hot baths.
    effects: {coins: 2, fatigue: -1, gain: [CORKED]}
  "15.5":
    text: >-
      The pipe turns out to be a whistle. He is mortified, and your ears ring so hard that you
      walk in circles.
    effects: {status: madness}
  "15.6":
    text: >-
      The volcano has put up a very small poster. It says, “Next show in 600 years. You can look
      a bit.”
  "15.7":
    text: >-
      The baths are full. The volcano is listening to everyone say how nice the water is, and he
      has gone pink in a whole new way.

  "16":
    redirect:
      - {needs: [blanket], goto: "16.8"}
      - {needs: [SAIL], goto: "16.2"}
    text: >-
      “Tremble!” roars the pirate captain. You try, but his sail is soft and yellow and has
      ducks on it. “It blew in one night,” he mutters. “Ships follow us around to stroke it. And
      now it’s got bedbugs.”
    choices:
      - {label: Deal with the bedbugs, once: true, fight: [bedbug-bandit, bedbug-bandit], pass: "16.1"}
      - {label: Offer a scarier sail,
         needs: [SAIL], locked: "You’d need a new sail. The crabs could knit one.", goto: "16.2"}
  "16.1":
    text: >-
      The captain counts some coins into your hand, and then stares at his fingers. “So that’s
      what it’s like from this end,” he says. “If you ever see a really nasty sail, think of
      us.”
    effects: {coins: 2}
  "16.2":
    text: >-
      You unroll the new sail, and the pirates scream with joy. But when it’s time to take down
      the ducks, the captain has one corner in his fist. He is rubbing it on his nose. He
      doesn’t seem to know.
    choices:
      - {label: Have a quiet word with him, test: {cunning: 6}, pass: "16.3", fail: "16.4"}
      - {label: Let him win a tug-of-war, test: {strength: 6}, pass: "16.5", fail: "16.6"}
      - {label: Buy him a duck of his own, pay: {coins: 4}, goto: "16.7"}
  "16.3":
    text: >-
      “Somebody had it before you,” says Ida. “They might be cold.” The captain thinks about
      that for a long time. Then he folds it himself and holds it out. It shrinks until it fits
      your pocket. Is this really a weapon?
    effects: {lose: [SAIL], totem: blanket}
  "16.4":
    text: >-
      You say “blankie” by mistake, in front of his whole crew. He has to fire a cannon at you,
      for the look of the thing.
    effects: {ship: -1}
  "16.5":
    text: >-
      Bram pulls just hard enough, and then falls over beautifully. “I WON!” bellows the
      captain. “So I can do what I like with it, and I like… giving it to you.” The great sail
      shrinks to the size of a hankie.
    effects: {lose: [SAIL], totem: blanket}
  "16.6":
    text: >-
      Bram means to lose a little, and loses a lot. You are dragged across the pirates’ deck,
      which is all splinters.
    effects: {health: -3}
  "16.7":
    text: >-
      The duck is rubber, and fits under his hat, where no one need ever know. He hands over the
      old sail, and it shrinks to pocket size. “Arr,” he says softly. His hat squeaks.
    effects: {lose: [SAIL], totem: blanket}
  "16.8":
    text: >-
      A fishing boat sees the pirates’ new sail, and rows away in terror. “Come back!” calls the
      captain. “Didn’t you want to chat?”

  "17":
    redirect:
      - {needs: [night-light], goto: "17.8"}
      - {needs: [SINGER], goto: "17.2"}
    text: >-
      Nine hundred moths in evening dress sit gazing at a little lamp on a stage. “Our star,”
      sighs the manager. “Any night now, she’ll sing. We can’t leave until someone does. We
      haven’t been home for eleven years.”
    choices:
      - {label: Fix the drips over the stage, once: true, fight: [drip, drip], pass: "17.1"}
      - {label: Bring on a real singer,
         needs: [SINGER], locked: "They once wrote to a singer. Did the letter get lost?", goto: "17.2"}
  "17.1":
    text: >-
      With the drips gone, it is perfectly silent. “Oh,” says a moth. “I thought that was the
      overture.” The manager refunds your tickets, which you never bought.
    effects: {coins: 2}
  "17.2":
    text: >-
      You wheel the tub on stage. The hermit looks at nine hundred moths, and slides down until
      only his nose is showing. “I can’t,” he bubbles. “It doesn’t feel like a bathroom.”
    choices:
      - {label: "Tile the stage, quickly", test: {craft: 6}, pass: "17.3", fail: "17.4"}
      - {label: Spot what he’s missing, test: {perception: 6}, pass: "17.5", fail: "17.6"}
      - {label: "Sing first, badly",
         art: gods/quest-singer, note: "It will work, but you’ll feel awful.", goto: "17.7"}
  "17.3":
    text: >-
      Wen finishes the grouting. He tries one note, and it rings like a spoon on the moon. By
      the end, every moth is in tears and looking for its coat. They give you the lamp, which
      shrinks as it changes hands.
    effects: {lose: [SINGER], totem: night-light}
  "17.4":
    text: >-
      The tiles are wet, the stage slopes, and the tub sets off through the orchestra with you
      hanging on behind.
    effects: {health: -3}
  "17.5":
    text: >-
      “Nobody’s banging on the door!” says Pip, and thumps the scenery. “How much LONGER?” At
      once the hermit bursts into glorious song. The moths can finally go home. They press the
      lamp on you, and it shrinks to a thumb-sized glow.
    effects: {lose: [SINGER], totem: night-light}
  "17.6":
    text: >-
      You stare all around the stage, and then straight at the lamp. It really is a wonderful
      lamp. You have to be led away.
    effects: {status: madness}
  "17.7":
    text: >-
      The crew sings. It sounds like a drawer falling downstairs. “No, no, NO,” cries the
      hermit, “it goes like THIS,” and the roof nearly lifts off. The moths give you their lamp,
      pocket-sized now, if you promise never to sing again.
    effects: {status: low-morale, fatigue: 2, lose: [SINGER], totem: night-light}
  "17.8":
    figure: gods/npc-18
    text: >-
      The moths have all gone home to some very surprised families. The hermit is still in the
      tub, doing encores for the janitor.

  "18":
    redirect:
      - {needs: [SINGER], goto: "18.8"}
      - {needs: [night-light], goto: "18.8"}
      - {needs: [FANMAIL], goto: "18.2"}
    text: >-
      A bathtub floats by, and out of the bubbles comes the loveliest voice that you have ever
      heard. It stops. “I wasn’t singing,” says a beard. “Nobody likes it. Go away. Unless you
      can see my soap.”
    choices:
      - {label: Dive for the soap, once: true, test: {perception: 5}, pass: "18.1", fail: "18.9"}
      - {label: Show him that someone cares,
         needs: [FANMAIL], locked: "If only he had some fan mail. Try Dead Letter Rock.", goto: "18.2"}
  "18.1":
    text: >-
      It’s under the tub, along with everything else that he has dropped in eleven years. He
      lets you keep the change. “Any mail?” he asks, as if he didn’t care. “No. Well. There
      never is.”
    effects: {coins: 2}
  "18.2":
    text: >-
      He reads the letter three times. “They heard me? Through the fog? And they want me to
      COME?” Then his face falls. “But I can’t get out. I only have a voice in here. And the
      tub’s chained to the plug.”
    choices:
      - {label: Haul up the plug, test: {strength: 6}, pass: "18.3", fail: "18.4"}
      - {label: Study the knot in the chain, test: {savvy: 5}, pass: "18.5", fail: "18.6"}
      - {label: Fight what’s holding it down,
         fight: [crumb-crawler, drip, crumb-crawler], pass: "18.7"}
  "18.3":
    text: >-
      Up comes a plug the size of a table, with old coins stuck all over it. The sea starts to
      gurgle. Bram unhooks the chain and puts the plug back very fast. You tie the tub on
      behind.
    effects: {coins: 2, lose: [FANMAIL], gain: [SINGER]}
  "18.4":
    text: >-
      The chain pulls back. You go around and around a small whirlpool until your arms feel like
      noodles.
    effects: {status: weakened}
  "18.5":
    text: >-
      “That’s a granny knot,” says Granny Moss. “I invented it.” One poke, and the tub bobs
      free. The hermit warms up behind you all the way, and it’s like being wrapped in a towel.
    effects: {fatigue: -1, lose: [FANMAIL], gain: [SINGER]}
  "18.6":
    text: >-
      You undo the wrong end, and the hot tap comes off. The hermit is delighted with the
      fountain. You are standing in it.
    effects: {health: -2}
  "18.7":
    text: >-
      The last dream pops, and the chain slithers loose. It’s good chain, so you keep some. “To
      the Opera!” cries the hermit, putting a bow tie on over the bubbles.
    effects: {materials: 2, lose: [FANMAIL], gain: [SINGER]}
  "18.8":
    scene: gods/scene-18
    text: >-
      There is nothing here now but a ring around the sea.
  "18.9":
    text: >-
      You find the soap by stepping on it. Nobody knew that you could slip underwater.
    effects: {health: -2}

  "19":
    redirect:
      - {needs: [YAWNED], goto: "19.6"}
    text: >-
      Between two cliffs waits a yawn with a suitcase. “I started in a cat,” it says, “and I’ve
      been through a mayor and two bishops. I’m off to see the gods next.” If the gods yawn,
      there’ll be a hurricane.
    choices:
      - {label: Keep your mouths shut tight, test: {strength: 6}, pass: "19.1", fail: "19.2"}
      - {label: Talk it into a vacation home, test: {cunning: 5}, pass: "19.3", fail: "19.4"}
      - {label: "Catch it, and ride it out",
         art: gods/npc-19, note: "A good rest, and a long way off course.", goto: "19.5"}
  "19.1":
    text: >-
      Your eyes water. Your ears creak. With nobody to pass through, the yawn dwindles to a
      small sigh and goes home to its cat. It leaves you its travel money.
    effects: {coins: 2, xp: 1, gain: [YAWNED]}
  "19.2":
    text: >-
      Otto goes first, then Pip, and then (you can feel it coming, can’t you?) everyone, even
      whoever is reading this.
    effects: {fatigue: 2}
  "19.3":
    text: >-
      “Glass walls,” says Fitz. “Views on all sides. Used to belong to some jam.” The yawn
      climbs into the jar, turns around twice, and says that it may stay all summer.
    effects: {card: jar-of-yawn, gain: [YAWNED]}
  "19.4":
    text: >-
      Ida gives a long speech about the history of the postal code. The yawn doubles in size.
    effects: {status: weakened}
  "19.5":
    text: >-
      You all yawn together, so hard that it fills the funnel and blows the Dormouse clear
      across the bay. The yawn is used up. You wake beside Knitting Reef, feeling marvelous.
    effects: {fatigue: -4, health: 3, move: 1a, gain: [YAWNED]}
  "19.6":
    scene: gods/scene-19
    text: >-
      The gap is empty, except for a cat on a rock. It looks at you, and slowly opens its mouth.
      You leave at once.

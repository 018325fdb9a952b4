# Underbed.
pages:
  "4":
    title: Underbed
    art: gods/atlas-4
    at: [1, 0]
    hazards:
      b: {name: The Dark, art: gods/hazard-dark, test: {savvy: 8}, damage: 2, text: "It’s pitch black. Does anyone remember where the furniture is?"}
      e: {name: The Dark, art: gods/hazard-dark, test: {savvy: 8}, damage: 2, text: "You can’t see a thing, and somewhere ahead is a building block, corner up."}

places:
  "40":
    title: Lostport
    at: 4d
    art: gods/place-40
    scene: gods/scene-40
    figure: gods/npc-40
    note: Lost toys run the port and the market.
    port: true
    market: true
  "41":
    title: Monster School
    at: 4d
    art: gods/place-41
    scene: gods/scene-41
    figure: gods/npc-41
    note: They’re scared of what’s on top of the bed.
  "42":
    title: Dust Museum
    at: 4a
    art: gods/place-42
    scene: gods/scene-42
    figure: gods/npc-42
    note: Priceless dust. Do not sneeze.
  "43":
    title: Marble Run
    at: 4e
    art: gods/place-43
    scene: gods/scene-43
    figure: gods/npc-43
    note: Roll from here to another port. No brakes.
  "44":
    title: Shadow Laundry
    at: 4a
    art: gods/place-44
    scene: gods/scene-44
    figure: gods/npc-44
    note: Check that you get the right one back.
  "45":
    title: Jigsaw Isle
    at: 4f
    art: gods/place-45
    scene: gods/scene-45
    figure: gods/npc-45
    note: One piece has gone off by itself.
  "46":
    title: Tin Army
    at: 4b
    art: gods/place-46
    scene: gods/scene-46
    figure: gods/npc-46
    note: They guard a gate, from one side or the other.
  "47":
    title: Dream Bakery
    at: 4e
    art: gods/place-47
    scene: gods/scene-47
    figure: gods/npc-47
    note: Every dream is baked here. Some too long.
  "48":
    title: Cold Dragon
    at: 4f
    art: gods/place-48
    scene: gods/scene-48
    figure: gods/npc-48
    note: Her fire went out, so she lives in a sock.
  "49":
    title: The Eye
    at: 4c
    art: gods/place-49
    scene: gods/scene-49
    note: It has a door, and a mail slot.

quests:
  BOO:
    title: A Boo in a Bag
    art: gods/quest-boo
    note: Fresh from Monster School, for the Hiccup Geyser.
    to: "23"
  EMBER:
    title: An Ember
    art: gods/quest-ember
    note: Keep it glowing all the way to the Cold Dragon.
    to: "48"
  PASS:
    title: A Tin Pass
    art: gods/quest-pass
    note: It admits nine to the door of the Eye.
    to: "49"

notes:
  FOUND: You met an old friend in Lostport.
  SCHOOLED: The little monsters know what’s on top of the bed.
  DUSTED: The Dust Museum is still standing, or else it’s very clean.
  PRESSED: Everyone has the right shadow, more or less.
  PIECED: Jigsaw Isle has made peace with its hole.

paragraphs:
  "40":
    redirect:
      - {needs: [FOUND], goto: "40.6"}
    text: >-
      Everything that ever rolled under a bed has a job here. The harbor master is a toy rabbit
      with one chewed ear. Captain Ida goes very still. “Mr. Buns?” she says. “Commodore Buns,”
      says the rabbit. “You’re late. Papers, please.”
    choices:
      - {label: Tell him how hard you looked, test: {cunning: 9}, pass: "40.1", fail: "40.2"}
      - {label: Mend that ear, test: {craft: 9}, pass: "40.3", fail: "40.4"}
      - {label: Help him clear the harbor, fight: [endless-hall, creaking-stair], pass: "40.5"}
  "40.1":
    text: >-
      “I looked for a year,” says Ida. “I still check.” The rabbit stamps a form that doesn’t
      need it. “I can’t come. I have a harbor.” Then he hugs her knee, hard, and sends his best
      robot to look after her.
    effects: {card: toy-robot, gain: [FOUND]}
  "40.2":
    text: >-
      Ida tries to explain, and has to admit that she got a Mr. Buns Two. The paperwork takes
      all day.
    effects: {fatigue: 2}
  "40.3":
    text: >-
      You fix everything but the tooth marks. “Leave those,” he says. “I earned them.” He looks
      at Ida’s cap, and the stripes on her sleeve. “We both did all right, didn’t we?” There are
      no harbor fees for you.
    effects: {coins: 4, gain: [FOUND]}
  "40.4":
    text: >-
      You get the ear on backward, and now he can hear what people say behind him. He finds
      several things wrong with your ship.
    effects: {coins: -2}
  "40.5":
    text: >-
      The rabbit and the captain fight back to back, just as they used to behind the sofa. “You
      still drop your left,” he says. He lends you a robot, and stays on the pier until you’re
      out of sight.
    effects: {card: toy-robot, xp: 1, gain: [FOUND]}
  "40.6":
    text: >-
      Commodore Buns salutes. Ida salutes. Later on, somebody leaves half a carrot on her
      pillow.

  "41":
    redirect:
      - {needs: [SCHOOLED], goto: "41.6"}
    text: >-
      The little monsters are all under their desks. “There’s something on TOP of the bed,” one
      whispers. “It has five toes. Sometimes it hangs over the edge.” They’re too scared to
      practice their boos.
    choices:
      - {label: Give a talk about feet, test: {savvy: 9}, pass: "41.1", fail: "41.2"}
      - {label: Let them scare you, test: {cunning: 9}, pass: "41.3", fail: "41.4"}
      - {label: Check the closet for them, fight: [open-closet, coat-on-a-chair], pass: "41.5"}
  "41.1":
    text: >-
      Dr. Noor takes off her sock. There are screams, and then questions. By recess they have
      all had a turn at This Little Piggy. They give you the class’s best boo, in a bag. It’s
      just the thing for hiccups.
    effects: {xp: 2, gain: [BOO, SCHOOLED]}
  "41.2":
    text: >-
      You mention toenails too early. There’s a stampede.
    effects: {health: -4}
  "41.3":
    text: >-
      “Boo?” says the smallest. Bram shrieks, throws his hat, and faints across four desks. The
      monster grows an inch. Her second try cracks the window, and she bags it up for you. “It
      cures hiccups,” she says proudly.
    effects: {coins: 2, gain: [BOO, SCHOOLED]}
  "41.4":
    text: >-
      You get ready to pretend. Then the teacher shows them how it’s done.
    effects: {status: frightened, fatigue: 1}
  "41.5":
    text: >-
      There really was something in there, which makes them feel a lot better. They draw you a
      thank-you card with too many eyes on it, and pack you a boo, in case you meet anyone with
      hiccups.
    effects: {health: 3, gain: [BOO, SCHOOLED]}
  "41.6":
    text: >-
      It’s show-and-tell. Somebody has brought in a real slipper, and is being very brave about
      it.

  "42":
    redirect:
      - {needs: [DUSTED], goto: "42.6"}
    text: >-
      “Nine centuries of dust,” breathes the mole, “exactly where it fell.” There are dust
      castles, dust horses and a dust ballet. You turn to admire them, and see that Bram’s nose
      has begun to twitch.
    choices:
      - {label: "Hold his nose, all of you", test: {strength: 10}, pass: "42.1", fail: "42.2"}
      - {label: Find what’s tickling him, test: {perception: 9}, pass: "42.3", fail: "42.2"}
      - {label: Let it rip, art: gods/pop, note: "Bless you.", goto: "42.4"}
  "42.1":
    text: >-
      The sneeze goes inward. Bram’s boots fly off, but not a speck stirs. The mole pays you for
      the boot prints on the ceiling, which he thinks are the best thing in the collection.
    effects: {coins: 4, gain: [DUSTED]}
  "42.2":
    text: >-
      “Ah… ah…” You get him outside just in time, and point him at the first thing that isn’t
      priceless. It’s the ship.
    effects: {ship: -2}
  "42.3":
    text: >-
      A feather duster! Some vandal has left it behind the dust vase. Pip carries it out at
      arm’s length while the mole has a little lie-down. “Take it far away,” he begs, “and never
      tell me what you do with it.”
    effects: {card: feather-duster, gain: [DUSTED]}
  "42.4":
    text: >-
      CHOO. When the air clears, there’s no museum, only a floor of blue and gold tiles. The
      mole stares. “Was that under there the whole time?” But the dust has landed in a heap, and
      the heap has ears.
    choices:
      - {label: Round up the exhibits, fight: [dust-bunny, dust-bunny, dust-bunny], pass: "42.5"}
  "42.5":
    text: >-
      The mole has already changed the sign to Floor Museum. He gives you the duster that he was
      keeping in a locked case, and asks you to do the corners.
    effects: {card: feather-duster, gain: [DUSTED]}
  "42.6":
    text: >-
      The mole has a new exhibit, three days old. You can’t see it yet, but he says that it
      shows promise.

  "43":
    text: >-
      A wooden chute winds up into the dark, and away over the sea. “Anything round rides for
      nothing,” says the conductor, who is a marble. He looks at the Dormouse. “Close enough.
      Where to? No coming back, and no brakes.”
    choices:
      - {label: "Lastpost, please", art: gods/place-10, note: "To 1e, in Slipper Bay.", goto: "43.1"}
      - {label: "Tumbledown, please", art: gods/place-20, note: "To 2e, in the Rumples.", goto: "43.2"}
      - {label: "Mitten Harbor, please",
         art: gods/place-30, note: "To 3f, on the Cold Side.", goto: "43.3"}
  "43.1":
    text: >-
      You go through a funnel, down a xylophone, and twice around the moon. You arrive at
      Lastpost at ninety miles an hour, screaming in whispers.
    effects: {move: 1e}
  "43.2":
    text: >-
      The Dormouse tips a seesaw, which trips a boot, which kicks you into Tumbledown. You roll
      up the main street, and someone tries to rent you.
    effects: {move: 2e}
  "43.3":
    text: >-
      There is a loop. Nobody mentioned the loop. The soup stays in the pot the whole way
      around, and then a giant mitten catches you, quite softly.
    effects: {move: 3f}

  "44":
    redirect:
      - {needs: [PRESSED], goto: "44.6"}
    text: >-
      Your shadows have got grubby from being dragged everywhere, so you have them washed. They
      come back warm and folded. But Juno’s has antlers, and Pip’s is eleven feet tall. “No
      refunds,” says the washerwoman.
    choices:
      - {label: Hunt through the hampers, test: {perception: 10}, pass: "44.1", fail: "44.2"}
      - {label: Alter them to fit, test: {craft: 9}, pass: "44.3", fail: "44.4"}
      - {label: Look behind the dryer, fight: [falling-feeling, tangled-sheet], pass: "44.5"}
  "44.1":
    text: >-
      You find them both, and one more at the very bottom that nobody has ever come for. It
      holds on to Fitz’s ankle. “Oh, go on, then,” says the washerwoman.
    effects: {card: spare-shadow, gain: [PRESSED]}
  "44.2":
    text: >-
      You put on one that belongs to a spinning top.
    effects: {status: madness}
  "44.3":
    text: >-
      Wen takes Pip’s up at the hem, though he asks her to leave a bit. Juno decides to keep the
      antlers. A moose with braids stops by later, and pays you not to swap back.
    effects: {coins: 4, gain: [PRESSED]}
  "44.4":
    text: >-
      You wash them again on hot. Now they’re much too tight, and you can only take tiny steps.
    effects: {status: weakened}
  "44.5":
    text: >-
      So that’s where they all go. You pull out your own two, and dozens besides. The
      washerwoman is so pleased that she lets you pick a spare, for best.
    effects: {card: spare-shadow, materials: 1, gain: [PRESSED]}
  "44.6":
    text: >-
      Nine hundred shadows are hanging on the line. One of them does a rabbit at you.

  "45":
    redirect:
      - {needs: [PIECED], goto: "45.6"}
    text: >-
      The island is finished, all but one piece of sky. You find her on a sandbar, in
      sunglasses. “I was stuck between the same four bits of blue for eighty years,” she says.
      “Out here, I might be sea.”
    choices:
      - {label: Carve the island a new piece, test: {craft: 10}, pass: "45.1", fail: "45.2"}
      - {label: Talk to the island instead, test: {cunning: 9}, pass: "45.3", fail: "45.4"}
      - {label: Pay for her to visit on Sundays, pay: {coins: 3}, goto: "45.5"}
  "45.1":
    text: >-
      Your piece fits with a click that you feel in your toes. It has a little bird on it, too.
      Your first try had two straight edges by mistake, but it seems keen, so you keep it.
    effects: {card: corner-piece, gain: [PIECED]}
  "45.2":
    text: >-
      It nearly fits, so you thump it. The whole north shore pops up and hits you on the chin.
    effects: {health: -4}
  "45.3":
    text: >-
      “What if it isn’t a hole?” says Granny Moss. “What if it’s a pond?” The island thinks.
      That evening a duck lands in it. Nine hundred and ninety-nine pieces chip in to thank you.
    effects: {coins: 4, gain: [PIECED]}
  "45.4":
    text: >-
      Every piece has its own point of view, and you have to hear them in order, edges first.
    effects: {fatigue: 3}
  "45.5":
    text: >-
      It turns out that she loves them all, once a week. The island is so happy on Sundays that
      it’s hardly sad on Mondays. One of the corners asks if it can try traveling too.
    effects: {card: corner-piece, xp: 2, gain: [PIECED]}
  "45.6":
    text: >-
      A postcard has come from the missing piece. She has been a puddle, a blueberry, and part
      of a whale.

  "46":
    redirect:
      - {needs: [PASS], goto: "46.7"}
      - {needs: [kiss], goto: "46.7"}
      - {needs: [MOONBEAM], goto: "46.2"}
    text: >-
      A gate stands all alone in the dark, with tin soldiers on both sides. “Halt!” says the
      general. “You can’t come in. Or possibly out. It’s in our orders, but it has always been
      too dark to read them.”
    choices:
      - {label: Wind up the ones who have stopped,
         once: true, test: {strength: 9}, pass: "46.1", fail: "46.8"}
      - {label: Shine a light on the orders,
         needs: [MOONBEAM], locked: "You’d need a good light. The moon has some to spare.", goto: "46.2"}
  "46.1":
    text: >-
      Forty soldiers finish the word that they were saying. It’s “…tion!” The general gives you
      their back pay, since they spent the time standing around.
    effects: {coins: 3}
  "46.2":
    text: >-
      By moonlight you can see that the orders are written in crayon, by someone who had only
      just learned how. And the light has woken something large.
    choices:
      - {label: Make out the crayon, test: {savvy: 10}, pass: "46.3", fail: "46.4"}
      - {label: Fight beside the army, fight: [thunder-ox, broccoli-shark], pass: "46.5"}
  "46.3":
    text: >-
      It says, “GARD THE WAY TO THE EYE BUT LET THE MALE THRU.” “The mail!” cries the general.
      “That’s you! Oh, I do hope that it wasn’t urgent.” He stamps you a pass with shaking
      hands.
    effects: {xp: 2, lose: [MOONBEAM], gain: [PASS]}
  "46.4":
    text: >-
      You think that it says “CHARGE.” You read it out loud.
    effects: {health: -5}
  "46.5":
    text: >-
      Afterward the army is all on one side of the gate, for the first time. “Then this must be
      in,” says the general, “because it’s where everybody is.” He gives you medals, and a pass
      to visit the Eye.
    effects: {coins: 2, lose: [MOONBEAM], gain: [PASS]}
  "46.7":
    text: >-
      The army has taken the gate off its hinges and made it into a picnic table. They are
      guarding the potato salad.
  "46.8":
    text: >-
      You wind one too far. He marches up you and down the other side.
    effects: {health: -3}

  "47":
    redirect:
      - {needs: [EMBER], goto: "47.7"}
      - {needs: [bed-sock], goto: "47.7"}
      - {needs: [LEFTY], goto: "47.2"}
    text: >-
      Smoke pours from the oven, and a black loaf runs out, snarling. “Nightmares are just
      dreams left in too long,” says the tapir. “It’s my timer. I used to have a dragon, but she
      caught a chill and quit.”
    choices:
      - {label: Catch the burnt batch,
         once: true, fight: [broccoli-shark, crumb-crawler], pass: "47.1"}
      - {label: Ask about a big woolly sock,
         needs: [LEFTY], locked: "Someone at the Sock Fair would want to hear about this.", goto: "47.2"}
  "47.1":
    text: >-
      You scrape off the black bits, and underneath it’s a perfectly nice dream about a pony.
      The tapir lets you eat it.
    effects: {health: 4, fatigue: -2}
  "47.2":
    text: >-
      Lefty sniffs the air and goes wild. “A sock?” says the tapir. “My dragon’s living in one.
      She won’t come out until her fire’s lit. There’s one ember of hers left, right at the back
      of the oven.”
    choices:
      - {label: Reach in with Lefty as a mitt, test: {strength: 9}, pass: "47.3", fail: "47.4"}
      - {label: Build some very long tongs, test: {craft: 10}, pass: "47.5", fail: "47.6"}
  "47.3":
    text: >-
      “I’d do anything for her,” says Lefty, and in he goes, on Juno’s arm. He comes out with a
      scorched toe and the ember safe inside him. He has never looked so handsome.
    effects: {xp: 2, lose: [LEFTY], gain: [EMBER]}
  "47.4":
    text: >-
      Lefty is very brave, but he has a hole in him, just where the thumb goes.
    effects: {health: -4}
  "47.5":
    text: >-
      The tongs bring out the ember, and a tray of flying dreams, done just right. The tapir
      buys the tongs. Lefty curls around the ember to keep it warm for the trip.
    effects: {coins: 3, lose: [LEFTY], gain: [EMBER]}
  "47.6":
    text: >-
      You pull out the wrong thing. It’s the one where you’re at school in your underwear.
    effects: {status: frightened}
  "47.7":
    text: >-
      The bakery smells of cinnamon and being able to fly. The tapir throws you a bun, in which
      it’s your birthday.

  "48":
    redirect:
      - {needs: [bed-sock], goto: "48.7"}
      - {needs: [EMBER], goto: "48.2"}
    text: >-
      A sock the size of a barn lies on the rocks, shivering. A snout pokes out. “By fire wed
      out,” says the dragon. “I’b dot coming out, and you cad’t have the sock.”
    choices:
      - {label: Make her some soup, once: true, test: {savvy: 9}, pass: "48.1", fail: "48.8"}
      - {label: Light her fire again,
         needs: [EMBER], locked: "She left an ember at the Dream Bakery.", goto: "48.2"}
  "48.1":
    text: >-
      Dr. Noor prescribes, and Otto stirs. It doesn’t light her, but she can say her Ms again.
      “Mmmm,” she says, to try one, and pushes a bit of her hoard out through the heel.
    effects: {coins: 3}
  "48.2":
    text: >-
      She has to swallow the ember, and she has clamped her mouth shut, because it looks like
      medicine. Meanwhile the wind is rising, and the glow is getting small.
    choices:
      - {label: Here comes the steamboat!, test: {cunning: 10}, pass: "48.3", fail: "48.4"}
      - {label: Fight off the storm, fight: [thunder-ox, draft], pass: "48.5"}
  "48.3":
    text: >-
      “Toot toot,” says Granny Moss, and in it goes. WHOOMPH. The dragon shoots out, glowing.
      “Ugh, it’s boiling in there. Have it.” The sock shrinks to just Lefty’s size. They roll
      themselves into a ball, and say nothing at all.
    effects: {lose: [EMBER], totem: bed-sock}
  "48.4":
    text: >-
      She opens her mouth, but only to sneeze. It’s like being hit by a wet mattress.
    effects: {status: weakened, health: -2}
  "48.5":
    text: >-
      The dragon watches you stand up to a storm for her, and feels silly. She takes her
      medicine. Soon she’s toasting your boots dry. She hands over the sock, which shrinks, and
      Lefty says, “You haven’t changed a bit.”
    effects: {health: 4, lose: [EMBER], totem: bed-sock}
  "48.7":
    scene: gods/scene-deck
    text: >-
      The dragon has gone back to work. On the rocks she has burned the words THANK YOU, and
      then, by accident, the rocks.
  "48.8":
    text: >-
      Too much pepper. She can’t breathe fire, but it turns out that you can.
    effects: {health: -3}

  "49":
    redirect:
      - {needs: [kiss], goto: "49.7"}
      - {needs: [PASS], goto: "49.2"}
    text: >-
      The Eye is taller than a lighthouse, and close up it has a handle on top. At the bottom is
      a door. Something pink is caught in the mail slot, fluttering. A tin sentry bars the
      steps. “Passes, please.”
    choices:
      - {label: Clean the Eye’s window, once: true, test: {perception: 9}, pass: "49.1", fail: "49.8"}
      - {label: Go up to the door,
         needs: [PASS], locked: "Only the Tin Army can give you a pass.", goto: "49.2"}
  "49.1":
    text: >-
      You wipe off a thousand years of fingerprints. “Oh, that’s better,” says a huge, tired
      voice, a long way up. Some coins come tumbling down. “Sorry, it’s all that I have. I’m
      paid by the hour, when they get back.”
    effects: {coins: 3}
  "49.2":
    text: >-
      It’s a kiss. Somebody blew it from a long way off, and it has been stuck in the slot ever
      since. Captain Ida rolls up her sleeves. “That,” she says, “is undelivered mail.” Bad
      dreams are gathering on the steps.
    choices:
      - {label: "Ease it out, without a crease", test: {craft: 11}, pass: "49.3", fail: "49.4"}
      - {label: Hold the steps while Ida works, fight: [open-closet, endless-hall], pass: "49.5"}
  "49.3":
    text: >-
      It comes free, still warm. The door opens a crack, and you see a cardigan the size of a
      hill. “Is that what that was?” says a voice. “You carry it. I’d only lose it.” The kiss
      settles in the mailbag.
    effects: {xp: 1, lose: [PASS], totem: kiss}
  "49.4":
    text: >-
      The flap snaps shut on your fingers. Every mail carrier knows that feeling, but never at
      this size.
    effects: {health: -5}
  "49.5":
    text: >-
      Ida has never met a slot that she couldn’t beat. The kiss flies out, circles once, and
      brushes every one of you on the forehead. “Keep it safe for me,” yawns someone behind the
      door. “I’ll need it soon.”
    effects: {fatigue: -4, lose: [PASS], totem: kiss}
  "49.7":
    text: >-
      The Eye’s beam swings around and finds you. This time, nobody holds still. You wave, and
      it bobs.
  "49.8":
    text: >-
      You look straight into it, just as it comes around.
    effects: {status: madness}

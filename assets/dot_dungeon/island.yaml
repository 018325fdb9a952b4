# The island. `at` is a hex's axial coordinate; hexes that touch lead to each other.
start: hex-1

places:
  hex-1: {title: The old church, scene: dot/scene-hex-1, tile: dot/hex-1, at: [0, 0],
          first: hex-1.first, checkpoint: true, locals: [{art: dot/npc-annwn}]}
  hex-2: {title: Hafgan’s Hall, scene: dot/scene-hex-2, tile: dot/hex-2, at: [0, -1],
          first: hex-2.first,
          locals: [{art: dot/mob-dragon, lacks: [dragon-beaten]},
                   {art: dot/npc-crustwarrior, lacks: [crustwarrior]}]}
  hex-3: {title: The flat market, scene: dot/scene-hex-3, tile: dot/hex-3, at: [1, -1],
          first: hex-3.first, locals: [{art: dot/npc-don-mcbon}]}
  hex-4: {title: The Gelatinous 6, scene: dot/scene-hex-4, tile: dot/hex-4, at: [1, 0],
          first: hex-4.first,
          locals: [{art: dot/mob-glitch-goblin, needs: [party-spotted], lacks: [party-over]}]}
  hex-5: {title: The snoring tavern, scene: dot/scene-hex-5, tile: dot/hex-5, at: [0, 1],
          first: hex-5.first}
  hex-6: {title: The ferry, scene: dot/scene-hex-6, tile: dot/hex-6, at: [2, -1],
          first: hex-6.first, locals: [{art: dot/mob-happy-guild}, {art: dot/npc-nix}]}
  hex-7: {title: The graveyard, scene: dot/scene-hex-7, tile: dot/hex-7, at: [-1, 1],
          first: hex-7.first}
  hex-8: {title: The clocktower, scene: dot/scene-hex-8, tile: dot/hex-8, at: [-1, 0],
          first: hex-8.first, locals: [{art: dot/npc-loremaster, lacks: [loremaster]}]}
  hex-9: {title: Mushroom village, scene: dot/scene-hex-9, tile: dot/hex-9, at: [-1, -1],
          first: hex-9.first, locals: [{art: dot/npc-tinnitus, lacks: [tinnitus]}]}
  hex-10: {title: The singing garden, scene: dot/scene-hex-10, tile: dot/hex-10, at: [-2, 1],
           first: hex-10.first}
  hex-11: {title: The wolf cave, scene: dot/scene-hex-11, tile: dot/hex-11, at: [-1, 2],
           first: hex-11.first, locals: [{art: dot/mob-cave-wolf, lacks: [past-wolves]}]}
  hex-12: {title: The crystal pond, scene: dot/scene-hex-12, tile: dot/hex-12, at: [1, 1],
           first: hex-12.first, locals: [{art: dot/npc-fisher}]}

paragraphs:
  hex-1.first:
    text: >-
      You climb out into a church with hardly any roof. The sun opens one big eye at you. “Welcome
      to the island!” says Annwn. “I packed you lunch and pocket money. And one more lesson.”
    effects: {bytes: 3, supplies: 3, per-hero: true, ask: [skill]}
    goto: hex-1.go
  hex-1.go:
    text: >-
      “The rest of my world is over the sea,” she says. “Catch the ferry, off to the east, before
      summer ends. But first, bed. Even heroes get cranky.”
  hex-1:
    redirect: [{needs: [bell-rung], goto: hex-1.humming}]
    text: The great bell lies in the grass, full of a bong that it can’t get out.
    choices:
      - {id: bell, label: Ring the great bell, art: dot/act-bell, once: true, test: {strength: d8},
         pass: hex-1.bong, fail: hex-1.tink}
  hex-1.bong:
    text: BONNNG! Twenty years of dust jumps off the whole island. You’ll sleep well after that.
    effects: {rest-dice: 1, gain: [bell-rung]}
  hex-1.tink: {text: "You heave it up. You put it down on your toe. The noise you make is not “bong.”"}
  hex-1.humming: {text: "The bell is still humming. “Stay the night,” says Annwn. “Everyone rests better here.”"}

  hex-2.first:
    text: >-
      A dragon is eating noodles on the roof, and toasting anything that moves. “Help,” whispers a
      girl in bread armor. “I’m CrustWarrior. The Happy Guild said there was treasure here. I
      really, really don’t want to be toast.”
  hex-2:
    redirect:
      - {needs: [dragon-beaten], goto: hex-2.cool}
      - {needs: [crustwarrior], goto: hex-2.slurp}
    text: Slurp, goes the dragon. In the doorway, a slice of bread is trying not to sneeze.
    choices:
      - {id: rescue, label: Sneak her out, once: true, lacks: [crustwarrior], test: {sneak: 3d6},
         pass: hex-2.rescued, fail: hex-2.singed}
      - {id: fight, label: Fight the dragon, note: Nearly hopeless! A Challenge is much wiser.,
         once: true, fight: [island-dragon], pass: hex-2.won}
  hex-2.rescued:
    text: >-
      You tiptoe out between slurps. “I’m coming with you,” says CrustWarrior. “I’ll add my d4 to
      your rolls. And I have a few things to say to that Happy Guild.”
    effects: {gain: [crustwarrior]}
  hex-2.singed: {text: "Crunch. You step on a crouton. WHOOSH! You didn’t need those eyebrows anyway."}
  hex-2.won:
    text: >-
      “Oh, all right,” huffs the dragon. “No more swooping. I only did it to warm up my lunch.” She
      shakes off a heap of old scales and flies away to find a microwave.
    effects: {materials: 10, gain: [dragon-beaten]}
    goto: hex-2.after
  hex-2.after:
    redirect: [{needs: [crustwarrior], goto: hex-2.cheer}]
    text: >-
      CrustWarrior comes out, only lightly browned. “That was amazing! I’m coming with you, and so
      is my lucky d4.”
    effects: {gain: [crustwarrior]}
  hex-2.cheer: {text: "“And STAY out!” shouts CrustWarrior, once the dragon is much too far away to hear."}
  hex-2.slurp: {text: "The dragon is still up there, on the same noodle. It is a very long noodle."}
  hex-2.cool: {text: The roof is cooling down. It still has a dragon-shaped dent in it.}

  hex-3.first:
    text: >-
      The dragon once sat on this market, and it hasn’t been very tall since. “Welcome, shoppers!”
      calls a voice from under a stall. “Don McBon, at your service! Everything must go! Especially
      this stall, off my legs!”
  hex-3:
    redirect: [{needs: [discount], goto: hex-3.open}]
    text: "“Low, low prices!” calls Don McBon. “Low, low shopkeeper!”"
    choices:
      - {id: free, label: Lift the stall, once: true, test: {strength: d8, engineering: d8},
         pass: hex-3.freed, fail: hex-3.dropped}
  hex-3.freed:
    text: >-
      Up it goes! Don McBon has nothing left to sell, so he gives you a coupon as big as a towel.
      “One Byte off whenever you shop at camp. Forever! Tell your friends!”
    effects: {gain: [discount]}
  hex-3.dropped:
    text: "You pull out the wrong plank, and forty turnips land on you. “No charge for those,” says Don."
  hex-3.open: {text: "Don McBon is selling nothing, from an empty tray. “Nearly sold out!” he beams."}

  hex-4.first:
    text: >-
      This clubhouse didn’t load properly. The upstairs is downstairs, and the sign buzzes like a
      wasp. “Nobody’s h-h-home!” call several voices. A green ear is sticking out through the wall.
  hex-4:
    redirect: [{needs: [party-over], goto: hex-4.quiet}]
    text: "“Still nobody h-h-home!” Somebody giggles. Somebody else says, “Shh!”"
    choices:
      - {id: listen, label: Feel for trouble, once: true, lacks: [party-over], test: {vibes: d8},
         safe: true, pass: hex-4.spotted, fail: hex-4.fine}
      - {id: enter, label: Walk right in, once: true, lacks: [party-spotted, party-over],
         fight: [2d6 glitch-goblin], ambush: true, pass: hex-4.won}
      - {id: surprise, label: Spoil their surprise, once: true, needs: [party-spotted],
         lacks: [party-over], fight: [2d6 glitch-goblin], pass: hex-4.won}
  hex-4.spotted:
    text: >-
      Your neck tingles. It’s a surprise party, the kind with clubs! Now that you know, those
      goblins won’t get the jump on you.
    effects: {gain: [party-spotted]}
  hex-4.fine: {text: "It feels fine. Lots of houses have ears. Probably."}
  hex-4.won:
    text: >-
      The last goblin leaves through the wall, without using a hole. One of you sees how it’s done.
      That trick is called Noclip!
    effects: {role: noclip, gain: [party-over]}
  hex-4.quiet: {text: "Nobody’s home. This time it’s true. A chair floats by."}

  hex-5.first:
    text: >-
      The tavern doors swing in, and out, and in, and out. Something up in the attic is snoring so
      hard that the whole building breathes. A sign says, “REWARD for making it stop. PLEASE.”
  hex-5:
    redirect: [{needs: [dreamer-woken], goto: hex-5.quiet}]
    text: HONK, goes the attic. Shoooo, go the doors.
    choices:
      - {id: enter, label: Follow the snores, art: dot/act-door, lacks: [dreamer-woken],
         goto: hex-5.bar}
  hex-5.bar:
    redirect:
      - {needs: [past-band], goto: hex-5.attic}
      - {needs: [past-cellar], goto: hex-5.band}
      - {needs: [past-bar], goto: hex-5.cellar}
    title: The lemonade counter
    scene: dot/scene-tavern-bar
    figure: dot/mob-solar-jelly
    text: >-
      Two yellow jellies are sunbathing on the counter, indoors, by their own light. The attic is
      locked. A note says that the key is in the cellar, right behind them.
    choices:
      - {id: fight, label: Wipe the counter, once: true, fight: [2 tavern-solar-jelly],
         pass: hex-5.bar-won}
      - {id: sneak, label: Duck behind the stools, once: true, test: {sneak: d10},
         pass: hex-5.bar-past, fail: hex-5.bar-caught}
  hex-5.bar-caught:
    text: "The floor is sticky. Shlup, go your shoes. Shlup. Two pairs of sunglasses turn around."
    must: true
    choices:
      - {id: fight, label: Wipe the counter, fight: [2 tavern-solar-jelly], pass: hex-5.bar-won}
  hex-5.bar-won:
    text: The counter has never been so clean. Down you go, smelling of lemons.
    effects: {gain: [past-bar]}
    goto: hex-5.cellar
  hex-5.bar-past:
    text: The jellies turn over to do their backs, and you slip down the steps.
    effects: {gain: [past-bar]}
    goto: hex-5.cellar
  hex-5.cellar:
    title: The cellar
    scene: dot/scene-tavern-cellar
    figure: dot/mob-shadow-jelly
    text: >-
      The key hangs between barrels of pickles. Two shadow jellies huddle under it, sharing one
      candle. “Did you hear something?” says one. “Don’t SAY that,” says the other.
    choices:
      - {id: fight, label: Shout “Boo!”, once: true, fight: [2 tavern-shadow-jelly],
         pass: hex-5.cellar-won}
      - {id: sneak, label: Hide in a barrel, once: true, test: {sneak: d10},
         pass: hex-5.cellar-past, fail: hex-5.cellar-caught}
  hex-5.cellar-caught:
    text: "Your barrel tips over and rolls right between them. They scream. You scream. The pickles go everywhere."
    must: true
    choices:
      - {id: fight, label: Come out swinging, fight: [2 tavern-shadow-jelly], pass: hex-5.cellar-won}
  hex-5.cellar-won:
    text: Now it’s only the ordinary kind of dark. You take the key. Upstairs, music starts to play.
    effects: {gain: [past-cellar]}
    goto: hex-5.band
  hex-5.cellar-past:
    text: "A barrel strolls over, takes the key and goes upstairs. The jellies agree that they didn’t see that."
    effects: {gain: [past-cellar]}
    goto: hex-5.band
  hex-5.band:
    title: The house band
    scene: dot/scene-tavern-bar
    figure: dot/mob-skeleton
    text: >-
      Two skeletons have set up in front of the attic stairs. One plays the piano, and the other
      plays his own ribs. They know one song. Nobody leaves until it’s over, and it’s never over.
    choices:
      - {id: fight, label: Break up the band, once: true, fight: [2 skeleton], pass: hex-5.band-won}
      - {id: sneak, label: Dance past them, once: true, test: {sneak: d10},
         pass: hex-5.band-past, fail: hex-5.band-caught}
  hex-5.band-caught:
    text: "Somebody sits on the piano. PLONK. “That,” says a skeleton, “is not how it goes.”"
    must: true
    choices:
      - {id: fight, label: Face the music, fight: [2 skeleton], pass: hex-5.band-won}
  hex-5.band-won:
    text: The show is over. The key fits, and the stairs are yours.
    effects: {gain: [past-band]}
    goto: hex-5.attic
  hex-5.band-past:
    text: "Step, step, wiggle, unlock. You conga all the way up the stairs."
    effects: {gain: [past-band]}
    goto: hex-5.attic
  hex-5.attic:
    title: The attic
    scene: dot/scene-tavern-attic
    figure: dot/mob-attic-dreamer
    text: >-
      A giant is asleep up here, and has been since the game came out. With every snore, a dream
      bubbles out of his head and plops on the floor as jelly.
    choices:
      - {id: fight, label: Wake the Dreamer, once: true, fight: [tavern-dreamer], pass: hex-5.won}
  hex-5.won:
    text: >-
      “Five more minutes,” mumbles the Dreamer. Then he sees the clock. “I’m twenty years late for
      school!” Off he runs. Under his pillow are the reward and his bedtime reading.
    effects: {bytes: 30, spells: 1, gain: [dreamer-woken]}
  hex-5.quiet: {text: "The doors hang still. It’s so quiet that now nobody can sleep."}

  hex-6.first:
    text: >-
      Here’s the ferry! Nix the ferryman waves sadly. Four pranksters called the Happy Guild have
      taken his gangplank. “Tickets are a hundred Bytes,” they snicker. “Or fetch us the neon sword
      from the wolf cave. Or make us move!”
    goto: hex-6
  hex-6:
    redirect:
      - {needs: [ferry-won], goto: hex-6.aboard}
      - {needs: [crustwarrior], goto: hex-6.crust}
    text: "“Your shoe’s untied,” says the Happy Guild. “Made you look!” Nix sighs."
    choices:
      - {id: pay, label: Buy the tickets, art: dot/byte, lacks: [ferry-won], pay: {bytes: 100},
         once: true, goto: hex-6.paid}
      - {id: sword, label: Trade the neon sword, art: dot/item-neon-sword, once: true,
         needs: [neon-sword], locked: The neon sword is in the wolf cave., lacks: [ferry-won],
         pay: {item: neon-sword}, goto: hex-6.traded}
      - {id: fight, label: Make them move, once: true, fight: [happy-guild], lacks: [ferry-won],
         head-start: crustwarrior, pass: hex-6.won}
      - {id: board, label: Get back aboard, art: dot/act-ferry, needs: [ferry-won],
         goto: hex-6.aboard}
  hex-6.crust:
    text: >-
      “Remember me?” says CrustWarrior. The Happy Guild all look at their shoes. With her here, a
      Challenge is off to a good start.
  hex-6.paid:
    text: "“Wait, you actually paid?” Nobody ever has. They’re still trying to split it four ways as you go by."
    goto: hex-6.aboard
  hex-6.traded:
    text: "“Ooooh,” says the Guild. Then, “My turn.” “No, MY turn.” You step around them."
    goto: hex-6.aboard
  hex-6.won:
    text: >-
      The Guild backs away and sits down on its own whoopee cushions. Pffrrt. “Okay, that was
      funny,” they admit. “Sorry, Nix. Here’s your plank.”
    goto: hex-6.aboard
  hex-6.aboard:
    title: All aboard
    scene: dot/scene-sailing
    figure: dot/npc-nix
    text: >-
      Nix hugs everyone twice. “You beat the island! That’s a fine place to end a story. Or I can
      take you over the sea, where three dungeons hide three Seals. But you’d need them all before
      summer ends.”
    effects: {gain: [ferry-won]}
    must: true
    choices:
      - {id: stop, label: End the story here, note: You win!, art: dot/act-home, goto: ending.ferry}
      - {id: sail, label: Sail on, note: Find three Seals before summer ends., art: dot/act-sail,
         goto: hex-6.sail}
  hex-6.sail:
    redirect: [{needs: [tinnitus], lacks: [dragon-beaten], goto: hex-6.tinnitus-stays}]
    text: "“I hoped you’d say that,” says Nix, and pulls the whistle. TOOOOT!"
    goto: hex-6.cast-off
  hex-6.tinnitus-stays:
    text: "Tinnitus hops down. “I CAN’T LEAVE MY VILLAGE WITH THAT DRAGON! GOODBYE! I AM NOT CRYING!”"
    effects: {lose: [tinnitus]}
    goto: hex-6.cast-off
  hex-6.cast-off:
    redirect: [{needs: [loremaster], goto: hex-6.loremaster-stays}]
    text: "The island shrinks to a green dot. A whale waves its tail, and then the very same tail again."
    goto: hex-6.voyage
  hex-6.loremaster-stays:
    text: "The Loremaster stays on the dock. “Did you know,” he calls, “that I get seasick?”"
    goto: hex-6.voyage
  hex-6.voyage:
    text: >-
      The sea takes a long time to load. That leaves plenty of time to practice on deck, and
      practice is how experts are made.
    effects: {ask: [expertise], lose: [loremaster], move: world}

  hex-7.first:
    text: >-
      Nobody is buried here. Each stone just remembers a player who logged off. “Back in five
      minutes,” says one. “Gotta go, dinner,” says another. Annwn has kept every one, but the
      weeds are winning.
  hex-7:
    text: Giant swords stand over the stones, keeping the sun off. It’s a good place to be quiet.
    choices:
      - {id: read, label: Read the old stones, once: true, test: {lore: d8, dreams: d8}, safe: true,
         pass: hex-7.tips, fail: hex-7.mossy}
      - {id: tidy, label: Tidy the stones, note: Takes one of today’s moves., art: dot/act-tidy,
         once: true, pay: {moves: 1}, goto: hex-7.tidied}
  hex-7.tips:
    text: >-
      On the backs, the old players left tips for whoever came next. “Jump sooner.” “Be nice to the
      spiders.” “You can do it.” They meant you!
    effects: {boon: d8, everyone: true}
  hex-7.mossy: {text: "“The most important secret of all is,” you read. The rest is snail."}
  hex-7.tidied:
    text: >-
      It takes all afternoon, but every name shines. “I remember them all,” says Annwn softly.
      “Thank you.” A card flutters down from her statue.
    effects: {items: [death-foil]}

  hex-8.first:
    text: >-
      The hands have fallen off the clock, and the big one has pinned an old man’s beard to the
      ground. He hasn’t noticed. “Did you know,” says the Loremaster, “that I have been here for
      just one minute?”
  hex-8:
    redirect: [{needs: [loremaster], goto: hex-8.empty}]
    text: "“Did you know,” says the Loremaster, “that it is still the same minute?”"
    choices:
      - {id: free, label: Free his beard, once: true, test: {strength: d10, engineering: d10},
         pass: hex-8.freed, fail: hex-8.boing}
      - {id: books, label: Sort the torn books, once: true, test: {lore: d12}, safe: true,
         pass: hex-8.spell, fail: hex-8.soup}
  hex-8.freed:
    text: >-
      “Goodness, is that the time?” The Loremaster writes every name on your map, then follows you
      out, explaining things. Some of it sticks: you all get +1 to Lore on the island.
    effects: {gain: [loremaster]}
  hex-8.boing: {text: "The hand bends, twangs and flips you into a hedge. “Did you know that it does that?”"}
  hex-8.spell:
    text: A page here, a corner there, a bit from a bird’s nest. It’s a whole spell!
    effects: {spells: 1}
  hex-8.soup: {text: "You piece together something ancient and mighty. It is a recipe for soup."}
  hex-8.empty: {text: "Without its hands, the clock says that it’s no o’clock. You’re right on time."}

  hex-9.first:
    redirect: [{needs: [dragon-beaten], goto: hex-9.late}]
    text: >-
      The mushroom folk whisper, because the dragon keeps scorching their roofs. All but one. “I AM
      TINNITUS!” roars a toadstool with enormous muscles. “I WILL FIGHT THAT DRAGON! BUT MY LEGS
      ARE SHORT! CARRY ME!”
  hex-9.late:
    text: >-
      The mushroom folk whisper their thanks from under scorched roofs. All but one. “I AM
      TINNITUS!” roars a toadstool with enormous muscles. “YOU BEAT THE DRAGON WITHOUT ME? THEN
      CARRY ME TO THE NEXT ONE!”
  hex-9:
    redirect: [{needs: [tinnitus], goto: hex-9.peace}]
    text: "“HELLO AGAIN!” whispers Tinnitus. A window breaks."
    choices:
      - {id: hire, label: Hire Tinnitus, note: One hero gets +2 to Melee., art: dot/npc-tinnitus,
         once: true, pay: {bytes: 5}, goto: hex-9.hired}
      - {id: mend, label: Patch the roofs, once: true, test: {crafting: d8}, safe: true,
         pass: hex-9.mended, fail: hex-9.skylight}
  hex-9.hired:
    text: "“PIGGYBACK!” bellows Tinnitus. Somebody is about to get much better with a sword, and need earmuffs."
    effects: {gain: [tinnitus], ask: [rider]}
  hex-9.mended:
    text: You even paint the spots back on. The village gives a very small cheer and a very large picnic.
    effects: {supplies: 6}
  hex-9.skylight: {text: "Now the hole is bigger. “We always wanted a skylight,” the owner says kindly."}
  hex-9.peace: {text: "The villagers have taken out their earplugs. “No hurry to bring him back,” they whisper."}

  hex-10.first:
    text: >-
      The flowers here sing all day, but the low notes are missing. In the middle is an old well
      with a rusty ladder. You call down, “Hello!” The echo says, “Got any socks?”
  hex-10:
    text: "“La, la, la,” sing the flowers, and leave a gap for you."
    choices:
      - {id: sing, label: Sing along, once: true, test: {vibes: d6}, safe: true,
         pass: hex-10.song, fail: hex-10.flat}
      - {id: climb, label: Climb down the well, once: true, lacks: [well-known],
         test: {platforming: d6}, pass: hex-10.climbed, fail: hex-10.fell}
      - {id: return, label: Back down the well, art: dot/act-well, needs: [well-known],
         lacks: [well-done], goto: hex-10.well}
  hex-10.song:
    text: "“Bom, bom, bom,” you sing. It’s just what the song needed. It’s just what you needed, too."
    effects: {sync: d6}
  hex-10.flat: {text: "A daisy folds its leaves over its ears. You didn’t know that daisies had ears."}
  hex-10.climbed:
    text: Rung, rung, no rung, rung. You step off at the bottom like a cat.
    effects: {gain: [well-known]}
    goto: hex-10.well
  hex-10.fell:
    text: Rung, rung, no rung. You find a much faster way down.
    effects: {gain: [well-known]}
    goto: hex-10.well
  hex-10.well:
    redirect: [{needs: [past-varmits], goto: hex-10.pool}]
    title: Down the well
    scene: dot/scene-well
    figure: dot/mob-varmit
    text: >-
      Two masked varmits guard a tunnel, and every sock that anyone has ever lost. They are staring
      at your ankles.
    choices:
      - {id: fight, label: Defend your socks, once: true, fight: [2 varmit], pass: hex-10.well-won}
  hex-10.well-won:
    text: You count your socks. One per foot! The tunnel ahead smells of roses.
    effects: {gain: [past-varmits]}
    goto: hex-10.pool
  hex-10.pool:
    title: The black pool
    scene: dot/scene-well-pool
    figure: dot/mob-well-skeleton
    text: >-
      Here is a pool as black as ink, with a book on the diving board. Two skeletons, all wrapped
      in roses, are the lifeguards. “No running,” they hiss. “No splashing. No reading.”
    choices:
      - {id: fight, label: Break all three rules, once: true, fight: [2 well-skeleton],
         pass: hex-10.won}
  hex-10.won:
    text: >-
      The book is the spell Black Pool, and it drips good advice. There’s a helmet in the lost and
      found, too. You ride the bucket back up.
    effects: {items: [black-pool, helmet], gain: [well-done]}

  hex-11.first:
    text: >-
      This cave is shaped like a wolf, in case you were wondering who lives here. Something neon
      glows deep inside. Three wolves guard the front door. The side door is full of sneezy green
      spores.
  hex-11:
    redirect: [{needs: [wolf-friend], goto: hex-11.home}]
    text: The cave breathes in and out. It has not brushed its teeth.
    choices:
      - {id: fight, label: Take the front door, once: true, lacks: [den-found],
         fight: [3 cave-wolf], pass: hex-11.front}
      - {id: spores, label: Crawl through the spores, note: Keep cool (Tilt) or be Poisoned.,
         art: dot/act-spores, once: true, lacks: [den-found], goto: hex-11.spores}
      - {id: den, label: Back to the den, art: dot/act-door, needs: [den-found],
         lacks: [wolf-friend], goto: hex-11.den}
  hex-11.front:
    text: "Far down the tunnel, a little voice yells, “MOM! There’s somebody at the door!”"
    effects: {gain: [past-wolves, den-found]}
    goto: hex-11.den
  hex-11.spores:
    title: The side door
    scene: dot/scene-cave-spores
    text: Poof, go the mushrooms. Poof, poof. It smells like a gym bag full of broccoli. Hold your nose!
    effects: {status: poisoned, everyone: true, gain: [den-found]}
    goto: hex-11.den
  hex-11.den:
    title: The den
    scene: dot/scene-cave-den
    figure: dot/mob-wolf-mother
    text: >-
      There’s the neon sword. It’s being used as a night-light. Over it stands the biggest wolf in
      the world. “I had JUST,” she growls, “gotten them to sleep.”
    choices:
      - {id: fight, label: Face the Wolf Mother, once: true, fight: [wolf-mother], pass: hex-11.won}
  hex-11.won:
    text: >-
      The pups watched the whole thing, and it has worn them out. “Asleep! All of them!” whispers
      their mother. “Take the sword. Take this noisy toy, too. And one of you is now a Wolf Knight.”
    effects: {items: [neon-sword, lunacid], role: wolf-knight, gain: [wolf-friend]}
  hex-11.home: {text: "There’s a new note on the doormat. “Pups napping. Knights, please howl quietly.”"}

  hex-12.first:
    text: >-
      Jewels grow on the trees, and glass lizards clink in the grass. The fishing teacher has tied
      himself up in his own line and dozed off. “Lesson one,” he mumbles. “Don’t do this. Take the
      rod.”
  hex-12:
    text: The pond is as smooth as a mirror. Far below, something large clicks its claws.
    choices:
      - {id: rod, label: Take the rod, note: Then you can fish., art: dot/item-fishing-rod,
         once: true, goto: hex-12.rod}
      - {id: fish, label: Go fishing, art: dot/act-fish, daily: true, needs: [rod],
         locked: You need a fishing rod., goto: hex-12.fish}
      - {id: lizard, label: Tickle a lizard, daily: true, test: {animal-handling: d8}, safe: true,
         pass: hex-12.tickled, fail: hex-12.skittered}
  hex-12.rod:
    text: "“Lesson two,” snores the teacher. “The wet end goes in the pond. You have graduated.”"
    effects: {items: [fishing-rod]}
  hex-12.fish:
    text: Everybody gets a turn. Swish, plop, and now look patient.
    effects: {ask: [fish]}
  hex-12.tickled:
    text: It laughs like a wind chime, and shows you which jewels are really rock candy.
    effects: {supplies: 2}
  hex-12.skittered: {text: "Glass lizards are hard to see. You have been tickling a stick."}

  ending.ferry:
    title: Heroes of the island
    scene: dot/scene-sailing
    figure: dot/npc-nix
    text: >-
      Nix lets everybody toot the whistle, and you sail once around the island in the sunset. “You
      woke the whole place up,” says Annwn. “Log off now, heroes. I’ll keep your seats warm.”
    ending: won
  ending.summer:
    title: The end of summer
    scene: dot/scene-summers-end
    text: >-
      The sun yawns and pulls on its nightcap. Summer is over, and it’s a school night. “We didn’t
      finish,” says Annwn, “but oh, what a summer. The nice thing is, there’s always another one.”
    ending: lost

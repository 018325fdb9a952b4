# The tutorial dungeon. `at` is [across, down] on its map.
start: room-1

places:
  room-1: {title: The open cage, scene: dot/scene-room-1, tile: dot/plan-room-1, at: [0, 2],
           doors: [room-2], first: room-1.first, if-ready: room-1.stuck, help: signs,
           no-ideas: true, locals: [{art: dot/npc-annwn}]}
  room-2: {title: Six statues, scene: dot/scene-room-2, tile: dot/plan-room-2, at: [0, 1],
           doors: [room-3], first: room-2.first, help: stats, no-ideas: true}
  room-3: {title: The indoor tree, scene: dot/scene-room-3, tile: dot/plan-room-3, at: [0, 0],
           doors: [room-4], first: room-3.first, help: skills}
  room-4: {title: The barracks, scene: dot/scene-room-4, tile: dot/plan-room-4, at: [1, 0],
           doors: [room-5], first: room-4.first, help: fights,
           locals: [{art: dot/mob-goblin, lacks: [first-goblin]}]}
  room-5: {title: Three pillars, scene: dot/scene-room-5, tile: dot/plan-room-5, at: [2, 0],
           doors: [room-6], first: room-5.first, help: roles, checkpoint: true,
           needs: [first-goblin], locked: A goblin is in the way.}
  room-6: {title: The dining room, scene: dot/scene-room-6, tile: dot/plan-room-6, at: [2, 1],
           doors: [room-7, room-9], first: room-6.first, help: fights,
           locals: [{art: dot/mob-goblin, lacks: [dinner-over]}]}
  room-7: {title: The royal bedroom, scene: dot/scene-room-7, tile: dot/plan-room-7, at: [1, 1],
           doors: [room-8], first: room-7.first,
           needs: [past-dinner], locked: The goblins are in the way.}
  room-8: {title: The hidden altar, scene: dot/scene-room-8, tile: dot/plan-room-8, at: [1, 2],
           first: room-8.first, help: magic, needs: [secret-door]}
  room-9: {title: The planetarium, scene: dot/scene-room-9, tile: dot/plan-room-9, at: [2, 2],
           doors: [room-10], first: room-9.first, help: skills,
           needs: [past-dinner], locked: The goblins are in the way.}
  room-10: {title: The axe hall, scene: dot/scene-room-10, tile: dot/plan-room-10, at: [3, 2],
            doors: [room-11], first: room-10.first}
  room-11: {title: The locked door, scene: dot/scene-room-11, tile: dot/plan-room-11, at: [4, 2],
            doors: [room-12], first: room-11.first,
            needs: [past-axe], locked: Get past the axe first.}
  room-12: {title: The same room again, scene: dot/scene-room-12, tile: dot/plan-room-12,
            at: [4, 1], doors: [room-13], first: room-12.first,
            needs: [crack], locked: The crack is too thin to squeeze through.}
  room-13: {title: Annwn’s cards, scene: dot/scene-room-13, tile: dot/plan-room-13, at: [4, 0],
            doors: [room-14], first: room-13.first, help: aspects, needs: [false-wall]}
  room-14: {title: The boss room, scene: dot/scene-room-14, tile: dot/plan-room-14, at: [3, 0],
            first: room-14.first, help: fights,
            locals: [{art: dot/mob-commander, lacks: [key]}]}

paragraphs:
  room-1.first:
    text: >-
      You log in to an old, old game and wake up in a cage. It isn’t even locked. “Oh! Players!”
      says a voice. “I’m Annwn, and this is my world. Sorry about the dust. Have a present.”
    effects: {ask: [sign]}
    goto: room-1.go
  room-1.go: {text: "“Now off you go,” says Annwn. “Walking is the first lesson. Most people pass.”"}
  room-1.stuck:
    text: But the room’s only door has rusted shut. “Oh dear,” says Annwn. “It has been twenty years. Any ideas?”
    must: true
    choices:
      - {id: shove, label: Give it a big shove, test: {strength: d6}, safe: true,
         pass: room-1.shoved, fail: room-1.flopped}
      - {id: fix, label: Fix the hinges, test: {engineering: d6}, safe: true,
         pass: room-1.fixed, fail: room-1.flopped}
      - {id: ask, label: Ask the door nicely, test: {speech: d6}, safe: true,
         pass: room-1.asked, fail: room-1.flopped}
  room-1.shoved:
    text: Boom! The door flies open, and coins roll out of the keyhole. Somebody used it as a piggy bank.
    effects: {bytes: 2}
  room-1.fixed:
    text: Good as new! You even have some parts left over. They probably weren’t important.
    effects: {materials: 1}
  room-1.asked:
    text: Nobody has ever said please to it. The door swings wide open, and packs you a lunch.
    effects: {supplies: 3}
  room-1.flopped: {text: "Nothing happens. Then somebody sneezes, and the whole door falls off. That works too."}
  room-1: {text: The cage is just as you left it. You were right to leave it.}

  room-2.first:
    text: >-
      Six stone dice tower over you. “Every hero borrows a set,” says Annwn. “Big dice roll big
      numbers. Swords want big Build, and bows want big Hands.”
    effects: {ask: [dice]}
    goto: room-2.go
  room-2.go: {text: "“Now look at yours. Who has the biggest Build die? Show us those muscles!”"}
  room-2: {text: The statues look a little lighter without their dice.}

  room-3.first:
    text: >-
      A tree grows out of the floor and straight through a wall. Nobody has fixed it in years.
      “Sit a minute,” says Annwn. “Every hero has a pretend job. It’s where your first skill comes from.”
    effects: {ask: [job]}
    goto: room-3.go
  room-3.go:
    text: >-
      “One more secret,” says Annwn. “In any room, you can try an idea of your own. Say it out
      loud, and the dice will tell us how it goes.”
  room-3: {text: The tree is still in the wall. They seem happy together.}

  room-4.first:
    text: >-
      A goblin is tidying the weapon rack. He sees you, squeaks, and drops the whole thing on his
      foot. Wooden weapons roll everywhere. Grab one, if your hands are empty!
    effects: {ask: [weapon]}
    goto: room-4
  room-4:
    redirect: [{needs: [first-goblin], goto: room-4.quiet}]
    text: >-
      “Monsters are made of dice,” Annwn whispers. “Roll higher than his, and it falls off. But
      every bump you take costs Sync, and you all share that.”
    choices:
      - {id: fight, label: Fight the goblin, once: true, fight: [1 goblin], pass: room-4.won}
  room-4.won:
    text: "“Don’t worry about him,” says Annwn. “He’ll be back by Tuesday. They always are.”"
    effects: {gain: [first-goblin]}
  room-4.quiet: {text: "The barracks are quiet, and even messier than before."}

  room-5.first:
    text: >-
      A sword, a shield and a staff spin slowly, so that you know they’re important. “Every hero is
      a bonker, a blocker or a bandager,” says Annwn.
    effects: {ask: [role]}
    goto: room-5.go
  room-5.go: {text: "“Show us which you are. Strike a pose!” A door slides open. Through it come burps."}
  room-5: {text: The pillars hum. This is a safe place to catch your breath.}

  room-6.first:
    text: >-
      Goblins! A whole table of them, eating a dinner that was served twenty years ago. Over their
      heads hangs an enormous chandelier, on a very small and rusty chain.
  room-6:
    redirect:
      - {needs: [dinner-over], goto: room-6.empty}
      - {needs: [past-dinner], goto: room-6.busy}
    text: The goblins have started on seconds.
    choices:
      - {id: fight, label: Food fight!, lacks: [past-dinner], fight: [8 goblin],
         standard-count: [8, 8, 10, 12, 14], chandelier: true, pass: room-6.won}
      - {id: sneak, label: Crawl under the table, lacks: [past-dinner], test: {sneak: d12},
         pass: room-6.past, fail: room-6.caught}
  room-6.caught:
    text: "Somebody kneels on a squeaky pickle. The tablecloth lifts. “Dessert!” shout the goblins."
    must: true
    choices:
      - {id: fight, label: Food fight!, fight: [8 goblin], standard-count: [8, 8, 10, 12, 14],
         chandelier: true, pass: room-6.won}
  room-6.won:
    text: Dinner is over. Behind the mashed potatoes you find two more doors.
    effects: {gain: [past-dinner, dinner-over]}
  room-6.past:
    text: You creep past a forest of green knees. One goblin slips you a crust, thinking you’re the dog.
    effects: {gain: [past-dinner]}
  room-6.empty: {text: Nobody has done the dishes.}
  room-6.busy: {text: You take the usual way under the table. Somebody pats your head.}

  room-7.first:
    text: >-
      The bed is fit for a king, and the mirror is taller still. Whatever you draw on the glass
      turns up on you. There is no rule against extra eyes.
    effects: {ask: [avatar]}
    goto: room-7.go
  room-7.go: {text: "Splendid. But where is that draft coming from? There isn’t any window."}
  room-7:
    text: The mirror says that you still look great.
    choices:
      - {id: search, label: Follow the draft, once: true, test: {perception: d6}, safe: true,
         pass: room-7.found, fail: room-7.missed}
  room-7.found:
    text: You lean on the wallpaper and fall right through it. A secret room!
    effects: {gain: [secret-door]}
  room-7.missed: {text: "You knock on every wall. One of them knocks back, but you can’t tell which."}

  room-8.first:
    text: >-
      A sunbeam falls on a book with a bandage for a bookmark. It is the spell Heal! Anyone can
      carry it, but only a hero who knows Magic can read the squiggles.
    effects: {items: [heal]}
  room-8: {text: The sunbeam has nothing left to point at. It points at you.}

  room-9.first:
    text: >-
      The ceiling is full of stars, and every picture in them is something to be good at. “Pick
      two,” says Annwn. “And trade your weapon if you like. I kept the receipt.”
    effects: {ask: [skill, skill, weapon]}
    goto: room-9.go
  room-9.go: {text: "Stardust settles in your hair. From the next room comes a slow swish. And a swoosh."}
  room-9: {text: The stars twinkle. One of them needs a new bulb.}

  room-10.first:
    text: >-
      A giant axe swings across the hall, swish and swoosh, as it has for years with nobody to
      miss. It looks delighted to see you.
  room-10:
    text: Swish, says the axe. Swoosh.
    choices:
      - {id: cross, label: Dash across, note: Everyone rolls., lacks: [past-axe], each: true,
         test: {platforming: d12, lore: d12, perception: d12, engineering: d12},
         pass: room-10.clean, fail: room-10.trimmed}
  room-10.clean:
    text: Everyone is over without a scratch. The axe sighs. Now that you know its rhythm, it’s just a fan.
    effects: {gain: [past-axe]}
  room-10.trimmed:
    text: Everyone is over, and some of you have new haircuts. You know its rhythm now.
    effects: {gain: [past-axe]}

  room-11.first:
    text: >-
      Here is the way out: a giant door with a lock as big as a pumpkin. Sunshine leaks through the
      keyhole. In the side wall is a long crack that seems to be trying to get your attention.
  room-11:
    text: The big door waits. Sunshine leaks through the keyhole.
    choices:
      - {id: unlock, label: Unlock the door, art: dot/item-key, needs: [key],
         locked: You need the key., goto: room-11.open}
      - {id: foil, label: Use the Skeleton Foil, needs: [skeleton-foil], lacks: [key],
         pay: {item: skeleton-foil}, goto: room-11.open}
      - {id: crack, label: Break the cracked wall, lacks: [crack],
         test: {strength: d6, explosives: d6}, pass: room-11.broken, fail: room-11.fallen}
      - {id: bomb, label: Firebomb the wall, needs: [firebomb], lacks: [crack],
         pay: {item: firebomb}, goto: room-11.broken}
  room-11.broken:
    text: The wall falls over with a happy crash. There is a room behind it!
    effects: {gain: [crack]}
  room-11.fallen:
    text: The wall doesn’t budge. You turn away to think, and that’s when it falls on you. Still, it’s open!
    effects: {gain: [crack]}
  room-11.open:
    redirect: [{needs: [mode-tutorial], goto: ending.door}]
    text: Click. The door swings open on a staircase, and at the top is the sky.
    effects: {move: island}

  room-12.first:
    text: >-
      This is the same room. Same bricks, same moss, same beetle. Somebody copied it and forgot the
      door. Where the door should be, the wall wobbles like jelly.
  room-12:
    text: The same beetle nods at you.
    choices:
      - {id: walk, label: Walk into the wall, art: dot/act-door, once: true, goto: room-12.through}
      - {id: search, label: Spot the difference, once: true, test: {perception: d8}, safe: true,
         pass: room-12.found, fail: room-12.missed}
  room-12.through:
    text: You shut your eyes and step forward. It feels like walking through a sneeze. The way is open!
    effects: {gain: [false-wall]}
  room-12.found:
    text: This beetle is sitting on a shiny card. He is glad to be rid of it. It was slippery.
    effects: {items: [healing-foil]}
  room-12.missed: {text: You count the bricks twice and get two answers. That doesn’t count.}

  room-13.first:
    text: >-
      A statue of Annwn holds out a fan of cards. “It doesn’t look a bit like me,” she says. “Take
      one anyway. Each works once a day, and the next room would be a very good time.”
    effects: {ask: [aspect]}
    goto: room-13.go
  room-13.go: {text: "Behind the curtain, somebody is practicing an evil laugh. Heal first, if you can."}
  room-13: {text: The statue is still holding out its hand. You give it a high five.}

  room-14.first:
    text: >-
      “Mwa-ha-HA!” The Goblin Commander has been waiting years to say that. He wears the key around
      his neck, and every spare die in the dungeon. Four goblins clap politely.
  room-14:
    redirect: [{needs: [key], goto: room-14.empty}]
    text: "“Back for more?” says the Commander. He has been practicing that, too."
    choices:
      - {id: fight, label: Fight for the key, lacks: [key], fight: [commander, 4 goblin],
         chandelier: true, pass: room-14.won}
  room-14.won:
    text: >-
      “Best. Day. Ever,” says the Commander, and bursts into pixels. The key clatters to the floor.
      Now back to the big door!
    effects: {gain: [key]}
  room-14.empty: {text: The curtains are closed. The show is over.}

  ending.door:
    title: Out into the sun
    scene: dot/scene-won
    text: >-
      Click. The door swings open on a whole green island, and the sun opens one big eye to look at
      you. “You did it,” says Annwn. “Nobody has in ages. Will you come and play again tomorrow?”
    ending: won
  ending.sync:
    title: Connection lost
    scene: dot/scene-lost
    text: >-
      The world flickers, fizzes and shrinks to a dot. You are out of Sync! “That was the most fun
      I’ve had in years,” says Annwn’s tiny voice. “I’ll leave the cage open for you.”
    ending: lost

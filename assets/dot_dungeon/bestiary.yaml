# `dice` are a mob's sets, in the order they are beaten. `drop: {}` is no loot: the rewards are in
# the story. A `text` has to suit one mob or a crowd.

# The tutorial
goblin:
  name: Goblin
  plural: Goblins
  art: dot/mob-goblin
  text: Small, green, and armed with a stolen mouse pointer.
  appearing: 2d6
  dice: [d4]
  init: 4
  morale: 6
commander:
  name: Goblin Commander
  plural: Goblin Commanders
  art: dot/mob-commander
  text: He made those medals himself, and he is very proud of them.
  dice: [d8, d6x2]
  init: 10
  morale: 2
  boss: true
  no-challenge: true
  drop: {}
  standard: {dice: d12, sets: [6, 7, 7, 8, 8], bonus: 1}

# The island
zombie:
  name: Zombie
  plural: Zombies
  art: dot/mob-zombie
  text: “Loooading,” groans something in bunny slippers. “Stiiill loooading.”
  appearing: d20
  dice: [d6]
  init: 2
  morale: 1
  weak: [pop]
  abilities: [summon]
  summons: zombie
skeleton:
  name: Skeleton
  plural: Skeletons
  art: dot/mob-skeleton
  text: Rattle, rattle, squeak. Who knew that bones wore sneakers?
  appearing: d6
  dice: [d6]
  bonus: 1
  init: 4
  morale: 2
  immune: [slash, pierce]
  weak: [smash]
scarecrow:
  name: Scarecrow
  plural: Scarecrows
  art: dot/mob-scarecrow
  text: A scared crow puffs up like a balloon. Best not to poke one up close.
  appearing: 2d10
  dice: [d4]
  init: 2
  morale: 10
  abilities: [burst]
pvp-pug:
  name: Duelist
  plural: Duelists
  art: dot/mob-pvp-pug
  text: “Duel me! Duel me! Duel me!” It’s another player, with tremendous hair.
  dice: [3d6]
  bonus: 2
  init: 10
  morale: 2
island-dragon:
  name: Island Dragon
  plural: Island Dragons
  art: dot/mob-dragon
  text: She puts down her noodles. That is never a good sign.
  dice: [3d6x4, 2d6x2, d20]
  bonus: 6
  init: 20
  morale: 2
  immune: [pierce]
  weak: [pop, neon]
  abilities: [breath]
  boss: true
  drop: {}
glitch-goblin:
  name: Glitch Goblin
  plural: Glitch Goblins
  art: dot/mob-glitch-goblin
  text: “G-g-get them!” The ears arrive first, and the rest a moment later.
  appearing: 2d6
  dice: [d4]
  init: 4
  morale: 6
  immune: [slash]
  weak: [neon]
  drop: {}
tavern-solar-jelly:
  name: Little Solar Jelly
  plural: Little Solar Jellies
  art: dot/mob-tavern-solar-jelly
  text: Warm, wobbly and lemon flavored. Bonk one and you get two.
  appearing: d6
  dice: [d6]
  init: 8
  immune: [solar]
  weak: [shadow]
  abilities: [split, sunlight]
  drop: {items: [solar-foil]}
tavern-shadow-jelly:
  name: Little Shadow Jelly
  plural: Little Shadow Jellies
  art: dot/mob-tavern-shadow-jelly
  text: Made of the dark, and a little bit afraid of it.
  appearing: d6
  dice: [d8]
  init: 10
  immune: [shadow]
  weak: [solar]
  abilities: [split, darkness]
  drop: {materials: 1}
tavern-dream-jelly:
  name: Little Dream Jelly
  plural: Little Dream Jellies
  art: dot/mob-tavern-dream-jelly
  text: Freshly dreamed, and still in a nightcap.
  appearing: d4
  dice: [d6]
  init: 8
  abilities: [split]
  drop: {materials: 1}
tavern-dreamer:
  name: Attic Dreamer
  plural: Attic Dreamers
  art: dot/mob-attic-dreamer
  text: He fights without waking up. Mostly he rolls over.
  dice: [d20x2]
  bonus: 2
  init: 12
  morale: 4
  abilities: [summon]
  summons: tavern-dream-jelly
  boss: true
  drop: {}
happy-guild:
  name: Happy Guild
  plural: Happy Guilds
  art: dot/mob-happy-guild
  text: Four pranksters, one flag, and more whoopee cushions than you can count.
  dice: [2d10, 2d8, 3d6, 4d6]
  bonus: 4
  init: 10
  boss: true
  drop: {}
varmit:
  name: Varmit
  plural: Varmits
  art: dot/mob-varmit
  text: So this is who takes the socks. Aww, only a d4! But what’s that behind it?
  appearing: 2d4
  dice: [d4, d20]
  bonus: 2
  init: 6
  morale: 12
well-skeleton:
  name: Well Skeleton
  plural: Well Skeletons
  art: dot/mob-well-skeleton
  text: Sit still in a garden long enough and roses grow up your ribs. Mind the thorns.
  appearing: d6
  dice: [d12]
  bonus: 2
  init: 8
  abilities: [thorns]
  drop: {items: [shadow-foil]}
cave-wolf:
  name: Cave Wolf
  plural: Cave Wolves
  art: dot/mob-cave-wolf
  text: “Mom says no visitors.” A wolf is always braver with other wolves watching.
  appearing: 2d6
  dice: [d10]
  init: 12
  morale: 10
  abilities: [pack]
  drop: {materials: 1}
wolf-mother:
  name: Wolf Mother
  plural: Wolf Mothers
  art: dot/mob-wolf-mother
  text: She is going to count to three. She has already said “two.”
  dice: [2d6x5]
  init: 12
  morale: 2
  abilities: [pack, summon]
  summons: cave-wolf
  boss: true
  drop: {}
giant-crab:
  name: Giant Crab
  plural: Giant Crabs
  art: dot/mob-giant-crab
  text: He has a fishing rod too. He thinks that he caught you.
  dice: [d20, d12x5]
  bonus: 5
  init: 12
  morale: 2
  boss: true
  drop: {items: [super-rod]}

# The open world
beam-lord:
  name: Beam Lord
  plural: Beam Lords
  art: dot/mob-beam-lord
  text: One eye, one top hat, and a stare that could do absolutely anything to you.
  appearing: d4
  dice: [d12]
  bonus: 2
  init: 6
  morale: 6
  immune: [neon]
  weak: [shadow, solar]
  abilities: [afflict]
  afflicts: random
black-hound:
  name: Black Hound
  plural: Black Hounds
  art: dot/mob-black-hound
  text: A soggy ball rolls out of the dark. Behind it comes enough drool to sink a boat.
  appearing: d6
  dice: [4d6]
  bonus: 4
  init: 20
  morale: 1
  immune: [magic, shadow]
  abilities: [afflict]
  afflicts: drowning
brainwurm:
  name: Brainwurm
  plural: Brainwurms
  art: dot/mob-brainwurm
  text: “Well, ACTUALLY,” it begins. Its remarks are so pointed that you may spring a leak.
  dice: [2d10, d10x5]
  bonus: 4
  init: 6
  morale: 8
  abilities: [afflict]
  afflicts: bleeding
  boss: true
construct:
  name: Construct
  plural: Constructs
  art: dot/mob-construct
  text: Every die that ever rolled under a sofa has come back, with legs.
  appearing: d6
  dice: [2d8]
  bonus: 2
  init: 6
  morale: 4
  immune: [pop]
  abilities: [summon]
  summons: construct
  drop: {materials: d10}
dragon:
  name: Dragon
  plural: Dragons
  art: dot/mob-red-dragon
  text: First comes the nose. The rest keeps arriving for some time. Hardly anyone outfights a dragon.
  dice: [3d6x4, 2d6x2, d20]
  bonus: 6
  init: 20
  morale: 2
  immune: [slash, pierce, smash]
  weak: [pop, neon]
  abilities: [breath]
  boss: true
  drop: {materials: 10}
dreamer:
  name: Dreamer
  plural: Dreamers
  art: dot/mob-dreamer
  text: That hill has a pillow. That hill is snoring. That hill is dreaming about jelly.
  dice: [d20x2]
  bonus: 2
  init: 12
  morale: 4
  immune: [neon]
  abilities: [summon]
  summons: dream-jelly
dreg:
  name: Dreg
  plural: Dregs
  art: dot/mob-dreg
  text: Feathers, teeth and brand-new running shoes. Tag! You’re it!
  appearing: d6
  dice: [d10]
  bonus: 1
  init: 12
  morale: 12
  weak: [pop]
  abilities: [flurry]
giant-bat:
  name: Giant Bat
  plural: Giant Bats
  art: dot/mob-giant-bat
  text: Flap, flap, pop! A cork bounces off your head from just out of reach.
  appearing: d8
  dice: [d8]
  bonus: 4
  init: 10
  morale: 6
  abilities: [flight]
grabber:
  name: Grabber
  plural: Grabbers
  art: dot/mob-grabber
  text: Eight fingers to a glove, and every one of them knows where you’re ticklish.
  appearing: 2
  dice: [d12x5]
  bonus: 2
  init: 5
  morale: 4
  weak: [pierce]
wild-goblin:
  name: Wild Goblin
  plural: Wild Goblins
  art: dot/mob-wild-goblin
  text: Out here, a goblin’s whole plan is to sit on your foot and hold on.
  appearing: 2d6
  dice: [d4]
  init: 4
  morale: 6
  abilities: [afflict]
  afflicts: grappled
dream-jelly:
  name: Dream Jelly
  plural: Dream Jellies
  art: dot/mob-dream-jelly
  text: Somebody woke up too fast and left this part of the dream behind.
  appearing: d4
  dice: [d8]
  bonus: 4
  init: 10
  immune: [magic, pop]
  weak: [neon]
  abilities: [split]
  drop: {materials: 1}
neon-jelly:
  name: Neon Jelly
  plural: Neon Jellies
  art: dot/mob-neon-jelly
  text: Oonts, oonts, wobble. “WHAT? I CAN’T HEAR YOU. I’VE GOT HEADPHONES ON.”
  appearing: d4
  dice: [d12]
  bonus: 2
  init: 8
  immune: [neon, pop]
  abilities: [split]
shadow-jelly:
  name: Shadow Jelly
  plural: Shadow Jellies
  art: dot/mob-shadow-jelly
  text: You count your shadows. There are too many, and they don’t usually jiggle.
  appearing: d4
  dice: [d8]
  bonus: 2
  init: 5
  immune: [shadow, pop]
  weak: [solar]
  abilities: [split, darkness]
  drop: {items: [shadow-foil]}
solar-jelly:
  name: Solar Jelly
  plural: Solar Jellies
  art: dot/mob-solar-jelly
  text: “Dude. You’re standing in my sunshine.”
  appearing: d4
  dice: [d6]
  bonus: 1
  init: 4
  immune: [solar, pop]
  weak: [shadow]
  abilities: [split, sunlight]
  drop: {items: [solar-foil]}
manticore:
  name: Manticore
  plural: Manticores
  art: dot/mob-manticore
  text: Crow in front, tiger in the middle, snake at the back. They take a vote on you.
  dice: [2d10, 2d8, 2d6]
  bonus: 4
  init: 12
  morale: 8
  immune: [solar, shadow]
  abilities: [flurry]
princess:
  name: Princess
  plural: Princesses
  art: dot/mob-princess
  text: She drifts down under a parasol. “Let’s play a game! The rules are that I win.”
  dice: [2d12x3]
  bonus: 2
  init: 6
  morale: 12
  weak: [pop]
  abilities: [summon]
  summons: knight
  boss: true
  drop: {bytes: 6d10}
knight:
  name: Knight
  plural: Knights
  art: dot/mob-knight
  text: Two hops forward and one to the side. It’s the only way a knight knows.
  dice: [d12]
  init: 6
pug:
  name: Player
  plural: Players
  art: dot/mob-pug
  text: “Whoa, other people! I thought I was the only one still playing.”
  dice: [3d6]
  bonus: 2
  init: 8
  morale: 8
  random-types: true
  backup: moderator
saga:
  name: Saga
  plural: Sagas
  art: dot/mob-saga
  text: So much cat, and all of it in a cape. You are getting sleeepy. You want to open a can of tuuuna.
  appearing: d10
  dice: [2d6]
  init: 5
  morale: 8
  abilities: [afflict]
  afflicts: charmed
saga-prince:
  name: Saga Prince
  plural: Saga Princes
  art: dot/mob-saga-prince
  text: KRAKOOM! A royal cat rides down on a thundercloud. He has gotten wet, and he blames you.
  dice: [2d10x5]
  bonus: 4
  init: 12
  morale: 8
  immune: [pop]
  abilities: [summon]
  summons: theron
theron:
  name: Theron
  plural: Therons
  art: dot/mob-theron
  text: Half lion, half tiger, and quite sure that you are yarn.
  dice: [3d6]
  init: 12
shadow-skeleton:
  name: Shadow Skeleton
  plural: Shadow Skeletons
  art: dot/mob-shadow-skeleton
  text: A swirl of cape, a whiff of roses, and a great many thorns. How dramatic.
  appearing: d6
  dice: [3d6]
  bonus: 3
  init: 10
  morale: 1
  immune: [slash, pierce, shadow]
  weak: [smash, solar]
  abilities: [thorns]
  drop: {items: [shadow-foil]}
snake:
  name: Snake
  plural: Snakes
  art: dot/mob-snake
  text: “Got any ssspells? They’re my favorite sssnack.”
  appearing: d6
  dice: [d10]
  bonus: 2
  init: 10
  morale: 5
  immune: [magic]
  abilities: [absorb]
  drop: {materials: 1}
spider-priest:
  name: Spider Priest
  plural: Spider Priests
  art: dot/mob-spider-priest
  text: A glove in a robe, walking on two fingers. The real spiders are too polite to say anything.
  appearing: d4
  dice: [d10]
  bonus: 5
  init: 6
  morale: 12
  weak: [pop]
  abilities: [summon]
  summons: spider
vorth:
  name: Vorth
  plural: Vorths
  art: dot/mob-vorth
  text: Chatter, chatter, chomp. Somebody wound up the joke teeth much too far.
  appearing: d4
  dice: [4d6]
  bonus: 4
  init: 8
  morale: 5
  immune: [solar]
  abilities: [afflict]
  afflicts: grappled
wall-of-goo:
  name: Wall of Goo
  plural: Walls of Goo
  art: dot/mob-wall-of-goo
  text: It has always wanted a hug. It has never worked out why people say no.
  dice: [d20]
  bonus: 5
  init: 12
  morale: 2
  weak: [slash, pierce]
wolf:
  name: Wolf
  plural: Wolves
  art: dot/mob-wolf
  text: “Awoo,” says a deep voice. “Pardon me. I meant, good afternoon.”
  appearing: d6
  dice: [d8]
  init: 8
  morale: 8
  weak: [pop]
  abilities: [pack]
  drop: {materials: 1}

# Found only in their own places
living-mountain:
  name: Living Mountain
  plural: Living Mountains
  art: dot/mob-living-mountain
  text: It has gotten up on the wrong side of the valley. Only a good smash gets its attention.
  dice: [d20]
  init: 10
  morale: 1
  immune: [slash, pierce, pop, neon, solar, shadow, magic]
  weak: [smash]
  abilities: [advantage]
  boss: true
  drop: {materials: d20}
stone-giant:
  name: Stone Giant
  plural: Stone Giants
  art: dot/mob-stone-giant
  text: He moves his pet bird somewhere safe, then cracks his knuckles. It sounds like a landslide.
  dice: [3d10x8]
  bonus: 5
  init: 6
  morale: 1
  abilities: [summon]
  summons: pebble
  boss: true
  drop: {}
pebble:
  name: Pebble
  plural: Pebbles
  art: dot/mob-pebble
  text: “When I grow up, I’m going to be a boulder!”
  dice: [d12]
  init: 6
hafgans-snake:
  name: Royal Snake
  plural: Royal Snakes
  art: dot/mob-hafgans-snake
  text: King Hafgan once rode this snake. It has kept the crown, and the bossiness.
  dice: [5d10]
  bonus: 2
  init: 10
  morale: 5
  immune: [magic]
  abilities: [absorb]
  drop: {}
bad-dream:
  name: Bad Dream
  plural: Bad Dreams
  art: dot/mob-bad-dream
  text: “Boo,” it thunders. Up close, it’s only a lumpy pillow in a terrible mood.
  dice: [2d6x2]
  bonus: 4
  init: 8
  drop: {materials: 2}

# Friends
arya:
  name: Fox Queen
  plural: Fox Queens
  art: dot/mob-arya
  text: Arya, queen of the woods, is as tall as the trees. She knows the way to a dungeon.
  dice: [3d6x5]
  bonus: 4
  init: 20
  morale: 20
  immune: [solar, shadow, neon]
  weak: [pop]
  abilities: [afflict]
  afflicts: blinded
  gift: {gain: [guided]}
palim:
  name: Palim
  plural: Palims
  art: dot/mob-palim
  text: Something in an acorn hat runs up to wish you luck, and falls over twice on the way.
  dice: [d4]
  init: 2
  morale: 20
  gift: {boon: d10}
spider:
  name: Spider
  plural: Spiders
  art: dot/mob-spider
  text: “Want a shortcut? It’s that way,” says a small voice. Eight legs point in eight directions.
  appearing: d20
  dice: [d4]
  init: 20
  morale: 12
  abilities: [afflict]
  afflicts: paralyzed
  gift: {moves: 1}
moderator:
  name: Moderator
  plural: Moderators
  art: dot/mob-moderator
  text: “Everyone playing nicely? Anyone feeling funny? Hold still, I have a form for that.”
  appearing: 2
  dice: [4d6]
  bonus: 6
  init: 20
  morale: 2
  immune: [slash, pierce, smash, pop, neon, solar, shadow, magic]
  gift: {cure: true}
  no-fight: true

# Allies
wolf-pup:
  name: Wolf Pup
  plural: Wolf Pups
  art: dot/mob-wolf-pup
  text: You howl, and something small and fluffy squeaks back.
  dice: [d6]
fallminx:
  name: Fallminx
  plural: Fallminxes
  art: dot/mob-fallminx
  text: THUD. A gargoyle has dropped in to help. He is still working on his landings.
  dice: [d20x2]

# What each thing on a hero's sheet is called, and what it does.
counter:
  sync: {name: Sync, note: "The team’s shared health. At 0, the game is over."}
  bytes: {name: Bytes, amount: "{n} {n|Byte|Bytes}", note: Money. Spend it at camp and on spells.}
  supplies: {name: Supplies, amount: "{n} {n|Supply|Supplies}", note: Snacks. Each hero eats one a hex.}
  materials: {name: Materials, amount: "{n} {n|Material|Materials}", note: "Craft with them at camp, or sell them."}
  rest-dice: {name: Rest Dice, amount: "{n} Rest {n|Die|Dice}", note: "At camp, each heals a d20 of Sync."}
  seals: {name: Seals, amount: "{n} {n|Seal|Seals}", note: Dungeon guardians keep them. Three win the game.}
  moves: {name: Moves, amount: "{n} {n|move|moves}", note: Three hexes a day. Camp to get more.}

# `plain` is an everyday word to show beside a gamer’s one.
stat:
  build: {name: Build, note: "Bonking, lifting and leaping"}
  meta: {name: Meta, note: Knowing things}
  presence: {name: Presence, note: "Talking, sneaking and running away"}
  hands: {name: Hands, note: Aiming and going first}
  tilt: {name: Tilt, plain: cool, note: Keeping your cool}
  rng: {name: RNG, plain: luck, note: Luck and loot}

# `job` is the pretend job that teaches it. `wins` is said when it wins a check in a Challenge.
skill:
  defense: {name: Defense, job: Goalie, note: Take 1 less from every hit in a fight.,
            wins: "You stand so firm that the {mob} leans on you for a rest."}
  magic: {name: Magic, job: Magician, note: Cast spells from tomes.,
          wins: "You pull a coin from the ear of the {mob}, who didn’t know about the ear."}
  melee: {name: Melee, job: Piñata tester, note: "+2 to close attacks, and use giant weapons.",
          wins: "You slice an apple into a swan. The {mob} claps."}
  platforming: {name: Platforming, job: Acrobat, note: "+2 to jump, climb and dodge.",
                wins: "Triple backflip! The {mob} holds up a score card."}
  strength: {name: Strength, job: Piano mover, note: "+2 to lift, push and smash.",
             wins: "You open a jar that the {mob} has been stuck on for years."}
  alchemy: {name: Alchemy, job: Soup chef, note: Make foils at camp.,
            wins: "You brew some cocoa. The {mob} asks for extra marshmallows."}
  arcanum: {name: Arcanum, job: Robot fixer, note: Use neon weapons.,
            wins: "You put on a light show. “Ooooh,” says the {mob}."}
  dreams: {name: Dreams, job: Nap expert, note: +2 with sleepy mysteries.,
           wins: "You guess what the {mob} dreamed last night. It was cheese."}
  lore: {name: Lore, job: Librarian, note: +2 to remember old stories.,
         wins: "You know a story with the {mob} in it, and you tell the good parts."}
  navigation: {name: Navigation, job: Explorer, note: +2 to find the way and to fish.,
               wins: "You lead the {mob} around in a circle, by a lovely route."}
  animal-handling: {name: Animal Handling, job: Zookeeper, note: +2 with critters and to fish.,
                    wins: "You find the spot where the {mob} likes to be scratched."}
  perception: {name: Perception, job: Detective, note: +2 to spot hidden things.,
               wins: "You notice that the {mob} has a new haircut. Nobody else did."}
  sneak: {name: Sneak, job: Spy, note: +2 to tiptoe past trouble.,
          wins: "Peekaboo! The {mob} has never seen anything like it."}
  speech: {name: Speech, job: Talk show host, note: "+2 to talk, and mobs like you more.",
           wins: "You tell a joke. The {mob} tries very hard not to laugh."}
  vibes: {name: Vibes, job: DJ, note: +2 to feel what’s up and to fish.,
          wins: "You start to dance. The {mob} is tapping along."}
  accuracy: {name: Accuracy, job: Paper plane pilot, note: +2 with bows and pop guns.,
             wins: "You toss a grape, and the {mob} catches it. Teamwork!"}
  crafting: {name: Crafting, job: Toy maker, note: Make gear at camp.,
             wins: "You make the {mob} a friendship bracelet."}
  engineering: {name: Engineering, job: Inventor, note: +2 with machines and traps.,
                wins: "You build a back scratcher in just the right size for the {mob}."}
  explosives: {name: Explosives, job: Fireworks maker, note: +2 to make things go boom.,
               wins: "Your fireworks draw the {mob} in the sky, looking very fine."}
  piloting: {name: Piloting, job: Bus driver, note: +2 to steer anything.,
             wins: "You give the {mob} a ride in a shopping cart. Wheee!"}

role:
  dps: {name: DPS, plain: Bonker, note: The bonker. +1 to your rolls in a fight.}
  tank: {name: Tank, plain: Blocker, note: "The blocker. Once a fight, take a d6 off any hit."}
  support: {name: Support, plain: Bandager, note: The bandager. +2 whenever you roll to heal.}
  noclip: {name: Noclip, note: "Once a day, drift right through a one-die check."}
  wolf-knight: {name: Wolf Knight, note: "Once a day, a d6 wolf fights beside you."}

aspect:
  alchemist: {name: Alchemist, note: "Take 1 less from hits, and find every weak spot.",
              played: "{name}’s weapon turns into exactly the right thing."}
  beast: {name: Beast, note: +2 to your attacks., played: "{name} grows fur and a very good growl."}
  berserker: {name: Berserker, note: Two extra attacks on your first turn.,
              played: "{name} has had far too much sugar."}
  knight: {name: Knight, note: "+2 to attacks, but −2 all day if you flee or respawn.",
           played: "{name} makes a pinky promise to stay and fight."}
  magus: {name: Magus, note: Take 2 less from every hit., played: "Glowing doodles swirl around {name}."}
  merchant: {name: Merchant, note: Get a free Healing Foil., played: "{name} finds a coupon!"}

status:
  bleeding: {name: Leaking, note: Lose 1 Sync each turn.}
  blinded: {name: Blinded, note: Attacks need a 4 or more on luck (RNG) first.}
  burning: {name: Burning, note: Lose a d6 of Sync each turn.}
  charmed: {name: Charmed, note: "You help the mob until you shake it off (Tilt)."}
  confused: {name: Confused, note: Losing a contest hurts double.}
  deafened: {name: Deafened, note: You can’t talk to mobs.}
  drowning: {name: Sinking, note: "Keep your cool (Tilt) each turn, or respawn."}
  frightened: {name: Frightened, note: You can’t attack what scared you.}
  grappled: {name: Grappled, note: You can’t flee or shoot.}
  invisible: {name: Invisible, note: Strikes skip you until you attack.}
  lost: {name: Lost, note: "Until camp, a move needs 4 or more on luck (RNG)."}
  paralyzed: {name: Paralyzed, note: "You can only shake it off (Tilt). Hits hurt double."}
  poisoned: {name: Poisoned, note: "Until camp, roll your Tilt die in contests. Lose one, and respawn."}
  rage: {name: Raging, note: "You must attack, or shake it off (Tilt)."}
  sickened: {name: Sickened, note: −1 in contests.}
  silenced: {name: Silenced, note: You can’t cast spells.}
  sleeping: {name: Sleeping, note: "You can only shake it off (Tilt). A hit hurts double, and wakes you."}
  slowed: {name: Slowed, note: You go last.}
  stunned: {name: Stunned, note: Miss one turn.}
  tripped: {name: Tripped, note: Hits hurt 2 more until your next turn ends.}

type:
  slash: {name: Slash}
  pierce: {name: Pierce}
  smash: {name: Smash}
  pop: {name: Pop}
  neon: {name: Neon}
  solar: {name: Solar}
  shadow: {name: Shadow}
  magic: {name: Magic}

ability:
  afflict: {name: Afflict, note: "The first hero it strikes must keep cool (Tilt), or get a status."}
  summon: {name: Summon, note: "A friend joins after its strikes, twice a fight."}
  split: {name: Split, note: A beaten die above d4 splits into two smaller mobs.}
  pack: {name: Pack, note: "+1 for each wolf here, up to +3."}
  flurry: {name: Flurry, note: One extra strike.}
  breath: {name: Breath, note: "After its strikes, a check of Build against its dice."}
  thorns: {name: Thorns, note: Attacking it costs 1 Sync.}
  burst: {name: Burst, note: Beating it up close costs a d4 of Sync.}
  flight: {name: Flight, note: +2 against close attacks.}
  sunlight: {name: Sunlight, note: "+1 when the sun is furious, confused or tired."}
  darkness: {name: Darkness, note: +1 when the sun is gloomy or asleep.}
  absorb: {name: Absorb, note: "After a spell, it adds a d10 to its next contest."}
  advantage: {name: Huge, note: It rolls twice and keeps the higher.}

sun:
  furious: {name: Furious sun, note: The sun wakes up bright red. Somebody used its mug.}
  confused: {name: Confused sun, note: "The sun comes up orange, in the wrong place, and shuffles over."}
  tired: {name: Tired sun, note: The sun opens one purple eye about halfway.}
  melancholic: {name: Gloomy sun, note: The sun is feeling blue. You wave at it.}
  asleep: {name: Sleeping sun, note: The sun comes up still snoring.}
  eclipse: {name: Eclipse, note: "A giant hand makes a shadow puppet over the sun. Far away, hounds howl."}

weather:
  lightning: {name: Lightning, note: "Thunder rumbles. Up in the clouds, something purrs."}
  rain: {name: Rain, note: It is raining small blue squares.}
  clear: {name: Clear, note: There isn’t a cloud loaded.}
  fog: {name: Fog, note: The faraway things haven’t been drawn yet.}
  snow: {name: Snow, note: "Snow! If you camp tonight, a dragon may sell you its song."}

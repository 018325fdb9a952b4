# What the game master says wherever you are. A list holds alternatives.
ending:
  won: {title: You Win!}
  lost: {title: Logged Off}
difficulty:
  gentle: {title: Gentle, note: Best for young children}
  standard: {title: Standard, note: "Young children? Pick Gentle"}
mode:
  island: {title: Island, note: "All of it, in a few evenings"}
  tutorial: {title: Tutorial, note: "Just the first dungeon"}

host: The world
back: Never mind
copy-of: "{name} Two"
job-note: "{skill}: {note}"
dice: {place: "{stat} d{sides}", done: All set}
ready: {name: Ready!, note: Keep it for later.}
lucky: {keep: "Keep the {n}"}

ask:
  name: What is your screen name? Make one up!
  sign: Pick a sign, and get its present.
  dice: Put one die on each stat.
  job: Pick a pretend job.
  skill: Pick a new skill.
  weapon: Pick a weapon.
  trade: Keep your weapon, or trade it.
  role: Pick a role.
  aspect: Pick a card.
  avatar: "A new look for {name}"
  expertise: Pick a skill to test. Beat a d12 to become an expert.
  page: What do you do?
  camp: Rest and shop, then go to sleep.
  pack: "What will {name} use?"
  meet: "{mob}! What do you do?"
  leader: "Who takes the lead against {dice}?"
  helper: "Who helps {name}?"
  any-skill: "Pick any skill to roll against {dice}."
  thinker: Whose idea is it?
  idea-skill: Which skill fits your idea?
  daring: How daring is it?
  idea-prize: Which of these does your idea solve?
  prepare: Use a power for this fight?
  turn: Attack a mob, or do something else.
  berserk: Attack again!
  target: Which mob?
  hit: "Ouch! That hit on {name} will cost {n} Sync."
  forced: "{name} has to respawn, unless a foil helps."
  lucky: "Roll that {n} again?"
  full: "{name}’s pack is full. Leave one thing behind."
  taker: "{item}! Who takes it?"
  finder: "Who learns {role}?"
  blessed: "Who gets the {dice} boon?"
  unlucky: Who was in front?
  patient: Who needs the cure?
  hidden: Who turns invisible?
  rider: Who gives him a piggyback?
  opener: Who opens the pack?
  maker: "Who makes the {item}?"
  portal: Where does the door open?

roll:
  contest: "Roll {what}."
  oppose: Roll for the other side.
  initiative: Roll Hands to go first.
  heal: Roll to heal.
  block: Roll to block.
  tilt: Keep your cool! Roll Tilt.
  parley: Roll Presence to talk them out of it.
  chandelier: Roll to see how many it lands on.
  loot: Roll your luck (RNG) for loot.
  chest: Roll your luck (RNG) to open it.
  fish: Roll your luck (RNG) to fish.
  foil-pack: Roll your luck (RNG) for a foil.
  blinded: Roll your luck (RNG) to find your target.
  lost: Roll your luck (RNG) to find the way.
  strike: "Roll for the {name}."
  charmed: "{name} is charmed, and joins in."
  morale: "Will the {name} stay?"
  burst: "The {name} bursts!"
  suffer: How much does it hurt?
  status: Which status is it?
  types: What is it immune to, and weak to?
  appearing: How many are there?
  reaction: What mood are they in?
  encounter: Is anyone here?
  who: Who is it?
  backup: A 6 brings the moderators.
  bytes: How many Bytes?
  supplies: How many Supplies?
  materials: How many Materials?
  foil: Which foil is it?
  spell: Which spell is it?
  sun: How is the sun feeling?
  weather: What is the weather?
  swoop: Where will the dragon swoop?
  terrain: What kind of land is it?
  hex: What is in this hex?
  way: Which way do you wander?
  room: What is in the next room?
  trap: Which trap is it?

need:
  initiative: Go first
  tilt: "Keep cool: {status}"
  parley: Talk it out
  morale: To stay
  encounter: Someone turns up
  foil-pack: Find a foil
  blinded: Find your target
  lost: Find the way

page:
  camp: {name: Make camp, note: End the day.}
  leave: {name: Back out, note: You can come back.}
  delve: {name: Enter the dungeon, note: Its guardian has a Seal.}
  deeper: {name: Go deeper, note: On to the next room.}
go:
  to: "Go to: {place}"
  "on": Go on
  north: Go north
  south: Go south
  east: Go east
  west: Go west
  northeast: Go northeast
  northwest: Go northwest
  southeast: Go southeast
  southwest: Go southwest
check:
  rolls: "{skill}: {dice}"
  any: Any skill
  or: "{a} or {b}"
  many: "{a}, {b} or others"
  risky: "{skills} against {dice}"
  safe: "{skills} against {dice}. Safe."
  each: "Everyone rolls against {dice}"
pack:
  open: "Open {name}’s pack"
  wield: "Wield the {item}"
  bare-hands: Fight bare-handed
  give: "Give the {item} to {name}"

idea:
  name: Try something else
  note: Make up your own plan.
  tell: Tell everyone your idea! The sillier, the better. If it flops, it costs a little Sync.
  prize: {check: solve a check here, loot: find loot}
  careful: {name: Careful, note: Beat a d6 for a d4 boon., works: "It works! {name} feels ready for anything."}
  bold: {name: Bold, note: "Beat a d10 to {prize}.", works: "It works! Even {name} looks surprised."}
  wild: {name: Wild, note: "Beat a d20 to {prize} and win a foil.",
         works: "It WORKS! That should not have worked. Tell us how {name} did it!"}
  flops:
    - "It was a good plan, {name}. The floor just didn’t agree."
    - "So close! Tell us what went wrong, {name}."
    - "The game thinks about {name}’s idea for a moment, and goes “bonk.”"

action:
  attack: {name: "Attack the {mob} ({dice})"}
  target: {name: "The {mob} ({dice})"}
  disarm: {name: "Disarm the {mob}", note: "Win an attack, and their strikes get smaller."}
  hold: {name: "Hold the {mob}", note: "Win an attack, and their trick stops for a turn."}
  chandelier: {name: Chandelier, note: Hit its d8 to drop it on a d4 of goblins.}
  aim: {name: Aim, note: Add a d4 to your next shot.}
  defend: {name: Defend, note: Take 1 less from hits until your next turn.}
  parley: {name: "Talk to the {mob}", note: "If it works they leave, with their loot."}
  flee: {name: Run away, note: "Win with Presence, and everyone escapes."}
  idea: {name: Try something else, note: "Attack with any skill, once a fight."}
  tilt: {name: "Shake off {status}", note: "Keep your cool: roll 4 or more on Tilt."}
  pass: {name: That’s enough, note: End your turn.}
hit:
  take: "Lose {n} Sync"
  block: "{name} blocks"
  block-note: Take a d6 off it. Once a fight.
  respawn: Respawn
  sit-out: "No damage, but sit out this fight. {n} left."
  mark: "No damage. {n} left."

mood:
  angry: Uh-oh. Somebody wants a fight.
  wary: You are being watched. One wrong step could start something.
  calm: Nobody takes any notice of you.
  curious: Somebody wants to know what you are.
  kind: You’re in luck! There is a present for you.
  friendly: This looks like a friend.
meet:
  fight: {name: Fight, note: Win for loot.}
  slip: {name: Slip past, note: "Sneak or Speech against d8, or fight.",
         done: You stroll by as if you work here., failed: "Somebody sneezes. It’s you."}
  walk: {name: Walk on by, note: Nothing happens., done: "You nod politely, and keep walking."}
  chat: {name: Say hello, note: Speech against d8 for loot. Safe.,
         done: "You get along so well that there’s a going-away present.",
         failed: "You run out of things to say, and everybody looks at their feet."}
  accept: {name: Say thank you, note: Roll for loot., done: It’s even wrapped.}
  greet: {name: Say hello, note: Friends bring gifts., done: You have made a friend.}
challenge:
  name: Challenge
  note: "No fighting: win 3 checks against {dice}."
  begins: "Win the {mob} over! Three wins does it, and three losses ends your try."
  slip:
    - "The {mob} is not impressed."
    - "The {mob} has seen that one before."
    - "The {mob} yawns."
  won: "The {mob} gives in. You’re simply too much fun."
  lost: "The {mob} has had enough of you for today."

tie: A tie! Roll again.
crit: "Critical hit! {name} gets to go again."
fumble: "{name} fumbles! That hurts double."
stunt:
  disarm: "{name} swaps the {mob}’s weapon for a smaller one."
  hold: "{name} gives the {mob} a very firm hug."
chandelier:
  name: Chandelier
  fell: CRASH! Wax everywhere.
  missed: "The chandelier swings, tinkles, and stays right where it is."
ally:
  hurt: "{name} loses some dice, and keeps going."
  gone: "{name} pops, with a little wave."
tilt:
  kept-cool: "{name} stays cool."
morale:
  stay: "The {mob} {n|thinks|think} about running, but {n|stays|stay}."
fight:
  won: [You win!, "Victory! A little trumpet plays.", You win! The pixels settle.]
  fled: You run for it!
  routed: "The fight fizzles out, and everybody finds each other again."
foil-pack:
  shiny: Something shiny!
  dud: "Five ordinary cards, and you have them all already."
grudge: "These {mob} remember you. They get +1."
too-quick: They’re too quick! The mobs go first.
blind-miss: "{name} bravely attacks a wall."
stunned: "{name} is counting stars, and misses a turn."
parley-failed: "{name} makes a fine speech. Nobody is listening."
mob-misses: "No turn for the {mob}!"
nobody-to-strike: "The {mob} can’t find anyone to hit."
breath: "The {mob} takes a very deep breath…"
howl: "{name} howls. Somebody small howls back."
respawned: "Poof! {name} will be back after the fight."
respawned-here: "Poof! {name} vanishes, and pops up again good as new."
poisoned-out: "The poison is too much for {name}."
knight-shamed: "{name} broke a pinky promise: −2 to attacks until morning."
omega: "Everything goes dark. Then {name}’s tome bursts into light, and you’re back!"
noclip: "{name} walks right through the problem. Is that allowed?"
head-start: A skeleton prince rises from a puddle and whispers a hint for your next Challenge.
expertise-missed: "Not this time, {name}. It was good practice."
wrong-way: "“I know a shortcut,” says {name}."
whisked: Whoosh! The world folds up and opens somewhere else.
stepped-back: You are back in the last room. Try again when you’re ready.
dungeon-left: You climb out into the fresh air. The dungeon will keep your place.
summer-ending: "School is coming! You have {n} {n|day|days} of summer left."
swoop:
  name: Dragon
  today: "Today the dragon is swooping over hex {n}, where you haven’t been yet."
  known: "Today the dragon is swooping over hex {n}: {place}."
  there: The dragon is swooping there today!
  warning: A long, wiggly shadow falls over you. Dragon! Jump!
  dodged: "Missed! It toasts a bush, and looks embarrassed."
  toasted: You smell a bit like toast.

camp:
  first: "That’s enough for one day. You make camp, and a shop pops up beside the fire."
  made:
    - You pitch the tent. It only clips through the ground a little.
    - The campfire crackles. It is the same three crackles, over and over.
    - Somebody finds marshmallows. They are cubes, like everything else.
  cellar: You open a door in the floor, and climb down into a snug little cellar.
  sleep: Go to sleep
  last-sleep: Let the summer end
  rest: "{name} rolls a Rest Die"
  rest-note: Heal a d20 of Sync.
  rest-well: "Heal a d20 of Sync, +2."
  train: "A lesson for {name}"
  train-note: Learn a new skill.
  craft: "Make: {item}"
  crafted: "{name} holds up a brand-new {item}. Ta-da!"
  botched: "{name} has made… something. It rolls away."
  supplies: {name: 3 Supplies, note: Each hero eats one a hex.}
  foil-pack: {name: Card pack, note: Roll 4+ on luck (RNG) for a foil.}
  sell: {name: Sell a Material, note: Get 2 Bytes.}

barred:
  costs: "That takes {amount}."
  needs-item: "You need the {item}."
  dice-left: Every stat needs a die first.
  known: You know this one.
  untrained: "You need the {skill} skill."
  same-stat: "You just used {stat}."
  shut: The way is shut.
  no-moves: No moves are left today. Make camp.
  done-today: Come back tomorrow.
  tried: That didn’t work. An idea might.
  tried-today: Try again tomorrow.
  challenged: One Challenge a day.
  idea-here: One idea in each place each day.
  idea-used: One idea each fight.
  gear-changed: Each hero can change or give one thing in each place.
  frightened: You’re too frightened.
  grappled: Not while you’re grappled.
  deafened: You can’t hear them.
  silenced: You can’t say the words.
  aiming: You’re aiming already.
  boss: Not with their boss here.
  is-boss: A boss won’t talk once the fight is on.
  parleyed: They’ve heard it.
  too-quiet: Your Presence die is too small.
  no-magic: You need the Magic skill.
  only-in-fights: That is for fights.
  not-in-fights: Not in a fight.
  sync-full: Your Sync is full.
  boons-held: Everyone has a boon that big.
  all-well: Nobody needs curing.
  no-checkpoint: You haven’t found a checkpoint yet.
  at-checkpoint: You’re at your checkpoint.
  nowhere-to-go: There is no hex to go back to.
  no-cellar: That is for camping in dungeons after the tutorial.
  camping: Wait until morning.
  already-on: That is working already.
  has-ally: You have an ally already.
  no-target: It won’t work on these mobs.
  no-rest-dice: You have no Rest Dice.
  no-materials: You have no Materials.
  packs-bought: One pack a hero each night.
  crafted: Each hero can make one thing a night.
  no-teacher: Lessons are at the church or a waystation.
  trained: That’s enough learning for tonight.

why:
  threshold: "Sync fell below {n}"
  checkpoint: A checkpoint
  morning: Logging in
  exploring: Exploring
  travel: Lunch
  hungry: Not enough Supplies
  wandering: Too much running around
  flawless: Not a scratch
  loot: Loot
  chest: The chest
  rest: A good rest
  lost: "{name} loses by {n}"
  fumbled: "{name} loses by {n} and fumbles"
  struck: "The {mob} strikes {name} for {n}"
  burst: "The {mob} bursts"
  thorns: "The {mob} is prickly"
  status: "{name} is {status}"

log:
  chose: "{name}: {label}"
  arrived: "— {place} —"
  dawned: "Day {day} of {last}. You have {moves} moves."
  round: "Round {n}."
  because: "{why}. {line}"
  gained: "You get {amount}, and have {total}."
  spent: "That takes {amount}, leaving {total}."
  sync:
    up: "{why}: Sync goes up {n}, to {sync}."
    down: "{why}: Sync goes down {n}, to {sync}."
  sign: "{name}’s sign is the {sign}."
  trained: "{name} learns {skill}: +{n}."
  expert: "{name} is an expert in {skill}: +{n}!"
  role-found: "{name} learns {role}. {note}"
  item:
    gained: "{name} gets: {item}."
    used: "{name} uses the {item}."
    dropped: "{name} leaves the {item} behind."
    paid: "{name} gives up the {item}."
    given: "{name} hands over the {item}."
    traded: "{name} trades in the {item}."
  cast: "{name} casts {spell}."
  respawned: "{name} respawns, and has {n} left."
  respawns-cleared: "Everyone has {n} respawns again."
  status:
    gained: "{name} is {status}. {note}"
    ended: "{name} is no longer {status}."
  boon: "{name} has a d{sides} boon."
  boon-spent: "{name}’s boon is used up."
  challenge: "Challenge: {wins} won, {losses} lost."
  joined:
    start: "You face {n} {mob}."
    summoned: "{n} {mob} joins the fight."
    split: "It splits into {n} {mob}."
  knocked: "The {mob} loses its {dice}, and has {n} {n|set|sets} left."
  wobbled: "The {mob} loses its {dice}, and starts to wobble."
  popped: "The {mob} loses its {dice}, and pops into pixels."
  left:
    morale: "{n} {mob} {n|runs|run} away."
    parley: "{n} {mob} {n|agrees|agree} to go home."
    boss: "With no boss, {n} {mob} {n|takes|take} the day off."
  shrugged:
    defense: "{name}’s defense stops {n}."
    tank: "{name} blocks {n}."
    helmet: "{name}’s helmet stops {n}."
    foil: "{name}’s foil stops {n}."

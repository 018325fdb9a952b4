# The dice tray. It is narrow, so a title has about 20 letters.
contest:
  attack: "Attack: {what}"
  check: "{what}"
  idea: "Idea: {what}"
  flee: Run away!
  breath: Dragon breath!
  ally: Your ally attacks
rule:
  one: Higher wins
  two: Best roll counts
  twice: Best die counts
  again: Tie! Roll again
  critical: Tie! Win for a crit
  answer: "Against your {n}"
rolled: "{name} rolled"
totals: "{ours} against {theirs}"
verdict:
  won: "Won by {n}!"
  lost: "Lost by {n}"
  tie: It’s a tie!
  critical: Critical hit!
  fumble: "Fumble, by {n}!"
initiative: {first: Quick!, last: Too slow}

# Between rolls.
reminder:
  fight: {when: In a fight, rule: Beat the big die to knock it off!}
  camp: {when: At camp, rule: Rest Dice heal your Sync.}
  road: {when: On the road, rule: Each move eats Supplies.}

plainly: "{name} ({plain})"

source:
  boon: Boon
  friend: CrustWarrior
  aim: Aim
  weak: Weak spot
  immune: Immune
  extra: Extra
  skill: Skill
  bonus: Bonus
  shame: Broken promise
  heal: Support
  fish: Skill
  reaction: Speech

title:
  heal: Healing
  block: Block the hit
  chandelier: Chandelier!
  loot: Loot!
  chest: Open the chest
  fish: Fishing
  strike: "{name}"
  charmed: "{name} joins in"
  morale: Will they stay?
  burst: It bursts!
  suffer: Ouch!
  status: Which status?
  types: Its tricks
  appearing: How many, at most?
  reaction: Their mood
  who: Who is it?
  backup: A 6 brings backup
  bytes: How many Bytes?
  supplies: How many Supplies?
  materials: How many Materials?
  foil: Which foil?
  spell: Which spell?
  sun: Today’s sun
  weather: Today’s weather
  swoop: The dragon’s swoop
  terrain: What land is it?
  hex: A new hex
  way: Which way?
  room: The next room
  trap: Which trap?

# Beside a total.
unit:
  strike: damage
  charmed: more damage
  burst: damage
  suffer: damage
  heal: Sync
  block: off the hit
  chandelier: squashed
goods:
  bytes: "{n|Byte|Bytes}"
  supplies: "{n|Supply|Supplies}"
  materials: "{n|Material|Materials}"

# For dice that count one by one.
each:
  strike: "{n} hits, {total} in all!"
  loot: "{n} finds!"
  foil: "{n} foils!"
  spell: "{n} spells!"
  types: Now you know
  hex: Land ho!
  weather: Look up!

means:
  encounter: {met: Company!, missed: All quiet}
  morale: {met: They stay, missed: They run!}
  mood: {angry: Angry, wary: Wary, calm: Calm, curious: Curious, kind: Kind}
  room: {entrance: The way in, empty: Empty, encounter: Mobs!, trap: A trap!, ambush: Ambush!,
         treasure: Treasure!, stairs: Stairs!}
  goods: "{amount} {goods}"
  backup: Backup!
  no-backup: No backup
  way: {east: East, west: West, northeast: Northeast, northwest: Northwest, southeast: Southeast,
        southwest: Southwest, again: Roll again}
  pack: Card pack
  foil: A foil!
  surprise: Surprise!
  immune: "Immune to {type}"
  weak: "Weak to {type}"
  no-eclipse: No eclipse
  swoop: "Hex {n}"
  new-land: New land!
  same-land: Same land
  feature: What stands there
  waystation: Waystation
  dungeon: Dungeon!
  nothing: Nothing else

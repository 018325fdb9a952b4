do:
  turn: Drag your hero onto a mob, or pick a token
  berserk: Attack again! Drag your hero onto a mob
  stray: Drop your hero on a mob to attack it.
round: "Round {n}"
get-ready: Get ready!
waiting:
  start: Here they come!
  initiative: Quick Hands go before the mobs.
  strike: "Look out! It’s the {mob}!"
  hero: "It’s {name}’s turn."
token:
  disarm: Disarm
  hold: Hold
  parley: Talk
  flee: Run away
  idea: Idea
  tilt: Shake off
  more: More
  percent: "{n}%"
  chance: "It works {n} times in 100."
  price: "It costs {n} {n|Byte|Bytes}."
duel:
  against: vs
  chance: "{n}% to win"
plate:
  many: "{n} {mob}"
  strikes: "{dice} ×{n}"
  bonus: "+{n}"
  weak: Weak
  immune: Immune
  disarmed: Disarmed
  held: Held
  misses: "Skips {n}"
  absorbed: +d10
tip:
  strikes: "{n} {n|strike|strikes} a round, of a {dice} of Sync."
  bonus: "Adds {n} to its dice in contests."
  weak: "Weak to {types}: you add a d10."
  immune: "Immune to {types}: it adds a d10."
  ability: "{name}: {note}"
  afflicts: "Watch out for: {status}."
  disarmed: "Disarmed: its strikes are smaller."
  held: "Held: its trick stops for a turn."
  misses: "It skips {n} {n|turn|turns}."
  absorbed: It ate a spell, and adds a d10 to its next contest.
  boss: "A boss: beat it and the others leave."
pop:
  hurt: "−{n}"
  healed: "+{n}"
  stopped: "Stops {n}"
  missed: Missed!
  crash: CRASH!
heap: "×{n}"

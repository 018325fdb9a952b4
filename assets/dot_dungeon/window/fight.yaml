do:
  turn: Drag your hero onto a mob, or pick a token
  berserk: Attack again! Drag your hero onto a mob
  stray: Drop your hero on a mob to attack it.
round: "Round {n}"
won: Victory!
get-ready: Get ready!
waiting:
  start: Here they come!
  over: That’s all of them!
  initiative: Quick Hands go before the mobs.
  strike: "Look out! It’s the {mob}!"
  hero: "It’s {name}’s turn."
small-hits:
  name: Take small hits
  note: "This fight, only ask about {n} or more."
token:
  attack: Attack
  disarm: Disarm
  hold: Hold
  parley: Talk
  flee: Run away
  idea: Idea
  tilt: Shake off
  more: More
  leaves: "That leaves {n}."
  last: That’s all you have left!
  percent: "{n}%"
  chance: "It works {n} times in 100."
  price: "It costs {n} {n|Byte|Bytes}."
advice:
  start: Monsters, or “mobs,” are made of dice. Knock them all off to win!
  low: Sync is low! Heal, or run away and rest. At 0, the game ends.
chandelier:
  call: Drop me!
  idle: The chandelier can’t help now. Pick a mob!
duel:
  against: vs
  chance: "{n}% to win"
plate:
  many: "{n} {mob}"
  strikes: "{n} {n|hit|hits} of {dice}"
  sets: "{n} {n|set|sets} left"
  bonus: "Rolls +{n}"
  weak: Weak
  immune: Immune
  disarmed: Disarmed
  held: Held
  misses: "Skips {n}"
  absorbed: +d10
tip:
  strikes: "It hits {n} {n|time|times} a round. Each hit costs you a {dice} of Sync."
  sets: "Each win knocks off a set of its dice. Win {n} more {n|attack|attacks} to beat it."
  bonus: "Adds {n} to its dice in contests."
  weak: "Weak to {types}: you add a d10."
  immune: "Immune to {types}: it adds a d10."
  ability: "{name}: {note}"
  afflicts: "Watch out for: {status}."
  disarmed: "Disarmed: its strikes are smaller."
  held: "Held: its trick stops for a turn."
  misses: "It skips {n} {n|turn|turns}."
  absorbed: It ate a spell, and adds a d10 to its next contest.
  body: "{mob}: beat its {dice} to knock that off."
  order: "Who goes when: {names}."
  ally: "{name} attacks after {hero}."
  out: "{name} is sitting out until the fight ends."
  boss: "A boss: beat it and the others leave."
pop:
  hurt: "−{n}"
  healed: "+{n}"
  stopped: "Stops {n}"
  missed: Missed!
  crash: CRASH!
heap: "×{n}"

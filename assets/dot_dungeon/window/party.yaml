# The heroes' cards and sheets, what the party shares, and the questions about them.
about: "{name}: {note}"

card:
  draw: "Draw on {name}"
  open: "Open {name}’s pack"
  heal: Heal!
  heals: "{name} has something that heals: {item}."
  respawns: "Respawns left: {n}. Each one skips the damage of a lost contest."
  spent: Used today.
  boon: {name: "d{sides} boon", note: Added to your next contest.}
  skill: "{name} +{n}"
  present: "Its present: {note}"
  sign: "{name} sign"
  stat: "{name} d{sides}: {note}."

sheet:
  pack: "Pack: {n} of {slots}"
  close: Close
  blank: This page fills in as your hero is made.
  empty: Nothing in here yet, not even a crumb.
  use: Use it
  cast: Cast it
  wield: Wield it
  put-away: Put away
  in-hand: "{item}, in hand"
  costs: "{note} Costs {amount}."
  give: Give to
  stray: Drop it on another hero’s card to hand it over.
  alone: There is nobody to hand it to. It’s all yours!
  not-now: Look, but don’t touch! Packs work while the team is picking what to do.
  in-fight: In a fight, use things on your turn.
  read: Close the sheet to play on.
  do: Pick a thing, or drag it to a friend.

stores:
  name: Team Sync
  short-name: Sync
  track: "Falling below a little die on the track earns a Rest Die. Healing up to 20, 60 or 100 brings back all respawns."
  day: "Day {day} of {last}. Finish before the summer ends!"
  dawn: "Day {day}"
  day-long: "Day {day}/{last}"
  day-short: "{day}/{last}"
  key: {name: The key, note: It opens the way out of this dungeon.}
  crustwarrior: {name: CrustWarrior, note: "Adds a d4 to one roll in each check, and each round of a fight."}
  loremaster: {name: The Loremaster, note: "Labels the map, and adds 1 to everyone’s Lore."}
  tinnitus: {name: Tinnitus, note: +2 to Melee for the hero who carries him.}

ask:
  how: Drag it to a hero’s card, or click the card.
  do: Pick a hero’s card.
  stray: Drop it on a hero’s card with a number over it.
  can: "Knows {skill}"
  cannot: "No {skill}"
  full: Pack is full
  drop: Pick one thing to leave behind.
  unlucky: "That hero must keep cool (Tilt), or get a status."
  patient: It ends all of that hero’s bad statuses.

# On a ready-made hero's seat in party setup.
ready-made: "{role}! Good at {skill}."

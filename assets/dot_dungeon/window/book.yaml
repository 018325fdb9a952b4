# The open guide, the top bar's ribbon, and the last page.
reminder: {when: In a contest, rule: Higher wins. A tie is rolled again.}
region: {tutorial: The first dungeon, island: The island, world: The open world}
place:
  room: "Room {n}"
  day: "Day {day} of {last}"
  hex: "Day {day} of {last} · Hex {n}"
  depth: "Day {day} of {last} · Room {n}"
glance: "{where}: {title}"

do:
  pick: Pick a card
  either: "Pick a card, or move on the map"
  travel: Drag your party on the map
travel:
  only: All done here! Drag your party to the next place on the map.
  or: "Time to move on! Drag your party on the map, or…"
between-rooms: This room has nothing more to show you. A draft tugs at your socks.

chance: {long: "{n}% to win", short: "{n}%"}
mobs: "{n} {mobs}"
and: " and "
mood:
  angry: Angry!
  wary: Wary
  calm: Calm
  curious: Curious
  kind: Kind
  friendly: Friendly
entry:
  made-of: "{sets}: {dice}"
  one-set: Made of dice
  sets: "{n} sets of dice. First"
tally: {title: Challenge!, wins: Wins, losses: Losses}

news:
  up: "+{amount}"
  down: "−{amount}"
  because: "{change} · {why}"
  sync: "{n} Sync"
  checkpoint: Checkpoint!

keepsake:
  rooms: "{n|Room|Rooms} seen"
  days: "{n|Day|Days} played"
  seals: Seals
  out-of: "{n} of {of}"
  sync: Sync left
  bytes: Bytes

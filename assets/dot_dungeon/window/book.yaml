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
travel:
  only: All done here! Drag your party to the next place on the map.
  or: "All done here! Move on the map, or…"
arriving: Loading… The scenery pops in, one piece at a time.
dawn: Good morning! Somebody has turned the sun back on.
between-rooms: This room has nothing more to show you. A draft tugs at your socks.

login:
  surprise: Surprise me
  done: Log in
  draw: Draw me
  # A surprise is one word from each of these.
  first: Turbo Pixel Mega Cozy Sneaky Disco Cosmic Fuzzy Neon Captain Soggy Ultra
  last: Pickle Waffle Otter Noodle Wizard Moth Taco Sock Goose Muffin Yeti Bean
  tail: 2000 99 64 7 42 XD 3000 Jr
asked:
  portal: Pick a place on the map, and step through!
  pack: Rummage, rummage…

tip:
  beat: "Roll higher than {dice} to win."
  price: "It costs {n} {n|Byte|Bytes}."
  dice: "Rolls {dice}"
  world: The world rolls when nobody else is against you.
times: "{n}×"
chance: {long: "{n}% to win", short: "{n}%"}
mobs: "{n} {mobs}"
both: "{first} and {second}"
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
  weak: "Weak to: {types}"
  immune: "Shrugs off: {types}"
  tricks: "Tricks: {tricks}"
tally:
  title: Challenge!
  wins: Wins
  losses: Losses
  rule: "No fighting, just showing off! Get {n} wins before you get {n} losses."

news:
  up: "+{amount}"
  down: "−{amount}"
  because: "{change} · {why}"
  sync: "{n} Sync"
  again: "{text} ×{n}"
  checkpoint: Checkpoint!
  won: "You win the roll by {n}."
  boon: "Boon! {name} adds a d{sides} to the next contest."

face-off:
  versus: vs
  throw: {screen: Throw the dice in the tray!, real: "Roll your dice, and tap them in!"}
  swap: Pick who rolls
  twice: "{dice} twice"
  won: "Won by {n}!"
  lost: "Lost by {n}"
  tied: A tie!

keepsake:
  heading: To remember it by
  rooms: "{n|Room|Rooms} seen"
  days: "{n|Day|Days} played"
  seals: Seals
  out-of: "{n} of {of}"
  sync: Sync left
  bytes: Bytes

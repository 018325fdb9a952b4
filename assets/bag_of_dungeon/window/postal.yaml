# The postal game's screens: the cover, the turn report and the order form.
game: Postal game
turn: Turn {n}

cover:
  who: Top secret
  do: One player at a time
  bots: The mail is coming in
  pass: Pass the computer to
  pass-note: Everyone else, look at the ceiling. No peeking!
  bot: Scribble, scribble, goes
  bot-note: Bots are quick writers. They don’t even lick the envelope.
  open: That’s me!
  sealed: Sealed
  next: Writing next
  waiting: Waiting

report:
  open: Report
  who: Turn report
  do: Everyone may read this
  title: The Dungeon Drip
  edition: All the news from turn {n}
  first: First edition, still a bit damp
  press: Stop the press!
  quote: "{name}: “{text}”"
  health: "{n}/{of}"
  place-1: Goes first
  place-2: Goes second
  place-3: Goes third
  place-4: Goes last
  escaped: Escaped!
  inside: Left behind
  out: Out of lives
  pdf: PDF
  pdf-tip: Make a PDF of this report, to print or send
  to-orders: Write orders
  back: Back

form:
  who: "{name}’s orders"
  seal: Seal it

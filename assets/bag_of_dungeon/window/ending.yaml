# The score sheet.
term: {monsters: Monsters, lives: Lives, ring: Ring}
about:
  monsters: A point for each health that your beaten monsters had.
  lives: "{life} points for each life you have left."
  ring: "{ring} points for carrying out the Ring."
fate:
  winner: The winner!
  shared: Shares the win!
  escaped: Got out
  inside: Stuck in the bag
  out: Out of lives
no-points: Only heroes who get out score.
in-vain: Beat {n} {n|monster|monsters}, but only heroes who get out score.
team: Team score
best:
  first: That’s the score to beat next time!
  beaten: A new best! The old one was {n}.
  matched: That matches your best!
  stands: The best to beat is {n}.
  none: Get the Ring out to set a best score.
  bots: The computer’s own scores are not kept.
  not-kept: This score could not be kept.
cant-keep: "The best scores can’t be kept just now. {cause}"

# The words on and around the mat.
game: Bag of Dungeon
round: {table: "Round {n}", postal: "Turn {n}"}
setting-out: Setting out
north: "N"
compass: North is up, east is right, south is down and west is left.
open-end: A door leads here. Stand next to it to pull a new tile.
dice: "{n} {n|die|dice}"
dice-and-bonus: "{n} {n|die|dice} plus {bonus}"
no-zoom-in: That’s as close as it goes.
no-zoom-out: That’s as far as it goes. Drag the mat to see more.

bag:
  left: "{n|tile|tiles} left"
  hidden: still dark
  tip: Pull a tile, for 1 action point
  about:
    table: The tiles still in the bag. The Ring appears when they are all out.
    postal: The tiles still hidden. The Ring appears when they have all turned over.
  pull: Pull a tile
  countdown: {table: "{n} {n|round|rounds} left!", postal: "{n} {n|turn|turns} left!"}
  next: Next
  show: Show me where
  goal:
    exit: Lay the exit
    roll: Find the Ring
    fetch: Fetch the Ring from M{number}
    pick-up: Pick up the dropped Ring
    dragon: Beat the dragon at the exit
    leave: Carry the Ring out of the exit
    run: Run for the exit!

lay:
  here: Lay here
  turn: Turn
  fits: It fits!
  will-turn: It will turn to fit
  turned: Turned to fit!
  same: It’s the same all the way around.
  stray: Drop it on a lit spot.

walk:
  stray: Drop your hero on a lit tile.
  no-escape: You can only escape to a lit tile next door.
  not-yours: It’s {name}’s turn.
  steps: "{n} {n|step|steps}"
  to-monster: "{steps}, then a fight!"
  to-spikes: "{steps}, over spikes!"
  to-rocks: "{steps}, under loose rocks!"
  to-item: "{steps}, to treasure!"
  to-pool: "{steps}, to the healing pool"
  to-exit: "{steps}, to the exit"
  escape: "Escape: 1 action point and 1 health"
  escape-nimble: "Escape: 1 action point"
  escape-free: Escape for free
  escape-here: Escape
  monster: "{name}: {health} health, rolls {dice}"

tile:
  start: "Start: nobody fights here"
  lair: A monster is hiding here
  item: A chest, for the first to get here
  spikes: "Spikes: roll 3 or more, or get hurt"
  rocks: Loose rocks fall on the first visitor
  pool: The pool heals each hero once
  exit: The way out
  plain: A passage. You can walk wherever two doors meet.
  home: Lair M{number}. Step in, and you fight its monster.
spent:
  lair: Lair M{number}. Its monster is beaten.
  item: An empty chest. Not even a crumb.
  spikes: These spikes are disarmed, and safe.
  rocks: These rocks have already fallen.

deed: {disarm: Disarm, drink: Drink, leave: Leave!, attack: Attack}

end:
  button: End turn
  fighting: Fight or escape first.
  sure: Really end?
  take: Wait! The Ring is still on the floor.
  leave: Wait! You could leave with the Ring.

do:
  throw: "{why}: throw the dice"
  throw-ring: Throw the dice to find the Ring
  lay: Turn the tile, then drop it on a lit spot
  lay-any-way: Drag the tile to a lit spot
  lay-exit: Drag the exit to a lit spot
  take-ring: Pick up the Ring!
  leave: Leave with the Ring, and win!
  pull: Pull a tile from the bag
  pull-or-walk: Pull a tile, or drag your hero
  find-door: Walk up to a +, where a new tile can go
  fetch: Drag your hero toward the Ring
  to-exit: Drag your hero toward the exit
  end: Sort your things, then end your turn

pop:
  blocked: Blocked!
  disarmed: Safe!
  secret-door: A secret door!
  turn: Your turn, {name}!
  missed-turn: Busy helping
  left: Safe outside!

reminder: {when: In a fight, rule: The higher total wins}
place: "{when}: {title}"

# The window's words for this game.
reminder: Each die needs
do:
  walk: Drag up to {n} {n|square|squares}
  fight: Drag up to {n} {n|square|squares}, or onto a monster
  strike: Press a monster to attack it
  open: Drag up to {n} {n|square|squares}, or onto a door
  just-open: Press the door to open it
  disarm: Press a trap to disarm it
  treasure: Press Treasure to loot this room
  search: No way on? Press Search
  act: Pick an action, or end your turn
  end: All done. Press End turn
  throw: "Throw the dice: {why}"
drop: Drop your hero on a lit square, a door or a monster.
to-wound: "{n}% to wound"
open: Open the door
disarm: Disarm the trap
knocked-out: Knocked out
chance: "{name} chance"
dice-against: "{n} {n|die|dice} against {against}"
with: "With {name}: {n}%"
round: Round {n}
steps-left: "{n} {n|step|steps} left"
action-ready: Action ready
action-used: No action
gold: "{n} gold"
try: "{reason} Try {name}!"
monsters-turn: The monsters’ turn
result: {won: You won!, lost: Better luck next time!}
card-tip: |-
  {blurb}
  The sword is attack dice, and the shield is defense dice. Press the card to draw on it.

# The window's words for this game.
reminder: Each die needs
do:
  walk: Drag up to {n} {n|square|squares}
  step-back: Press End turn, or walk first
  get-closer: No monster in reach. Walk, or End turn
  fight: Drag up to {n} {n|square|squares}, or onto a monster
  strike: Press a monster to attack it
  open: Drag up to {n} {n|square|squares}, or onto a door
  just-open: Press the door to open it
  let-open: End turn, and {name} can open the door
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
  Press the card to draw on it.
tip:
  attack: "Attack: your weapon throws {n} {n|die|dice}."
  defense: "Defense: you throw {n} {n|die|dice} to block an attack."
  spells: "{n} {n|spell|spells} left. They don’t come back."
  rages: "{n} {n|rage|rages} left. They don’t come back."
  life-potion: "Life Potion: when your health runs out, it puts you back to 1. It works once."
  frightened: "Frightened: your next attack has half its dice."
  steps: Steps left this turn. If you act after walking, you lose the rest.
  action: You get one action a turn, such as an attack or a search.
  gold: The gold that the party has found.
  odds: How likely this attack is to get past the monster’s defense.
  hero: "{name}: {n} of {of} health."
  monster: |-
    {name}: {health} health, {attack} attack {attack|die|dice}, {defense} defense {defense|die|dice}.
    {blurb}
  trap: A trap! It attacks with {n} {n|die|dice} if you step on it.
  spent-trap: This trap is harmless now.
  door: A closed door. Stand next to it to open it.
  stairs: The stairs that you came down.
  furniture: Nobody can walk here.

heroes:
  pat: {kind: baker}
kinds:
  baker: {health: 11, can-heal: true}
monsters:
  seagull: {health: 6, dice: 2, bonus: 1, entrance: A Seagull has seen your sandwich.}
  slime: remove
items:
  baguette: {combat: 3, copies: 2, note: +3 in combat.}
  lemonade: {use: heal, amount: 4, note: Heals 4.}

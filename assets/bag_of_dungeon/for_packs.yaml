# What packs can do with this game. game/packs/kinds.py explains the keys.
data: [cast]
kinds:
  hero:
    at: [cast.heroes]
    defaults: {kind: fighter, art: figures/hero-blank}
  hero kind:
    at: [cast.kinds]
    title-key: title
    art-key: ""
    defaults: {health: 10, ap: 5, combat: 2, skill: Brave, note: Brave and well prepared.}
  monster:
    at: [cast.monsters]
    defaults: {art: bag/monster-blank, health: 8, dice: 2, entrance: Something new jumps out at you!}
  item:
    at: [cast.items]
    defaults: {art: bag/item-blank, use: weapon, note: Try it and see.}

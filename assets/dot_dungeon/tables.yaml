# A row's key is the roll: `4`, `1-4` or `20+`.
days-of-summer: {standard: 20, gentle: 30}

# These three are rolled with a hero's RNG die.
loot:
  1-4: {bytes: 1}
  5-6: {bytes: d4}
  7-8: {supplies: 1}
  9-10: {materials: 1}
  11-12: {bytes: d6}
  13-15: {supplies: d4}
  16-19: {materials: d4}
  20+: {packs: 1}
chest:
  1-5: {bytes: d6}
  6-10: {bytes: d20}
  11-15: {materials: d10}
  16-19: {supplies: d10}
  20+: {foils: 1}
fishing:
  1-4: {text: An old boot. It put up quite a fight., effects: {materials: 1}}
  5-8: {text: A fish stick! Already breaded!, effects: {supplies: 1}}
  9-12: {text: A teeny treasure chest with a teeny pirate flag., effects: {bytes: d4}}
  13-19: {text: A sequin trout! It trades you its spare jacket and swims off., effects: {materials: 1}}
  20+: {text: Something pulls back. Half the pond stands up., effects: {meet: giant-crab}}

foils:
  1: healing-foil
  2: lucky-foil
  3: aryas-foil
  4: solar-foil
  5: shadow-foil
  6: dungeon-foil
spells:
  1: angels-fury
  2: black-pool
  3: bubble
  4: buff
  5: cellar-door
  6: circle-of-protection
  7: dark-tendril
  8: disguise-self
  9: heal
  10: liminalis
  11: meteor
  12: mimicry
  13: obliterate
  14: omega
  15: polymorph
  16: solar-flare
  17: summon-fallminx
  18: teleport
  19: vanishment
  20: wall

# Encounters are rolled with a d12.
island-encounters: {1-6: zombie, 7-10: skeleton, 11: scarecrow, 12: pvp-pug}
dungeon-encounters: {1: skeleton, 2: zombie, 3: construct, 4: saga, 5: giant-bat, 6: vorth,
                     7: grabber, 8: beam-lord, 9: princess, 10: manticore, 11: pug, 12: dragon}
eclipse-encounter: black-hound
lightning-encounter: saga-prince

terrain-roll: {1: amplified, 2: astral, 3: jaded, 4: redlands, 5: underworld, 6: wodes}
terrains:
  amplified:
    name: Amplified
    tile: dot/hex-amplified
    features: {1-5: mountain, 6-8: canyon, 9-11: cliffs, 12: living-mountain}
    encounters: {1-2: giant-bat, 3-4: construct, 5: wall-of-goo, 6: grabber, 7: beam-lord,
                 8: princess, 9: manticore, 10: pug, 11: pvp-pug, 12: dragon}
  astral:
    name: Astral
    tile: dot/hex-astral
    features: {1-6: weeping-fields, 7-9: floating-island, 10-11: auroras, 12: flying-castle}
    encounters: {1: solar-jelly, 2-3: dreamer, 4-5: neon-jelly, 6-8: dream-jelly, 9: saga,
                 10: princess, 11: dreamer, 12: pug}
  jaded:
    name: Jaded
    tile: dot/hex-jaded
    features: {1-5: ruins, 6-9: fog, 10-11: moving-hills, 12: stone-giant}
    encounters: {1-2: skeleton, 3: wild-goblin, 4-6: zombie, 7: dreg, 8: wall-of-goo,
                 9: princess, 10: dreamer, 11: saga, 12: pug}
  redlands:
    name: Redlands
    tile: dot/hex-redlands
    features: {1-7: debris, 8-10: teeth, 11-12: springs}
    encounters: {1: wild-goblin, 2-3: zombie, 4: dreg, 5: giant-bat, 6: grabber, 7: vorth,
                 8: dreamer, 9: wall-of-goo, 10: pug, 11: brainwurm, 12: pvp-pug}
  underworld:
    name: Underworld
    tile: dot/hex-underworld
    features: {1-6: tunnel, 7-11: pit, 12: dragon-graveyard}
    encounters: {1-2: skeleton, 3: zombie, 4: wall-of-goo, 5: brainwurm, 6: pug, 7: construct,
                 8: saga, 9: giant-bat, 10: vorth, 11: dreamer, 12: shadow-jelly}
  wodes:
    name: Wodes
    tile: dot/hex-wodes
    features: {1-3: melancholy-forest, 4-6: spider-forest, 7-9: lizard-forest, 10-12: black-swamp}
    encounters: {1: wild-goblin, 2-3: skeleton, 4: dreg, 5: beam-lord, 6: manticore, 7: spider,
                 8: wolf, 9: snake, 10: pug, 11: palim, 12: dragon}

# What lies beyond each room of a dungeon, by d10. An ambush is a trap and an encounter.
flowchart:
  entrance: {1-6: encounter, 7-10: empty}
  encounter: {1-4: empty, 5-7: encounter, 8-10: trap}
  trap: {1-4: empty, 5-6: encounter, 7-8: treasure, 9-10: stairs}
  empty: {1-4: empty, 5-7: encounter, 8-9: ambush, 10: treasure}
  ambush: {1-5: empty, 6-8: encounter, 9: treasure, 10: stairs}
  treasure: {1-5: empty, 6-9: encounter, 10: ambush}
traps:
  1: trap.boulder
  2: trap.pit
  3: trap.axes
  4: trap.moving-platforms
  5: trap.falling-platforms
  6: trap.walls
  7: trap.flood
  8: trap.arrows
  9: trap.darts
  10: trap.bad-dream

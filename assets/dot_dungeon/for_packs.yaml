# What packs can do with this game. game/packs/kinds.py explains the keys.
data: [bestiary, cast, island, tables, tutorial, world]
kinds:
  mob:
    at: [bestiary]
    defaults: {art: dot/mob-construct, dice: [d6]}
  figure:
    at: [cast.figures]
    defaults: {art: figures/hero-blank}
  sign:
    at: [cast.signs]
    defaults: {art: dot/sign-fox, note: It comes with a warm feeling.}
  item:
    at: [cast.items]
    defaults: {art: dot/act-chest, note: Try it and see.}
  room:
    at: [tutorial.places]
    title-key: title
    art-key: scene
    defaults: {scene: dot/scene-dungeon-empty, tile: dot/plan-room-12}
  place:
    at: [island.places, world.places]
    title-key: title
    art-key: scene
    defaults: {scene: dot/scene-moving-hills, tile: dot/hex-jaded}
  paragraph:
    at: [tutorial.paragraphs, island.paragraphs, world.paragraphs]
    title-key: ""
    art-key: ""

# What packs can do with this game. game/packs/kinds.py explains the keys.
data: [cast, enemies, campaign, events, page-1, page-2, page-3, page-4]
kinds:
  crew member:
    at: [cast.crew]
    defaults: {job: Sailor, art: figures/hero-blank, health: 6, ability: {use: redraw}, synergy: damage}
  card:
    at: [cast.cards]
    defaults: {art: props/chest}
  totem:
    at: [cast.totems]
    defaults: {art: gods/totem, power: {use: redraw}}
  enemy:
    at: [enemies]
    defaults: {art: gods/dream-dust-bunny, defense: 3, attack: 1, grid: ["H!", "*H"]}
  voyage:
    at: [campaign.voyages, events.voyages, page-*.voyages]
    title-key: title
    art-key: ""
    defaults: {opening: start, towed: towed, sunk: sunk}
  atlas page:
    at: [campaign.pages, events.pages, page-*.pages]
    title-key: title
    defaults: {art: gods/atlas-plain, at: [0, 0]}
  location:
    at: [campaign.places, events.places, page-*.places]
    title-key: title
    art-key: scene
    defaults: {art: gods/place-13, scene: gods/scene-deck}
  quest:
    at: [campaign.quests, events.quests, page-*.quests]
    title-key: title
    defaults: {art: gods/quest}
  event:
    at: [campaign.events, events.events, page-*.events]
    title-key: title
    defaults: {art: gods/event-bottle-mail, tier: mild}
  paragraph:
    at: [campaign.paragraphs, events.paragraphs, page-*.paragraphs]
    title-key: ""
    art-key: ""

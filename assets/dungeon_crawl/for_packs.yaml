# What packs can do with this game. game/packs/kinds.py explains the keys.
data: [cast]
kinds:
  hero:
    at: [cast.heroes]
    defaults:
      title: Adventurer
      blurb: New in town, and ready for anything.
      art: figures/hero-blank
      beef: 2
      zip: 2
      smarts: 5
      health: 7
      abilities:
        attack: {name: Attack, icon: crawl/icon-attack, dice: 3}
  ability:
    at: [cast.heroes.*.abilities]
    art-key: icon
    defaults: {icon: crawl/icon-attack}
  monster:
    at: [cast.monsters, scenarios.monsters]
    letter-key: sign
    defaults: {art: figures/goblin, beef: 2, zip: 2, health: 1}
  scenario:
    title-key: title
    art-key: ""
    defaults:
      note: A homemade dungeon
      intro: You tiptoe down the stairs. Somewhere in here is a prize.
      won: You march home with the prize. There is cake.
      lost: You wake up outside, a little dented. Next time!
  room:
    at: [scenarios.rooms]
    title-key: ""
    art-key: ""
    id-key: id
    defaults: {title: A Gloomy Room, story: You peer into the gloom. The gloom peers back.}

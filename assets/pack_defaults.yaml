# What a pack's new entry has until the pack says otherwise. Its name comes from its key.
rat: {art: figures/slime-rat, stat: strength, modifier: 0, bounty: 2}
cloud-hero: {art: figures/hero-blank, smarts: 2, strength: 3, sanity: 2}
throwback: {art: figures/hero-blank}
pet: {art: figures/puppy}
cloud-item: {art: props/chest, price: 1, note: Nobody knows what it does.}
quirk: {stickers: [squiggles, polka-dots, curlicues]}
creature:
  art: figures/slime-rat
  parts:
    legs: {text: has borrowed legs, stickers: [spring-legs]}
    eyes: {text: has borrowed eyes, stickers: [googly-eyes]}
    limb: {text: has a borrowed tail, stickers: [curly-tail]}
    nose: {text: has a borrowed nose, stickers: [extra-nose]}
    any: {text: has borrowed spots, stickers: [polka-dots]}

crawl-hero:
  title: Adventurer
  blurb: New in town, and ready for anything.
  art: figures/hero-blank
  beef: 2
  zip: 2
  smarts: 5
  health: 7
  abilities:
    attack: {name: Attack, icon: crawl/icon-attack, dice: 3}
ability: {icon: crawl/icon-attack}
crawl-monster: {art: figures/goblin, beef: 2, zip: 2, health: 1}
scenario:
  note: A homemade dungeon
  intro: You tiptoe down the stairs. Somewhere in here is a prize.
  won: You march home with the prize. There is cake.
  lost: You wake up outside, a little dented. Next time!
room: {title: A Gloomy Room, story: You peer into the gloom. The gloom peers back.}

bag-hero: {kind: fighter, art: figures/hero-blank}
bag-kind: {health: 10, ap: 5, combat: 2, skill: Brave, note: Brave and well prepared.}
bag-monster: {art: bag/slime, health: 8, dice: 2, entrance: Something new jumps out at you!}
bag-item: {art: props/chest, use: weapon, note: Try it and see.}

dot-mob: {art: dot/mob-construct, dice: [d6]}
dot-figure: {art: figures/hero-blank}
dot-sign: {art: dot/sign-fox, note: It comes with a warm feeling.}
dot-item: {art: dot/act-chest, note: Try it and see.}
dot-room: {scene: dot/scene-dungeon-empty, tile: dot/plan-room-12}
dot-hex: {scene: dot/scene-moving-hills, tile: dot/hex-jaded}

gods-voyage: {opening: start, towed: towed, sunk: sunk}
gods-page: {art: gods/atlas-plain, at: [0, 0]}
gods-place: {art: gods/place-13, scene: gods/scene-deck}
gods-quest: {art: gods/quest}
gods-event: {art: gods/event-bottle-mail, tier: mild}
gods-crew: {job: Sailor, art: figures/hero-blank, health: 6, ability: {use: redraw}, synergy: damage}
gods-card: {art: props/chest}
gods-totem: {art: gods/totem, power: {use: redraw}}
gods-enemy: {art: gods/dream-dust-bunny, defense: 3, attack: 1, grid: ["H!", "*H"]}

# What packs can do with this game. game/packs/kinds.py explains the keys.
data: [doodles, dragon, heroes, items, pages, prologue, quirks, rats, walls]
kinds:
  rat:
    at: [rats]
    defaults: {art: figures/slime-rat, stat: strength, modifier: 0, bounty: 2}
  wall:
    at: [walls]
    title-key: ""
  hero:
    at: [heroes.heroes]
    defaults: {art: figures/hero-blank, smarts: 2, strength: 3, sanity: 2}
  throwback:
    at: [heroes.throwbacks]
    defaults: {art: figures/hero-blank}
  pet:
    at: [heroes.pets]
    defaults: {art: figures/puppy}
  item:
    at: [items.items]
    defaults: {art: props/chest, price: 1, note: Nobody knows what it does.}
  quirk:
    defaults: {stickers: [squiggles, polka-dots, curlicues]}
  creature:
    at: [prologue.creatures]
    defaults:
      art: figures/slime-rat
      parts:
        legs: {text: has borrowed legs, stickers: [spring-legs]}
        eyes: {text: has borrowed eyes, stickers: [googly-eyes]}
        limb: {text: has a borrowed tail, stickers: [curly-tail]}
        nose: {text: has a borrowed nose, stickers: [extra-nose]}
        any: {text: has borrowed spots, stickers: [polka-dots]}

heroes:
  zoe: {name: Zoë, art: figures/hero-elf, smarts: 4, strength: 2, sanity: 1}
  robot: remove
pets:
  ant: {art: fluffy}
starting-items: {add: napkin}

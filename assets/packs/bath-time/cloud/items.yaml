# A new item goes on sale in the weapon shop.
items:
  plunger:
    name: Plunger
    art: pictures/plunger.svg   # its first line says that it goes in a hand
    price: 2
    strength: 1                 # what it adds to a hero
    sanity: 1

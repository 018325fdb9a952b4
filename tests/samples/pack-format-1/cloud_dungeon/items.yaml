items:
  baguette: {price: 2, strength: 2}
  colander: {armor: 2}
  napkin: {note: Folded like a swan.}
  squid: remove
  helmet: remove
weapon-sets:
  hamper: [baguette, spork]

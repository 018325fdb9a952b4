# The crew of the Dormouse, her rooms, and the cards and tokens.
captain: ida
crew:
  ida:
    name: Captain Ida
    job: Captain
    art: gods/crew-ida
    note: Has never lost a parcel, or an argument.
    health: 7
    skills: {cunning: 2, savvy: 1}
    ability: {use: redraw}
    synergy: accuracy
  bram:
    name: Bram
    job: Stoker
    art: gods/crew-bram
    note: Can lift a piano. Apologizes to it.
    health: 9
    skills: {strength: 3}
    ability: {use: block, amount: 2}
    synergy: damage
  pip:
    name: Pip
    job: Lookout
    art: gods/crew-pip
    note: Sees everything, and tells everyone.
    health: 5
    skills: {perception: 3}
    ability: {use: accuracy, amount: 2}
    synergy: accuracy
  noor:
    name: Dr. Noor
    job: Doctor
    art: gods/crew-noor
    note: Warms the stethoscope first.
    health: 6
    skills: {savvy: 2, perception: 1}
    ability: {use: heal, amount: 3, cost: 2}
    synergy: block
  wen:
    name: Wen
    job: Engineer
    art: gods/crew-wen
    note: Fixes things. Some of them were broken.
    health: 6
    skills: {craft: 3}
    ability: {use: repair, cost: 2}
    synergy: damage
  otto:
    name: Otto
    job: Cook
    art: gods/crew-otto
    note: Believes that the answer is soup.
    health: 7
    skills: {strength: 1, craft: 1, cunning: 1}
    ability: {use: rest, amount: 2, cost: 2}
    synergy: block
  moss:
    name: Granny Moss
    job: Granny
    art: gods/crew-moss
    note: Nobody knows whose granny she is.
    health: 5
    skills: {savvy: 3}
    ability: {use: cure}
    synergy: block
  juno:
    name: Juno
    job: Deckhand
    art: gods/crew-juno
    note: Jumps first and asks how deep later.
    health: 8
    skills: {strength: 2, craft: 1}
    ability: {use: damage}
    synergy: damage
  fitz:
    name: Fitz
    job: Stowaway
    art: gods/crew-fitz
    note: Mailed himself. Still waiting to arrive.
    health: 5
    skills: {cunning: 2, perception: 1}
    ability: {use: draw, amount: 2}
    synergy: accuracy

# Each pair is for one or two players, then three or four. `at` is the room's place on the board.
rooms:
  deck: {name: Deck, art: gods/room-deck, command: [2, 3], amount: [3, 3], at: [90, 95, 270, 170]}
  bridge: {name: Bridge, art: gods/room-bridge, cards: [1, 1], command: [2, 3], at: [540, 95, 270, 170]}
  galley: {name: Galley, art: gods/room-galley, cards: [1, 2], command: [2, 3], amount: [1, 1], at: [80, 285, 240, 165]}
  quarters: {name: Quarters, art: gods/room-quarters, cards: [1, 1], command: [3, 4], amount: [2, 3], at: [330, 285, 240, 165]}
  sick-bay: {name: Sick Bay, art: gods/room-sick-bay, cards: [1, 1], command: [2, 3], amount: [1, 1], at: [580, 285, 240, 165]}
  hull: {name: Hull, art: gods/room-hull, holds: 1, at: [330, 460, 240, 70]}

search:
  - {coins: 1}
  - {coins: 1}
  - {materials: 1}
  - {materials: 1}
  - {coins: 3, damage: 1}
  - {coins: 3, damage: 1}
  - {materials: 2, damage: 1}
  - {materials: 2, damage: 1}

fate: [6, 12, 12, 12, 12, 6]

cards:
  mop: {name: Mop, art: gods/item-mop, note: Everyone has one. It’s a ship., weapon: {accuracy: 1, damage: 2}}
  # The market
  boathook: {name: Boathook, art: gods/item-boathook, note: "For boats, mostly.", price: 3, copies: 2, weapon: {accuracy: 2, damage: 2, block: 1}}
  slingshot: {name: Slingshot, art: gods/item-slingshot, note: Fires rolled-up socks., price: 4, copies: 2, weapon: {accuracy: 3, damage: 3}}
  bolster: {name: Bolster, art: gods/item-bolster, note: A pillow that means it., price: 4, copies: 2, weapon: {accuracy: 1, damage: 3, block: 2}}
  anchor: {name: Anchor, art: gods/item-anchor, note: Hard to aim. Hard to ignore., price: 6, copies: 2, weapon: {damage: 5}}
  work-gloves: {name: Work Gloves, art: gods/item-work-gloves, note: They have opened every jar., price: 3, power: {use: skill, skill: strength, amount: 2}}
  spyglass: {name: Spyglass, art: gods/item-spyglass, note: Small end toward you., price: 3, power: {use: skill, skill: perception, amount: 2}}
  almanac: {name: Almanac, art: gods/item-almanac, note: Knows it all. Is a bit smug., price: 3, power: {use: skill, skill: savvy, amount: 2}}
  wrench: {name: Wrench, art: gods/item-wrench, note: Also works as a hammer., price: 3, power: {use: skill, skill: craft, amount: 2}}
  false-mustache: {name: False Mustache, art: gods/item-false-mustache, note: "Who said that? Not you.", price: 3, power: {use: skill, skill: cunning, amount: 2}}
  cocoa: {name: Cocoa, art: gods/item-cocoa, note: With the little marshmallows., price: 3, power: {use: rest}}
  bandage: {name: Bandage, art: gods/item-bandage, note: It has dinosaurs on it., price: 3, power: {use: heal, amount: 2}}
  lucky-stamp: {name: Lucky Stamp, art: gods/item-lucky-stamp, note: Return to sender!, price: 3, power: {use: redraw}}
  # Keepsakes from the story
  whisper-bell: {name: Whisper Bell, art: gods/item-whisper-bell, note: Everyone leans in to listen., power: {use: skill, skill: cunning, amount: 2}}
  spare-glasses: {name: Spare Glasses, art: gods/item-spare-glasses, note: You will lose these on Thursday., power: {use: skill, skill: perception, amount: 2}}
  warm-pebble: {name: Warm Pebble, art: gods/item-warm-pebble, note: Still blushing., power: {use: heal, amount: 2}}
  jar-of-yawn: {name: Jar of Yawn, art: gods/item-jar-of-yawn, note: Open it facing away., power: {use: block, amount: 2}}
  spare-wheel: {name: Spare Wheel, art: gods/item-spare-wheel, note: It fell off a kitchen., power: {use: skill, skill: craft, amount: 2}}
  toast: {name: Endless Toast, art: gods/item-toast, note: There is always a corner left., power: {use: rest}}
  tickle-feather: {name: Tickle Feather, art: gods/item-tickle-feather, note: It always finds the spot., weapon: {accuracy: 4, damage: 2, block: 1}}
  shared-mitten: {name: Shared Mitten, art: gods/item-shared-mitten, note: Room for one more., power: {use: cure}}
  goose-pillow: {name: Goose Pillow, art: gods/item-goose-pillow, note: Honks on impact., weapon: {accuracy: 2, damage: 4, block: 1}}
  green-crayon: {name: Green Crayon, art: gods/item-green-crayon, note: Draw a target. Hit it., power: {use: accuracy, amount: 2}}
  snowball: {name: Loyal Snowball, art: gods/item-snowball, note: It rolls back for more., power: {use: damage, amount: 2}}
  toy-robot: {name: Toy Robot, art: gods/item-toy-robot, note: He remembers you., power: {use: skill, skill: cunning, amount: 3}}
  feather-duster: {name: Feather Duster, art: gods/item-feather-duster, note: Banned in every museum., weapon: {accuracy: 3, damage: 4}}
  spare-shadow: {name: Spare Shadow, art: gods/item-spare-shadow, note: It tries things a second time., power: {use: redraw}}
  corner-piece: {name: Corner Piece, art: gods/item-corner-piece, note: Fits any hole., power: {use: repair}}

totems:
  blanket: {name: The Blanket, art: gods/totem-blanket, note: Nothing can get you under it., power: {use: block, amount: 3}}
  night-light: {name: The Night-light, art: gods/totem-night-light, note: It was only a coat after all., power: {use: skill, skill: perception, amount: 3}}
  bear: {name: The Bear, art: gods/totem-bear, note: Strong from years of hugs., power: {use: skill, skill: strength, amount: 3}}
  cup: {name: The Cup, art: gods/totem-cup, note: Just one more sip., power: {use: heal, amount: 3}}
  storybook: {name: The Storybook, art: gods/totem-storybook, note: It falls open at the good part., power: {use: skill, skill: savvy, amount: 3}}
  music-box: {name: The Music Box, art: gods/totem-music-box, note: Even bad dreams stop to listen., power: {use: stop}}
  bed-sock: {name: The Bed Sock, art: gods/totem-bed-sock, note: Warm toes have the best ideas., power: {use: skill, skill: craft, amount: 3}}
  kiss: {name: The Good-night Kiss, art: gods/totem-kiss, note: Right on the forehead., power: {use: rest, amount: 2}}

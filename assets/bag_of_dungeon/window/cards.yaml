# The heroes' cards, and the papers that open from them.
wearing: Wearing
pack: Pack
pack-count: "{n} of {size}"
blocks: Blocks {n}
slot: {weapon: Weapon, shield: Shield, armor: Armor, boots: Boots}
ap: "{n} of {full} action points"
ap-short: "{n} of {full}"
trophies: Monsters beaten
no-trophies: None yet. They are hiding.
floor: On the floor
floor-ring: The Ring! Pick it up!
more: "+{n}"
heal: Heal
state: {out: Out of lives, escaped: Escaped!, helping: Helping, spent: Misses a turn}

pack-hint:
  turn: {long: "Drag to wear, use, give or drop", short: Drag or press an item}
  fight: {long: "Ones marked ! work in a fight", short: "! works now"}
  excess: {long: Too full! It won’t close., short: Too full!}
  fresh: {long: New finds work next turn, short: "New: next turn"}
  empty: {long: Nothing in here but crumbs, short: Only crumbs}

tip:
  portrait: Press to draw on {name}!
  look: Press to see the whole card.
  item: "{item}: {note}"
  fresh: "{item}: {note} Just found, so it works from next turn."
  take: "{item}: {note} Press to pick it up."
  empty:
    weapon: A weapon goes here. It adds to your dice.
    shield: A shield goes here. It blocks damage.
    armor: Armor goes here. It blocks damage.
    boots: Boots go here. They add an action point.
    pack: Room for one more thing.
  health: "{name} the {title} has {n} of {full} health."
  lives: "{n} {n|life|lives} left."
  combat: In a fight, roll {dice}. Two dice that match count double.
  block: Shield and armor block {n} damage.
  skill: "{title}: {note}"
  ap: "{n} of {full} action points left."
  ap-each-turn: "{full} action points each turn."
  debt: "{n} action {n|point|points} borrowed from the next turn."
  points: "{n} points, if {name} gets out."
  scored: "{n} points, safe and sound."
  trophy: "{monster}: {n} points."
  spent: Gave up the next turn to help a friend.
  brew: "Strength Brew: +{n} until this fight ends."
  smoke: "Smoke Puff: the next escape is free."
  bot: The computer plays this hero.

# On buttons, and under a dragged item.
verb:
  equip: Wear
  swap: Swap in
  unequip: Take off
  use: Use
  drop: Drop
  take: Pick up
  give: Give to {name}
  heal: Heal {name}
  aim: Shoot
  shoot: Shoot {way}
  shoot-hero: Shoot {name}
on-card: {give: Give, use: Use, equip: Wear, take: Take, heal: Heal}
way: {north: north, east: east, south: south, west: west}
shot: "{dice} for {ap} action {ap|point|points}"
blast: Ouch!

do:
  place: Pick a lit place for the {item}
  aim: Aim the {item} at a lit target
  heal: Pick someone to heal
  excess: Too much to carry! {n|One thing has|Some things have} to go
  ring: Pick up the Ring from the floor!

excess: "{name}’s pack only holds {size}. Let go of {n} {n|thing|things}."
loot: "{name} helped, and picks one to keep!"
found: "{name} finds…"

refusal:
  stray: Drop it on a lit place.
  excess: First make room in the pack.
  take-first: Put it in your pack first.
  out-of-line: Shots fly straight through doors, up to {n} tiles. Aim at a lit target.

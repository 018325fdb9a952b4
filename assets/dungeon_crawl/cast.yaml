# Heroes, in the order they are offered. Zip is the defense dice, and `attack` is the weapon.
heroes:
  smackalot:
    name: Smackalot
    title: Human warrior
    blurb: Big sword, bigger heart. The easy hero to start with.
    art: crawl/hero-smackalot
    beef: 3
    zip: 2
    smarts: 5
    health: 7
    rages: 2
    abilities:
      attack: {name: Broadsword, note: 4 dice at a monster next to you, icon: crawl/icon-attack, dice: 4}
      rage: {name: Rage, note: 4 dice that hit on 3 or more, icon: crawl/icon-rage, dice: 4, hits-on: 3, cost: rage}
  chunk:
    name: Chunk
    title: Dwarf rogue
    blurb: Slings stones, disarms traps and grumbles about both.
    art: crawl/hero-chunk
    beef: 2
    zip: 3
    smarts: 5
    health: 7
    abilities:
      attack: {name: Dagger, note: 2 dice at a monster next to you, icon: crawl/icon-dagger, dice: 2}
      sling: {name: Sling, note: "3 dice across the room, not up close", icon: crawl/icon-sling, dice: 3, reach: afar}
      disarm: {name: Disarm, note: Break a trap. Miss and it springs, icon: crawl/icon-disarm}
  fleming:
    name: Fleming
    title: Elf sorcerer
    blurb: Ten fiery spells. Bruises like a peach.
    art: crawl/hero-fleming
    beef: 1
    zip: 3
    smarts: 10
    health: 4
    spells: 10
    abilities:
      attack: {name: Dagger, note: 1 die at a monster next to you, icon: crawl/icon-dagger, dice: 1}
      flare: {name: Flare, note: 3 dice at any monster in the room, icon: crawl/icon-flare, dice: 3, reach: room, cost: spell}
      fireball: {name: Fireball, note: 1 die at every monster in the room, icon: crawl/icon-fireball, dice: 1, reach: room, cost: spell}
  facepunch:
    name: Father Facepunch
    title: Human cleric
    blurb: Heals himself, hammers monsters and never ducks.
    art: crawl/hero-facepunch
    beef: 2
    zip: 1
    smarts: 7
    health: 7
    spells: 7
    abilities:
      attack: {name: Mace, note: 2 dice at a monster next to you, icon: crawl/icon-mace, dice: 2}
      hammer: {name: Divine Hammer, note: 3 dice at a monster next to you, icon: crawl/icon-hammer, dice: 3, cost: spell}
      heal: {name: Heal, note: Roll a die and heal that much, icon: crawl/icon-heal, cost: spell}

# What a hero with each picture holds. It can be moved in the studio.
gear:
  crawl/hero-smackalot: [crawl/gear-broadsword]
  crawl/hero-chunk: [crawl/gear-sling]
  crawl/hero-fleming: [crawl/gear-flame]
  crawl/hero-facepunch: [crawl/gear-mace]

# What every hero can do.
actions:
  move: {name: Move, note: Up to 6 steps a turn, icon: crawl/icon-move}
  open: {name: Open a door, note: "Free, even in mid-move", icon: crawl/door-closed}
  search: {name: Search, note: Look for traps and secret doors, icon: crawl/icon-search}
  treasure: {name: Treasure, note: Look for loot in this room, icon: props/chest}
  drink: {name: Drink a potion, note: Get back 5 health. Not an action, icon: props/potion}
  wait: {name: Wait, note: Keep the potion for later, icon: props/icon-hourglass}
  end: {name: End turn, note: All done for now, icon: props/icon-check}

# Monsters for any scenario. Beef is the attack dice, and `sign` marks one on a map.
monsters:
  goblin:
    name: Goblin
    blurb: Small, loud and rarely alone.
    sign: G
    art: figures/goblin
    beef: 1
    zip: 2
    smarts: 3
    health: 1
  orc:
    name: Orc
    blurb: Hits hard, and falls over just as hard.
    sign: O
    art: figures/orc
    beef: 3
    zip: 2
    smarts: 4
    health: 1
  tormagan:
    name: Tormagan
    blurb: All bones and no manners.
    sign: S
    art: crawl/tormagan
    beef: 7
    zip: 2
    smarts: 2
    health: 2
    is-boss: true
    has-terror: true
    gentle-health: [2, 8, 8, 9]  # against 1, 2, 3 and 4 heroes
    standard-health: [2, 12, 12, 14]

heroes:
  granny:
    health: 9
    spells: 3
    abilities:
      attack: {name: Umbrella}
      scold: {dice: 5, reach: room, cost: spell}
monsters:
  wasp: {beef: 2, zip: 1}
  goblin: {health: 2}

do:
  rest: Hand a Rest Die to a hero to heal the team.
  shop: Drag something from the stall to a hero, or go to sleep.
  give: Give it to a hero.
  sleep: Time for bed!
shelf:
  snacks: Snacks
  weapons: Weapons
  gear: Gear
  foils: Foils
  crafting: Crafting
  lessons: Lessons
sign:
  snacks: Hungry heroes lose Sync. Pack a picnic!
  weapons: Hold the end that isn’t pointy.
  gear: Everything a hero forgot to pack.
  foils: Each one works once. So shiny!
  crafting: Pay in Materials, then roll to make it.
  lessons: One lesson a night. No homework!
stray:
  ware: Drop it on a hero.
  die: Hand the die to a hero.
price:
  buy: Its price, in Bytes
  train: Its price, in Bytes
  craft: Its price, in Materials
  sell: The Bytes that you get for one
rest-dice: "{n} Rest {n|Die|Dice}"
day: "Day {day} of {last}"

# The names of things, and what they do.
skill:
  strength: {name: Strength, note: "Lifting, hauling and holding on."}
  perception: {name: Perception, note: "Looking, listening and tiptoeing."}
  savvy: {name: Savvy, note: Knowing things.}
  craft: {name: Craft, note: "Making, mending and steering."}
  cunning: {name: Cunning, note: "Talking people into things."}
status:
  venom: {name: Venom, note: An itchy bite. Lose 1 health as each turn starts.}
  frightened: {name: Frightened, note: Can’t attack.}
  weakened: {name: Weakened, note: Wobbly. Every skill is 2 lower.}
  madness: {name: Madness, note: Dizzy. Lose 1 health after helping in a challenge.}
  low-morale: {name: Low Morale, note: Glum. Helping in a challenge costs 1 more command.}
use:
  skill: {name: skill, does: "+{n} {skill}", when: "Use it after fate is drawn for {skill}."}
  redraw: {name: redraw, does: Redraw fate, when: Use it after fate is drawn.}
  accuracy: {name: accuracy, does: "+{n} accuracy", when: Use it when an attack falls short.}
  damage: {name: damage, does: "+{n} damage", when: Use it when an attack hits.}
  block: {name: block, does: "+{n} block", when: Use it when an enemy hits back.}
  stop: {name: stop, does: Block it all, when: Use it when an enemy hits back.}
  heal: {name: heal, does: "Heal {n}", when: Finish this first.}
  rest: {name: rest, does: "Remove {n} fatigue", when: Finish this first.}
  cure: {name: cure, does: "Cure {n} {n|status|statuses}", when: Finish this first.}
  repair: {name: repair, does: "Repair {n}", when: Finish this first.}
  draw: {name: draw, does: "Draw {n} {n|card|cards}", when: Finish this first.}
square:
  heart: {name: heart, note: "Cover every heart, and it pops."}
  bang: {name: bang, note: Each open bang adds 1 to its attack.}
  star: {name: star, note: Cover it to give a friend your synergy token.}
  ability: {name: swirl, note: "While it’s open, its ability works after each round."}
  blank: {name: blank, note: Only a way across.}
amount:
  coins: "{n} {n|coin|coins}"
  materials: "{n} {n|material|materials}"
  xp: "{n} XP"
  command: "{n} command"
  cards: "{n} {n|card|cards}"
  fatigue: "{n} fatigue"
effect:
  coins: {up: "+{n} {n|coin|coins}", down: "−{n} {n|coin|coins}"}
  materials: {up: "+{n} {n|material|materials}", down: "−{n} {n|material|materials}"}
  xp: {up: "+{n} XP", down: "−{n} XP"}
  command: {up: "+{n} command", down: "−{n} command"}
  health: {up: "+{n} health", down: "−{n} health"}
  fatigue: {up: "{n} fatigue", down: "remove {n} fatigue"}
  ship: {up: "repair {n}", down: "{n} ship damage"}
room:
  gives: "{gains}. {deed}"
  bridge: Clear all used command.
  galley: A card for {n} less fatigue.
  deck: Fish for up to {n} {n|crate|crates}.
  quarters: Clear {n} used command.
  sick-bay: Heal {n}.
  hull: It only takes damage.
level:
  "1": "+1 {skill}"
  "2": "+{n} health and +1 damage"

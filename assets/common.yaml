# Words that every game uses.
common:
  and: "{first} and {last}"
  team: The team
  seat: Player {number}
need:
  at-most: "{n} or under"
  at-least: "{n} or more"
log:
  chose: "{name}: {label}."
  rolled: "{name} rolls {dice}."
  named-dice: "{dice} and gets {result}"
  higher-die: "{kept} (better than {dropped}){rest}"
  successes: "{name} rolls {dice}: {n} {n|success|successes}."
  made-it: "{rolled} That’s {need}: made it!"
  missed: "{rolled} That’s not {need}."

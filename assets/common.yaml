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
gift:
  health: health
  gold: gold
  coins: coins
  sync: Sync
  bytes: Bytes
  given: "A grown-up bends the rules. {name}: +{n} {what}, which makes {now}."
  out: "{name} is out of play, and only the game can bring them back."
  full:
    health: "{name} can’t get any healthier."
    money: "{name} can’t carry any more."
  too-early: Finish making your heroes first.
  too-late: This game is over.

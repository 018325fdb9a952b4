# The fight panel, and what the dice tray says about a round.
title: Fight!
beaten: Beaten!
duel: Betrayal!
bomb: Look out!
throw: Fight!
do:
  screen: Throw the dice to fight, or step away to escape
  real: Fight a round, or step away to escape
  cornered: No way out! Fight a round
  monster: Roll for the {monster}
loses: "{name} loses {n} health"
blocked: Gear blocked {n}
chance: "{n}% to win"
about-chance: If you fought this 100 times, with no more items, you would win about {n}.
mood: {good: Looks good, fair: Risky…, poor: Uh-oh!}
with-help: "Adds a die: {n}% to win"
call: "Call for help: {n}% to win"
nobody: Nobody can come to help.

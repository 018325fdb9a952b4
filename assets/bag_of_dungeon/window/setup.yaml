# What party setup says when an optional rule has no effect, by rule and difficulty.
no-effect:
  betrayal:
    gentle: On Gentle, heroes never fight each other.
# And what it says in a mode that leaves no choice, by mode and difficulty.
always:
  postal:
    standard: On Standard, postal heroes may fight over the Ring.
    gentle: On Gentle, heroes never fight each other.
# Beside the numbers on a hero's card.
stat: {health: Health, ap: Actions, combat: Combat}

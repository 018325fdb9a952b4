round: Round {n}
enemy: "{note} You need {defense} to hit it, and it hits for {attack}."
twin: "{name} {n}"
defense: "Defense {n}. Fate plus your weapon’s accuracy must reach it."
attack: "Attack {n}, counting each open bang. It hits for that much."
ability: "After each round, while its swirl is open: {does}."
weapon:
  accuracy: "Accuracy {n}. Add it to fate, to hit."
  damage: "Damage {n}. A hit covers that many squares."
  block: "Block {n}. An enemy hits back for that much less."
covered: This square is covered.
plasters: "{n} damage to place. Each covers one square."
token: "{name}’s action token. Each attack uses one. When they run out, the enemies pounce."
hits-back: It hits back for {n}!
blocked: Blocked!
damage: "{n} damage"

round: Round {n}
enemy: "{note} You need {defense} to hit it, and it hits for {attack}."
hits-back: It hits back for {n}!
blocked: Blocked!
damage: "{n} damage"

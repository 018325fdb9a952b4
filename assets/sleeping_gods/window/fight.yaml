round: Round {n}
enemy: "{note} You need {defense} to hit it, and it hits for {attack}."
tokens: Each attack uses a token. When they run out, the enemies pounce.
hits-back: It hits back for {n}!
blocked: Blocked!
damage: "{n} damage"

heroes:
  quackers:
    name: Sir Quackers
    kind: fighter              # or dwarf, elf, healer, barbarian or halfling
    art: pictures/duck.svg     # one picture can serve in any game

monsters:
  tub-shark:
    name: Tub Shark
    art: pictures/tub-shark.png   # a crayon drawing works as well as anything
    health: 9
    dice: 2                       # it rolls this many dice...
    bonus: 1                      # ...and adds this
    entrance: A Tub Shark stomps in. Nobody has told it that sharks can’t walk.

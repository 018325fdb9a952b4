# The help shown by F1. Each line is a paragraph.
rules:
  basics: |-
    Find the Ring, beat the Red Dragon at the exit, and carry the Ring out. You have three lives.
    Moving one tile costs 1 action point (AP). Wearing, dropping, picking up and giving items are free. Your pack holds 4.
    In a fight, you and the monster both roll. The lower total loses the difference in health. If your two dice match, they count double. Shields and armor block damage, but 1 always gets through.
    Before the first round you can call a friend, who walks over, adds a die and gives up their next turn. Escaping costs 1 AP and 1 health. A fight ends your turn.
    A shot flies in a straight line through doors. A monster that survives it charges at you.
    Spikes: roll 3 or more, or lose 2 health. Rocks fall once, for one die of damage. The pool heals each hero fully, once.
    At 0 health you lose a life, drop your things and go back to the start.
    Heroes who get out score the health of the monsters they beat, 10 for each life left and 25 for the Ring.
  explore: |-
    Stand at a door that leads nowhere yet, and pull a tile from the bag for 1 AP. Turn it so that a door meets yours, and lay it.
    Step into a lair to meet its monster. Beating it wins items, and you will need them for the dragon.
    When the last tile is out, the exit and the Ring appear.
  ring: |-
    Beat the monster that guards the Ring, and pick it up.
    The dragon is very strong. Bring a friend, your best gear and a potion or two.
    The Ring must be out by the end of round 60.
  getaway: |-
    The Ring is out, so the team has won. Everyone else has one last turn to reach the exit and score.
  orders: |-
    Each player gives orders in secret. Then the computer plays them out, and the order of play moves on by one.
    Tiles turn over by themselves, so everyone has 2 AP less. The Ring appears with the last tile, and must be out by the end of turn 30.
    Others may move before you, so use “if… otherwise…” when it matters. Only a friend who has not had their turn yet can come to help.
    Items you find can be worn and used from the next turn. In a standard game, heroes may attack each other once the Ring appears.
  play-out: |-
    Everyone’s packing comes first. Then the heroes follow their orders, one at a time.
    A fight, a wall or running out of AP ends a hero’s orders. Any other order that can’t be done is skipped, and the report says why.

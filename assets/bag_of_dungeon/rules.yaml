# The help shown by F1. Each line is a paragraph.
rules:
  basics: |-
    Find the Ring, beat the Red Dragon at the exit, and carry the Ring out. You have three lives.
    Moving one tile costs 1 action point. Wearing, dropping, picking up and giving items are free. Your pack holds 4.
    Two little dice and “+1” on a card mean: roll two dice, and add 1. On paper that is “2d6+1”.
    In a fight, you and the monster both roll. The lower total loses the difference in health. If your two dice match, they count double. Shields and armor block damage, but 1 always gets through.
    Before the first round you can call a friend, who walks over, adds a die and gives up their next turn. Escaping costs 1 action point and 1 health. A fight ends your turn.
    A shot flies in a straight line through doors. A monster that survives it charges at you.
    Spikes: roll 3 or more, or lose 2 health. Rocks fall once, for one die of damage. The pool heals each hero fully, once.
    At 0 health you lose a life, drop your things and go back to the start.
    Heroes who get out score the health of the monsters they beat, 10 for each life left and 25 for the Ring.
  explore: |-
    Stand at a door that leads nowhere yet, and pull a tile from the bag for 1 action point. Turn it so that a door meets yours, and lay it.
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
    Tiles turn over by themselves, so everyone has 2 action points less. The Ring appears with the last tile, and must be out by the end of turn 30.
    Others may move before you, so use “if… otherwise…” when it matters. Only a friend who has not had their turn yet can come to help.
    Items you find can be worn and used from the next turn. In a standard game, heroes may attack each other once the Ring appears.
  play-out: |-
    Everyone’s packing comes first. Then the heroes follow their orders, one at a time.
    A fight, a wall or running out of action points ends a hero’s orders. Any other order that can’t be done is skipped, and the report says why.
  about:
    tiles: |-
      Turn the tile until one of its doors meets a door of yours, and lay it on a lit spot. Its other sides need not match.
      You can only walk where a door meets a door, so try to join up with the neighbors too.
    fights: |-
      You roll two dice and add your bonus. If the two match, they count double. Then the monster rolls.
      The lower total loses the difference in health. Your shield and armor block some, but 1 always gets through.
      Before each round you can use an item marked !, or drag your hero to a lit tile to escape. That costs 1 action point and 1 health.
      Before the first round, you can call a friend to add a die.
      Beat the monster to win its health in points, and an item. A monster with over 10 health has two.
    helping: |-
      A helper walks over at once, adds one die to every roll, and misses their next turn.
      Only the fighter gets hurt. If the fighter falls or runs, the helper takes over.
      If the monster had two or more items, the helper picks one.
    shots: |-
      A shot flies straight through doors, and hits the first monster in range. Your roll comes off its health.
      If it survives, it charges! Everyone on your tile helps you for free.
      A bomb also hurts heroes on or next to the tile it lands on, so friends there get to say no.
    traps: |-
      On spikes, roll 3 or more, or lose 2 health. Armor doesn’t help.
      From the tile next door, spend 1 action point and roll 3 or more to disarm them for good.
      Loose rocks fall once, on the first visitor, for one die of damage. Your shield and armor block some.
    healing: |-
      Once a turn, a healer can spend 1 action point to heal anyone on the same tile by one die. It works in a fight too.
      Nobody heals past full health.
    items: |-
      You can wear one weapon, shield, armor and pair of boots. Your pack holds 4 more things. The Ring needs no room.
      With too much in your pack, wear something, drink a potion, or drop something. What you drop stays on the tile for anyone to pick up.
    route: |-
      Drag your hero along the lit tiles. Each step costs 1 action point. Nothing really moves until everyone has sealed a letter.
      Walking into a monster starts a fight, and that ends your walk.
      “Add a step” lets you pick things up, shoot or drink on the way. Tap a step to take it back.
      Others may move before you. “If… otherwise…” gives you two routes, and picks one when your turn comes.
    fight-plan: |-
      Fights play out by themselves, so say now what you want to do in one.
      Before each round, every line of your plan that is true is done once, from the top. “When?” changes a line’s “if”.
      Only a friend who goes after you this turn can come to help.
    answers: |-
      A friend who goes before you may call for help. If you say yes and can get there, you add a die, and your own route is skipped.
      A friend must ask before throwing a bomb that would hurt you, until heroes may fight over the Ring.
    packing: |-
      Everyone packs before anyone moves. What you find during a turn can be worn and used from the next.
      Your pack holds 4. If there is more, the newest things fall out.
      You can give things to a friend on your tile.
    talk: |-
      What you tell everyone is printed in the next report.
      A whisper arrives only if you both end the turn on the same or joined tiles. It shows at the top of their next letter.

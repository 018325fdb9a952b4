Sock Monster:
  plural: Sock Monsters
  text: It has eleven feet, and none of them match.
  art: dot/mob-varmit
  dice: [2d4, d4x2]
  morale: 5
  weak: [solar]
  drop: {items: [odd-sock]}

# The help shown by F1. Each line is a paragraph. A room's own `help` goes before `room` or `corridor`.
rules:
  basics: |-
    On your turn, take up to 6 steps and one action. Act first and you keep all your steps. Act after a step and you stop there.
    Each die showing 4, 5 or 6 is a success. Each defense success blocks one attack success. The rest are damage.
    Steps are never diagonal. You can pass through friends, but not monsters. Opening a door and drinking a potion are free.
    At 0 health your Life Potion puts you back to 1. It works once.
    After the heroes, each monster walks toward the nearest hero and attacks. Find the prize to win. If every hero falls, you lose.
  party: |-
    Each player picks a different hero. Smackalot is the easy start.
    More heroes meet more monsters. In a gentle game, a fallen hero gets up again when combat ends.
  room: |-
    While any monster is on the board you are in combat, and nobody can search.
    Search: roll a die. A success finds this room’s traps and secret doors. Each hero gets one try, or more if no door is left to open.
    Treasure: no roll, once a room for the whole party.
  corridor: |-
    While any monster is on the board you are in combat, and nobody can search.
    Search: roll a die. A success finds this corridor’s traps and secret doors. Each hero gets one try, or more if no door is left to open.
    Corridors never hold treasure.
  help:
    fight: |-
      Throw the attack dice and the defense dice. Each defense success blocks one attack success. Each one that gets through takes 1 health.
      Rage hits on 3 or more. A Fireball throws one die, and on a success every monster in the room defends against it.
      A spell or a rage is used up even if it misses.
    traps: |-
      A trap stops the hero who steps on it, and attacks once. Your defense dice can block it.
      Search a room to find its traps first, and walk around them.
      A hero who can disarm stands next to the trap and throws one die. On a miss, it springs.
    healing: |-
      The party shares its Healing Potions. One gives back 5 health, and is not your action.
      If you were hurt since your own turn, you may also drink just before a monster attacks you.
      Heal costs a spell and your action. Throw one die, and get back that much health.
    terror: |-
      Some monsters make a horrible face on every other turn, and throw one die.
      On a success, the nearest hero is frightened. That hero’s next attack has half its dice, rounded down.
help:
  fight: {title: Fighting}
  traps: {title: Traps}
  healing: {title: Getting health back}
  terror: {title: Repulsive Terror}

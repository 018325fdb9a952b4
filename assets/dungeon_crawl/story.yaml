# What every scenario says. A list holds alternatives, which are taken in turn.
party:
  title: Choose Your Heroes
  prompt: Who will you be?
ending:
  won: {title: Victory!}
  lost: {title: Flattened!}
difficulty:
  gentle: {title: Gentle, note: Fallen heroes get back up}
  standard: {title: Standard, note: Fallen heroes stay down}

turn:
  both: You have {n} {n|step|steps} and an action.
  action: You have an action left.
  steps: You have {n} {n|step|steps} left.
  nothing: No steps or action left.
  drink: "{monster} is about to attack. Drink a potion first?"
option:
  move: Move to {x},{y}
  open: Open the door at {x},{y}
  disarm: Disarm the trap at {x},{y}
  attack: "{ability} on {monster}"
  odds: "{attack} {attack|die|dice} against {defense}: {percent}% to wound"
  crosses-trap: Crosses a trap!
need:
  each-die: Each die needs
  one-die: The die needs
roll:
  attack: Attack on {target}
  defense: Defense against {n} {n|success|successes}
  fireball: Fireball
  heal: Heal
  search: Search
  disarm: Disarm
  terror: Repulsive Terror
  the-trap: The trap

barred:
  taken: Another player has this hero.
  acted: You have used this turn’s action.
  no-steps: You have no steps left.
  boxed-in: There is no empty square in reach.
  no-spells: You are out of spells.
  no-rage: You are all out of rage.
  no-monsters: There are no monsters around.
  none-in-room: No monster is in this room.
  not-adjacent: You need to be next to it.
  other-room: You need to be in the same room.
  too-close: Too close! A sling needs room to swing.
  out-of-reach: You can’t get there this turn.
  in-the-way: "{name} is next to that door, and can open it."
  no-target: There is nothing there to do that to.
  no-ability: This hero can’t do that.
  full-health: You are at full health.
  no-potions: The party has no Healing Potions.
  no-traps: You know of no trap to disarm.
  no-doors: You know of no closed door.
  combat: Not with monsters around!
  doorway: Step out of the doorway first.
  searched: You have already searched here.
  corridor: Nobody keeps treasure in a corridor.
  looted: This room has been checked for treasure.

happened:
  turn: "Round {round}: {name} has {n} steps and an action."
  walked: "{name} takes {n} {n|step|steps}, and has {left} left."
  stops: "{name} acts after walking, and so has no steps left."
  approaches:
    - "{monster} stomps toward {name}."
    - "{monster} hurries toward {name}, puffing."
  missed:
    - Whoosh! That misses {name} completely.
    - "{name} feels a pleasant breeze."
    - A miss! {name} didn’t even have to duck.
  blocked:
    - Clang! {name} blocks it.
    - "{name} ducks just in time."
    - "{name} hops out of the way."
  wounded:
    - Oof! {name} takes {n} damage and has {health} health left.
    - Bonk! {name} takes {n} damage and has {health} health left.
  felled: "{name} takes {n} damage and has no health left."
  spells-left: "{name} has {n} {n|spell|spells} left."
  rages-left: "{name} has {n} {n|rage|rages} left."
  defeated:
    - "{name} sees stars and is out of the fight."
    - "{name} falls over and decides to stay there."
    - "{name} suddenly remembers a dentist appointment."
    - "{name} gives up and goes home for a nap."
  boss-defeated: "{name} wobbles, spins around twice and topples with a tremendous clatter!"
  combat-over:
    - All is quiet. Now you can search.
    - That was the last one. Time to look around!
  life-potion: "{name} is down… but the Life Potion pops its own cork! Back up with 1 health."
  fell: "{name} is knocked out, and snoring."
  returned: "{name} wakes up with 1 health. “Did we win?”"
  drank: Glug, glug. It tastes like socks, but {name} gets back {n} health.
  healed: "{name} glows like a night-light and gets back {n} health."
  frightened: "{monster} makes a truly repulsive face. {name} is frightened: half dice on the next attack!"
  unafraid: "{monster} makes a horrible face. {name} has seen worse at breakfast."
  shaky: "{name} attacks with knocking knees and half the dice, and then feels braver."
  too-shaky: "{name} is shaking too much to roll any dice, but feels braver for trying."
  fireball: FWOOM! The whole room smells of toast.
  fizzled: Pfft. The fireball is more of a warm sneeze.
  stepped-on-trap: Click. “Uh-oh,” says {name}. It’s a trap!
  fumbled: "{name} pulls the wrong spring. Sproing!"
  disarmed: "{name} jams the trap with a spoon. It is harmless now."
  search-failed:
    - "{name} gets dust up the nose and can’t be sure of anything."
    - "{name} is distracted by an interesting beetle. Something could still be hidden."
  all-clear: "{name} checks every crack. No traps or doors are hidden here."
  traps-found: "{name} spots {n} {n|trap|traps}. Watch your step!"
  secret-door: "{name} leans on a loose brick. A secret door!"
  no-treasure:
    - "{name} finds one old sock. No treasure here."
    - "{name} finds some very fine dust. No treasure here."
  shortcut: You have been here before. It’s a shortcut!

status:
  key: "# wall, = furniture, + door, / open door, < stairs, ! trap, _ spent trap"
  hero: "{number} {name} at {x},{y}: {details}"
  fallen: "{number} {name} is knocked out"
  health: health {health}/{full}
  spells: "{n} {n|spell|spells}"
  rages: "{n} {n|rage|rages}"
  life-potion: Life Potion
  frightened: frightened
  monster: "{sign} {name} at {x},{y}: health {health}, attack dice {attack}, defense dice {defense}"
  supplies: The party has {potions} Healing {potions|Potion|Potions} and {gold} gold.

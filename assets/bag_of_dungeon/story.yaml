# What the game says. A list holds alternatives, which are taken in turn.
explore: {title: Build the Dungeon}
ring: {title: Fetch the Ring}
getaway: {title: Run for It!}
orders: {title: Sealed Orders}
play-out: {title: The Turn Plays Out}
about:
  tiles: {title: Laying a Tile}
  fights: {title: Fights}
  helping: {title: Helping a Friend}
  shots: {title: "Bows, Fireballs and Bombs"}
  traps: {title: Spikes and Rocks}
  healing: {title: Healing}
  items: {title: Your Things}
  route: {title: Drawing a Route}
  fight-plan: {title: Planning for a Fight}
  answers: {title: Answering Friends}
  packing: {title: Packing}
  talk: {title: News and Whispers}
ending:
  won: {title: The Ring Is Out!}
  lost: {title: Back in the Bag!}
difficulty:
  gentle: {title: Gentle, note: Monsters never heal}
  standard: {title: Standard, note: Monsters heal if you run}
mode:
  table: {title: Table, note: Take turns and lay tiles}
  postal: {title: Postal, note: "Secret orders, for 3 or 4"}
switch:
  betrayal: {title: Betrayal, note: "With it on, heroes may fight over the Ring"}

story:
  opening:
    table: Somebody put a whole dungeon in a bag, and a Ring in the dungeon. Pull out every tile, find the Ring, and get it past the dragon.
    postal: The dungeon is already built, but it’s very dark. Give your orders in secret, find the Ring, and get it past the dragon.
  ring: The last tile is out, and something twinkles on M{number}. The Ring! Fetch it, beat the dragon, and walk out of the exit.
  ring-betrayal: The last tile is out, and the Ring twinkles on M{number}. It whispers, “Why share?” From now on, heroes may attack each other.
  dragon-slain: "The Red Dragon looks at {name}, remembers a dentist appointment, and flaps away. The exit is open to whoever has the Ring!"
  getaway: "{name} is out with the Ring, and the dungeon starts folding itself up! Everyone else has one last turn to reach the exit."
  won: Everyone tumbles out into the sunshine. Behind you, the dungeon folds itself neatly back into its bag.
  won-some: The Ring is out, and the dungeon folds itself back into its bag. Whoever missed the exit is shaken out later, with the crumbs.
  scores: "Top score: {names}. Team score: {team}."
  too-late: Somebody pulls the drawstring. Time’s up! You are all shaken out later, with the crumbs, but without the Ring.
  all-out: That was everybody’s last life. The monsters carry you outside, give you a cookie each, and say to come again soon.

happened:
  no-items: The item bag is empty. There is only fluff.
  fell:
    - "{name} sees stars, and wakes up at the start."
    - "{name} is carried back to the start on a tea tray."
    - "{name} takes a sudden nap, and comes to at the start."
  out: "{name} has had quite enough, and goes to lie down."
  washed-up: The dragon sneezes {name}’s things all the way to the pool.
  tiptoed: "{name} tiptoes between the spikes."
  spiked:
    - Ouch! {name} finds a spike the hard way.
    - "{name} hops around on one foot."
  hard-head: Bonk! The rocks bounce off {name}. One of them says sorry.
  still-spiky: The spikes are still spiky.
  slain:
    - The {monster} gives up and goes home.
    - The {monster} waves a little white sock.
    - The {monster} remembers it left the oven on.
    - The {monster} stomps off to write a complaint.
  fled:
    - "{name} shouts “Look, a duck!” and runs."
    - "{name} bravely leaves."
  secret-door: Creak! A secret door opens in the far north.
  exit: The bag is empty, except for the exit. Lay it!
  countdown:
    table: "The bag is closing! {n} {n|round|rounds} left."
    postal: "The bag is closing! {n} {n|turn|turns} left."

ask:
  turn: You have {n} action {n|point|points}.
  no-ap: No action points are left. Items are still free to move.
  lay: You pulled out {tile}. Where does it go?
  fight: The {monster} has {health} health. What now?
  excess: Your pack is too full. What goes?
  accept: "{name} needs help against the {monster}. Will you come?"
  loot: You helped, so pick your share.
  bomb: "{name}’s bomb would hurt you too. Is that all right?"
  orders: Give your orders for turn {n}. You have {ap} action {ap|point|points}.
  whisper: "{name} whispers: “{text}”"

option:
  end: End turn
  draw: Pull a tile from the bag
  lay: "Lay it to the {way}, {doors}"
  move: Move {way}
  move-anywhere: Move anywhere else
  step: Move {way}
  fight: Fight a round
  tag: Call {name} for help
  escape: Escape {way}
  equip: Put on the {item}
  unequip: Take off the {item}
  drop: Drop the {item}
  take: Pick up the {item}
  give: Give the {item} to {name}
  use: Use the {item}
  aim: Aim the {item}
  shoot: Fire the {item} {way}
  shoot-hero: Fire the {item} at {name}
  disarm: Disarm the spikes to the {way}
  heal: Heal {name}
  attack: Attack {name}
  drink: Drink at the pool
  leave: Leave with the Ring
  accept: {"yes": I’m coming!, "no": Not this time}
  bomb: {"yes": Throw it!, "no": "No, thank you"}
note:
  accept: {"yes": Adds a die. Uses up your next turn., "no": You keep your next turn.}
  bomb: {"yes": "You take the damage too, less your block.", "no": The bomb stays in its pack.}

barred:
  no-ap: There are not enough action points left.
  too-far: That’s too far, or a monster is in the way.
  no-way: There is no open way there.
  no-doorway: Walk to a door that leads nowhere yet.
  bag-empty: The bag is empty.
  bystander: A hero drawn in by a shot can’t spend action points.
  too-new: It was only just found, and can’t be used until next turn.
  not-held: That is not in the pack.
  not-worn: That can’t be worn.
  worn-already: It is on already.
  not-wearing: That is not being worn.
  not-here: It is not on this tile.
  guarded: The monster is sitting on it.
  pack-full: The pack is full.
  their-pack-full: Their pack is full.
  yourself: That takes two different heroes.
  apart: They are not on the same tile.
  automatic: It works by itself when it is needed.
  not-usable: It doesn’t work that way.
  unhurt: There is nothing to heal.
  no-fight: It only works in a fight.
  in-fight: Not with a monster right here!
  working-already: One is working already.
  home-already: This is a start tile already.
  not-a-shot: That can’t be fired.
  no-target: No monster is in range in a straight line.
  safe-start: Nobody fights on a start tile.
  friends: Heroes are all on one team.
  no-spikes: There are no spikes there.
  no-healer: Only a healer can do that.
  healed-already: A healer heals once a turn.
  no-pool: The pool is not here.
  drunk-already: The pool has one drink for each hero.
  no-exit: The exit is not here.
  exit-guarded: The exit is still guarded.
  no-ring: Nobody leaves before the Ring does.
  monster-there: A monster lives there.
  last-health: Escaping costs 1 health, and that’s the last one.
  gone: They are not in the dungeon.
  helping-already: They are helping already.
  helped-already: They have already given up a turn to help.
  has-gone: They have already had their turn.
  too-far-to-help: They can’t get there in time.

need:
  dodge: To dodge the spikes
  disarm: To disarm the spikes
roll:
  spikes: Dodge the spikes
  rocks: Falling rocks
  disarm: Disarm the spikes
  heal: Healing for {name}
  shot: "{item} damage"
  fight: Fight the {monster}
  duel: Attack {name}
  answer: Against {n}
  ring: Which M tile has the Ring?

comma: "{first}, {last}"
dice: {plain: "{n} {n|die|dice}", with-bonus: "{n} {n|die|dice} plus {bonus}"}
the-monster: the {monster}
the-monster-first: The {monster}
direction: {north: north, east: east, south: south, west: west}
tile:
  start: a start
  plain: a passage
  lair: lair M{number}
  item: a treasure chest
  spikes: spikes
  rocks: loose rocks
  pool: the pool
  exit: the exit
tiles:
  start: "{n} starts"
  plain: "{n} passages"
  item: "{n} treasure chests"
  spikes: "{n} sets of spikes"
  rocks: "{n} piles of loose rocks"
  pool: "{n} pools"
# By a tile's doors: 1 north, 2 east, 4 south, 8 west.
doors:
  1: with a door north
  2: with a door east
  3: with doors north and east
  4: with a door south
  5: with doors north and south
  6: with doors east and south
  7: with a wall west
  8: with a door west
  9: with doors north and west
  10: with doors east and west
  11: with a wall south
  12: with doors south and west
  13: with a wall east
  14: with a wall north
  15: with doors all around

log:
  round: {table: "Round {n}.", postal: "Getting ready for turn {n}."}
  orders-opened: The orders for turn {n} are opened.
  turn: It is {name}’s turn.
  missed-turn: "{name} spent this turn helping."
  laid: "{name} lays {tile}. The bag has {n} left."
  revealed: "Near {name}: {tiles}."
  stepped: "{name} moves {way}, and has {left} action {left|point|points} left."
  onto-spikes: "{line} Spikes!"
  ap:
    tile: "{name} spends {n} action {n|point|points} on a tile, and has {left} left."
    disarm: "{name} spends {n} action {n|point|points} on the spikes, and has {left} left."
    heal: "{name} spends {n} action {n|point|points} on healing, and has {left} left."
    item: "{name} spends {n} action {n|point|points} on an item, and has {left} left."
    shot: "{name} spends {n} action {n|point|points} on a shot, and has {left} left."
    attack: "{name} spends {n} action {n|point|points} to attack, and has {left} left."
    escape: "{name} spends {n} action {n|point|points} to escape, and has {left} left."
    fight: "The fight uses up {name}’s last {n} action {n|point|points}."
  refilled:
    turn: "{name} gets {n} action {n|point|points}."
    repaid: "{name} pays back a borrowed action point, and gets {n}."
    help: "{name} has {n} action {n|point|points} to get there."
    boots: "After changing boots, {name} has {n} action {n|point|points}."
  boost:
    brew: "{name} gets +{n} until this fight ends, and rolls {dice}."
    smoke: "{name}’s next escape is free."
    smoke-gone: "{name} slips away in the smoke, for free."
  # Each of these adds to another line.
  rage: "{line} Grr! That makes the roll {dice}."
  calm: "{line} The rage is over, so the roll is {dice}."
  now-rolls: "{line} The roll is now {dice}."
  now-blocks: "{line} Gear now blocks {n}."
  now-faster: "{line} They add {n} action {n|point|points} to each new turn."
  ring-points: "{line} It is worth {n} points."
  escaped: "{name} escapes {way}."
  borrowed: "{name} borrows an action point from next turn."
  jumped: "{name} jumps to a start tile."
  skipped: "{name} skips “{what}.” {why}"
  spent:
    item: "{name} opens the chest."
    spikes: "{name} disarms the spikes for good."
    rocks: Rocks fall on {name}!
  hurt: "{name} loses {n} health, and has {health}."
  hurt-blocking: "{name} blocks {blocked}, loses {n} health, and has {health}."
  healed:
    potion: "{name} heals {n}, and has {health}."
    healer: "{name} heals {n}, and has {health}."
    pool: "{name} drinks at the pool, and is back to {health}."
    feather: "{name} pops back up with {health} health!"
  life-lost: "{name} loses a life and {points} points, has {n} {n|life|lives} left, and starts again with {health} health."
  out: "{name} has no lives left, and is out."
  left: "{name} escapes from the dungeon."
  left-with-ring: "{name} escapes with the Ring!"
  fight: "{name} faces the {monster}, which has {health} health."
  charge: "The {monster} charges at {name}, with {health} health left!"
  tagged: "{name} answers the call for help."
  refused: "{other} calls for help, but {name} doesn’t come."
  joined: "{name} joins the fight, and adds a die."
  took-over: "{name} takes over the fight."
  tied: It’s a tie.
  monster-hurt: The {monster} loses {n} health, and has {health}.
  monster-healed: The {monster} heals back to {health}.
  slain: "{name} beats the {monster}, for {n} points."
  shot: "{name} fires the {item} at {target}."
  no-bomb: "{name} would be hurt, and says no to {other}’s bomb."
  betrayed: "{name} turns on {other}!"
  press: "{name} says: “{text}”"
  item:
    draw: "{name} finds the {item}."
    appear: The Ring appears on M{number}.
    equip: "{name} puts on the {item}."
    unequip: "{name} packs the {item}."
    take: "{name} picks up the {item}."
    drop: "{name} drops the {item}."
    lose: "{name} loses the {item}."
    give: "{name} gives the {item} to {other}."
    share: "{other} gets the {item} for helping."
    use: "{name} uses up the {item}."

report:
  setting-out: Setting out
  packing: Packing
  revealed: Newly revealed
  countdown: Hurry!
  ending: The end
  stayed: "{name} stays put."
  walked: "{name} walks {way}, and has {left} action {left|point|points} left."

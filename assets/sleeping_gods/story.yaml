# What the rules say and ask. The storybook itself is in campaign.yaml, events.yaml and page-N.yaml.
ending:
  won: {title: Sweet Dreams!}
  lost: {title: Wide Awake!}
difficulty:
  gentle: {title: Gentle, note: Every target is 1 lower}
  standard: {title: Standard, note: A defeat costs you time}
switch:
  brutal: {title: Brutal, note: "With it on, one defeat ends the voyage"}

story: {title: The Storybook}
ship: {title: The Dormouse}
event: {title: Event}
sea: {title: The Quilted Sea}
market: {title: The Market}
port: {title: In Port}
challenge: {title: Challenges}
fight: {title: Fights}
health: {title: Health and Fatigue}
damage: {title: Ship Damage}
cards: {title: Cards and Weapons}

team-of: Team {name}
place: "{title} ({number})"
ability-card: "{skill} card"
need-of: "{skill} {n}"
list: "{first}, {last}"
sentences: "{first} {last}"
pay: Costs {list}
fight-with: "Fight: {list}"
weapon: "Accuracy\_{accuracy}, damage\_{damage}, block\_{block}"

ask:
  room: Move Nibbles the mouse to a new room.
  clear: "Clear {n} command. From what?"
  galley: Swap a card for soup? It removes {n} fatigue.
  search: Fish for up to {n} {n|crate|crates}, and keep one. All their damage counts.
  hand: A hand holds only {n} cards. Which one goes?
  wearer: Who gets the {card}?
  replace: "{name} has two cards. Which one goes?"
  holder: Who holds the {card}?
  action: "What now? You have {n} {n|action|actions} left."
  story: What do you do?
  crew: "{skill} {n}. Who helps? Each gets 1 fatigue."
  helmsman: Who steers? Craft takes you farther, for 1 fatigue.
  fate: "You are {n} short. Spend something?"
  sail: "Sail up to {n} {n|region|regions}."
  hurt: The crew lose {n} health. Who takes it?
  heal: The crew get {n} health back. Who needs it?
  tire: The crew get {n} fatigue. Who takes it?
  rest: Remove {n} fatigue. Who needs a nap?
  patient: Who gets {n} health back?
  afflict: "Someone gets {status}. Who?"
  cure: What should be cured?
  dent: The ship takes {n} damage. Where?
  repair: Repair {n} damage. Where?
  market: Buy whatever you like.
  port: Rest, repair, or spend XP.
  tow: Two ports are just as near. Which one?
  fight: "Who attacks? You have {n} {n|attack|attacks} left."
  target: What does {name} attack?
  cover: "Cover {n} {n|square|squares}."
  harder: Hit harder, and cover more?
  synergy: "A star! Who gets {name}’s token for +2 {kind}?"
  counter: "It hits back at {name} for {n}! Spend something?"
  victim: "{enemy} pounces for {n}. Who takes it?"
  totem: "{name} glows. Cover any square."

action:
  travel: {name: Set sail, note: Fate says how far.}
  market: {name: Market, note: Buy weapons and tools.}
  port: {name: Port, note: "Rest, repair, level up."}
  wait: {name: Take it easy, note: Gain 1 command.}

option:
  explore: Explore {place}
  leave: Back to the ship
  back: Never mind
  skip: No thanks
  evenly: Share it out
  draw: Draw fate
  join: "{name} helps (+{n})"
  drop: "{name} stays out"
  accept: Let it go
  go: "{region}: {places}"
  go-through: "Through: {hazards}"
  stay: Stay here
  search: Fish one out
  keep-find: Keep {list}
  discard: Discard a {card}
  boost: Play a {card} for +1
  equip: Equip a {card}
  replace: The {card}
  give: Pass on {name}’s {card}
  end: Put an end to {title}
  cure: "{name}: {status}"
  synergy: "{name}’s synergy token"
  attack: "{enemy}, with the {weapon}"
  cover: "{enemy}: {square} in row {y}, column {x}"
  waive: Skip my attacks
  enough: That’s enough
  keep: Keep it
  take: Take the hit
  inn: Sleep at the inn
  inn-note: Everyone heals {health} and loses {rest} fatigue.
  repair: Repair the {room}
  healer: Heal {name}
  level: Level up {name}

barred:
  price: That costs {amount}.
  fee: "{name} would need {n} command."
  spent: This has command on it. The Bridge or Quarters can clear it.
  down: "{name} has no health, and needs healing first."
  exhausted: "{name} has 2 fatigue, and is too tired."
  frightened: "{name} is Frightened, and can’t attack."
  busy: "{name} has attacked twice this round."
  apart: Each square must be beside one from this attack.
  hull: There’s nothing to do in the Hull but be damp.
  wrecked: The {room} is as broken as it can be.
  same-room: Nibbles has to move to a new room.
  far: That’s {away} regions away, and you can sail {n}.
  no-market: There is no market in this region.
  no-port: There is no port in this region.
  no-planks: You need a material or a coin to pay for that.
  slept: One night at the inn for each visit.
  needless:
    heal: Nobody is hurt.
    rest: Nobody is tired.
    cure: Nobody has a status.
    repair: The ship isn’t damaged.
    inn: Nobody is hurt or tired.

log:
  turn: "Turn {n}: {name} takes the wheel."
  gained: You get {amount}, and have {now}.
  lost: You give up {amount}, and have {now}.
  ship-damaged: The {room} takes {n} damage. The ship has {all} in all.
  ship-repaired: The {room} has {n} damage repaired. The ship has {all} in all.
  sailed: The Dormouse sails into {region}, in {page}.
  jumped: The Dormouse ends up in {region}, in {page}.
  action-used: "That takes an action, and leaves {n}."
  last-action: That takes the turn’s last action.
  explored: "Somewhere new! That makes {n} {n|place|places}."
  found: "A crate: {list}."
  wares: "For sale: {list}."
  no-wares: The market is sold out.
  event: "Event: {title}. {n} more to come."
  events-discarded: "Time slips by: {n} {n|event is|events are} discarded. {left} more to come."
  new-pass: "The events are dealt again. {n} more to come."
  finale: The events have run out.
  ongoing: "{title} stays until you put an end to it."
  ongoing-over: "{title} is over."
  ongoing-struck: "{title} is still going on."
  quest: "New quest: {title}, at {place}."
  quest-done: "Quest finished: {title}."
  noted: "In the journey log: {note}"
  totem: "A totem! You have {name}. That makes {n}."
  card: "You get a card: {card}."
  armed: "{name} takes the {card}."
  defeat:
    crew: The whole crew is out of health. That’s a defeat.
    ship: The ship can take no more damage. That’s a defeat.
  because: "{why}: {line}"
  healed: "{name} heals {n}, and has {now} health."
  hurt: "{name} loses {n} health, and has {now}."
  down: "{name} loses {n} health, and has to lie down."
  tired: "{name} gets {n} fatigue, and has {now}."
  rested: "{name} loses {n} fatigue, and has {now}."
  status: "{name} gets a status: {status}."
  cured: "{name} is cured: no more {status}."
  level: "{name} gets level card {n}: {does}."
  command: "{name} gets {n} command, and has {now}."
  command-paid: "{name} gives up {n} command, and has {now}."
  activated: "{name} puts {n} command on {source}, and has {now}."
  cleared: "{source} can be used again."
  half-cleared: "{source} still has {n} command to clear."
  drew: "{name} draws a {card}."
  discarded: "{name} discards a {card}."
  equipped: "{name} gets +1 {skill} from a card."
  reshuffled: The ability cards are shuffled into a new deck.
  fate: "Fate is {fate}, so {had} + {fate} = {total}."
  raised: "+{n} makes {total}."
  passed: "{total} against {target}: passed!"
  failed: "{total} against {target}: failed."
  hit: "{total} against defense {target}: a hit!"
  miss: "{total} against defense {target}: a miss."
  distance: "A total of {total} sails up to {n} {n|region|regions}."
  fight: "A fight! {names}."
  round: "Round {n}, with {tokens} action tokens."
  waived: "{name} gives up their action tokens for this round."
  token: "{giver} gives {taker} an action token."
  attack: "{name} goes for {enemy} with the {weapon}."
  damage: "+{n} damage, so {all} to place."
  covered: "{enemy}: a {square} is covered."
  covered-bang: "{enemy}: a {square} is covered, so its attack is {attack}."
  popped: "{enemy} goes pop!"
  synergy: "{owner} gives {holder} a synergy token."
  synergy-spent: "{owner}’s synergy token is spent."
  block: "+{n} block makes {all}."
  stopping: The counterattack is stopped.
  countered: "{enemy} hits back. Attack {attack}, less block {block}, is {n}."
  stopped: "{enemy} forgets to hit back."
  pounced: "{enemy} pounces on {name} for {n}."
  ability: "{enemy} uses its ability."
  fight-won: The last dream has popped.
# Kinds of event. One that a pack adds is called by its id.
tier: {mild: Mild, perilous: Perilous, deadly: Deadly}

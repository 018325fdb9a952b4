turn: "Turn {n}, region {region}"
glance: "{sea}, with {n} {n|totem|totems}"
do:
  room: Move Nibbles the mouse to a room
  action: "Explore, or drag the ship. {n} {n|action|actions} left"
  helmsman: Pick someone to steer, or nobody. Then draw fate
  sure: You’re sure to get there. Draw fate!
  sail: Drag the ship to a lit region
  crew: Drag in some helpers, then draw fate
  fight: Drag a crew member onto an enemy
  cover: Cover squares that are side by side
step: {room: 1. Visit a room, event: 2. Face an event, actions: 3. Take two actions}
stray:
  figure: Put Nibbles in a lit room.
  ship: Drop the ship on another region to sail there.
  challenge: Drop helpers on the picture.
  fight: Drop them on an enemy’s card.
  card: Drop the card on a crew member to equip it.
  plaster: Put it on a lit square.
pick:
  crew: Pick from the crew below
  wearer: "Pick someone to get +1 {skill}"
  square: Pick a lit square
  dent: Pick a lit room. One that’s full of damage can’t be used.
  repair: Pick a damaged room
figure: Nibbles, the ship’s mouse. She moves to a new room each turn.
ship: The Dormouse. Drag her to another region to sail.
room-damage: "{n} damage. With {most}, this room can’t be used."
run-by: "{team} plays {name}."
token:
  action: "An attack made this round. Nobody can make more than {most}."
  synergy: A friend’s synergy token, worth +2 once in this fight.
sign:
  port: A port, with an inn, a healer and a shipyard.
  market: A market, with weapons and tools.
  note: You wrote a note here.
  seen: You have explored this place.
to-hit: "{n}% to hit"
cured: Cured
ready: Ready
crew: "{name}: {n} of {full} health"
tired: "{n} fatigue. With {most}, nobody can help in a challenge."
power: "{name}: {does}, for {n} command."
player: "{name} has {n} command, to spend on abilities, cards and totems. The supply has {supply} more."
card: "{card}: play it for +1 in a challenge, or equip it for {n} command to keep the +1."
store:
  coins: "{n} {n|coin|coins}, for markets and ports."
  materials: "{n} {n|material|materials}. Each repairs 1 damage in port."
  xp: "{n} XP. Spend it on level cards in port."
  totems: "{n} {n|totem|totems}. The more you find, the happier the ending."
  ship: The ship has {n} damage. At {limit}, you are defeated.
  turns: "{n} more {n|event|events} before the finale."
store-name: {coins: Coins, materials: Materials, xp: XP, totems: Totems, ship: Damage, turns: Events}
log: Journey log
log-tip: Your quests, places and notes. You can draw on the map, too.
empty-chest: Totems and cards go in this chest.
more: More cards
ongoing: "{title}. Each turn: {does}. {pay} to end."
ongoing-card: Ongoing
explore: Explore this place, for 1 action
edge: Sail over the edge, to {page}
open-sea: Open sea
hazard: "Hazard: {name}. You need {skill} {target}, or the ship takes {n} damage."
note: "Your note: {text}"
place:
  new: "{title}: not explored yet"
  seen: "{title}: explored"
  retry: "{title}: worth another try"
  quest: "{title}: bring {quest} here"

# The window's words for this game.
reminder: How rolls work
reminder-rule: Your stat or under
ghost: Ghost
quirk: "{name} {text}."
carries: "Carrying: {items}."
draw-tip: Press the card to draw on it.
decision-card: Decision card
decides: "{name} decides"
round: Round {n} of {of}
try: "Try {n} of {of}: {prompt}"
do:
  flip: Flip any face-down card
  shop: Drag something onto your hero
  wear: Now put it on your hero
  leave-shop: Nothing here for you. Press All done
  wall-start: Drag your hero to the bottom row
  wall-turn: Drag to a lit space, or onto a spider
  toss: Flick the skull to {name}, or throw a die
  charge: Drop on the dragon to attack
how:
  rats: Flip a card. Then fight a rat, or flip one more and fight that.
  armor: Drag armor onto your hero. Armor tabs tear off before health does.
  weapons: Drag a weapon onto your hero. Carry as many as you like.
  wall: Race to the top row! Spiders move after every round.
flip-first: Flip a face-down card first.
any-stat: any stat
to-bunny: bunny
to-dragon: dragon
ware: "{name}: {effect}."
purse: "{n} gold"
not-your-turn: "{name} is shopping just now."
drop-on-hero: Drop it on your hero to buy it.
prize: "First up: {n} gold"
drop-on-lit: Drop your hero on a lit space.
space-taken: "{name} is already there."
too-far: That’s too far. You can move one space.
start-low: Everyone starts on the bottom row.
attack-space: Attack! {need}
chart:
  title: Spider moves
  note: After each round, one die moves them all. Gray spaces only.
drop-on-door: Drop your hero on a door.
flick-me: Flick me!
time-meter: Time to the corner
skeleton-meter: Skeletons awake
ruby: Ruby dragon
sapphire: Sapphire dragon
hearts-left: "{n|heart|hearts} left"
dragon-says: I was having tea.
distracted: "Distracted: −1"
drop-on-dragon: Drop your hero on the dragon to attack.
attacks:
  title: Then the dragon rolls
  bite: One hero takes {wounds} wounds
  tail: "All roll: under {jump} takes a wound"
  fire: All lose {health} health or {strength} strength
ending:
  before-after: Before and after
  print: Print cards  # unused, but packs may set it
  title: What became of {name}
  before: Before
  after: After
  gold: has {n} gold
  ghost: is a friendly ghost
  souvenir: Print a souvenir page
result: {won: You won!, lost: Happy haunting!}
tip:
  smarts: "Smarts {n}: to be clever, roll {n} or under."
  strength: "Strength {n}: to be strong, roll {n} or under."
  sanity: "Sanity {n}: to keep calm, roll {n} or under."
  gold: "{n} gold, to spend along the way."
  pet: A pet takes hits for you, until it needs a nap.
  pet-tabs: "Pet tabs: {n} of {of}. They tear off before your health does."
  armor: "Armor: {n} of {of}. These tabs tear off first."
  ghost: A ghost has no health left, but still chooses and rolls.
  decision-card: The story circles what you did here, and remembers it later.
  made-it: "{name} made the roll."
  missed: "{name} missed the roll."
  waiting: "{name} has yet to roll."
  rat: "{name}: make a {stat} roll to win {n} gold."
  easier-rat: You may roll {n} higher than usual.
  harder-rat: You must roll {n} lower than usual.
  face-down: A slime rat is hiding under this card.
  price: It costs {n} gold.
  stock: "{n} left."
  bunny: "{name}’s bunny has {n} {n|heart|hearts} left."
  spider: A spider. Stand next to it, and you can shoo it with a sanity roll.
  web: A web. A spider started here.
  top-row: The top row. Get here first to win the gold.
  chest: Whoever reaches the top first gets {n} gold. A tie shares it.
  rounds: If nobody is at the top after {n} rounds, nobody wins.
  skull: Keep the skull away from its body!
  time-meter: Each roll that you make fills a box. Fill them all, and you are through.
  skeleton-meter: Each roll that you miss wakes a skeleton. If they all wake up, you sneak away in the muddle.
  dragon: Tear off all of the dragon’s hearts to win. He has {n} left.
  distracted: The dragon’s next roll counts as 1 less.
# What a circle on the decision card stands for.
marks:
  a1: You gave the traveler coins.
  a2: You just waved at the traveler.
  a3: You bought the traveler lunch.
  a4: You all obeyed the sign.
  a5: Somebody did not obey the sign.
  b1: You panicked in the trap.
  b2: The criminal fined you, and gave you a map.
  b3: You kept calm in the trap.
  b4: You said sorry to the traveler.
  b5: You did not say sorry to the traveler.

# The postal game's screens: the cover, the turn report and the order form.
game: Postal game
turn: Turn {n}
no-undo: What is sealed stays sealed.

cover:
  who: Top secret
  do: One player at a time
  bots: The mail is coming in
  pass: Pass the computer to
  pass-note: Everyone else, look at the ceiling. No peeking!
  bot: Scribble, scribble, goes
  bot-note: Bots are quick writers. They don’t even lick the envelope.
  open: That’s me!
  sealed: Sealed
  next: Writing next
  waiting: Waiting

report:
  open: Report
  who: Turn report
  do: Everyone may read this
  title: The Dungeon Drip
  edition: All the news from turn {n}
  first: First edition, still a bit damp
  press: Stop the press!
  quote: "{name}: “{text}”"
  health: "{n}/{of}"
  ap: "{n} action {n|point|points} to spend this turn."
  place-1: Goes first
  place-2: Goes second
  place-3: Goes third
  place-4: Goes last
  escaped: Escaped!
  inside: Left behind
  out: Out of lives
  pdf: Print
  pdf-tip: Make a PDF of this report, to print or send
  to-orders: Write orders
  to-scores: The scores
  back: Back

form:
  who: "{name}’s orders"
  seal: Seal it
  dear: Dear Dungeon,
  report: Report
  load: Load file
  clear: Start over
  no-undo: There is nothing to take back yet.
  spent: You gave up this turn to help, so your route will be skipped.
  excess: "Your pack is too full! This will fall out: {items}."
  refused: "The letter won’t close: {fault}"
  stuck: A wall or tired legs will stop this route early.
  past-monster: A fight ends your walk. You only get past if the monster is already beaten.

route:
  name: Route
  do: Drag your hero, or tap a lit tile
  done: Happy with that? Press Seal it
  ap: "{n} action {n|point|points} left"
  about-ap: Each step costs 1 action point. You get them all back next turn.
  too-far: You can’t get there this turn. Pick a lit tile.
  stray: Put your hero down on a lit tile.
  empty: No steps yet. Where would you like to go?
  add: Add a step
  add-if: If… otherwise…
  drop-if: Remove the “if”
  if: If…
  then: Then
  else: Otherwise
  draw-it: Draw this route
  stay: Stay put
  more: "+{n}"
  remove: "{step} Tap to remove it."
  what-next: What will you do there?
  nothing-here: There is nothing else to do on that tile.
  give: Give something
  drop: Drop something
  to-whom: Who gets it, if they are there?

fight:
  name: Fight
  do: Plan for a fight, just in case
  weapon: I fight with…
  in-hand: What I hold
  fists: My fists
  loot: With a helper, I…
  split: Share loot
  keep: Keep it all
  rules: My clever plan
  no-rules: So far you fight to the very end. Tap a card to be cleverer!
  flee: Run away
  tag: Call for help
  heal: Heal
  nobody-left: You go last this turn, so nobody is left to call.
  call-whom: Who will you call?
  heal-whom: Who will you heal?
  call: Call {name} for help.
  call-if: Call {name} for help, if {condition}.
  when: When?
  where: Where?
  remove: Remove this
  which-way: Which way will you run?
  way: {back: Back the way I came, north: North, east: East, south: South, west: West}

friends:
  name: Friends
  do: What will you tell your friends?
  accept-tag:
    title: “Help! Come quick!”
    note: A friend who goes before you may call you to a fight. Helping takes the place of your own turn.
    say-yes: I’ll come!
    say-no: Not this time
    say-if: Only if…
  allow-bomb:
    title: “May I throw this bomb?”
    note: A friend must ask first if the blast would singe your eyebrows too.
    say-yes: Throw it!
    say-no: No, thank you
    say-if: Only if…

pack:
  name: Pack
  do: Drag things to wear, drop or give
  worn: Wearing
  pack: "In my pack: {n} of {of}"
  too-full: "Too full! Only {of} things fit."
  floor: On the floor
  bare: Only dust. Drag things here to drop them.
  give: Give to…
  falls: Falls
  about: "{name}: {note}"
  stray: Put it on, in your pack, or on the floor.
  weapon: Weapon
  shield: Shield
  armor: Armor
  boots: Boots
  block: Block {n}
  dice: "{n} dice +{bonus}"
  ap: "{n} {n|step|steps}"

press:
  name: Talk
  do: Say something, loudly or softly
  title: Tell everyone, in the next report
  blank: Boast, warn or tell a joke.
  left: "Room for {n} more {n|letter|letters}"
  idea: Give me an idea
  whisper: Whisper a secret
  whisper-note: It only arrives if you end up on the same or joined tiles.
  psst: Psst, {name}…
  ideas: |-
    That treasure chest is mine. I licked it.
    Has anybody seen my other sock?
    I am not lost. The dungeon is.
    Wait for me! I have short legs.
    Last one to the dragon is a rotten egg.
    That smell was here before I was.
    Be brave, everyone! I’ll be right behind you.
    Will trade one slightly used slime for a sandwich.

if:
  title:
    fork: What will you look out for?
    round: When will you do it?
    tag: When will you call?
    accept-tag: When will you come?
    allow-bomb: When may they throw it?
  pick: Tap a picture above. If you pick two or more, they must all be true.
  from-file: This “if” is too fancy for the form. Tap a picture to start a new one.
  sentence: If {condition}…
  done: Done
  forget: Forget this
  none-in-sight: There isn’t one on the map right now.
  anyone: Anyone
  sweep: Drag across the numbers you mean.
  from: From
  to: up to
  no-further: It goes no further.
  health: {name: My health}
  monster-health: {name: Monster’s health}
  ap: {name: Action points}
  collected: {name: A chest, so: Has emptied it, not: Has not emptied it}
  monster-at: {name: A monster, so: It is there, not: It is gone}
  hero-at: {name: A hero, so: Is there, not: Is not there}
  has: {name: An item, so: I have it, not: I don’t have it}
  ring: {name: The Ring, so: It has appeared, not: Not yet}
  alone: {name: Helpers, so: I am alone, not: I have help}
  caller: {name: Who asks, so: This hero, not: Anyone else}

files:
  title: Whose letter is it?
  none: No files of orders yet
  where: "Orders can come by email! Drop a .yaml file of them on this window, or put it in this folder:\n{folder}"
  where-else: "Orders can come by email! Drop a .yaml file of them on this window, or put it in Downloads, Documents or this folder:\n{folder}"
  not-yet: Open the right player’s orders first, and then drop the file.
  loaded: Loaded {name}. Check the letter, and then seal it.
  faulty: Return to sender!
  nothing-changed: These orders were not loaded. Fix the file, and try again.
  line: "Line {n}: {fault}"

# Each is shown once to each player.
tip:
  report: Everyone writes secret orders. Then they all play out, and this paper tells what happened.
  news: The cards show who goes first this turn. That changes every turn!
  route: Drag your hero along the lit tiles to plan your walk.
  seal: A walk is all you need! The other pages are just for clever tricks.
  fork: Might a friend grab that chest first? Try “If… otherwise…”.
  fight: Fights play out by themselves. Tap a card now to be ready.
  friends: Nobody can ask you during the turn, so answer now.
  pack: Packing happens first. Things only help while you wear them.
  press: Everyone reads your news. Only a friend close by hears a whisper.

unsealed:
  title: Your letter isn’t sealed!
  story: The game is saved, but the orders that {name} is writing are not. If you leave now, they start over.
  leave: Leave anyway
  stay: Keep writing

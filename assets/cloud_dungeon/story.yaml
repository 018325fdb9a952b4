# Every sentence of the adventure. {name} is a blank; {n|coin|coins} suits the word to a number.
# A list holds alternatives. A page shows at most 45 words at a time.
# For a choice: `ask` is the prompt, and each option has a `label` and may have a `note`.

chapter:
  0: Before you begin
  1: Chapter 1
  2: Chapter 2
  3: Chapter 3
chapter-title:
  0: Meet the heroes
  1: Into the clouds
  2: Getting in
  3: The Cloud Dungeon

mode:
  adventure: {title: Adventure, note: Straight up to the clouds.}
  prologue: {title: Prologue, note: "First, draw on each other!"}
difficulty:
  gentle: {title: Gentle, note: Best for a first game.}
  standard: {title: Standard, note: Wounds hurt twice as much.}

stat: {smarts: Smarts, strength: Strength, sanity: Sanity, armor: Armor, health: Health}
stat-word: {smarts: smarts, strength: strength, sanity: sanity, armor: armor, health: health}
stat-roll: "{stat} roll"
effect:
  change: "{by} {stat}"
  both: "{first}, {second}"
  any-stat: +{n} to any stat
  ambush: Bunny and dragon take {n} damage

happened:
  stat: "{name}: {by} {stat}, now {value}."
  wounded: "{name} loses {n} {n|tab|tabs}, with {left} left."
  armor: "{name} gains {n} armor {n|tab|tabs}."
  paid: "{name} pays {n} gold, and has {gold}."
  earned: "{name} gets {n} gold, and has {gold}."
  gained: "{name} gets: {item}."
  lost: "{name} parts with: {item}."
  marked: Circle {mark} on the decision card.
  bunny: "The bunny loses {n} {n|heart|hearts}, with {left} left."
  dragon: "The dragon loses {n} {n|heart|hearts}, with {left} left."
  dragon-woke: The dragon has {n} {n|heart|hearts}.
  distracted: The dragon’s next roll counts as 1 less.
  pet: "{name} now has {health} health, and {n} pet {n|tab|tabs}."
  round: Round {n} of {of}.
  stock: "{item}: {n} left in the shop."
  ghost: "{name} is out of health, and becomes a ghost! Ghosts still play. They are just harder to hug."
  nap: "{name}’s pet has been very brave, and is now taking a nap."

barred:
  gold: "{name} has only {gold} gold"
  no-gold: "{name} has no gold"
  party-gold: You have only {gold} gold in all
  nobody-has-gold: Nobody has any gold
  ghost: "{name} is a ghost"
  taken: Taken by {name}

status:
  hero: "{name}: smarts {smarts}, strength {strength}, sanity {sanity}, health {health}, armor {armor}, gold {gold}"
  ghost: "{name} (a ghost): smarts {smarts}, strength {strength}, sanity {sanity}, gold {gold}"
  pet: ", pet tabs {n}"
  items: "; has {items}"
  marks: "Circled: {marks}"
  creature: "{name}’s creature: the {creature}"
  bunny: "{name}’s bunny: {n} {n|heart|hearts}"
  wall-key: "S is a spider, : is gray, and a number is that player. Spaces are column,row from the bottom left."
  bones: "Time {time} of {boxes}. Skeletons {skeletons} of {most}."
  dragon: "The dragon: {n} {n|heart|hearts}"

creation:
  title: Heroes wanted
  intro: >-
    High above the weather sits a dungeon, and in it sits a dragon, on everybody’s gold.
    The town needs brave, clever, sensible heroes. It is getting you.
  hero:
    ask: Pick your hero
    numbers: Smarts {smarts}, strength {strength}, sanity {sanity}
    throwback: {label: Throwback, note: "Spend {n} points your way"}
  points:
    ask: Spend a point ({left} left)
    now: Now {n}
  pet:
    ask: Bring a pet?
    story: A pet costs {cost} health, but takes {tabs} hits for you. Mostly, it is good company.
    none: {label: No pet, note: Keep your health}
    note: −{cost} health, +{tabs} pet tabs
  name:
    ask: Name your hero
    story: Every hero needs a name. Stuck? Glue the start of a favorite food to the end of your town.
  abilities:
    ask: Throw three dice for your abilities
    story: One die is added to each of smarts, strength and sanity. Bigger is better!
    done: "{name} has smarts {smarts}, strength {strength} and sanity {sanity}."
  quirk:
    story: It takes a special sort of person to climb into the sky. Let’s find out what is special about {name}.
    roll: Throw the dice for a quirk
    ask: Pick your quirk
    done: "{name} {text}."
  item:
    ask: Pick one thing to bring
    story: There is room in the bag for just one thing. Choose wisely, or at least quickly.
  gold: "{name}’s stats add up to {total}, so the town chips in {gold} gold."

prologue:
  title: Mediocre Magic
  intro: |-
    On the way out of town, you find a wand in a bin marked FREE (NO REFUNDS).
    You give it one small wave. Seven creatures fall out, each made of at least two other creatures.
  bubble: Is it meant to smoke?
  order: "Throw a die: the highest picks first"
  first: "{name} gets first pick."
  claim:
    ask: Claim a creature
    done:
      - The {creature} sits on {name}’s foot. That means yes.
      - "{name} picks the {creature}, who was hoping so."
      - The {creature} gives {name} a long, damp hug.
  trait:
    story: Time for magic practice! Point the wand at your creature and hope. Don’t worry, they love a makeover.
    roll: Throw the dice for the {creature}
    doubles:
      - Doubles! The wand hiccups. Throw again.
      - Doubles! The wand just says “moo.” Throw again.
    done: The {creature} {text}.
  oops:
    story: |-
      The wand coughs. The wand fizzes. The wand sneezes sparks over absolutely everybody.
      When the smoke clears, some of the creatures’ parts seem to be on the wrong people.
    circle: Pass your hero to the left! Add a creature part to each hero who comes by, until your own is home again.
    pair: Swap heroes! Add two creature parts to your friend’s hero. Remember that they are holding yours.
    solo: There is nobody to hide behind, so you get a double helping. Add two creature parts to your hero.
  part:
    roll: Throw a die to see what {name} grows
    ask: Whose {part} will {name} get?
    done: "{name} {text}."
  parts: {legs: legs, eyes: eyes, limb: arm or tail, nose: nose, any: best bit}
  quirks:
    story: The creatures grow their parts back and wander off, very pleased. You put the wand back in the bin. A little magic is still stuck to you.
    ask: Swap a quirk table for magic quirks?
    looks: {label: Magic looks, note: Magic replaces the Looks table.}
    habits: {label: Magic habits, note: Magic replaces the Habits table.}
    neither: {label: No more magic, note: Keep both tables.}

boots:
  title: That sinking feeling
  intro: |-
    Clouds, it turns out, are mostly not there. You are in up to your belts when a man strolls by on top.
    “Cloud boots!” he beams. “Not one customer who fell has ever come back to complain.”
  bubble: Glub.
  ask: How will you get boots?
  pay: {label: Pay up, note: "{price} gold each"}
  haggle: {label: Haggle, note: "Roll smarts, and talk very fast."}
  cheaper: {label: Go cheap, note: "“Got anything in the bargain bin?”"}
  roll: Throw the dice to haggle
  paid: The boots fit beautifully. It is like walking on a cloud, only now it works.
  free: You talk so fast that he thanks you, hands over the boots for free, and wanders off to lie down.
  haggled: You haggle until the cloud reaches your chins. “{price} gold each,” he says. “Deal,” you bubble.
  casts: >-
    The bargain boots are leg casts. They are free, but they pinch, and they itch where you
    can’t scratch. Everyone loses 1 health and 1 sanity. Still, they float!

traveler:
  title: Cloud Nine
  intro: |-
    On the ninth cloud, an old traveler is toasting a small piece of fog.
    “Spare a coin?” he asks. “I’m saving up for something solid.”
  bubble: Smells like rain.
  ask: Will you help the traveler?
  cash: {label: Give him coins, note: 1 gold each}
  nothing: {label: Just wave, note: Waving is free.}
  food: {label: Buy him lunch, note: Lowest die pays 1 gold.}
  roll: "Throw a die: the lowest pays"
  tie: A tie! Everyone pats their pockets very slowly. Roll again.
  gave: “Bless your boots!” He tucks the coins into a coat that already jingles quite a lot.
  waved: You wave. He waves. It goes on slightly too long.
  fed: "{name} buys him an egg sandwich that has been out in the sun since Tuesday. He eats every crumb. What a kind thing to do! Probably."

rats:
  title: Help wanted
  intro: |-
    Heroes need money, and the only job in town is clearing out slime rats. They are half rat, half sneeze.
    “Paid by the pound,” says the notice. “Bring your own towel.”
  bubble: Ew.
  flip:
    ask: Flip a rat card
    label: Flip a card
  fight:
    ask: Fight a rat, or flip one more and fight that
    only: Pick a rat to fight
    note: Bounty {bounty} gold
  roll: Throw the dice to beat {rat}
  won:
    - "{name} mops up {rat}, and earns {bounty} gold."
    - Splort! {rat} goes in the bucket. {name} earns {bounty} gold.
    - "{rat} gives up with a wet squeak. {bounty} gold for {name}!"
  lost:
    - "{rat} slips through {name}’s fingers, and blows a raspberry."
    - "{rat} wins this round, and does a small damp dance."
    - "{name} grabs {rat}. No, that was a puddle."
  adopt:
    ask: Keep {rat} as a pet?
    yes: {label: Adopt, note: "{price} gold. Just for fun."}
    no: {label: "No, thanks", note: Off you go.}
  adopted: "{rat} climbs into {name}’s sock, and sighs with joy."
  done: That’s the last card, and the end of your shift. You are older, wiser and quite a bit stickier.

shop:
  done: {label: All done}
  owned: You have one already
  sold-out: Sold out
  deadly: It would finish you off

armor:
  title: The armor shop
  intro: |-
    “Going up to the dungeon?” asks the smith. “Wonderful. Please pay in advance.”
    Armor adds tabs to your card, and they tear off before your health does.
  bubble: Does it come in blue?
  buy:
    ask: Buy some armor, or say you’re done
  bought:
    - "{item}! {name} has never felt so clanky."
    - “{item}? Good choice. Hardly any tooth marks.”
    - “{item}! The last owner won’t be needing it.”
  stat:
    ask: Which stat does it improve?
    note: From {now} to {then}
  done: Clanking proudly, you set off for the castle. That’s the end of chapter 1, and a fine time for a snack.

weapons:
  title: Send in the clown
  intro: |-
    The only weapon shop for miles is run by a clown.
    “Everything here is deadly serious,” she says, and honks. She has two trunks, but will open only one.
  bubble: Is that a squid?
  ask: Which trunk should she open?
  clown: {label: Circus trunk, note: "Gloves, squid and balloon animals"}
  extra: {label: Odd trunk, note: "Sporks, glitter and piranhas"}
  buy:
    ask: Buy a weapon, or say you’re done
  bought:
    - “{item}! Point the silly end at the enemy.”
    - "{name} waves it around. Everyone takes a big step back."
    - “{item}! No refunds, no matter what it does.”
  done: You are armed and ridiculous. The clown packs the whole shop into a very small car.

sign:
  title: A sign from above
  intro: |-
    A sign stands all alone in the sky. “BY ORDER: visitors must wear a mustache or a unibrow.”
    A magic marker dangles from it on a string, humming hopefully.
  bubble: Says who?
  ask: Will you obey the sign?
  draw: {label: Get hairy, note: Rules are rules.}
  refuse: {label: No way, note: My face is finished.}
  all: What a distinguished group! You feel strong. You feel official. You feel a little itchy.
  some: The sign sees a bare face, and creaks in a disappointed way. It is going to tell somebody.

entrance:
  title: The way in
  coat: >-
    On the castle steps lies a familiar coat, and a note from the traveler:
    “Bought a hammock with your coins. Gone to lie in it. Help yourselves!” The coat jingles.
  pockets:
    ask: Check the coat’s pockets?
    yes: {label: Take a look, note: He said we could.}
    no: {label: Leave it, note: "Who knows what’s in there?"}
  found: You find {gold} gold, a button and some elderly fog. You share the gold.
  left: You fold the coat neatly, and feel wonderfully polite.
  intro: |-
    The door of the Cloud Dungeon is boarded up. The doormat says WELCOME, but it doesn’t mean it.
    Those boards would make good weapons, if you can pull one off.
  bubble: Knock, knock?
  roll: Throw the dice to pull off a board
  pried: Crrrack! {name} has a board.
  stuck: "{name} pulls and pulls, and wins a splinter."
  nail:
    ask: Put your nail through the board?
    yes: {label: Nail it, note: "{effect}"}
    no: {label: Keep it plain}
  chicken:
    ask: Tie your chicken to the board?
    yes: {label: Chicken up, note: "{effect}"}
    no: {label: Let her be}
  nailed: A board with a nail in it! {name} has invented technology.
  chickened: The chicken grips the board and glares. She was born for this.

bunnies:
  title: A peaceful feeling
  intro: |-
    Inside is a sunny meadow, full of the softest bunnies you ever saw. One hops closer. Aww!
    It has an awful lot of teeth. They all do.
  bubble: Nice bunny…
  hairy: Your magnificent facial hair bristles. Everyone has +{bonus} strength for this fight!
  ambush: "{name}’s secret weapon gets in first!"
  ask: How will you fight your bunny?
  note: 1 damage for each point under
  roll: Throw the dice to fight your bunny
  hit:
    - Bop! {name}’s bunny loses {n} {n|heart|hearts}.
    - Fluff flies! {name} deals {n} damage.
    - "{name} boops the bunny for {n} damage."
  graze: So close! {name} only ruffles the bunny’s fur.
  bitten:
    - Chomp! The bunny nips {name}.
    - "{name} stops to say “aww.” Big mistake."
    - The bunny kicks {name} right in the dignity.
  beaten: "{name}’s bunny has had enough!"
  won: "{name}’s bunny runs off, dropping its lucky foot. (A spare.) How soothing!"
  lost: "{name}’s bunny goes wild, and gets in two last nips on its way out."

wall:
  title: You shall not pass
  intro: |-
    A huge wall blocks the way. It is covered in spiders, who are drying their socks.
    On top sits a chest with {prize} gold for the first one up. You are all good friends. You all start running.
  bubble: Race you!
  side:
    ask: Which side will you climb?
    front: {label: The front, note: Spiders roam all over.}
    back: {label: The back, note: More places to rest.}
  start:
    ask: Pick a space on the bottom row
    label: Start at {column},{row}
  turn:
    ask: Move one space, or attack a spider
    move: Move to {column},{row}
    attack: Attack the spider at {column},{row}
    wait: Wait
  roll: Throw the dice to shoo the spider
  shooed:
    - "{name} says “Shoo!” The spider leaves in a huff."
    - "{name} stares down all eight eyes. The spider remembers an appointment."
  knocked: The spider says “Boo!” {name} goes tumbling.
  tumble: Throw a die to see where you tumble
  bumped: "{name} bumps into something, and stays put."
  spiders: Throw a die to move the spiders
  scuttle:
    - The spiders scuttle.
    - Dozens of socks go pitter-patter.
    - The spiders all shuffle along.
  landed-on: A spider lands on {name}’s head!
  dodge: Throw a die to get out of the way
  squashed: "{name} has nowhere to go, so the spider does."
  topped: "{name} reaches the top!"
  winner: "{name} flops over the top, and pockets {gold} gold."
  too-slow: The sun is setting, and nobody has reached the top. A passing goose takes the gold.
  swarm: The spiders turn on whoever is still climbing. Keep your head!
  climb: Throw the dice to finish the climb
  climbed: "{name} keeps calm and climbs on, but should not have yawned. Those are spider legs."
  fell: "{name} slips, lands on a rock, and climbs up again. The rock comes too."

top:
  title: The staring stone
  intro: |-
    On top of the wall floats a glowing stone. It is looking at you.
    “WHAT,” it booms, “IS THE CAPITAL OF THURSDAY?”
  bubble: Um…
  roll: Throw the dice to answer the stone
  right: “T!” says {name}. The stone is so pleased that it hands over a third eye.
  wrong: “Paris?” says {name}. Zap! That face will need some tape.

trapped:
  title: Trapped!
  intro: |-
    Clang! A gate drops behind you. Clang! Another drops in front.
    The ceiling is covered in spikes, and it is coming down to say hello.
  bubble: Uh-oh.
  ask: What do you do?
  panic: {label: Panic!, note: AAAAAAAAAH!}
  calm: {label: Don’t panic, note: "Breathe in, breathe out."}
  panicked: >-
    You scream so loudly that the gate falls off. Far away, something with big ears goes to lie down.
    Everyone loses 1 sanity. That’s the end of chapter 2!
  stayed-calm: >-
    You quietly read the gate. It says PULL. You tiptoe out without disturbing a soul.
    That’s the end of chapter 2!

criminal:
  title: A hardened criminal
  intro: |-
    A hardened criminal blocks the hall. He was left out overnight with the lid off.
    “Nobody gets past me,” he growls. “Unless they’ve got toys. Not that I like toys.”
  bubble: Gulp.
  ask: How will you get past him?
  bribe: {label: Bribe him, note: "An action figure and {price} gold"}
  fight: {label: Fight him, note: One hero rolls strength.}
  reason: {label: Talk it over, note: He may be a softie.}
  no-figure: Nobody has an action figure
  bribed: >-
    He takes the gold, plays with the action figure for a while, and then glues it to
    {name}’s head. “So he can see,” he explains, wiping away a tear.
  fighter:
    ask: Who will fight him?
  speaker:
    ask: Who will do the talking?
  punch: Throw the dice to fight him
  talk: Throw the dice to win him over
  beat-him: "{name} finds his one ticklish spot. He giggles so hard that gold falls out of his hat."
  beaten: It is like punching a sidewalk. He spins {name} like a top, and everyone gets bowled over.
  mosey: >-
    He sniffs. “You’re the ones who gave out that egg sandwich,” he whispers, backing away.
    “I’m bad, but I’m not that bad.” You mosey on by.
  fined: >-
    “The sign told me about you,” he says. “Bare faces! That’s 1 gold each.”
    He writes a receipt on the back of a map. It shows a shortcut.
  persuaded: "{name} asks about his dreams. He has always wanted to bake. He runs off to start right away."
  offended: "{name} says he seems soft inside. It is the worst thing anyone has ever called him. He shakes you all upside down."

moat:
  title: Moatly harmless
  intro: |-
    A moat of bubbling orange goo runs right through the building. It might be lava. It might be soup.
    A few stepping stones wobble in it, looking guilty.
  bubble: I smell carrots.
  ask: How will you cross?
  hop: {label: Hop across, note: "Hop, skip and jump."}
  board: {label: Use a board, note: Build a little bridge.}
  wade: {label: Wade in, note: "How bad can it be?"}
  no-board: You have no board
  roll: Throw the dice to hop across
  hopped: Hop, skip, jump, ta-da! {name} feels marvelous.
  scorched: Hop, skip, splash. {name} is now lightly toasted from the waist down.
  bridged: "{name} strolls across. Behind, the board sinks with a burp."
  nailed: "{name} crosses, but the board flips up and leaves its nail as a souvenir. Ow."
  waded: "{name} wades across. The goo whispers things. Such things."

beasts:
  title: Five doors, five beasts
  intro: |-
    Here are five magic doors, and behind each one something is breathing.
    The doors are fussy, and each lets in one hero a day. Two, if it’s a crowd and you squeeze.
  bubble: After you.
  ask: Pick your beast
  full: "{name} got there first"
  old:
    label: The old one
    meet: “In my day, heroes had horns and tails,” creaks the Old One. He starts telling {name} all about it.
    roll: Throw the dice to stay awake
    passed: "{name} listens to the very end, and is given a crocodile tail for good manners."
    failed: "{name} nods off, and wakes up with horns. “Much better,” says the Old One."
  hungry:
    label: The hungry one
    meet: The Hungry One ties on a napkin. “Oh good,” he says to {name}. “I ordered you an hour ago.”
    ask: Give him your chicken?
    yes: {label: Hand her over, note: He’ll leave you alone.}
    no: {label: Never!, note: Wrestle him instead.}
    fed: The chicken marches in and takes over his kitchen. He is much too scared to bother {name}.
    roll: Throw the dice to wrestle him
    passed: "{name} bends his fork into a knot. He decides to have a salad."
    failed: "{name} gets away, but not before the beast tastes an ear or two. Some paper will patch them up."
  ears:
    label: The one with ears
    meet: The One with Good Ears can hear a snail change its mind. {name} opens the door very gently.
    deafened: He is in bed with a pillow over his head, thanks to all that panicking. {name} walks right by.
    roll: Throw the dice to keep your nerve
    passed: "{name} stays calm and still. Too still! The beast hears a knee creak, and takes a nibble."
    failed: "{name} panics and runs smack through the far door. No harm done, except for one bent nose."
  inflatable:
    label: The inflatable one
    meet: The Inflatable One fills the whole room. “Hugs!” he squeaks, and rolls toward {name}.
    popped: "{name} holds out a nail. Pfffffft! He zooms out the window, shouting “Wheee!”"
    nerve: Throw the dice to keep your nerve
    wits: Throw the dice to find the door
    escaped: "{name} ducks, dodges and squeaks out the door."
    lost-way: "{name} stays calm, but picks the closet. It is a very tight hug."
    lost-nerve: "{name} finds the door, after a lot of screaming and one rubbery hug."
    bounced: "{name} is bounced off every wall, and comes out seeing curlicues."
  sneaky:
    label: The sneaky one
    meet: “{price} gold to pass,” says the Sneaky One, who is somehow already behind {name}.
    ask: Will you pay him?
    pay: {label: Pay up, note: "{price} gold"}
    refuse: {label: Heck no!, note: Win big or lose it all.}
    paid: “A pleasure,” he purrs, and hands back {name}’s other sock.
    roll: Throw the dice to grab him
    passed: "{name} holds him up by the tail, and {gold} gold falls out."
    failed: "{name} grabs an empty coat. The beast is gone, and so is every coin."

pits:
  title: This is the pits
  intro: |-
    The floor here is mostly holes. One has a cupcake over it, and an arrow saying FREE CUPCAKE.
    You are far too clever for that. You only look at it for ten minutes.
  bubble: It has sprinkles…
  safe: You edge around the last pit, feeling that life is good when nobody is angry about a sandwich.
  ambush: >-
    Out leaps the traveler, looking green. “THAT SANDWICH!” he cries.
    “I am the dragon’s uncle, and I have been sick since chapter 1!” He bonks each of you with his bundle.
  sorry:
    ask: Will you say sorry?
    yes: {label: We’re sorry, note: It was a terrible sandwich.}
    no: {label: Not sorry, note: It’s the thought that counts.}
  forgiven: “Oh, that’s all right,” he sniffs. “I gave my nephew the other half. He has been looking a little blue.”
  unforgiven: “Hmph!” He stomps off to tell his nephew to eat a good breakfast.

market:
  title: To market
  intro: |-
    Deep in the dungeon is a farmers’ market, with a fountain of melted cheese.
    “Free nacho hats!” calls a guard. “It’s a hat! It’s a snack! It’s a problem in the rain!”
  bubble: Cheese!
  hat:
    ask: Would you like a nacho hat?
    yes: {label: "Yes, please", note: It’s free!}
    no: {label: "No, thanks", note: That’s nacho style.}
  wears:
    - "{name} looks delicious."
    - Cheese runs gently down {name}’s neck.
    - "{name} has never been so crunchy."
  map: The map on the criminal’s receipt shows a secret way from here, straight to the Block of Bones.
  shortcut:
    ask: Take the shortcut?
    yes: {label: Take it, note: Skip ahead.}
    no: {label: The long way, note: See the sights.}
  skipped: You slip behind the cheese fountain. Somewhere, a pit waits for you in vain.
  stall: The last stall sells rope. “No reason,” says the guard, looking hard at the floor just ahead.
  rope:
    ask: Buy a rope?
    yes: {label: Buy it, note: "{price} gold in all"}
    no: {label: Save the gold, note: "What could go wrong?"}
  roped: "{name} carries the rope. It smells of cheese."

pit:
  title: Pit, revisited
  intro: |-
    You are just saying how well you avoided all those pits, when you notice the ceiling getting farther away.
    Thump. Well, at least this one has a lamp.
  bubble: Cozy.
  roped: "{name} twirls the rope, climbs out, and hauls everyone up like laundry."
  too-weak: You have a rope, but it takes strength {n} to climb it. You will have to keep calm and scramble.
  roll: Throw the dice to climb out
  out:
    - "{name} scrambles out!"
    - "{name} thinks tall thoughts, and climbs out."
  slipped:
    - "{name} slips, shrieks, and sends a rock bouncing into {other}."
    - "{name} flails around, and {other} gets the worst of it."
  slipped-alone: "{name} slips, shrieks, and lands on the lamp."
  rescued: The pit’s owner comes home, sighs, and shows you the stairs.
  done: You are out! You promise to look where you are going from now on, and walk into a door.

bones:
  title: The Block of Bones
  intro: |-
    On this quiet street, the skeletons are all asleep. Then {name} bumps into one, and its skull pops off.
    “Hey!” says the skull. Keep it away from its body until you reach the corner!
  bubble: Oops.
  ask: Pick any stat to hang on to the skull
  roll: Throw the dice to hang on
  pass:
    ask: Who will catch the skull?
  toss: Toss the skull to {name}
  toss-need: To catch it
  caught:
    - "{name} catches it. “Watch the teeth!” says the skull."
    - “Wheee,” says the skull, in spite of itself. {name} has it.
    - Safe hands, {name}!
  dropped: "{name} drops it on one toe. The skull bites the toe."
  stirred: "{name} fumbles, and another skeleton wakes up."
  dodge: Throw a die to dodge the skeletons
  dodge-need: To dodge
  dodged: The skeletons trip over each other. Missed!
  poked: A bony finger pokes {name}.
  escaped: You reach the corner, and pop the skull in a mailbox. “Same time next week?” it calls.
  tangled: So many skeletons pile in that they lose track of whose legs are whose. You sneak off during the sorting.

throne:
  title: The throne room
  intro: |-
    The throne is empty, but still warm. At the foot of the steps lie two mighty weapons, and a card:
    “For use in case of dragon. Please take only one.”
  bubble: Ooh, shiny.
  ask: Which weapon will you take?
  sword: {label: Lightning Sword, note: Batteries included.}
  club: {label: Cloud Club, note: Fluffy but furious.}
  took-sword: The Lightning Sword crackles, and everybody’s hair stands up. Behind the throne, a teacup clinks.
  took-club: The Cloud Club rumbles, and drizzles on your feet. Behind the throne, a teacup clinks.

dragon:
  title: Dragon it out
  ruby: |-
    On a mountain of gold sits the ruby dragon, big as a house and twice as grumpy.
    “Visitors,” he sighs, putting down his tea. “And I just finished sweeping up the last ones.”
  sapphire: |-
    On a mountain of gold sits the dragon, who has turned sapphire blue from half an egg sandwich.
    “Must we?” he groans. He starts with {n} fewer hearts.
  bubble: Nice dragon?
  ambush: Your secret weapons get in first!
  turn:
    ask: Attack, assist or distract
    attack: {label: Attack, note: "Tear off hearts. Miss, and you lose 1 health."}
    assist: {label: Assist, note: "Give +1 strength. Miss, and you lose 1 sanity."}
    distract: {label: Distract, note: Take 1 off the dragon’s next attack roll.}
    no-ghosts: Ghosts can’t attack
    all-strong: Everyone is strong enough
  attack: Throw the dice to attack
  assist: Throw the dice to assist
  distract: Throw the dice to distract him
  hit:
    - Wham! {name} tears off {n} {n|heart|hearts}.
    - "{name} bops the dragon for {n}. “Rude!”"
    - Right in the scales! {name} deals {n} damage.
    - "{name} hits for {n}. “Watch the teacups!”"
  missed:
    - "{name} swings, misses, and hits {name}."
    - "{name} slips on a coin. Ouch."
  helped:
    ask: Who gets +1 strength?
    too-strong: Strong enough
  cheered: "{name} shouts good advice, and {other} feels mightier."
  cheered-self: "{name} has a clever idea, and feels mightier."
  muddled: "{name} tries to think of a plan, and thinks of teeth instead."
  distracted:
    - “Is that your teakettle whistling?” asks {name}. The dragon turns to look.
    - "{name} does a chicken dance. The dragon can’t look away."
  ignored: The dragon ignores {name}, which is honestly a relief.
  roll: Throw a die for the dragon
  whiffed: The dragon is so distracted that he bites a curtain.
  bite:
    story: The dragon bares his teeth. Somebody is getting two wounds!
    ask: Who takes two wounds ({n} health)?
    done: Chomp, chomp! {name} takes it for the team.
  tail:
    story: The dragon swings his tail. Everybody jump!
    roll: Throw a die to jump the tail
    need: To jump clear
    hit: The tail smacks {name}.
    missed: "{name} jumps clear!"
  fire:
    story: The dragon takes a deep breath. It smells of tea, and then of fire.
    ask: What will the fire cost you?
    health: {label: Take the heat, note: "−{n} health"}
    strength: {label: Wilt a little, note: "−{n} strength, for good"}
    too-weak: You need strength {n}

ending:
  won:
    title: You did it!
    sword: >-
      {name} lifts the Lightning Sword and… KA-ZAP! The dragon is slain, and folds up perfectly flat.
      The Cloud Dungeon is beaten, and the treasure is yours. Go ahead, roll around in it.
    club: >-
      {name} lifts the Cloud Club and… KA-FLOOMP! The dragon is slain, and folds up perfectly flat.
      The Cloud Dungeon is beaten, and the treasure is yours. Go ahead, roll around in it.
  lost:
    title: Boo!
    story: >-
      You are all ghosts now. So you drift up to the dragon’s bedroom, and move in.
      You rattle his teacups. You hide his slippers. You sing. He never sleeps again, and you have a wonderful time.

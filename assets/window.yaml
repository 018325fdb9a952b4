# The window's own words.
menu:
  close: Close
  print: Print
  settings: Settings
  album: Hero album
  saves: Saves
  fullscreen: Full screen
  window: Window
  quit: Quit
  got-it: Got it
  earlier: Back a page
  later: On a page
  minus: One less
  plus: One more
  no-more: There are no more pages that way.
  sheet: Page {n} of {of}

title:
  welcome: Play it, draw on it, print it
  pitch: The computer keeps the rules, so there is nothing to learn first.
  play: Play
  continue: Continue
  new-game: New game
  players: Players
  length: Length
  age: Age

setup:
  new-game: New game
  who: Who’s playing?
  do: Pick your heroes, or just press Start
  add: Add a player
  remove: Remove this player
  another: Another hero
  ready: Ready-made
  own: Make my own
  album: From the album
  bot: Computer
  bot-plays: The computer plays this hero
  mode: Where to begin?
  way-to-play: Which way to play?
  own-note: You’ll pick, name and roll next.
  difficulty: How tough?
  dice: Which dice?
  kind-of-dice:
    screen: {title: On screen, note: "Grab them, shake them, flick them."}
    real: {title: We roll our own, note: "Roll real dice, and tap them in."}
  switch: {"on": "{rule} is on", "off": "{rule} is off"}
  too-few: "{mode} needs at least {n} players."
  too-many: "{mode} is for no more than {n} players."
  seats-added: "{mode} needs {n} players, so the computer joins in. You can make it a person."
  best: "Team score to beat: {n}"
  person: Person
  start: Start

pause:
  title: Paused
  resume: Back to the game
  log: Story so far
  shelf: Game shelf
  grown-ups: Grown-ups
  saved: The game saves itself after every move.

grown-ups:
  title: Feel free to bend the rules
  seats: Someone leaving the table, or coming back?
  to-bot: Let the computer play this seat
  to-person: Give this seat back to a person
  gifts: A little help? It can’t be undone.
  give: "Give {n} {what}"
  amount: "{what}: {now}"
  out-of: "{now} of {most}"
  busy: Gifts have to wait until the story is read and the game asks something.

settings:
  text: Text size
  speed: Speed
  normal: Normal
  fast: Fast
  instant: Instant
  sound: Sound
  quieter: Quieter
  louder: Louder
  mute: Mute
  unmute: Unmute
  no-sound: No speaker was found, so the game plays silently.
  screen: Screen
  language: Language
  motion: Motion
  full-motion: Lively
  reduced-motion: Reduced
  voice: Read aloud
  voice-off: "Off"
  voice-on: "On"
  tips: Tips
  tips-off: "Off"
  tips-on: "On"
  tips-again: Show again
  tips-are-back: Each tip will show once more.
  set-aside: The old settings were damaged, so they are kept as {name}.

language:
  english: English
  more: More languages
  on-the-shelf: To change it, open Settings on the game shelf.
  gone: The language pack “{name}” is gone, so the game is in English. Put it back, or pick a language in Settings.
  broken: The language pack “{name}” needs fixing, so the game is in English. Language, in Settings, says what is wrong.
  changes-rules: "{place}: a language may change only words, and this changes the game. Take it out, or tick this pack under Packs instead."

voice:
  hello: Hello! I will read the story to you. Point at a choice to hear it.
  none: This computer has no voice to read with. On Linux, install espeak-ng.
  failed: The computer’s voice didn’t work. Check its speaker and speech settings.
  muted: The voice is quiet while the sound is off.
  listen: Listen, then go on
  here:
    move: Move here
    attack: Attack this one
    open: Open this door
    disarm: Disarm this trap
    other: Pick this spot

print:
  title: Print a paper game
  a4: A4
  letter: Letter
  color: Color
  lineart: Color-in lines
  players: "{n} {n|player|players}"
  players-range: This kit is for {least} to {most} players.
  new-heroes: New heroes
  our-heroes: Our heroes
  all: Pick all
  none: Pick none
  making: Making the pages…
  pick-something: Pick something to print.
  open: Open the PDF
  no-viewer: No program could open it ({cause}).
  actual-size: Print it one-sided, at 100% or “actual size.”
  saved: Saved as {path}.

help:
  title: How to play
  basics: The basics
  keys-title: Keys
  keys: |-
    Tab or the arrows move, and Enter picks. 1 to 9 pick a choice. Space throws the dice, or skips ahead.
    H shows a hint. Ctrl+Z undoes. Esc opens the menu. F1 shows these rules. F11 is full screen. With Read aloud on, L reads again.
    T shows what each picture means. So does holding a finger on it.

table:
  turn: "{name}’s turn"
  team: Team decision
  everyone: Everyone
  anyone: Anyone
  story: Story time
  the-end: The end
  rolls: "{name} rolls"
  watch: Here’s what happens…
  rolling: Rolling…
  bot-thinks: The computer is thinking…
  hosted: The game master throws. Space skips ahead.
  again: Play again
  print: Print cards
  wait: Not just now.
  pause:
    read-on: {button: Read on, do: "Read it aloud, then go on"}
    turn-page: {button: Turn the page, do: "Read it aloud, then turn the page"}
    begin: {button: Let’s go!, do: "Read it aloud, then begin"}
  listen: Hear it again (L)
  hint: Hint (H)
  undo: Undo (Ctrl+Z)
  help: Rules for this page (F1)
  menu: Menu (Esc)
  no-undo: There is nothing to undo. Thrown dice and flipped cards stay as they fell.
  wait-for-dice: Wait for the dice to stop.
  health: "Health: {n} of {of}"
  bot-seat: The computer plays this hero
  tip-away: Put this tip away
  zoom-in: Zoom in
  zoom-out: Zoom out
  steps: "{n} {n|step|steps}"
  rewound: The rules have changed since this game was saved, so this page starts again.
  cant-save: "The game can’t be saved, but you can play on. {cause}"

dice:
  throw: Throw!
  space: Space
  together: All at once
  together-tip: Throw for everyone who makes this roll
  or-under: or under
  or-more: or more
  luck: Throw
  count: "{n|die|dice}"
  rolled: "{name} rolled"
  it-is: The roll is
  needed: Needed {need}
  made-it: Made it!
  missed: Missed
  attack: Attack
  defense: Defense
  hit: hit!
  hits: "{n|hit|hits}"
  blocked: blocked
  gets-through: wound!
  misses: misses
  tally: "{hits} {hits|hit|hits}, {blocks} blocked"
  all-blocked: Blocked!
  wounds: "{n|wound|wounds}"
  both-throw: Both sides throw
  higher-wins: Higher total wins
  answer: Against {n}, throw
  totals: "{first} against {second}"
  margin: Won by {n}
  tie: It’s a tie!
  doubles: Doubles count twice!
  twice: ×2
  cant-agree: Can’t agree?
  settle: Let a die decide
  die-picks: The die picks
  tap-real: "{what}, and tap what you roll"
  then-tap: "{what} Tap what you roll."
  works: It works
  fails: It fails
  take-back: Take that die back
  roll-for-me: Roll on screen instead
  shape: d{sides}
  die: A die with {sides} sides
  thrown-die: A die with {sides} sides. It shows {n}.
  dropped: This one doesn’t count.
  helper: It’s a friend’s die.
  bonus: "{n} goes on top of the dice"
  total: Everything added up
  total-to-come: Throw to find the total
  need-tip: "{what}: roll {need}"
  i-rolled: I rolled {n}
  more-faces: Show {n} to {last}
  no-such-face: A d{sides} has no {n}.

draw:
  do: Draw it, or stick it on
  heading: "{name} {text}!"
  draw: Draw it
  stick: Stick it on
  skip: Skip

naming:
  done: Done
  food: Favorite food
  food-example: Pizza
  town: Hometown
  town-example: Boston
  surprise: Make up a name

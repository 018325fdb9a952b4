# What text play, JSON lines and simulation say. Each line of a block is a paragraph.
terminal:
  welcome: Type `help` at any time for the rules and the commands.
  commands: |-
    Answer with an option’s number, or type one of these:
    hint: what a sensible hero would do
    undo: take back the last answer
    status: show the heroes and the table
    die 1 3: can’t agree? A die picks between those options
    throw: let the computer throw your dice this time
    quit: stop playing
  ask: "{name}: {prompt}"
  option: "{number}. {option}"
  details: "{label} ({details})"
  need: "{label}, {target}"
  bonus: "{prompt} (I add the bonus of {n})"
  price: "{n} gold"
  barred: "-  {label} (not allowed: {reason})"
  moves: "Or move, by typing a square: {squares}"
  noted-moves: "{note} {squares}"
  rolled: "{prompt}. {result}"
  asked-and-rolled: "{prompt} {result}"
  drops-lower: "{prompt} (I keep the higher of the first two)"
  contest:
    won: "{result} Your {ours} wins by {n}."
    lost: "{result} Your {ours} loses by {n}."
    tied: "{result} You have {ours} too."
  draw: "(Something to draw: {name} {prompt}.)"
  how-to:
    choose: Type a number from 1 to {n}.
    choose-or-move: Type a number from 1 to {n}, one of the squares listed, or a direction like `north`.
    choose-only: Type 1, or just press Enter.
    roll: Throw {n} {n|die|dice} and type what you got, like `{example}`.
    roll-sided: Throw {dice} and type what you got in that order, like `{example}`.
    text: Type a name, or just press Enter for {default}.
    orders: |-
      Type the name of an orders file, `none` to do nothing, or `hint` for sensible orders.
      Or type orders on one line, like `actions: [{move: [north, east]}]`.
  orders:
    pass: |-
      Pass the computer to {name}. Everyone else, look away! Press Enter when ready.
      (Playing by mail? Type the name of the folder with everyone’s orders.)
    read-back: "Your orders say:"
    confirm: Seal them? Type `yes`, or `no` to start again. Sealed orders can’t be taken back.
    sealed: The orders are sealed.
    no-file: |-
      There is no file called {path}.
      {how}
  mail:
    missing: "{path}: there is no such file. For a hero who does nothing, it holds just {}."
    several: "{path}: more than one file has this name ({names}). Keep one."
    over: "{path} is a finished game, so it takes no more orders."
    not-asked: "{path} is not waiting for orders. `--orders` is for a postal game."
    refused: No orders were sealed, and the turn was not played.
    whispers: "A secret to send on, unread: {path}"
    whispers-failed: "Warning: {cause} The whispers are still shown to each hero when they are asked."
  score:
    to-beat: The team score to beat is {best}.
    first: "{score} is your first team score for this kind of game. Next time, beat it!"
    beaten: A new best! Your {score} beats the old record of {best}.
    stands: The team score to beat is still {best}.
    failed: "Warning: {cause} Best scores are not being kept."
  no-step: You can’t move {way} right now. {how}
  unknown: "{answer} is not one of the options. {how}"
  which: "Which one? Type one of: {ids}"
  refused: "{label} is not allowed: {reason}"
  wrong-dice: I need {n} {n|number|numbers} here. {how}
  hint: "A sensible hero would pick {number}: {label}."
  hint-move: "A sensible hero would pick: {label}."
  no-hint: There is no trick to this one. {how}
  die-picked: The die picks {label}.
  undone: Taken back.
  rewound: The game’s rules have changed since this was saved, so you go back a little, to the start of a page.
  saved: "The game is saved. To go on, use: resume {path} --text"
  unsaved: Goodbye! To keep a game for later, start it with `--save FILE`.
  not-saved: Goodbye! The latest moves could not be saved.
  save-failed: "Warning: {cause} You can play on, but the game is not being saved."
  saving-again: The game is being saved again.
  unsaved-prompt: (not saved)
  quit-unsaved: "Wait! The latest moves are not saved. {cause} Fix that and type `quit` to save them, or type `quit` now to leave without them."
  recovered: This save was damaged or missing, so you go on from its last good copy. Any damaged file is kept beside it, with `.damaged` in its name.
  copied: "Someone else is playing this save, so your game goes on in a copy: {path}"
  crash:
    sorry: Oops! Something went wrong inside the game. It wasn’t anything you did.
    saved: "Your game is saved, up to the last whole move. To go on, use: resume {path} --text"
    log: "The details are in {path}"
    no-log: The details could not be written down.
  the-end: The end.
  simulated: |-
    {games} {games|game|games} for {players} {players|player|players}, {difficulty}, {bot} bot, seed {seed}
    Won {won} ({percent}%), lost {lost}, unfinished {unfinished}
    {steps} steps in {seconds} seconds
    Games that reached each page:

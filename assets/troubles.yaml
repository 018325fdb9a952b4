# What a player is told when an answer, a file or a saved game is refused.
answer:
  unknown: "{answer} is not an option here. Choose one of: {options}."
  barred: "`{id}` is not allowed: {reason}"
  dice: This roll needs a list of {n} {n|number|numbers, one for each die}, not {answer}.
  face: A die shows a number from 1 to {sides}, not {answer}.
  text: This needs text, not {answer}.
  no-dice: There are no dice to roll now.
  over: The game is over.
  no-undo: There is nothing to undo. What is thrown, turned or sealed stays.
  no-gift: There is no gift {gift}.
  no-seat: There is no seat {seat}.
name:
  long: A name can have {most} letters; this has {n}.
  unshowable: The name {name} has a character that can't be shown.
# These end a message about an unknown word.
hint:
  nearest: did you mean `{word}`?
  any: "use one of: {words}"

start:
  game: There is no game {game}; {hint}
  mode: "`{game}` has no mode {word}; {hint}"
  switch: "`{game}` has no optional rule {word}; {hint}"
  difficulty: "`{game}` has no difficulty {word}; {hint}"
  players: "`{game}` is for {least} to {most} players, not {n}."
  mode-players: "`{game}` in {mode} mode is for {least} to {most} players, not {n}."
  setup: "{path} sets the number of players to {n}, not {asked}."
  bots: "Bots count as players: there can be 0 to {most}, not {asked}."
  bot-seats: Bots need different seats, from 0 to {last}.
  seed: The seed is too large; use at most 18 digits.

file:
  unreadable: "{path} can't be read: {cause}."
  unwritable: "{path} can't be written: {cause}."
  unmovable: "{path} can't be moved: {cause}."
  no-folder: "The folder {path} can't be made: {cause}."
  is-folder: "{path} is a folder. Name a file, such as {example}."
  damaged: "{path} is damaged."
  newer: "{path} was saved by a newer Cutout Quest (format {format}). Update to open it."
# Each of these fills a {cause} above.
cause:
  folder: it is a folder
  odd: it is not an ordinary file
  large: it is larger than {n} MB
  homeless: there is no folder {path}
  full: there is no space left on the disk
  denied: permission denied
  read-only: the disk is read-only
  missing: no such file or directory
  in-the-way: another file is in the way
  long-name: the name is too long
  faulty: input/output error

save:
  exists: "{path} already exists. Go on with it using `resume {typed}`, or pick another name."
  damaged: "{path} is not a Cutout Quest save, or it is damaged."
  unplayable: "{path} can't be played. {cause}"
pack:
  missing: >-
    It needs the pack {name}, which is no longer at {folder}.
    Put that folder back, or copy it into {shelf}, or say where it is with `--pack DIR`.
  broken: "One of its packs needs mending first:\n{problems}"
  changed: The pack {names} has been changed, and this game no longer fits it ({cause}). Undo that change to go on.
  either: "{first} or {last}"
  unused: This game was started without the pack in {folder}. Go on without it, or start a new game with it.
  none: "There is no pack at {folder}: no such folder."
  zipped: "{folder}: a pack is a folder, and this is a file. Unzip it, and use the folder that comes out."
  file: "{folder}: a pack is a folder, and this is a file. Name the pack's folder."
print:
  other-game: "{path} is a game of `{saved}`, not `{asked}`."
  too-few: "{path} has {seats} players, but {asked} were asked for."
  over-the-save: "{path} is the saved game itself; print to another file."
  over-our-file: "{path} holds a saved game, hero or settings; print to another file."
  picture: "{path} is not a picture that can be printed."
  no-part: "There is no part {word}; use one of: {known}."
  no-paper: "There is no paper {word}; use one of: {known}."
  no-ink: "There is no ink {word}; use one of: {known}."

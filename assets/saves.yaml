# Saved games, and what the window says when saving or playing goes wrong.
title: Saved games
count: "{n} {n|game|games}"
do: Pick a game to go on with
empty: No saved games here. Start one, and it saves itself.
finished: {won: Won!, lost: The end}
more-heroes: "{n} more"
delete: Put it in the trash
deleted: That game is in the trash.
undo: Undo
close: Back to the shelf
trash:
  title: The trash
  open: Trash ({n})
  back: Saved games
  do: Pick a game to bring back
  empty: The trash is empty. Not even a banana peel.
  bring-back: Bring it back
when:
  today: Today, {time}
  yesterday: Yesterday, {time}
  earlier: "{month} {day}, {year}"
  months: Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
  am: "{clock} am"
  pm: "{clock} pm"
broken:
  title: This game won’t open
  unexpected: "{name} can’t be shown ({cause})."
  logged: "the details are in {path}"
  unlogged: something went wrong inside the game
mended: Mended
recovered: This save was damaged or missing, so you go on from its last good copy. Any damaged file is kept.
copied: Someone else is playing this save, so your game goes on in a copy of its own.
unsaved:
  game: Not saved! You can play on while I keep trying.
  album: The album isn’t saved! I’ll keep trying.
  pause: "Not saved yet. {cause}"
  title: Wait! This isn’t saved
  story: |-
    If you leave now, the latest moves and drawings are lost. Ask a grown-up to help.
    {cause}
mishap:
  title: Oops! We tripped over a rat.
  story: Something went wrong inside the game. It wasn’t anything you did.
  saved: Your game is saved, up to the last whole move.
  not-saved: The latest moves could not be saved.
  log: "For grown-ups: the details are in {path}"

# The picture behind a saved game's heroes. A game that has none shows its box's cover.
scenery:
  cloud: {playing: "scenery/{page}", over: "scenery/ending-{result}"}
  crawl: {playing: "{scene}", over: "{scene}"}  # its dungeon names the room's or the ending's
  bag: {playing: "scenery/bag-{page}", over: "scenery/bag-{result}"}

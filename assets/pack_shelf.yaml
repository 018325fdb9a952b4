# The window's words about packs.
button:
  none: Packs
  many: "{n} packs"
  fixed: Your heroes print with the packs of their own game.
  tip: Add rats, heroes and monsters, or make your own
title: Packs for {game}
invitation: A pack is a folder of drawings and a few lines of text. Press “Make my own” for a rat that you can rename, redraw and print.
languages: Languages are in Settings.
no-pictures: Changes words or numbers
more: +{n}
broken:
  title: "{name} needs fixing"
  count: "{n} {n|problem|problems}. Pick this to read {n|it|them}."
  advice: Your packs are in {folder}. Change a file there, save, and press “Look again”.
  unnamed: A pack
  dropped: A pack was turned off, because it is gone or needs fixing.
  clash: These packs can’t be used together.
remarks:
  title: About {name}
  count: "{n} {n|thing|things} to know about this pack"
folder: Open packs folder
starter: Make my own
look-again: Look again
done: Done
looked:
  sound: Found {n} {n|pack|packs}, and nothing to fix.
  broken: "{n} {n|pack needs|packs need} fixing."
made: Your pack is in {folder}, and adds a rat to {game}. Open rats.yaml in its cloud folder, change the name, save, and press “Look again”.
where: The folder is {folder}.
mode: "{question} {n} of {of}"

# Change the words after the colons, save, and press "Look again" in the game.
# Keep the two spaces at the start of each line.
my-rat:
  name: Nibbles
  art: my-rat.svg     # or the name of a PNG drawing that you put in this pack's folder
  stat: strength      # what a hero rolls: strength or smarts
  modifier: 0         # 1 makes it easier to beat, and -1 harder
  bounty: 2           # gold for beating it
  is-always-dealt: yes

# For a second rat, copy the seven lines above, and change `my-rat` in the first.

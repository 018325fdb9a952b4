# Change the words after the colons, save, and press "Look again" in the game.
# Keep the two spaces at the start of each line.
my-rat:
  name: Nibbles
  # Put a drawing or a photo of one in this pack's folder, and write its name here instead.
  art: figures/slime-rat
  stat: strength      # what a hero rolls: strength or smarts
  modifier: 0         # 1 makes it easier to beat, and -1 harder
  bounty: 2           # gold for beating it
  is-always-dealt: yes

# For a second rat, copy all of this one, and change its `my-rat` to another word.

# A new key adds a rat to the deck.
suds:
  name: Suds                # on the card
  art: pictures/suds.svg    # a picture in this pack
  stat: smarts              # what a hero rolls: smarts or strength
  modifier: -1              # added to that stat, so a minus makes a harder rat
  bounty: 3                 # gold for beating it
  is-always-dealt: yes      # without this, it takes its chances in the shuffle

# A key that the game already has changes only what you write. Drip is worth 2 gold, not 1.
drip: {bounty: 2}

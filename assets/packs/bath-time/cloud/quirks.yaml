# A quirk takes the place of one roll of two dice, in the table `looks`, `habits` or `magic`.
looks:
  1,6:
    text: has a bubble beard                    # it follows a hero's name
    stickers: [pictures/bubble-beard.svg]       # offered to stick on the hero

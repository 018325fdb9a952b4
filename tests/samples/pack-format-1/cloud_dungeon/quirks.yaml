looks:
  1,5: has jam in their hair
  2,2: {text: has a bread nose, stickers: [baguette]}

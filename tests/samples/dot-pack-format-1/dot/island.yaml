places:
  clothesline: {title: The clothesline, at: [0, 2]}

paragraphs:
  clothesline:
    text: A giant hops about with one cold foot.
    choices:
      - {label: Hand over the socks, needs: [SOCKS], locked: You have no socks to spare.,
         goto: clothesline.warm}
  clothesline.warm: {text: One for each toe!, effects: {lose: [SOCKS], rest-dice: 1}}
  hex-1.bong: {text: BONG! Somebody’s washing is done.}

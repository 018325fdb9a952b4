places:
  room-5: {doors: {add: laundry}}
  laundry: {title: The laundry room, at: [2, -1]}

paragraphs:
  laundry:
    text: The dryer is thumping. It isn’t plugged in.
    choices:
      - {id: open, label: Open the dryer, once: true, fight: [sock-monster], pass: laundry.won}
      - {id: fold, label: Fold the towels, once: true, test: {crafting: d6}, safe: true,
         pass: laundry.neat, fail: laundry.heap}
  laundry.won: {text: So that’s where they all went., effects: {gain: [SOCKS]}}
  laundry.neat: {text: Somebody left money in a pocket., effects: {bytes: d4}}
  laundry.heap: {text: It’s more of a towel nest.}

items:
  Odd Sock: {use: tool, skill: sneak, amount: 2, price: 1, note: +2 to Sneak.}

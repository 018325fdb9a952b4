totems:
  plug: {name: The Plug, power: {use: repair}}

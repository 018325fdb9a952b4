map: |
  #########
  #aaa#bbb#
  #a<a+bWb#
  #aaa#bb2#
  #########
rooms:
  a: {title: The Gate}
  b:
    title: The Lawn
    extras: goblin
    treasure: {prize: baguette.svg, story: "Lunch, at last!"}

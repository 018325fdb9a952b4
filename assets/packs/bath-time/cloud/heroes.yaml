heroes:
  duck:
    name: Rubber Duck
    art: pictures/duck.svg   # its first line says where hats and gear go
    smarts: 1                # starting numbers; the other heroes' add up to 7 too
    strength: 2
    sanity: 4

hedge:
  name: The hedge
  note: Prickly, but short.
  map: |
    . . . . . .
     g W g g W g
    g g g g g g
     . . . . . .

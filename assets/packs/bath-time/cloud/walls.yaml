# A third way up. Top row first: `.` is safe, spiders walk on `g`, and `W` starts with a spider.
drainpipe:
  name: The drainpipe         # these three go on the card that picks it
  note: Itsy bitsy spiders.
  art: pictures/clog.svg
  map: |
    . . . . . .
     g g W g g g
    . g g . g W
     W g . g g .
    g g . W g g
     . g g g . g
    . . . . . .

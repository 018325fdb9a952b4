# What the top bar says at the end. Each part of the table has its own words in `window/`.
result:
  won: The Ring is out. Well done!
  lost: The dungeon wins this time.

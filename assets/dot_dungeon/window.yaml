# What the top bar says at the end. Each part of the table has its own words in `window/`.
result:
  won: You did it!
  lost: That’s all for this time.

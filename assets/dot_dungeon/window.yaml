# What party setup asks, and the top bar says at the end. Each part has its own words in `window/`.
result:
  won: You did it!
  lost: That’s all for this time.
how-far: How far will you go?
seat:
  ready: Ready-made
  own: Make my own
  own-note: You’ll name, draw and build your hero.

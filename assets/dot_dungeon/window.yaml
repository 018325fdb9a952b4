# What party setup asks, and the top bar says at the end. Each part has its own words in `window/`.
result:
  won: You did it!
  lost: That’s all for this time.
how-far: How far will you go?

# What party setup asks, and the top bar says at the end. Each part has its own words in `window/`.
result:
  won: You did it!
  lost: That’s all for this time.
how-far: How far will you go?
seat:
  ready: Use this look
  own: Draw my own
  own-note: You’ll name and draw your hero next.

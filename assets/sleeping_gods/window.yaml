# What party setup asks, and the top bar says at the end. Each part has its own words in `window/`.
result:
  won: Good night, everyone.
  lost: That’s all for this voyage.
how-far: How long a voyage?

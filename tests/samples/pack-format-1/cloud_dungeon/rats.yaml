fluffy:
  name: Fluffy
  art: fluffy.svg
  stat: smarts
  modifier: -1
  bounty: 6
  is-always-dealt: true
drip: {bounty: 5}
um: remove
Crumb Snatcher: {like: king-splat}

# The table as text play shows it.
status:
  key: |-
    North is up. - and | are doors. A number is a hero, and & is several.
    S start, M monster, C chest, ^ spikes, % loose rocks, ~ pool,
    D dragon, E exit, * things on the floor, O the Ring
  progress:
    table: "Round {n} of {last}. {left} {left|tile is|tiles are} in the bag."
    postal: "Turn {n} of {last}. {left} {left|tile is|tiles are} hidden. Order of play: {order}."
  hero: "{number}. {name} the {kind}, at {x},{y}: health {health} of {full}, {lives} {lives|life|lives}, {ap} AP"
  gear: "{name} rolls {combat} and blocks {block}."
  worn: "Wearing: {items}."
  pack: "Pack: {items}."
  fresh: "Just found: {items}."
  bearer: Has the Ring!
  escaped: "{number}. {name} is safely outside."
  out: "{number}. {name} is out of lives."
  monster: "{name}, at {x},{y}: health {health}, rolls {combat}"
  floor: "On the floor at {x},{y}: {items}"
  fight: "Fight! {names} against the {monster}."
  score: "{name}: {total} points ({monsters} for monsters, {lives} for lives, {ring} for the Ring)"
  no-score: "{name}: no points, as only heroes who get out can score"

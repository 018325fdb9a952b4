# The table as text play shows it.
status-line:
  party: "Sync {sync}. {stores}."
  island: "Day {day} of {last}, with {moves} {moves|move|moves} left."
  world: "Day {day} of {last}, with {moves} {moves|move|moves} left. Seals: {seals} of 3."
  hero: "{number}. {name}, with {n} {n|respawn|respawns}"
  sky: "Sky: {list}"
  dice: "{name}’s dice: {list}"
  skills: "{name}’s skills: {list}"
  powers: "{name}’s powers: {list}"
  items: "{name}’s pack: {list}"
  statuses: "{name} is: {list}"
  boon: "{name}’s boon: {list}"
  expert: "{skill} (expert)"
  wielded: "{item} (in hand)"
  several: "{item} × {n}"
  out: Sitting out
  mob: "{count} {mob}: {dice}, {n} {n|set|sets} left{count|| each}."
  immune: "Immune to: {list}."
  weak: "Weak to: {list}."
  ability: "{name}: {note}"

# These replace other texts in the terminal. A blank one is left out.
text-play:
  log: {arrived: ""}
  terminal:
    draw: "(Something to draw. {prompt}.)"
    chance: "{n}% to win"
    price: "{n} {n|Byte|Bytes}"
    price-of: {take: "", craft: "{n} {n|Material|Materials}"}
    all-of:
      place: |-
        Type a stat and a die, like `build d20`. A die that was there trades places.
        Stats: Build, Meta, Presence, Hands, Tilt, RNG. Dice: d4, d6, d8, d10, d12, d20.

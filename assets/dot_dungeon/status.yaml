# The table as text play shows it.
status-line:
  party: "Sync {sync}. {stores}."
  island: "Day {day} of {last}, with {moves} {moves|move|moves} left."
  world: "Day {day} of {last}, with {moves} {moves|move|moves} left. Seals: {seals} of 3."
  hero: "{number}. {name}, with {n} {n|respawn|respawns}"
  dice: "{list}"
  skills: "Skills: {list}"
  powers: "Powers: {list}"
  items: "Pack: {list}"
  statuses: "Suffering: {list}"
  mob: "{mob}: rolls {dice}, {n} {n|set|sets} left"

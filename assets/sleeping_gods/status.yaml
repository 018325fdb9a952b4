# The table as text play shows it.
status-line:
  where: The Dormouse is in {region}, in {page}.
  ship: "Ship damage: {n} of {limit}."
  stores: "Stores: {list}"
  damage: "Damaged: {list}"
  cards: "Cards: {list}"
  totems: "Totems: {list}"
  quests: "Quests: {list}"
  quest: "{title}, at {place} in {region}"
  ongoing: "Ongoing: {list}"
  crew: "{name}, {health} of {full} health: {list}"
  skill: "{skill} {n}"
  player: "{name}: {n} command; {hand}"
  no-cards: no cards
  enemy: "{name}: defense {defense}, attack {attack}. {grid}"
  enemy-with-ability: "{name}: defense {defense}, attack {attack}, ability A: {ability}. {grid}"

# These replace other texts in the terminal. A blank one is left out.
text-play:
  terminal:
    chance: "{n}% to pass"
    price: "{n} {n|coin|coins}"
    price-of:
      use: "{n} command"
      equip: "{n} command"
      level: "{n} XP"
      mend: "{n} material or coin"

# The table as text play shows it.
status-line:
  where: |-
    The Dormouse is in {region}, in {page}. (+ port, $ market, ~ hazard)
    {chart}
  turns: "Turns left: {n}."
  ship: "Ship damage: {n} of {limit}."
  stores: "Stores: {list}"
  damage: "Damaged: {list}"
  cards: "Cards: {list}"
  totems: "Totems: {list}"
  quest: "Quest: {title}, at {place} in {region}"
  far-quest: "Quest: {title}, at {place} in {region}, {n} {n|region|regions} away"
  ongoing: "Ongoing: {list}"
  crew: "{name}, {health} of {full} health: {list}"
  skill: "{skill} {n}"
  player: "{name}: {n} command; {hand}"
  no-cards: no cards
  signs: "Squares: H heart, ! bang, * star, A swirl, . blank, x covered"
  twin: &twin "{label} (enemy {n})"
  enemy: |-
    {name}: defense {defense}, attack {attack}
    {grid}
  enemy-with-ability: |-
    {name}: defense {defense}, attack {attack}, swirl: {ability}
    {grid}
  synergy: "{holder} holds {owner}’s synergy token."

# These replace other texts in the terminal. A blank one is left out.
text-play:
  log: {covered: "", covered-bang: "", discarded: "", damage: "", action-used: "", last-action: "", wares: "", found: ""}
  ask:
    crew: "{skill} {n}. Who helps, for 1 fatigue each? Then draw fate."
    helmsman: Who steers? Craft takes you farther, for 1 fatigue. Then draw fate.
  option:
    join: "{name} +{n}"
    cover: "{enemy}’s {square}, row {y}, column {x}"
  terminal:
    commands: |-
      Answer with an option’s number, or a word like `bram`. Or type one of these:
      more: every option, such as spending command, and why any are not allowed
      hint: what a sensible sailor would do
      undo: take back the last answer
      status: show the map, the ship and the crew
      die 1 3: can’t agree? A die picks between those options
      quit: stop playing
    hint: "A sensible sailor would pick {number}: {label}."
    how-to: {choose: "Type an option’s number, or `more` to see them all."}
    chance: "{n}% chance"
    price: "{n} {n|coin|coins}"
    price-of:
      use: "{n} command"
      equip: "{n} command"
      level: "{n} XP"
      repair: "{n} material or coin"
    menu:
      more: "(Type `more` for {n} {n|way|ways} to use command or cards.)"
      twin: *twin
      label-of: {use: "Use {label}"}
      # These verbs wait behind `more`, but for the topics that are about them.
      folded: [use, equip, give]
      unfolded-at: [fate, harder, counter, sail, hand]
      # Other barred options wait there too.
      explained: [do, buy, inn, repair, healer, level, join, draw, fighter]
      # Other pages show only what has changed.
      whole-table-at: [ship, market, port]

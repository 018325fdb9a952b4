# Sentences that only the printed kit needs. In a `|-` block of rules, each line is a bullet.
paper:
  part:
    start: Start here
    rules: Rules
    log: Journey log
    atlas: Atlas
    ship: Ship board
    cards: Crew boards
    own-cards: Your crew
    standees: Standees
    levels: Level cards
    abilities: Ability cards
    market: Market cards
    keepsakes: Keepsakes
    totems: Totems
    quests: Quests
    events: Events
    enemies: Enemies
    tokens: Tokens
    book: Storybook

  advice: >-
    You need no dice: fate is a card. Cut out the pieces, but leave the log and the storybook whole.
    No peeking at the keepsakes!
  carry-on: Your crew and your journey log are filled in. Stand the ship in region {region}, and sail on.
  supplies:
    scissors: Scissors
    glue: Tape or glue, for the standees
    pencils: A pencil and an eraser
    crayons: Crayons, for the log’s maps
    envelopes: Envelopes, to keep everyone’s things until next time

  crew:
    run-by: "{job}, played by {player}"
    level: "Level {n}: {does}"
    level-card: "{name}, level {n}"
    level-price: "Level {n}: {xp} XP"
    mop: "{name}: {does}"
    has: "Has: {things}"

  card:
    accuracy: Aim
    damage: Damage
    block: Block
    use: For {n} command
    price: "{n} {n|coin|coins}"
    keepsake: Keepsake
    totem: Totem
    quest: Quest
    fate: Fate
    ability: "{skill}, fate {n}"
    plus: +1 {skill}
    go-to: "Go to {place} ({number}), in {region}."
    read: Read {n}
    ongoing: "Each turn: {does}. To end it, pay {price}."
    defense: Defense
    attack: Attack
    swirl: "After each round: {does}."

  token:
    ship: Ship
    figure: Figure
    captain: Captain’s token
    command: Command
    fatigue: Fatigue
    ship-damage: Ship damage
    cover: Enemy damage
    action: Action
    crate: Crate
    synergy: "{name}’s synergy"
    coins: Coins
    materials: Materials
    xp: XP
    worth: "{name}: {n}"

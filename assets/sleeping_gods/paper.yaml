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
    backs: Card backs
    book: Storybook

  backs: "Card backs: print this behind each sheet of cards"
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
    accuracy: Accuracy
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
    go-to: "{place}\nNumber {number}, in {region}"
    read: Read {n}
    ongoing: "Each turn: {does} To end it, pay {price}."
    defense: Defense
    attack: Attack
    swirl: "After each round: {does}"

  token:
    ship: Ship
    figure: Nibbles
    captain: Captain’s token
    turn: My turn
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

  atlas:
    title: "Page {n}: {title}"
    edge: "To page {n}: {title}"
    no-edge: The edge of the map
    hazard: "{name}\n{test}\nor {n} damage"
    port: "Port: an inn, a healer, repairs and level cards"
    market: "Market: weapons and tools"
    damage: "Hazard: pass the challenge as you sail in, or the ship takes the damage"

  ship:
    few: "1–2 players: {gains}"
    many: "3–4 players: {gains}"
    deeds: "{few} With 3–4 players: {many}"
    rule: Nibbles must move to a new room. A room full of damage is closed. At {n} damage, you are defeated.
    coins: Our coins
    materials: Our materials
    xp: Our XP
    command: Command supply

  effect:
    gain: Take the quest “{title}”.
    lose: Put back the quest “{title}”.
    totem: "Take a totem, {name}, and {xp} XP."
    card: "Take a card: {name}."
    move: Move the ship to {region}.
    counts: "{list}."
    status: Someone gets {status}.
    victim: Whoever it hit gets {status}.
    nothing: nothing

  choice:
    pay: Pay {price}.
    test: "Challenge: {test}."
    target: "{skill}\_{n}"
    fight: "Fight: {foes}."
    several: "{name} ×{n}"
    hint: ({hint})

  book:
    heading: "{n} · {title}"
    region: Region {region}
    event: Event
    voyage: The voyage
    results: What happens next
    only-when-sent: Read these only when you are sent here.
    how-title: How to read this book
    how: |-
      Read only the number that you are sent to. The top of each page says which numbers are on it. Those with a letter come last.
      Read the plain words aloud, and do what the bold ones say. If nothing sends you on, go back to the ship.
      You may leave a location before making your first choice there, or whenever no choice is open to you.
      Check the “If” lines first, in order. They may send you somewhere else.
      A choice with a box works once. Tick it when it succeeds.
      Words to tick are in the journey log. You never get a second copy of a quest, a totem or a card from this book.
      Health, fatigue and repairs are shared out as you like. Command is gained or paid by whoever’s turn it is.
    has:
      quest: you have the quest “{title}”
      card: you have {name}
      totems: "you have {n} {n|totem|totems} or more"
      mode: you are playing “{title}”
    lacks:
      quest: you don’t have the quest “{title}”
      card: you don’t have {name}
      totems: "you have fewer than {n} {n|totem|totems}"
      mode: you aren’t playing “{title}”

  log:
    maps: "Journey log: maps"
    voyage: Our voyage
    reading: We have read {n}
    stopped: Where we stopped
    totems: Totems
    quests: Quests we have
    keywords: Words to tick
    things: Cards in hand, and other things to remember
    draw: Tick each place, and draw on the map!
    score: Score
    total: Total
    fact:
      region: Ship’s region
      figure: Nibbles’ room
      turn: Whose turn
      events: Events left
      coins: Coins
      materials: Materials
      xp: XP
      ship: Ship damage
    points:
      totems: Totems × {n}
      places: Places seen × {n}
      levels: Level cards × {n}
      defeats: Defeats × {n}
      won: A win × {n}
    player: "{name}: {n} command. In hand: {hand}."
    no-cards: no cards
    cards: "Cards: {list}."
    ongoing: "Ongoing: {list}."
    spent: "Command lies on: {list}."
    drawn: "Events seen: {list}."

  rules:
    page: {sailing: "Rules: setting sail", trouble: "Rules: trouble and treasure"}
    setup:
      title: Setting up
      text: |-
        Deal out the crew boards, all but {captain}. Whoever’s turn it is has that board, and the “My turn” token.
        Shuffle the ability cards. Each player gets one, and {command} command. You share {coins} coins.
        Shuffle the market cards, and mix the crates face down. Keep the other cards for when the book names them.
        Pick a voyage, and follow its box.
    voyage:
      text: |-
        {note} Use atlas {n|page|pages} {pages}. Stand the ship in {start}, and read {opening}.
        The event deck, from the top: {deal}. Pick at random, from unused ones first.
        {readings}
        After a defeat, read {towed} and discard {discards} events.
        {fatal}
      deal: "{n} {tier}"
      reading: When you must draw an event and there is none, read {n} instead, and deal a new deck.
      later-reading: The next time, read {n} and deal again.
      only-reading: When you must draw an event and there is none, read {n}. That’s the finale.
      last-reading: The last time, read {n}. That’s the finale.
      sunk: In a brutal game, a defeat leads to {sunk}.
      fatal: A defeat in the finale leads to {beaten}, and one in a brutal game to {sunk}.
    turn:
      title: Your turn
      text: |-
        First, Venom bites and ongoing events do their thing.
        Move Nibbles the mouse to a new room, and take what it gives. On the Deck, turn up crates one by one and keep one. The damage on all of them counts.
        Draw an event, and read its number. An ongoing one stays until you pay, or the deck is dealt again.
        Take two actions: explore, sail, visit a market or a port in your region, or take it easy for 1 command.
        To explore, read the number of a place in your region. If it’s new, tick it in the log and take {place_xp} XP.
    challenge:
      title: Challenges
      text: |-
        Pick helpers, and add up their skill. Turn up an ability card and add its fate. Reach the target to win.
        Each helper gets 1 fatigue. With {fatigue}, they can’t help. Another player pays 1 command to send any of their crew.
        Short? Anyone may discard cards of that skill, for +1 each, or use an ability, a card or a totem.
        Helpers are the first to take whatever goes wrong.
    sail:
      title: Sailing
      text: |-
        Add fate to the Craft of one helper, or of nobody.
        {table}
        Sail across the sides of regions and pages, never corners. You may stop early. Try each hazard as you enter it, and sail on even if you lose.
      row: "A total of {least} to {most}: {n} {n|region|regions}"
      last-row: "A total of {least} or more: {n} {n|region|regions}"
    command:
      title: Command and cards
      text: |-
        To use an ability, a card or a totem, put your command on it. It helps anyone, and then waits until the Bridge or the Quarters clears it. Only a board’s player uses its ability.
        For {equip} command, tuck an ability card under a board: +1 in that skill. Each board holds {equipped}. A hand holds {hand}.
        When the ability cards run out, shuffle the discards.
    health:
      title: Health
      text: |-
        Tear off a heart for each health lost, and keep it. To heal, lay it back in its place. You can fold them under instead.
        With no hearts, a crew member does nothing until healed.
    fight:
      title: Fights
      text: |-
        Each round, deal out the {actions} action tokens, starting with whoever’s turn it is. You may give yours away. Each is one attack, and a crew member can make {attacks}, even when tired.
        Add fate to a weapon’s accuracy. Reach the enemy’s defense to hit, and cover one square for each damage. Each must be beside another from the same attack.
        An enemy that is still there hits back, even after a miss: its attack and open bangs, less your block.
        After each round, every enemy deals its attack and open bangs to one crew member that you pick. Nothing blocks that.
        Each enemy that pops gives {enemy_xp} XP. Synergy tokens work once, and go home after the fight.
    squares: An enemy’s squares
    statuses: Statuses
    meaning: "{name}:"
    shore:
      title: Markets and ports
      text: |-
        At a market, turn up {wares} cards, buy any, and shuffle the rest back. Weapons can change hands outside fights.
        In port, one night at the inn costs {inn} coins. Everyone heals {inn_health} and loses {inn_rest} fatigue.
        The healer takes {healer} coin to give one crew member all their health back and cure their statuses.
        Each repair costs {repair} material, or else {repair} coin.
        Level cards are bought in port with XP, level 1 first.
    defeat:
      title: Defeat
      text: |-
        You are defeated if nobody has any health, or the ship has {ship} damage. The turn ends. See your voyage’s box.
        Move to the nearest port, and remove all fatigue and statuses. If the crew fell, heal them all. If the ship did, repair it all. Count the defeat in the log.
        In a gentle game, every target and defense is 1 lower, and a defeat discards no events. In a brutal game, one defeat is the end.
    finale:
      title: The finale, and your score
      text: |-
        Before the finale, everyone heals fully, and loses all fatigue and statuses. If it has a fight, first cover any one square for each totem.
        Score {totems} for each totem, {places} for each place seen, {levels} for each level card, and {won} for a win. Take off {defeats} for each defeat.

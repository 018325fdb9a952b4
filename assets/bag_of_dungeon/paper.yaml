# Sentences that only the printed kit needs. In a `|-` block of rules, each line is a bullet.
paper:
  part:
    start: Start here
    rules: Rules and score sheet
    cards: Hero cards
    own-cards: Your heroes
    tiles: Tiles
    items: Items
    monsters: Monsters
    standees: Standees
    tokens: Tokens
    orders: Order forms
    report: Turn report

  refused:
    no-party: A turn report needs a postal game of Bag of Dungeon. Name its save with `--party`.
    not-postal: Only a postal game has turn reports, and this one is played at the table.
    mid-turn: The turn is still being played out. Finish it, and then print its report.

  advice: >-
    There are pieces here for up to {most} players. Glue the tiles to a cereal box before you cut, so they
    survive the bag. Only the postal game needs order forms.
  carry-on:
    table: You got as far as round {n}.
    postal: You got as far as turn {n}.
  supplies:
    dice: "{n} dice, or fewer and some patience"
    scissors: Scissors
    glue: Glue, and a cereal box (eat the cereal first)
    pencils: Pencils and an eraser
    bags: Three bags, for tiles, items and monsters. Clean socks will do.

  tile:
    start: Start
    lair: M{n}
    item: Chest
    spikes: Spikes
    rocks: Rocks
    pool: Pool
    exit: Exit
    postal: Postal

  slot: {weapon: Weapon, shield: Shield, armor: Armor, boots: Boots}

  card:
    health: Health
    ap: AP
    postal-ap: "Postal game: {n} AP"
    drank: Drank at the pool
    worn: Wearing
    worn-hint: One of each. These only work while you wear them.
    pack: Pack
    pack-hint: Spares, shots and snacks. The Ring needs no room.
    also: "Also: {items}"

  monster:
    loot: "{n} {n|item|items}"
    dragon: She guards the exit, and never goes in the bag. She has no items. She ate them.
    fury:
      pair: against 2 heroes at the table
      party: against 3 or 4 at the table
      postal: in the postal game
      sturdy: solo, if full health is {n} or more
      frail: against any other solo hero

  token:
    beaten: Beaten
    disarmed: Disarmed
    fallen: Rocks fell
    empty: Empty chest
    secret-door: Secret door
    helped: Miss a turn
    owed: Owes 1 AP
    smoky: Free escape
    first: Goes first
    track: The monster’s health

  rules:
    table-title: How to play
    postal-title: The postal game
    joined: Joined
    not-joined: Not joined
    setup:
      title: Get ready
      text: |-
        Find the Ring, beat the Red Dragon, and carry the Ring out of the exit!
        Put the Start on the table, and agree which way is north. Set aside the Exit, the Ring, the dragon and all tiles marked Postal.
        Fill three bags: the {tiles} tiles, the {items} items and the monsters.
        Everyone picks a hero, stands on the Start, puts a heart on their full health and draws 1 item. Playing solo? Draw {solo_items}.
    turn:
      title: Your turn
      text: |-
        Take turns around the table. Each turn you get the action points (AP) on your card.
        For 1 AP: move one tile, lay a tile, or try to disarm spikes.
        You can only move between joined tiles, where a door meets a door.
        A fight ends your turn. The skill on your card beats any rule here.
    laying:
      title: Laying a tile
      text: |-
        Stand on a tile with a door that leads nowhere yet. Draw a tile and lay it there, turned so that one of its doors meets yours. Its other sides need not match.
        No such door anywhere? Put a Secret door on the north wall of the northmost tile (the westmost, if there is a tie).
    tiles:
      title: When you step on…
      text: |-
        A lair (an M tile): draw its monster, stand it there, and fight. Each lair draws just once. Fight whenever you step on a monster’s tile, or start your turn there.
        A chest: the first hero draws an item.
        Spikes: roll {dodge} or more on a die, or lose {spikes} health, whatever you wear. From a joined tile, roll {disarm} or more to disarm them for good.
        Rocks: the first hero loses one die of health, less their block.
        The pool: drink for free, once a game, and go back to full health.
        A Start: nobody fights or is hurt here.
        Put a token on a tile once it is used up.
    fights:
      title: Fights
      text: |-
        Each round, roll {dice} dice and add the bonus on your card and your weapon. If the dice match, they count double before you add.
        Someone rolls for the monster. “2d6+1” means two dice, plus 1.
        The lower total loses the difference in health. A tie does nothing.
        Your shield and armor block some damage, but 1 always gets through.
        Before each round you may use items from your pack, heal or escape.
        At 0 health the monster is beaten. Keep its token and draw 1 item, or 2 if its full health is over {tough}.
        A monster that is not beaten heals fully when the fight ends.
    items:
      title: Items
      text: |-
        Wear one weapon, shield, armor and pair of boots. Your pack holds {pack}. Drop any extras on your tile.
        It is free to wear, drop or pick up an item, or give it to a hero on your tile, but not in a fight or under a monster’s nose.
        “One use” items then leave the game. An empty bag gives only fluff.
        Nobody heals past full health, and two brews are no better than one.
    help:
      title: Calling for help
      text: |-
        Before the first round, ask friends one at a time until one says yes.
        The helper walks over at once, with their next turn’s AP, and misses that turn. They can’t pass lairs that aren’t beaten, and traps work as usual.
        Help adds one die to your roll, however many help. It never counts double. Only you get hurt.
        If you fall or escape, the next helper takes over with the AP they have left, and the monster keeps its wounds.
        Whoever finishes it keeps its token and draws the items. If there are two or more, the first helper picks one.
    escape:
      title: Running away
      text: |-
        Before any round, pay 1 AP and 1 health to escape to a joined tile. Armor doesn’t help, and you can’t pay your last health.
        You can’t run to a monster, or to a lair whose monster is still in the bag.
        No AP left? Owe 1 from your next turn.
    shots:
      title: Bows, fireballs and bombs
      text: |-
        Shoot from your pack, but not in a fight. A shot flies straight through joined tiles and hits the first monster in range. If it meets a new lair first, draw that monster.
        Take your roll off the monster’s health. If that beats it, you win as usual and your turn ends.
        If not, it charges! Fight it on your tile, and then it goes home. Everyone on your tile helps for free, but can’t spend or owe AP.
        Ask every friend that a bomb would hurt before you throw it. Their block counts.
    falling:
      title: At 0 health
      text: |-
        Cross out one of your {lives} lives (the little people on your card). Go back to the nearest Start with full health. Your turn is over.
        Your items stay where you fell. If the dragon did it and the pool is out, they go to the pool. The Ring always stays where you fell.
        With no lives left you are out. Roll for the monsters, and do the voices.
    ring:
      title: The Ring and the dragon
      text: |-
        When the last tile is laid, lay the Exit at the free door nearest to it, and stand the dragon there.
        Roll two dice, and put the Ring on the M tile with that number. If that lair is empty, draw it a monster.
        Once the dragon is beaten, whoever has the Ring may leave from the Exit, for free. The team wins!
        Everyone else has one last turn to reach the Exit, even a helper who would have missed a turn.
        You all lose if everyone is out, or if the Ring is still inside after round {last_round}.
    score:
      title: Scoring
      text: |-
        Only heroes who get out score.
        Add the full health of each monster you beat, {life_points} for each life left, and {ring_points} for the Ring.
        The top score gets to brag. Add everyone’s for a team score to beat.
    ways:
      title: Other ways to play
      text: |-
        Gentle: monsters never heal, you keep your items until your last life is lost, and nobody betrays anybody.
        Betrayal: once the Ring appears, pay 1 AP to attack a hero on your tile. Fight one round with no helpers, and end your turn. Both sides’ block counts. You may also shoot heroes, less their block, and throw bombs without asking.
    postal:
      title: Secret orders
      text: |-
        {least} or {most} players write their orders in secret, in one room or by mail. One more person is the game master, who moves the pieces and rolls all the dice.
        Play by the usual rules, with these changes.
    layout:
      title: The game master builds
      party: "For {players} players, add {n} plain Postal {n|tile|tiles} to the bag. Lay another Start after tiles {after}."
      text: |-
        With nobody looking, lay a Start and then every tile, each at any free door, as mixed up as you can. The Exit goes last.
        {layouts}
        Copy it all onto your map. Pick up everything but the Starts, and stand one hero on each.
    reveal:
      title: Each turn, first reveal
      text: |-
        In order of play, lay the {later_reveal} hidden tiles nearest to each hero ({first_reveal} on the first turn).
        Count steps on your map, and roll for ties. For a hero who is out, count from their Start.
        The dragon comes with the Exit, and the Ring with the last tile.
    postal-turn:
      title: Then play the turn
      text: |-
        Everyone hands in an order form.
        Do everyone’s packing, and drop the newest items from any pack that is too full. Then play each hero’s orders.
        Read out the press. Pass on a whisper only if the two heroes end on the same tile or joined ones.
        Pass the Goes first token on by one.
    obeying:
      title: Following orders
      text: |-
        Check each “if” when you get to it.
        A fight, a wall or running out of AP ends a hero’s orders, but a winner still does any packing, drinking or leaving that comes next. Skip any other order that can’t be done.
        With no orders, a hero stays put, helps nobody and fights to the end.
    postal-changes:
      title: What else changes
      text: |-
        Everyone has {postal_ap} AP less. Nobody lays tiles or steps on hidden ones.
        Only a hero who has not gone yet this turn can come to help.
        New items can’t be worn or used until the next turn.
        Betrayal is on, unless you play gentle.
        The Ring must be out by the end of turn {last_turn}. Once it is out, finish that turn and play one more.

  tables:
    title: Who goes when, and how many tiles are out
    turn: Turn
    order: Order, {n} players
    out: Tiles out, {n} players
    ring: "{n}\nRing!"
    note: Give each player a letter. After turn {n}, the order starts over. Starts don’t count as tiles out.

  map:
    title: The game master’s map
    note: >-
      No peeking! North is up, and each square is one tile. Draw a line from its middle to each of
      its doors. Write S for a Start, E for the Exit, a lair’s number, C for a chest, ^ for spikes,
      R for rocks and P for the pool. Circle each tile as you reveal it.

  score:
    title: Score sheet
    rounds: Rounds
    rounds-note: Cross one off when everyone has had a turn. The postal game stops at {n}.
    heroes: Scores
    hero: Hero
    out: Got out? If not, the score is 0
    monsters: Full health of the monsters you beat
    lives: "{life} for each life left"
    ring: "{ring} for the Ring"
    total: Total
    team: Team score
    best: Our best ever

  # A line to write on is <name>, a box for a number is [name], and a box to check is (name).
  form:
    title: Secret orders
    example: An example
    who: Hero <hero> Turn [turn] AP [ap]
    compass: "N is up, S is down,\nW is left, E is right"
    pack:
      title: First, I pack
      lines: |-
        Put on <equip> Drop <drop>
        Take <take> Give <give> to <to>
    go:
      title: Then I go (N, E, S or W for each step)
      lines: |-
        If <if>
        go <then> and <then-do>
        Otherwise, or if there is no “if,”
        go <else> and <else-do>
        After that <after>
    press:
      title: Press, for everyone to hear
      lines: |-
        <press>
        <more-press>
    fight:
      title: In a fight
      lines: |-
        My weapon is <weapon>
        Call <tag> if it has [tag-at] health or more
        Use <use> at [use-at] health or less
        Run <flee> if I have [flee-from] to [flee-to] health
        (alone) but only if nobody is helping me
        Treasure: (split) share it (keep) keep it all
    help:
      title: If a friend needs me
      lines: |-
        (accept) I help, if I have [accept-at] health or more
        (bomb) They may throw a bomb near me
    whisper:
      title: Whisper
      lines: |-
        To <listener> <whisper>
    sample:
      hero: Duric
      turn: "1"
      ap: "2"
      equip: Magic Armor
      drop: Rusty Armor
      if: Alendra has not emptied the chest at N N
      then: N N
      else: E E
      weapon: Morning Star
      tag: Sirrus
      tag-at: "11"
      flee: S
      flee-from: "2"
      flee-to: "5"
      alone: X
      split: X
      accept: X
      accept-at: "7"
      press: Who borrowed my beard comb?

  report:
    title: Report on turn {n}
    first-title: Opening report
    next: Order of play for turn {n}
    place: "{n}. {name}"
    ap: "{n} AP"
    deadline: The Ring must be out by the end of turn {n}.
    last-turn: The Ring is out! This is the last turn to reach the exit.
    squares: A square is (across, down), by the numbers on the map’s edge.
    scores: Hero|Monsters|Lives|Ring|Score
    map: The dungeon so far
    map-part: The dungeon so far, part {n} of {of}
    north: North
    finds: Monsters and dropped things
    square: "({x},{y}), {tile}"
    spent: {item: an empty chest, spikes: disarmed spikes, rocks: fallen rocks}
    label: "{text}:"
    monster: "{name}, {health} health, rolls {dice}."
    floor: "On the floor: {items}."
    heroes: The heroes
    kind: "{kind}."
    health: "{n} of {of}"
    block: Blocks {n}
    at: At {place} {doors}.
    escaped: Safe outside.
    out: Out of lives.
    has-ring: Has the Ring!
    overfull: The pack holds {n}, so wear or drop something.
    smoky: The next escape is free.
    drank: Has drunk at the pool.
    wearing: "Wearing:"
    pack: "Pack:"
    nothing: nothing
    press: Press
    story: What happened

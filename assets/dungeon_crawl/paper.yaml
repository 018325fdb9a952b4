# Sentences that only the printed kit needs. In a `|-` block, each line is a bullet.
paper:
  part:
    start: Start here
    rules: Play sheet
    cards: Hero cards
    own-cards: Your heroes
    board: "{title} board"
    standees: Standees
    counters: Counters
    story: "{title} story"

  square: "({x},{y})"
  numbered: "{name} {n}"

  advice: >-
    Pick one story and glue its board together. Cut out a card for each player, the standees and
    the counters. Only the Reader looks at the story pages. No peeking, goblins!
  carry-on: "You got as far as {room}, with {potions} Healing {potions|Potion|Potions} and {gold} gold."
  supplies:
    dice: "{n} dice, or fewer and some patience"
    scissors: Scissors
    glue: Glue or tape
    pencils: Pencils and crayons, to give your hero a better hat
    table: A big table, or a floor with no cat on it

  card:
    beef: Beef
    zip: Zip
    smarts: Smarts
    defense: Defense
    defense-dice: "{n} {n|die|dice} against any attack or trap"
    spells: Spells
    rages: Rages
    life-potion: Life Potion
    revives: At 0 health, pop back up to 1.
    tick: "{n|Works once|Check one each time}"
    left: "{n} left"
    health: Hurt? Tear off a heart, or fold it back to heal later.
    played-by: Played by

  counter:
    trap: Trap
    spent: Harmless
    secret-door: Secret door
    open-door: Open door
    potion: Potion
    fright: Frightened
    heart: Heart
    prize: The prize

  pictures:
    walk: {title: Walk, text: "Take up to {steps} steps. No diagonals!"}
    open: {title: Open doors, text: Stand next to one. It’s free!}
    attack: {title: Attack, text: Once a turn. Your card says how many dice.}
    search: {title: Or search, text: "No monsters? Look for traps, or for treasure."}
    monsters: {title: Monsters go, text: They chase the nearest hero. Roll to block!}
    win: {title: Win together, text: "Find the prize, and everybody wins."}
    fight:
      title: A fight goes like this
      attack: You roll {n} {n|success|successes}.
      defense: The goblin rolls {n} {n|success|successes}, and blocks {n}.
      damage: "{n} gets through. Bonk! It loses {n} {n|heart|hearts}."

  rules:
    in-full: All the rules, for the Reader
    gold: The party’s gold
    dice:
      title: Count successes, not dots
      text: Each die showing {n} or more is a success. A roll of one die works if it is a success.
      success: Success
      miss: Miss
    turn:
      title: Your turn
      text: |-
        Heroes go in order, then the monsters.
        Take up to {steps} steps and one action: attack, search, look for treasure, or use a special on your card.
        Act first and you keep all your steps. Act after a step and you stop there.
        “Next to” and steps are never diagonal. Pass through friends, but not monsters or furniture.
        Opening a door next to you is free, even in mid-move. Put an Open door on it and read the new room.
    attack:
      title: Attacking
      text: |-
        Roll the attack dice. The target rolls defense dice, and each success blocks one. The rest are damage.
        You can see everyone in your room. An open doorway is in both rooms.
        Spells and rages are used up even if they miss.
        If a Fireball succeeds, each monster in the room must block it or take 1 damage. Heroes only get warm.
    search:
      title: Searching and treasure
      text: |-
        Neither works from a doorway, or while any monster is on the board.
        Search: roll a die. A success finds the room’s traps and secret doors: put counters on them. Each hero gets one try a room, or more if no door is left to open.
        Treasure: no roll, once a room. The party shares all potions and gold.
    traps:
      title: Traps
      text: |-
        Step on one, found or not, and it attacks you. Stop there and defend, then use any steps you have left.
        To disarm a found trap, stand next to it and roll a die. On a miss it attacks you.
        Once sprung or disarmed, flip it to Harmless.
    monsters:
      title: The monsters’ turn
      text: |-
        Monsters go in the order they appeared.
        Each takes up to {steps} steps toward the nearest hero, by the shortest way, and attacks if it is next to one.
        Two heroes just as near? It picks the one with more health, then the one who plays first.
        Monsters pass through each other, but not heroes. They ignore traps and can’t work doorknobs.
        Give a monster with more than 1 health that many Hearts. At 0 it leaves the board.
    terror:
      title: Repulsive Terror
      text: |-
        If the story says a monster has it, roll a die on its first, third, fifth… turn, after it moves. A success frightens the nearest hero, however far away.
        That hero takes a Frightened counter, one at most. Their next weapon or spell attack has half its dice, rounded down, even to none. Then they feel better.
    health:
      title: Ouch!
      text: |-
        A Healing Potion gives back {potion} health. Drink for free on your turn, or just before a monster attacks you if you were hurt since your turn.
        Nobody heals past their starting health.
        At 0 health with no Life Potion, you leave the board.
    ending:
      title: Winning and losing
      text: |-
        Find the prize and everyone wins. If every hero falls, read “{lost}” and try again.
        Gentle game: when the last monster goes, fallen heroes return with 1 health, on the nearest safe square to where they fell.
        Standard game: they stay out, and cheer.

  story:
    opening: Down the stairs
    endings: The endings
    steps: |-
      Choose heroes, a gentle or standard game, and a Reader. The Reader keeps the secrets, and shouts “Click!” when a hero steps on a trap. A Reader with a hero walks the shortest way, trap or no trap.
      A square is (across, down) by the numbers on the board’s edge: the stairs are at ({x},{y}).
      {n|Put your hero on|In playing order, put the heroes on} {starts}. Read {room} aloud, and each other room when its door opens.

  room:
    dice: attacks with {attack} {attack|die|dice}, defends with {defense}.
    health: Health {health}.
    by-difficulty: "{gentle} if gentle, {standard} if standard"
    health-for: "Health against {party} {n|hero|heroes}: {health}."
    place: Place on {squares}.
    extras: With {n} or more heroes, add {squares}.
    terror: Has Repulsive Terror!
    secrets: Shh! For the Reader only
    traps: "{n|Trap|Traps} at {squares}."
    trap-dice: Attacks with {n} {n|die|dice}.
    secret-door: Secret door at {square}.
    leads-to: It leads to {room}.
    doors: "· {n|door|doors} at {squares}"
    nothing-hidden: No traps or secret doors.
    no-treasure: No treasure, unless you like dust.
    treasure: "Treasure:"
    potions: Take {n} {n|Potion|Potions}.
    gold: Write down {n} gold.
    prize: You win! Read “{won}”
    searched: Searched
    looted: Treasure

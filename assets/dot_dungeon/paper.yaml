# Sentences that only the printed kit needs. In a `|-` block of rules, each line is a bullet.
paper:
  part:
    start: Start here
    rules: Rules
    tables: Tables
    sync: Sync, stores and days
    tutorial-map: Tutorial map
    island-map: Island map
    hex-map: Open world map
    cards: Character sheets
    own-cards: Your heroes
    monsters: Monsters
    foils: Foils
    gear: Gear
    tomes: Tomes
    standees: Standees
    tutorial-book: Tutorial book
    island-book: Island book
    world-book: Open world book

  either: "{first} or {last}"
  advice: >-
    One of you is the host, who reads the book and rolls for the monsters. The host can have a hero too.
    Start with the tutorial: it makes your heroes as you go, or you can copy ready-made ones.
  carry-on: "Your heroes, stores and keywords are filled in. Stand the party on its flag: {place}."
  supplies:
    dice: "Dice: a d4, d6, d8, d10, d12 and d20. A set each is best."
    scissors: Scissors
    glue: Tape or glue, for the standees
    pencils: Pencils, and a good eraser
    crayons: Crayons, for extra eyes

  ready-made:
    name: "Ready-made: {name}"
    skill: Skill
    trained: "{skill} +{n}"
    weapon: Weapon
    hint: Copy this to a sheet, and skip the picks in rooms 1 to 5.

  sheet:
    blank: Character sheet
    draw: Draw yourself!
    name: Screen name
    sign: Sign
    role: Role
    aspect: Aspect
    status: Statuses
    respawns: Respawns
    boon: Boon
    die: Put a die here
    pack: Pack
    pack-hint: One thing a slot. If its card is taken, write it in or draw it.
    wields: "In hand: {item}."
    rider: Giving Tinnitus a piggyback.
    also: "Also carrying: {items}."

  tally: {title: Keep count, hint: "Name each kind of mob, write a set in each box, and cross them off as you win."}

  item: {price: "Shop: {price}", cost: "Cast: {price}"}

  standee: {party: The party}
  npc:
    annwn: Annwn
    crustwarrior: Crust Warrior
    don-mcbon: Don McBon
    nix: Nix
    loremaster: Loremaster
    tinnitus: Tinnitus
    fisher: Fishing teacher

  mob:
    appearing: Appear
    bonus: Bonus
    init: Init
    morale: Morale
    sets: "Sets:"
    weak: "Weak:"
    immune: "Immune:"
    types: "Immune and weak:"
    random-types: Roll a damage type for each.
    standard: "Standard:"
    extra-sets: "{counts} {dice} sets for 1–{most} heroes."
    gentle: "Gentle:"
    no-extra-sets: None of those, and Bonus +{n}.
    backup: "Roll a d{n}:"
    comes: On a {n}, {mob} come instead.
    friendly: "Friendly:"
    drop: "Loot:"
    no-challenge: No Challenge.
    no-fight: Can’t be fought.
    summons: "{note}: {mob}."
    afflicts: The first hero it strikes rolls Tilt, or is {status}.
    afflicts-random: The first hero it strikes rolls Tilt, or gets a random status.

  sync:
    below: Below {n}
    daily: Get a Rest Die, once a day. Heal back up to {n}, and all respawns come back.
    once: Get a Rest Die, once a game.
    zero: At 0 you are out of Sync. Read entry {n}.
    moves: Moves left today
    seals: Seals
    checkpoint: Checkpoint
    sky: Sky today
    swoop: Dragon swoop
    days: Days of summer
    summer: Summer ends after day {standard}, or day {gentle} in a Gentle game. Then read entry {n}.

  map:
    entries: Read {first}, later {later}
    entry: Read {later}
    landing: Read {n}
    hex: "{terrain} {n}"
    charted: The world so far
    key:
      shut: Shut at first. The book says what opens it.
      checkpoint: A checkpoint
      start: Stand the party here.
      waystation: Draw a house on a hex with a waystation.
      dungeon: Draw a tower on a hex with a dungeon.

  book:
    title: {tutorial: The tutorial, island: The island, world: The open world}
    how-title: For the host
    how: |-
      Start at entry {n}. Read the plain words aloud, and do what the bold words say.
      When an entry doesn’t send you on, pick from that place’s “Choices here”, try something else, or move.
      A choice with a box works once: tick it when it does. A lost check comes back tomorrow, unless you must choose.
      You may back out of any other list of choices, and return to it later.
    once-here: “Once here” means once in each hex, or in each room of a dungeon.
    standing: Choices here
    must: You must choose.
    has-item: somebody has the {item}
    lacks-item: nobody has the {item}
    has-mode: you are playing {mode}
    lacks-mode: you are not playing {mode}
    mode-tutorial: just the tutorial
    mode-island: the whole summer
    traps: {title: Traps, note: The Traps table says which.}
    others: {title: Elsewhere, note: Read these only when you are sent here.}
    endings: {title: Endings, note: No peeking!}

  place:
    title: {tutorial: "Room {n}: {title}", island: "Hex {n}: {title}"}
    needs: Shut until {conditions}.
    visits: "First visit:\_{first}. Later:\_{later}."
    always: "Every visit: {later}."
    doors: "{n|Door|Doors} to {n|room|rooms} {doors}."
    checkpoint: A checkpoint.
    dungeon: It always has a dungeon.
    no-ideas: No ideas here.
    supplies: Coming in takes {supplies} Supplies a hero.
    loot: Loot comes {loot} times over.

  choice:
    daily: Once a day.
    once-here: Once here.
    pay: Pay {price}.
    item: the {item}
    any: any skill
    check: Check {skills} against {dice}.
    each: Each hero alone rolls {skills} against {dice}. To win, all must win.
    safe: Safe.
    fight: Fight {troops}.
    standard: "Standard: {counts} of them for 1–{most} heroes."
    ambush: The mobs go first.
    chandelier: There is a chandelier.
    boss: Or try a Challenge.
    head-start: With “{word}” ticked, it starts with one win.

  effect:
    get: Get {goods}.
    nothing: None
    gear: the {item}
    foil: the {item}
    tome: the {item} tome
    per-hero: "{goods} a hero"
    foils: "{n} random {n|foil|foils}"
    packs: "{n} card {n|pack|packs}"
    spells: "{n} random {n|spell|spells}"
    loot: "{n} loot {n|roll|rolls}"
    chests: "{n} {n|chest|chests}"
    heal: Heal {n} Sync.
    hurt: Lose {n} Sync.
    more-moves: Get {n} more {n|move|moves} today.
    fewer-moves: Lose {n} {n|move|moves} today.
    no-moves: No more moves today.
    everyone: Each hero
    someone: One hero
    boon: "{who} gets a {dice} boon."
    status: "{who} rolls Tilt, or is {status}."
    role: One hero learns the role {role}.
    cure: Cure everyone’s statuses.
    clear-respawns: All respawns come back.
    waystation: This hex is now a waystation, and your checkpoint.
    seal: Color in a Seal. This dungeon is done.
    encounter: Roll who turns up, as for an encounter.
    friend: "Meet the {mob}, who is friendly."
    foe: "Meet the {mob}, who is angry."
    move:
      tutorial: Move to the tutorial map, and go to {n}.
      island: Move to the island map, go to {n}, and then make camp.
      world: Move to the middle of the open world map, roll its terrain, and go to {n}.

  rite:
    sign: Each hero makes up a screen name, picks a sign and takes its present.
    dice: Each hero puts a different die on each stat.
    job: Each hero picks a pretend job and ticks its skill.
    weapon: "Each hero takes or trades for one: {weapons}."
    role: Each hero picks a role.
    avatar: Everyone draws on their portrait.
    skill: Each hero ticks {n} new {n|skill|skills}.
    aspect: Each hero picks an aspect.
    expertise: Each hero alone rolls a trained skill against {dice}, safely. Win to be an expert in it.
    rider: Pick who carries him.
    fish: Each hero rolls on the Fishing table.

  table:
    page: {heroes: "Tables: making heroes", finds: "Tables: finds and days", world: "Tables: the open world"}
    signs: {title: Signs, hint: Each comes with a present.}
    stats: {title: Stats, hint: One die on each.}
    roles: {title: Roles, hint: Two heroes may pick the same.}
    found: "You can only find these:"
    skills: {title: Skills, hint: With their pretend jobs.}
    job: "({job}) {note}"
    aspects: {title: Aspects, hint: For one fight a day. Say so before it starts.}
    loot: {title: Loot, hint: Roll RNG.}
    chest: {title: Chests, hint: Roll the party’s biggest RNG die.}
    foils: {title: Random foils, hint: "Roll a d{die}. A card pack has one if you roll {luck} or more on RNG."}
    spells: {title: Random spells, hint: "Roll a d{die}, and take its tome."}
    types: {title: Damage types, hint: "For a random one, roll a d{n}."}
    statuses: {title: Statuses, hint: "For a random one, roll a d{n}."}
    shop: {title: The camp shop, hint: Prices are in Bytes.}
    sold-in: "{item}, in {weather}"
    trade: A Byte buys {supplies}. A Material sells for {worth}. One card pack a hero each night.
    fishing: {title: Fishing, hint: "Roll RNG, and add {skills}."}
    island: {title: Island encounters, hint: "Roll a d{die}."}
    moods: {title: Moods, hint: "Roll a d{die}, +{n} if anyone has Speech."}
    check: "{skills} against {dice}"
    mood:
      angry: Angry. It’s a fight!
      wary: Wary. Check {slip} to slip past. Lose, and it’s a fight.
      calm: Calm. You may walk on by.
      curious: Curious. Walk on by, or safely check {chat} for a loot roll.
      kind: Kind. Take a loot roll as a present.
    sun: {title: The sun, hint: "Roll {dice} each morning."}
    weather: {title: Weather, hint: "Roll {dice} each morning in the open world."}
    omens: >-
      Roll a d{die} too. A 1 is an eclipse, and the day’s first encounter is the {eclipse}. In lightning,
      a {top} on an encounter table is the {storm}.
    terrain: "Terrain {rolls} on a d{die}"
    features: "What is here, by d{die}:"
    encounters: "Encounters, by d{die}:"
    entry: "{what} ({n})"
    flowchart: {title: The next room, hint: "Roll a d{die}."}
    from: "After {room}:"
    room: {entrance: entrance, empty: empty, encounter: encounter, trap: trap, ambush: ambush, treasure: treasure, stairs: stairs}
    rooms: >-
      Empty: read {empty}. Encounter: roll one, then read {encounter}. Trap: roll one. Ambush: an
      encounter, then a trap. Treasure: read {treasure}. Stairs: read {stairs}.
    lurkers: {title: Dungeon encounters, hint: "Roll a d{die}."}
    traps: {title: Traps, hint: "Roll a d{die}, and read its entry."}

  rules:
    page: {basics: "Rules: the basics", fights: "Rules: fights", summer: "Rules: the whole summer"}
    setup:
      title: Setting up
      text: |-
        You are a team of players inside an old online game. You win or lose together.
        Take a character sheet each. Put the heart on {sync} Sync, and the party on the tutorial map.
        Agree on Gentle or Standard, and on just the tutorial or the whole summer. Then the host reads entry {first}.
        Walk through any open door, and read that room’s entry. After {wanderings} room moves or retried fights in a day, each costs {wandering_cost} Sync.
    contests:
      title: Contests and checks
      text: |-
        In a contest, roll a stat’s die while the host rolls the other side’s dice. Higher wins. Roll a tie again.
        Anyone may try any skill, with the die of its stat. Add {trained} if you are trained, or {expert} if you are an expert.
        In a check, a leader and a helper both roll, and the higher counts. A hero with no team rolls twice.
        Lose, and the leader takes the difference as a hit, unless the check is safe.
        A boon is an extra die for your next contest. Keep only the biggest.
        From small to big, the dice are {chain}.
    hits:
      title: Hits and statuses
      text: |-
        Hits come off the Sync that you all share. It never goes over {sync}.
        In a fight, first double a hit if it is due, then take off Defense and a shield, then a Tank’s block. A Defense expert takes off twice as much.
        After losing a contest, you may cross off one of your {respawns} respawns instead of taking the hit. Your statuses go, and you sit out the fight.
        Roll {tilt} or more on Tilt to dodge a status. Statuses end with the fight, but {lasting} last until camp.
    ideas:
      title: Try something else
      text: |-
        Once in each place each day, tell everyone an idea. One hero rolls any skill that fits.
        Careful: beat a d{careful} for a d{boon} boon.
        Bold: beat a d{bold} to win a check here that faces one die, even a lost one. With none, roll for loot.
        Wild: beat a d{wild} for the same, and a random foil.
        Losing is a hit of {most_lost} at most.
    things:
      title: Gear, foils and spells
      text: |-
        Each thing fills one of your {slots} slots, but bags fill none. Outside fights, each hero may change or hand over one thing in each place.
        A foil works once. To cast a spell, have its tome and the Magic skill, and pay its Bytes. Mobs immune to Magic ignore spells.
        An ally attacks right after its hero, for one fight. When it loses, it loses a set and you lose nothing.
    fights:
      title: Starting a fight
      text: |-
        Lay out the mobs’ cards. Each box of dice on a card is one set, and every mob has them all.
        If the book gives no number, use Appear. A rolled number is at most {crowd} more than the heroes, or {small_mobs} for mobs of one d{smallest}.
        Play aspects and foils. Then each hero rolls Hands once. If you beat the highest Init, you go before the mobs in every round. The rest go after.
    actions:
      title: On your turn, do one
      text: |-
        Attack: roll your weapon’s skill against a mob’s first set plus its Bonus. Win, and knock that set off. With no sets left, it pops. Lose, and take the difference.
        If it is weak to your weapon, add a d{type_die}. If it is immune, it adds a d{type_die}. Bare hands roll Melee, and {bare}.
        Tie and then win: go again, once a turn. Tie and then lose: the hit is doubled.
        Disarm, instead of knocking a set off: {disarm} It works once, by one size.
        Hold, in the same way: {hold}
        Aim: {aim}
        Defend: {defend}
        Chandelier, with Accuracy, one try a room: {chandelier}
        Parley: roll Speech over their Morale, and they leave with their loot. One try a kind, never with a boss there, and not if they have no Morale.
        Run away: beat the biggest first set with Presence, with no Bonus, and everyone escapes.
        Use a thing, cast a spell, or roll Tilt to end a status.
        Once a fight, tell an idea and attack with any skill.
    strikes:
      title: The mobs’ turn
      text: |-
        Each kind of mob strikes once for each hero in the fight, or once for each set that kind has left, if that is fewer. In a Gentle game it strikes just once.
        For a strike, roll the biggest single die in their first sets. That is the hit. Heroes take turns being struck, and can’t respawn to dodge it.
        Then the mob does any trick on its card.
    winning:
      title: Ending a fight
      text: |-
        When half of a group is gone, roll all the first sets of the rest, once. At or under their Morale, they run, and have 1 more Bonus next time. Mobs that split, or have no Morale, never run.
        When a boss pops, its followers leave.
        For each mob you popped, roll for loot. If its card names its loot, the party gets that once instead.
        Win without losing any Sync for a Byte a hero.
        If you run, all respawn, or finish round {last_round}, step back. A fight from the book starts over next time.
    challenges:
      title: Challenges
      text: |-
        A boss has a star on its card. A lone mob from an encounter is a boss too, if it has several sets.
        Once a day, you may Challenge a boss instead of fighting. Make checks against its first set, with no Bonus. Use any skills, but never the same stat twice in a row.
        Win {challenge} before you lose {challenge}, and it counts as winning the fight. If not, a boss from an encounter leaves.
    travel:
      title: Crossing the island
      text: |-
        You have {moves} moves a day. Each takes the party to a hex that touches yours.
        Each hero eats a Supply. Each who goes hungry costs 1 Sync. Get a Byte a hero, unless you came into this hex earlier today.
        If the dragon is swooping here, check {swoop_skill} against {swoop}.
        Roll a {encounter}. On {island_from} or more, there is an encounter. Then read the hex’s entry.
        Get aboard the ferry before summer ends!
    encounters:
      title: Encounters
      text: |-
        Roll who it is on the table for where you are, and how many appear. Read out their card, and roll their mood.
        You may always fight instead, or Challenge a boss.
        Friendly mobs need no mood. Say hello, and get the gift on their card.
    camp:
      title: Camp and morning
      text: |-
        Camp in any hex, but not in a dungeon. Statuses end. Go shopping, and spend Rest Dice: each heals a d{rest_die}.
        Your checkpoint is the last one you visited. Camping at one gives a Rest Die, and each hero may learn a skill there for {lesson} Bytes.
        A hero with Crafting may make one piece of gear, or with Alchemy one foil. Pay its price in Materials, and safely beat a d{easy_die}, or a d{hard_die} if it costs over {easy_craft}.
        In the morning, cross off a day and get a Byte a hero. Moves and all once-a-day things come back. Roll the sun.
        On the island, roll a {swoop_die} for the hex that the dragon swoops on, until “{dragon}” is ticked.
    friends:
      title: Keywords that help
      text: |-
        “{friend}”: add a d{friend_die} to one hero’s roll in each check, and to the first contest of each round.
        “{discount}”: gear and foils cost a Byte less, but never nothing.
        “{loremaster}” and “{rider}”: add what their entries say to Lore and Melee.
    world:
      title: The open world
      text: |-
        Win {seals} Seals before summer ends. Travel works the same, but it takes {world_from} or more to meet someone.
        Before you enter a blank hex, roll a d{change_die}. On {new_terrain} or more, roll a new terrain. Otherwise it is like the hex you left.
        Roll what is there on that terrain’s table. Draw it in, and write down its entry.
        Roll a d{extra_die}. A {waystation_on} adds a waystation, which is a checkpoint. A {dungeon_on} adds a dungeon.
        After {without} new hexes with no dungeon, the next has one. So does the next after you tick “{guided}”; then erase that tick.
    dungeons:
      title: Dungeons
      text: |-
        To go in, read entry {gate}. Roll each next room on the table, and keep count. Room {guardian_room} is always the stairs, where the guardian has a Seal.
        You may leave between rooms to camp, and come back to the same room.

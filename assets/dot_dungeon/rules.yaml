# The help shown by F1. Each line is a paragraph. A place's `help` picks its part.
rules:
  basics: |-
    You are a team of players inside an old online game. You share one pool of Sync. It starts at 100, and at 0 the game is over.
    In a contest you roll one of your six dice, and the other side rolls too. Higher wins, and a tie is rolled again. If you lose, the difference comes off your Sync, unless the contest is safe.
    A skill adds 2, or 4 for an expert. Anyone may try any skill. A check uses the better of two heroes’ rolls. Playing alone, you get both rolls.
    After losing a contest, you may use one of your three respawns and take no damage. In a fight, you then sit out.
    Once on each page each day, you can try something else: tell your idea, pick a skill, and choose how daring it is.
    A boon is an extra die for your next contest. Each hero carries ten things.
help:
  tutorial: |-
    Drag the party to the next room, or choose something to do here. Find the key and open the big door in room 11.
    After 60 room moves, each one costs 5 Sync.
  signs: |-
    Pick any sign you like. Each comes with a present. Foils are shiny cards that work once.
  stats: |-
    Put one die on each stat. Bigger dice roll bigger numbers.
    Swords roll Build, and bows roll Hands, so one of those should get the d20 or the d12.
    Tilt saves you from statuses on a 4 or more. RNG rolls for loot.
  skills: |-
    A skill adds 2 when you roll it. Melee or Accuracy helps in every fight, Defense softens every hit, and Magic lets you cast spells.
  roles: |-
    A role is yours for the whole game. Two heroes may pick the same one.
  aspects: |-
    An aspect works for one fight each day. You are asked just before the fight starts.
  magic: |-
    To cast a spell you need its tome, the Magic skill and its price in Bytes. Open a hero’s pack to cast it, or use it on your turn in a fight.
  fights: |-
    Roll Hands over the mobs’ Init to go before them.
    A mob is made of sets of dice. Beat its roll to knock a set off. When it has none left, it pops. If you tie and then win, you act again; if you tie and then lose, it hurts double.
    On their turn, each type of mob rolls its biggest die as damage: once for each hero, or for each set it has left if that is fewer. In a gentle game it strikes once.
    A mob that is weak to your weapon gives you an extra d10. One that is immune gets the d10 itself.
    When half of a group is gone, the rest may run away. Followers always run when their boss falls.
  island: |-
    Reach the ferry and get aboard before summer ends. You can move three hexes a day. Each move costs every hero 1 Supply, or else 1 Sync.
    Camp to end the day, spend Rest Dice and go shopping. The church gives an extra Rest Die, and teaches skills.
    You get a Rest Die when Sync falls below 100, 80, 60, 40 or 20. Healing back up to 20, 60 or 100 gives everyone their respawns back.
    A boss can be Challenged instead of fought: win three checks before you lose three, and never use the same stat twice in a row.
  world: |-
    Win three Seals before summer ends. Each is kept by the guardian of a dungeon.
    The dice make each new hex as you walk into it. At least every fourth one has a dungeon.
    Camping at a waystation gives an extra Rest Die, and teaches skills.
  dungeons: |-
    The dice make each room. The guardian waits at the stairs, or in the sixth room.
    You can leave between rooms to camp, and come back to the same place.
    Guardians are very strong. A Challenge is usually wiser than a fight.

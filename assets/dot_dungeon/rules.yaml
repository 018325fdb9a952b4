# The help shown by F1. Each line is a paragraph. A place's `help` picks its part, and so
# does the request at hand, from those that have a title.
rules:
  basics: |-
    You are a team of players inside an old online game. You share one pool of Sync. It starts at 100, and at 0 the game is over.
    In a contest you roll one of your six dice, and the other side rolls too. Higher wins, and a tie is rolled again. If you lose, the difference comes off your Sync, unless the contest is safe.
    A skill adds 2, or 4 for an expert. Anyone may try any skill. A check uses the better of two heroes’ rolls. Playing alone, you get both rolls.
    After losing a contest, you may use one of your three respawns and take no damage. In a fight, you then sit out.
    Once on each page each day, you can try something else: tell your idea, pick a skill, and choose how daring it is.
    A boon is an extra die for your next contest. Each hero carries ten things.
help-title:
  signs: Signs
  stats: Your six dice
  skills: Skills
  weapons: Weapons
  roles: Roles
  aspects: Aspect cards
  magic: Spells
  fights: Fights
  checks: Checks
  challenges: Challenges
  ideas: Your own ideas
  hits: Getting hit
  statuses: Statuses
  luck: Luck and loot
  things: Your pack
  meetings: Meeting someone
  camp: Camp
help:
  tutorial: |-
    Drag the party to the next room, or choose something to do here. Find the key and open the big door in room 11.
    After 60 room moves, each one costs 5 Sync.
  signs: |-
    Pick any sign you like. Each comes with a present. Foils are shiny cards that work once.
  stats: |-
    Put one die on each stat. Bigger dice roll bigger numbers.
    Swords roll Build, and bows roll Hands, so one of those should get the d20 or the d12.
    Tilt is for keeping your cool: a 4 or more saves you from a status. RNG is your luck, and rolls for loot.
  skills: |-
    A skill adds 2 when you roll it. Melee or Accuracy helps in every fight, Defense softens every hit, and Magic lets you cast spells.
    An expert adds 4 instead.
  roles: |-
    A role is yours for the whole game. Two heroes may pick the same one.
    DPS is the bonker, and adds 1 to rolls in a fight. Tank is the blocker, and takes a d6 off one hit each fight. Support is the bandager, and adds 2 to healing.
  aspects: |-
    An aspect works for one fight each day. You are asked just before the fight starts.
  magic: |-
    To cast a spell you need its tome, the Magic skill and its price in Bytes. Open a hero’s pack to cast it, or use it on your turn in a fight.
  fights: |-
    Roll Hands over the mobs’ speed, called Init, to go before them.
    A mob is made of sets of dice. Beat its roll to knock a set off. When it has none left, it pops. If you tie and then win, you act again; if you tie and then lose, it hurts double.
    On their turn, each type of mob rolls its biggest die as damage: once for each hero, or for each set it has left if that is fewer. In a gentle game it strikes once.
    A mob that is weak to your weapon gives you an extra d10. One that is immune gets the d10 itself.
    When half of a group is gone, the rest may run away. Followers always run when their boss falls.
  weapons: |-
    Swords, spears and mallets roll your Build die, and the Melee skill adds 2. A bow rolls your Hands die, and Accuracy adds 2.
    The giant weapons add 1 more, but only a hero who knows Melee can lift them.
    Some mobs are weak to slashing, piercing or smashing, and some shrug it off. A mix of weapons is handy.
  checks: |-
    Two heroes each roll the skill’s die, and the better roll has to beat the other side’s. Playing alone, you get both rolls.
    If you lose, the difference comes off your Sync, unless the check is safe. The first hero, the leader, takes that hit.
    The pair with the best chance steps up. To send someone else, press Pick who rolls before you throw.
    A boon is an extra die for your next contest.
  challenges: |-
    Win three checks before you lose three, and the boss gives in with no fight.
    Pick any skill each time, but never from the same stat twice in a row. The number on each skill is your chance to win.
    Each lost check costs Sync. If you lose three, you can try again tomorrow.
  ideas: |-
    Tell everyone your idea, and pick the skill that fits it best. You get one idea in each place each day.
    Careful: beat a d6 for a d4 boon. Bold: beat a d10 to solve a check here, or to find loot. Wild: beat a d20 for that and a foil.
    A flop costs 6 Sync at most. In a fight, an idea is an attack with any skill, once a fight.
  hits: |-
    A hit comes off the Sync that you all share. Small hits are fine to take. Take small hits stops the asking for the rest of a fight, unless Sync gets low.
    A Tank can block once a fight, which takes a d6 off the hit. A helmet stops one whole hit, then breaks.
    After losing a contest, you can respawn and take no damage. You have three respawns. In a fight, you then sit out.
  statuses: |-
    A status is something nasty that sticks to a hero, like Burning or Sleeping. It hangs from their card.
    Tilt is your die for keeping cool. Roll 4 or more on it to dodge a status, or to shake one off on your turn in a fight.
    Statuses end with the fight, but Lost and Poisoned last until camp.
  luck: |-
    RNG is your luck die. Roll it for loot, chests and fishing. Higher numbers find better things.
    If a roll just needs luck, you want a 4 or more. A Lucky Foil lets you roll one low die again.
  things: |-
    Each hero carries ten things. Press a satchel to look inside, use something, or drag it to a friend.
    Each hero can change or give one thing in each place. In a fight, using a thing takes your turn.
    Foils are shiny cards that work once. A tome is a spell: casting it takes the Magic skill and some Bytes.
  meetings: |-
    A die decides what mood they are in, and the mood decides your choices. Only angry mobs insist on a fight.
    Winning a fight gives loot. A boss can be Challenged instead: win three checks before you lose three.
  camp: |-
    Hand a Rest Die to a hero to heal a d20 of Sync. Rest Dice keep, so save them until you need them.
    Spend Bytes at the stall. Each hero eats one Supply for every hex that you walk, so buy plenty.
    With Crafting or Alchemy, a hero can make one thing a night from Materials. Go to sleep to start the next day.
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

# The help for each page, shown by F1. Each line is a paragraph.
rules:
  basics: |-
    To make a roll, throw two dice. If the total is your stat or under, you did it.
    When you are hurt, armor tabs tear off first, then pet tabs, then health. Health never grows back.
    With no health left you are a ghost. Ghosts still choose and roll, but can’t shop or attack the dragon. If everyone is a ghost, the game ends.
    Can’t agree on a team decision? Let a die decide.
  creation: |-
    Pick a hero, a pet if you like, and a name. Then add one die to each of your three stats.
    A throwback has no numbers, and shares 7 points among stats and armor instead.
    A pet costs some health, but takes as many hits for you.
    Quirks are just for fun. The lower your stats, the more gold you start with.
  prologue: |-
    Everyone throws a die. Starting with the highest, take turns claiming a creature.
    Throw two dice, again on doubles, and draw both results on your creature.
    Then pass your heroes to the left. Throw a die for the hero you hold, and draw that part of any creature on them. Keep passing until your hero is home.
    Two players draw twice on each other’s hero. Alone, you draw twice on your own.
    Last, the team may swap one table of quirks for magic ones.
    Only your looks are at stake. Be as kind as you hope your neighbor will be.
  boots: |-
    Decide together. Paying costs 2 gold each.
    To haggle, everyone makes a smarts roll. With no misses, the boots are free. Each miss costs everyone 1 gold, up to 4.
  traveler: |-
    Decide together. The decision card remembers what you did, and so does he.
    To buy lunch, everyone with gold rolls one die, and the lowest pays 1 gold.
  rats: |-
    On your turn, flip a card. Then fight any face-up rat, or flip a second card and fight that one.
    Roll the stat on the card, with the card’s plus or minus added to your stat. If you make it, you get the bounty. If not, the rat stays.
    You may adopt a rat that you beat. It is just for fun.
    The job ends when a turn starts with no card left to flip.
  armor: |-
    Take turns buying one thing, starting with the poorest, until everyone is done.
    You can have one of each kind.
    Keep a little gold: a weapon shop comes next.
  weapons: |-
    Pick a trunk together. Then take turns buying one weapon, until everyone is done.
    There are two of each, and you can carry as many as you like. Some cost health as well as gold.
  sign: Everyone decides alone. It matters whether all of you obey.
  entrance: |-
    Everyone makes a strength roll to pull off a board.
    A plain board adds nothing, but you may add your nail or your chicken to it.
  bunnies: |-
    Each hero has a bunny with 6 hearts, and three tries to beat it. Roll strength or smarts.
    You deal 1 damage for each point you roll under your stat. If you roll over, you lose 1 health.
    Beat your bunny for +2 sanity. If you don’t, you and the next hero each lose 1 health.
  wall: |-
    On your turn, move one space, wait, or attack a spider next to you with a sanity roll. Miss, and two dice knock you around.
    After each round, one die moves all the spiders by the chart. They only walk on gray spaces, and push aside any hero they land on.
    Those who reach the top in the same round share 4 gold. The rest make a sanity roll, and lose 2 health if they miss. The race lasts 12 rounds at most.
  top: Everyone makes a smarts roll. Only your looks are at stake.
  trapped: Decide together. The decision card will remember.
  criminal: |-
    A bribe takes an action figure and 3 gold.
    In a fight, one hero rolls strength. A win brings gold, and a loss hurts everyone.
    How talking goes depends on what you did earlier.
  moat: Everyone picks a way across before anyone finds out how it went. Hopping takes a smarts roll.
  beasts: |-
    Each door takes one hero, or two in a game of six. The hero with the lowest smarts picks first.
    What you carry may help.
  pits: What happens here depends on how you treated the traveler.
  market: The hat is free, and does nothing at all. A rope costs the party 2 gold. If you have a map, its shortcut skips the next page.
  pit: |-
    With a rope, a living hero with strength 7 or more pulls everyone out.
    Otherwise, make sanity rolls until you are out. Each miss costs you 1 sanity, and the next hero 1 health.
    In a gentle game, everyone is out after three rounds.
  bones: |-
    With the skull, roll any stat. If you make it, fill a time box and toss the skull to someone else.
    A toss counts as a throw of one die: on a 1 they drop it and lose 1 health.
    If you miss your roll, fill a skeleton box and throw a die. If it is higher than the skeleton meter, lose 1 health.
    You are through when either meter is full.
  throne: Pick a weapon together. It is for the very last blow.
  dragon: |-
    Attack with strength: deal 1 damage for each point under, and at least 1. Miss, and lose 1 health.
    Assist with smarts: give +1 strength to a hero with 9 or less. Miss, and lose 1 sanity.
    Distract with sanity: take 1 off the dragon’s next roll.
    Then the dragon rolls. 1–3: one hero takes two wounds. 4–5: everyone rolls a die, and takes a wound on 3 or under. 6: everyone loses 3 health or 2 strength.
    A wound costs 1 health in a gentle game, and 2 in a standard one.

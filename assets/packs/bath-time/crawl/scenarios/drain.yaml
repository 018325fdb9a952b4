# A whole dungeon. The file's name is its id: `play crawl --mode drain`.
title: Down the Drain
note: Three rooms, one hairball
intro: The bath won’t empty, and the soap has gone missing. You hold your noses and climb down the drain.
won: GLUG! Away goes the water. The Clog, washed and combed, turns out to be a very nice guinea pig.
lost: You float back up, pink and wrinkly. Oh well. At least you are clean.

# `#` wall, a to z a room's floor, `<` the start, `+` a door, `!` a hidden trap, capitals monsters.
# 2, 3 and 4 are extra monsters for parties of at least that many.
map: |
  #############
  #aaa#bbbbbGb#
  #a<a+bb!bbb3#
  #aaa#bbbbbbb#
  #########+###
  ####cccccccc#
  ####c4cccc2c#
  ####ccccCccc#
  #############

monsters:
  clog:
    name: The Clog
    blurb: Mostly hair. Nobody knows whose.
    sign: C                          # its letter on the map
    art: pictures/clog.svg
    beef: 6                          # attack dice
    zip: 2                           # defense dice
    health: 3
    is-boss: true                    # there is only one
    gentle-health: [3, 6, 7, 8]      # against 1, 2, 3 and 4 heroes
    standard-health: [3, 12, 15, 18]

rooms:
  a:                                 # the letter on the map
    id: plughole                     # no two rooms may share one
    title: The Plughole
    story: Drip. Drip. Drip. Somewhere ahead, somebody is gargling a song.
  b:
    id: u-bend
    title: The U-Bend
    story: A goblin is sailing your toy boat. “Finders keepers,” he says. Mind the slippery bits!
    trap-dice: 2                     # how hard this room's traps hit
    extras: goblin                   # who stands on the digits
    treasure: {potions: 1, story: "A bottle of magic shampoo. It works on bruises, too."}
  c:
    id: hairy-lair
    title: The Hairy Lair
    story: “NOBODY PASSES!” burbles the Clog. “NOT EVEN WATER!”
    extras: goblin
    treasure:
      prize: pictures/plunger.svg    # finding a prize wins the game
      story: Under a heap of lost soap lies the Plunger of Destiny. You give it one mighty push.

# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
dice:
  dot/die-20: Nobody is good at everything! Changed your mind? Drag a die to another stat to swap them.
job:
  dot/skill-lore: A skill adds 2 to your roll. Anyone may try any skill, even without it.
page/go:
  dot/party-flag: Pick something to do here, or drag the party to a lit place on the map.
page/idea:
  dot/act-idea: Thought of something that isn’t on a card? Try your own idea, and tell everyone what it is!
page/challenge:
  dot/act-challenge: You can Challenge a boss instead of fighting. Win three checks before you lose three.
page/camp:
  dot/act-camp: The party can move three hexes a day. Then make camp, but remember that summer won’t last!
check:
  props/icon-dice: The better of your two rolls has to beat the other side’s die. Bigger dice roll bigger numbers!
loot:
  dot/stat-rng: RNG is gamer talk for luck. Higher rolls find better loot!
tilt:
  dot/stat-tilt: Tilt is your die for keeping cool. A 4 or more keeps a nasty status away.
initiative:
  dot/stat-hands: Roll the number in the tray or more, and you get to go before the mobs.
turn/attack:
  dot/act-attack: Drag your hero onto a mob, or press Attack. Beat its roll to knock off a set of dice. None left? Pop!
attack:
  dot/sync: Higher wins. If you lose, the difference comes off the Sync that you all share.
hit/respawn:
  dot/respawn: A respawn saves the Sync, but you sit out the rest of a fight. Keep them for big hits.
prepare/aspect:
  dot/aspect-knight: An aspect works for just one fight each day. Is this the one?
meet:
  dot/act-parley: Not everyone you meet wants a fight. Look at all your choices first!
camp:
  dot/rest-die: Drag a Rest Die onto a hero to win back Sync. Shop if you like, then go to sleep.

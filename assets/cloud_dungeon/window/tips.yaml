# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
roll/under:
  props/icon-dice: This time, low is good! If the two dice add up to your stat or under, you did it.
creation.abilities.ask:
  props/smarts: Don’t worry if you roll low. The lower your stats, the more gold you start with!
boots:
  props/icon-players: This is a team decision, so talk it over. Can’t agree? Let a die decide.
roll/together:
  props/icon-speed: Everyone makes this roll. Take turns, or throw for the whole party at once.
roll/on-screen:
  props/icon-hand: You can grab the dice, give them a good shake, and fling them across the table.
traveler:
  props/icon-bookmark: The story remembers what you choose. You may meet him again!
rats.flip:
  props/pet-rat: Flip a card to meet a rat. Beat it, and its bounty is yours.
rats.fight:
  props/coin: Each rat tests one stat. Pick a rat that suits your hero, or risk another flip.
armor.buy:
  props/helmet: Health never grows back, so armor is a good buy. Keep a little gold for the weapon shop!
weapons.buy:
  props/mace: Read each card before you buy. Some weapons cost health as well as gold!
bunnies:
  props/rabbit-part: Pick your higher stat. Each point you roll under it takes a heart from your bunny.
wall.turn:
  props/web: Drag your hero one space, and race for the top. Spiders only walk on the gray spaces.
moat:
  props/piranha: Everyone picks their own way across. Nobody finds out how it went until all have picked.
bones:
  props/skull: Pick your best stat to hang on to the skull. You’re through when either meter is full.
bones.toss:
  props/icon-hand: Fling the skull so that it lands in the ring. Or throw the die, and hope it isn’t a 1.
dragon.turn:
  props/lightning-sword: Attack with strength, help a friend with smarts, or distract the dragon with sanity. Use what you’re best at!

# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
roll/under:
  props/icon-dice: Low is good! Roll your stat or under, and you did it. Grab the dice, shake, and let go.
creation.abilities.ask:
  props/smarts: Each die is added to one of your stats. Rolled low? You start with extra gold!
boots:
  props/icon-players: This is a team decision, so talk it over. Can’t agree? Let a die decide.
roll/together:
  props/icon-speed: Everyone makes this roll. Take turns, or throw for the whole party at once.
traveler:
  props/icon-bookmark: The story remembers what you choose. You may meet him again!
rats.flip:
  props/pet-rat: Flip a card to meet a rat. Beat it, and its bounty is yours.
rats.fight:
  props/coin: Each rat tests one stat. Pick a rat that suits your hero, or risk another flip.
armor.buy:
  props/helmet: Drag armor onto your hero to buy it. Armor tears off before health, and health never grows back.
weapons.buy:
  props/mace: Carry as many weapons as you like. Read the tags first, because some cost health too!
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

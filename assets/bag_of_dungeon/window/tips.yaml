# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
turn/draw:
  bag/bag: Click the bag to pull out a tile. The Ring only appears when the bag is empty!
lay:
  bag/tile-t: Turn the tile until a door meets yours, then drag it to a lit spot.
turn/move:
  bag/icon-ap: Drag your hero to a lit tile. Each step costs 1 action point.
fight:
  bag/sword: You and the monster both roll. The lower total loses the difference in health. Matching dice count double!
fight/tag:
  props/icon-players: Tough monster? Call a friend before the first round, and they add a die.
fight/escape:
  props/footsteps: Losing? It’s fine to run away. That costs 1 action point and 1 health.
accept:
  props/icon-hand: If you help, you add a die to the fight, but you give up your next turn.
turn/equip:
  bag/chain-mail: Gear only helps while you wear it. Drag it from your pack to a slot, for free.
turn/shoot:
  bag/bow: Shots fly in a straight line through doors. If the monster survives, it charges at you!
turn/drink:
  bag/overlay-pool: The pool gives you all your health back, but only once. Save it for a bad day.
turn/give:
  bag/icon-pack: Sharing is free! Drag an item onto your friend to give it to them.
turn/leave:
  bag/overlay-exit: The team wins when the Ring gets out. Only heroes who get out score points.
spikes:
  bag/overlay-spikes: Spikes! Roll 3 or more to hop over them, or lose 2 health.
excess:
  bag/icon-pack: A pack holds 4 things. What you’re wearing doesn’t count.

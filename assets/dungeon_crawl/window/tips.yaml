# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
party:
  props/icon-players: Every hero fights in their own way. First time? Smackalot is the easy start.
turn/move:
  crawl/icon-move: Drag your hero to a lit square. You get some steps and one action each turn.
turn/attack:
  crawl/icon-attack: Drop your hero on a monster to attack it. Attack before you walk, and you keep all your steps.
turn/open:
  crawl/door-closed: Opening a door is free. Gather your friends first, because monsters may be waiting!
turn/disarm:
  crawl/icon-disarm: You found a trap! Try to disarm it, or find a way around.
turn/fireball:
  crawl/icon-fireball: Spells run out, so save your fireballs for something big.
turn/treasure:
  props/chest: Looking for treasure takes no roll. The party gets one look in each room.
turn/search:
  crawl/icon-search: No monsters around? Search for traps and secret doors before they surprise you.
turn/drink:
  props/potion: Hurt? Drinking a potion is free, so you still get your action.
attack:
  props/icon-dice: Each 4, 5 or 6 is a success. Each defense success blocks one attack success. The rest do damage.
search:
  crawl/icon-search: A 4, 5 or 6 finds the traps and secret doors here, if there are any.
drink:
  props/heart: A monster is about to attack. If your health is low, this is the time for a potion!

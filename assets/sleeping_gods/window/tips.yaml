# A trigger, then an icon and the tip. Of the unseen tips that fit a request, the first is shown.
room:
  gods/figure: Drag Nibbles to any lit room, and you get what it shows. There’s no wrong pick!
search/keep:
  gods/search: Another crate might be better, but you keep only one, and the ship takes the damage from them all.
action/explore:
  gods/act-explore: You get two actions. Click a place near the ship to explore it. Totems are what you’re looking for!
action/travel:
  gods/act-travel: Drag the ship to sail somewhere new. Your quests say where to go.
action/port:
  gods/port: Tired, hurt or leaky? A port has an inn, a healer and a shipyard.
action/equip:
  gods/cards: Drag a card onto a crew member, and pay 2 command. They get +1 in that skill.
story:
  gods/log: Read the page aloud, and choose together. A failed challenge never ruins a quest.
crew:
  gods/fatigue: Helpers add their skill to a fate card from 1 to 6. Each gets 1 fatigue, so take turns helping.
helmsman:
  gods/skill-craft: Fate plus Craft says how far you can sail. You may also let nobody steer, and tire nobody out.
fate:
  gods/fate: Not quite enough? You can still spend a matching card or an ability to make up the difference.
fight:
  gods/accuracy: Drag a crew member onto an enemy. Even tired crew can fight, but an enemy that’s still there hits back!
cover:
  gods/square-heart: Cover every heart to pop the enemy. Covering its bangs makes it hit back more softly.
counter:
  gods/block: An enemy that hasn’t popped hits back after every attack. Block makes it hurt less.
victim:
  gods/square-bang: After four attacks, each enemy pounces, and nothing blocks that. Pick someone with lots of hearts.
synergy:
  gods/synergy: Teamwork! Give the token to a friend who will attack soon. They can spend it once, for free.
hand:
  gods/cards: Hands hold three cards. If you can pay for it, equip one instead of throwing it away.
hurt:
  props/heart: Spread the hurt around. If the whole crew runs out of health, you are defeated.
dent:
  gods/ship-damage: The Hull can take 1 damage, and nobody will miss it. A port’s shipyard repairs the ship.
market:
  gods/market: A weapon goes to one crew member. Tools go in the chest, and cost 1 command to use.

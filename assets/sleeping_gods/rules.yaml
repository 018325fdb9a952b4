# The help shown by F1. Each line is a paragraph.
rules:
  basics: |-
    You are the crew of the Dormouse. Find as many totems as you can before the events run out. They decide how the story ends.
    On your turn, move Nibbles the mouse to a room of the ship, draw an event, and take two actions. You also run Captain Ida.
    Command is for using a crew member’s ability, a card or a totem. It then lies there until the Bridge or Quarters clears it. There are 14 command in all.
    For 2 command, equip a card from your hand: a crew member gets +1 in its skill. Each can have two. A hand holds three cards.
    When nobody has any health left, or every room and the hull are wrecked (11 damage), you are towed to port and lose some time. In a brutal game, that is the end.
  ship: |-
    Move Nibbles, the mouse figure, to a different room, and take what it gives. A room with 2 damage can’t be used.
    The Bridge clears all used command, and the Quarters clear some. The Galley swaps a card for 1 less fatigue, and the Sick Bay heals 1.
    On the Deck, fish out up to three crates and keep one. The damage on all of them counts.
  event: |-
    Each turn brings an event. They start mild, and get worse until the deck runs out. Then the story moves on.
    An ongoing event does something at the start of every turn, until you pay to end it or the deck runs out.
  sea: |-
    Take two actions. You may do the same thing twice.
    Explore a location in the ship’s region to read its story. A new one gives 1 XP. Quests say where to go next.
    To sail, pick one crew member to steer, or nobody, and add fate to their Craft. Up to 3 sails one region, 4 or 5 sails two, 6 or 7 sails three, and 8 or more sails four.
    Entering a hazard is a challenge. If you fail, the ship is damaged, but sails on.
    Or visit a market or port in your region, or take it easy for 1 command.
  story: |-
    Read the page aloud, and choose together. A failed challenge never ruins a quest: you can come back and try again.
    A choice with a lock needs something that you don’t have yet. The journey log remembers your quests.
  challenge: |-
    Add up the helpers’ skill, and draw a fate card from 1 to 6. Reach the target to pass.
    Each helper gets 1 fatigue. With 2 fatigue, nobody can help. Another player pays 1 command for any number of their crew.
    If you fall short, anyone may play a matching card for +1, or use an ability, a card or a totem.
    Helpers are the first to take whatever goes wrong.
  fight: |-
    Each round has four attacks, and a crew member can make two of them. Tired crew can still fight.
    Add fate to your weapon’s accuracy. Reach the enemy’s defense to hit, and cover one square for each damage. Each must be beside another from the same attack. Cover all the hearts, and it pops.
    An enemy that is still there hits back, even after a miss: its attack, plus 1 for each open bang, less your block.
    Cover a star to give a friend your synergy token, worth +2 once.
    After each round, every enemy pounces on someone, and nothing blocks that. If its swirl is open, its ability works too.
    In the last fight, each of your totems first covers any one square.
  health: |-
    You choose who takes each point of harm, or gets each point of care. “Share it out” chooses for you. After a challenge, its helpers are harmed first.
    A crew member with no health can do nothing until healed. With 2 fatigue, they can’t help in a challenge, but can still fight.
    The Galley, the inn and Otto’s ability remove fatigue. The Sick Bay, the inn, the healer and Dr. Noor give health back.
    A status stays until Granny Moss or a port’s healer cures it. Press a crew member’s board to read what it does.
  damage: |-
    You choose the room for each point of damage. The Hull holds 1, and does nothing else, so it’s a good first choice.
    Every other room holds 2. Once it has both, Nibbles can’t go there.
    Repair the ship at a port’s shipyard, or with Wen’s ability. If every room is full, you are towed to the nearest port and lose some time.
  cards: |-
    Each ability card shows a skill. After fate is drawn for that skill, play the card for +1.
    Or pay 2 command to equip it: one crew member keeps the +1. Each can have two, and a third replaces one. A hand holds three cards.
    A weapon belongs to one crew member, and can be passed on outside fights. Accuracy helps it hit, damage covers squares, and block softens the counterattack.
  market: |-
    Seven cards are for sale. Buy as many as you can afford.
    A weapon goes to one crew member, and can be passed on outside fights. Anyone can use a tool for 1 command.
  port: |-
    The inn costs 4 coins: everyone heals 2 and loses 1 fatigue. For 1 coin, the healer gives one crew member all their health back and cures their statuses.
    The shipyard mends 1 damage for a material. With none left, it takes a coin.
    A first level card costs 3 XP, and a second costs 5. You get 1 XP for a new location or an enemy, and 2 for a totem.

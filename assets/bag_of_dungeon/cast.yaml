# Every hero, monster, item and tile of Bag of Dungeon.
heroes:
  sirrus: {name: Sirrus, kind: fighter, art: bag/hero-fighter-2}
  marria: {name: Marria, kind: dwarf, art: bag/hero-dwarf-2}
  galhorn: {name: Galhorn, kind: elf, art: bag/hero-elf-2}
  rill: {name: Rill, kind: healer, art: bag/hero-healer-2}
  torvok: {name: Torvok, kind: barbarian, art: bag/hero-barbarian}
  firkin: {name: Firkin, kind: halfling, art: bag/hero-halfling}
  tamara: {name: Tamara, kind: fighter, art: bag/hero-fighter}
  duric: {name: Duric, kind: dwarf, art: bag/hero-dwarf}
  alendra: {name: Alendra, kind: elf, art: bag/hero-elf}
  tarak: {name: Tarak, kind: healer, art: bag/hero-healer}

# Every hero rolls two dice and adds `combat`. `skill` is the short form of `note`.
kinds:
  fighter:
    {title: Fighter, health: 10, ap: 5, combat: 2, tie_damage: 2,
     skill: Ties hit for 2, note: A tied round deals 2 damage.}
  dwarf:
    {title: Dwarf, health: 12, ap: 4, combat: 3, ignores_rocks: true, always_disarms: true,
     skill: Hard head, note: "Unhurt by rocks, and always disarms spikes."}
  elf:
    {title: Elf, health: 9, ap: 6, combat: 1, bow_bonus: 2,
     skill: Bows +2, note: Deals 2 more damage with any bow.}
  healer:
    {title: Healer, health: 9, ap: 5, combat: 0, can_heal: true,
     skill: Heals 1 die, note: "Once a turn, for 1 action point, heals anyone on this tile by one die."}
  barbarian:
    {title: Barbarian, health: 13, ap: 4, combat: 2, rage_bonus: 2, rages_at: 6,
     skill: +2 when hurt, note: +2 in combat at 6 health or less.}
  halfling:
    {title: Halfling, health: 8, ap: 6, combat: 0, is_nimble: true, extra_items: 1,
     skill: Finds extra, note: Unhurt by spikes and escapes. Finds 1 extra item every time.}

monsters:
  rat: {name: Rat, art: bag/rat, health: 4, dice: 1, bonus: 2,
        entrance: A Rat pops up. It has been rolling in something green.}
  bats: {name: Bat Gang, art: bag/bats, health: 5, dice: 1, bonus: 3,
         entrance: A Bat Gang swoops down! One of them is still asleep.}
  goblin: {name: Goblin, art: bag/goblin, health: 6, dice: 2,
           entrance: A Goblin in a saucepan hat would like a word with you.}
  slime: {name: Slime, art: bag/slime, health: 7, dice: 2,
          entrance: "A Slime wobbles in, with a cherry on top."}
  spider: {name: Spider, art: bag/spider, health: 7, dice: 2, bonus: 1,
           entrance: A Spider drops by. It is wearing far too many socks.}
  skeleton: {name: Skeleton, art: bag/skeleton, health: 8, dice: 2, bonus: 1,
             entrance: A Skeleton has a bone to pick with you.}
  orc: {name: Orc, art: bag/orc, health: 10, dice: 2, bonus: 2,
        entrance: An Orc looks up. You have walked on its clean floor.}
  mummy: {name: Mummy, art: bag/mummy, health: 11, dice: 2, bonus: 2,
          entrance: A Mummy shuffles out. So that’s where the toilet paper went.}
  ogre: {name: Ogre, art: bag/ogre, health: 12, dice: 2, bonus: 3,
         entrance: An Ogre ties on a bib. That is not a good sign.}
  troll: {name: Troll, art: bag/troll, health: 13, dice: 3,
          entrance: A Troll says this is a toll road. It isn’t even a road.}
  minotaur: {name: Minotaur, art: bag/minotaur, health: 14, dice: 3, bonus: 1,
             entrance: "A Minotaur is lost, and thinks it’s your fault."}
  golem: {name: Golem, art: bag/golem, health: 15, dice: 3,
          entrance: The wall stands up. It was a Golem all along!}
  red-dragon: {name: Red Dragon, art: bag/red-dragon, health: 20, dice: 4,
               entrance: "Daylight! And in front of it, a Red Dragon, pretending to nap."}

# What the dragon adds to her roll. A sturdy hero has at least `sturdy_health`.
fury: {pair: 6, party: 7, postal: 5, sturdy_solo: 5, frail_solo: 1, sturdy_health: 10}

# `use` is what happens: a slot to wear it in, `shot`, or the item's own effect.
items:
  dagger: {name: Dagger, art: bag/dagger, copies: 2, use: weapon, combat: 1, note: +1 in combat.}
  sword: {name: Sword, art: bag/sword, copies: 2, use: weapon, combat: 2, note: +2 in combat.}
  morning-star: {name: Morning Star, art: bag/morning-star, use: weapon, combat: 3,
                 note: +3 in combat.}
  great-axe: {name: Great Axe, art: bag/great-axe, use: weapon, combat: 4, needs_both_hands: true,
              note: "+4 in combat, but your shield doesn’t count."}
  dragon-spear: {name: Dragon Spear, art: bag/dragon-spear, use: weapon, combat: 2,
                 against_dragon: 5, note: "+2 in combat, or +5 against the dragon."}
  wooden-shield: {name: Wooden Shield, art: bag/wooden-shield, copies: 2, use: shield, block: 1,
                  note: Blocks 1 damage.}
  iron-shield: {name: Iron Shield, art: bag/iron-shield, use: shield, block: 2,
                note: Blocks 2 damage.}
  rusty-armor: {name: Rusty Armor, art: bag/rusty-armor, copies: 2, use: armor, block: 1,
                note: Blocks 1 damage.}
  chain-mail: {name: Chain Mail, art: bag/chain-mail, use: armor, block: 2, note: Blocks 2 damage.}
  magic-armor: {name: Magic Armor, art: bag/magic-armor, use: armor, block: 3,
                note: Blocks 3 damage.}
  swift-boots: {name: Swift Boots, art: bag/swift-boots, copies: 2, use: boots, amount: 1,
                note: +1 action point if you start your turn in them.}
  bow: {name: Bow, art: bag/bow, copies: 2, use: shot, ap: 2, range: 2, dice: 1, is_bow: true,
        note: "2 action points: shoot up to 2 tiles. Hits for 1 die."}
  elven-bow: {name: Elven Bow, art: bag/elven-bow, use: shot, ap: 1, range: 3, dice: 1, amount: 1,
              is_bow: true, note: "1 action point: shoot up to 3 tiles. Hits for 1 die +1."}
  fireball: {name: Fireball, art: bag/fireball, copies: 2, use: shot, ap: 2, range: 3, dice: 3,
             note: "2 action points: throw up to 3 tiles. Hits for 3 dice. One use."}
  bomb: {name: Bomb, art: bag/bomb, use: shot, ap: 1, range: 2, dice: 2, has_blast: true,
         note: "1 action point: throw up to 2 tiles for 2 dice. It also hurts heroes on or next to that tile. One use."}
  potion: {name: Potion, art: props/potion, copies: 5, use: heal, amount: 6,
           note: Heals 6. One use.}
  strength-brew: {name: Strength Brew, art: bag/strength-brew, copies: 2, use: brew, ap: 1,
                  amount: 3, note: "1 action point, in a fight: +3 in combat until it ends. One use."}
  smoke-puff: {name: Smoke Puff, art: bag/smoke-puff, copies: 2, use: smoke,
               note: Your next escape costs no AP or health. One use.}
  homing-stone: {name: Homing Stone, art: bag/homing-stone, use: home, ap: 1,
                 note: "1 action point, not in a fight: jump to the nearest start. One use."}
  phoenix-feather: {name: Phoenix Feather, art: bag/phoenix-feather, use: revive, amount: 5,
                    note: "Works by itself: at 0 health, have 5 instead. One use."}
  lucky-charm: {name: Lucky Charm, art: bag/lucky-charm, use: charm,
                note: "Works by itself: keep your items when you lose a life. One use."}
  ring: {name: Ring, art: props/ring, copies: 0, use: prize,
         note: Carry it out of the exit to win. It needs no room in your pack.}

# The 38 tiles, by the shape of their doors: I straight, L corner, T three, X four, D one.
# The lairs are M2 to M11, in this order.
tiles:
  plain: IIIIILLLLLTTTTTXXX
  lair: ILTTXXTTLI
  item: DDLL
  spikes: IIT
  rocks: LT
  pool: X

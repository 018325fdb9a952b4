# Avatars, signs, and everything that fills a slot.
figures:
  skater: {name: Kickflip, art: dot/hero-skater,
           sheet: {best: [build, hands, rng, presence, tilt, meta],
                   job: melee, role: dps, weapon: buster-sword, sign: frog}}
  catears: {name: MewMew, art: dot/hero-catears,
            sheet: {best: [hands, presence, meta, tilt, build, rng],
                    job: accuracy, role: support, weapon: bow, sign: bull}}
  robot: {name: BeepBoop, art: dot/hero-robot,
          sheet: {best: [build, meta, tilt, hands, rng, presence],
                  job: defense, role: tank, weapon: mallet, sign: hound}}
  glitter: {name: Sparkle99, art: dot/hero-glitter,
            sheet: {best: [build, rng, presence, meta, hands, tilt],
                    job: magic, role: support, weapon: spear, sign: horse}}
  goth: {name: Gloomy, art: dot/hero-goth,
         sheet: {best: [presence, hands, meta, tilt, rng, build],
                 job: sneak, role: dps, weapon: bow, sign: goose}}
  frog: {name: SirHops, art: dot/hero-frog,
         sheet: {best: [build, presence, hands, rng, tilt, meta],
                 job: platforming, role: tank, weapon: sword, sign: fox}}
  blank: {name: Newbie, art: figures/hero-blank}

signs:
  horse: {name: Horse, art: dot/sign-horse, items: [pendant],
          note: A pendant that heals 1 Sync each morning.}
  bull: {name: Bull, art: dot/sign-bull, items: [healing-foil, healing-foil, healing-foil],
         note: Three foils. Each heals d6 Sync.}
  crow: {name: Crow, art: dot/sign-crow, items: [skeleton-foil],
         note: A foil that opens one lock.}
  hound: {name: Hound, art: dot/sign-hound, items: [death-foil],
          note: One free respawn that keeps you in the fight.}
  frog: {name: Frog, art: dot/sign-frog, items: [fire-foil],
         note: +3 to your attacks for one whole fight.}
  elephant: {name: Elephant, art: dot/sign-elephant, items: [light-foil],
             note: Everyone escapes one fight without rolling.}
  wolf: {name: Wolf, art: dot/sign-wolf, items: [dungeon-foil],
         note: One trip back to your checkpoint for everyone.}
  cub: {name: Cub, art: dot/sign-cub, items: [hafgans-foil],
        note: A foil that cures everyone’s statuses once.}
  butterfly: {name: Butterfly, art: dot/sign-butterfly, items: [lon],
              note: A floating friend who carries one more thing.}
  goose: {name: Goose, art: dot/sign-goose, items: [firebomb, firebomb, firebomb],
          note: Three firebombs. Each pops up to three d4 sets.}
  fox: {name: Fox, art: dot/sign-fox, items: [lucky-foil],
        note: A foil that rerolls one luck (RNG) roll.}
  snake: {name: Snake, art: dot/sign-snake, bytes: 3,
          note: A jingly bag with 3 Bytes to spend.}

starting-weapons: [sword, spear, mallet, buster-sword, great-lance, great-hammer, bow]

items:
  # Weapons
  sword: {name: Sword, art: dot/item-sword, use: weapon, skill: melee, type: slash, price: 2,
          note: Slashes with Melee. Works with a shield.}
  spear: {name: Spear, art: dot/item-spear, use: weapon, skill: melee, type: pierce, price: 2,
          note: Pierces with Melee. Works with a shield.}
  mallet: {name: Mallet, art: dot/item-mallet, use: weapon, skill: melee, type: smash, price: 2,
           note: Smashes with Melee. Works with a shield.}
  buster-sword: {name: Buster Sword, art: dot/item-buster-sword, use: weapon, skill: melee,
                 type: slash, amount: 1, needs-training: true, price: 4,
                 note: Slashes at +1. Needs the Melee skill.}
  great-lance: {name: Great Lance, art: dot/item-great-lance, use: weapon, skill: melee,
                type: pierce, amount: 1, needs-training: true, price: 4,
                note: Pierces at +1. Needs the Melee skill.}
  great-hammer: {name: Great Hammer, art: dot/item-great-hammer, use: weapon, skill: melee,
                 type: smash, amount: 1, needs-training: true, price: 4,
                 note: Smashes at +1. Needs the Melee skill.}
  bow: {name: Bow, art: dot/item-bow, use: weapon, skill: accuracy, type: pierce, price: 4,
        note: Pierces from afar with Accuracy.}
  pop-gun: {name: Pop Gun, art: dot/item-pop-gun, use: weapon, skill: accuracy, type: pop,
            price: 5, note: Pops from afar with Accuracy.}
  lunacid: {name: Lunacid, art: dot/item-lunacid, use: weapon, skill: accuracy, type: pop,
            amount: 2, note: Pops from afar with Accuracy +2.}
  neon-blaster: {name: Neon Blaster, art: dot/item-neon-blaster, use: weapon, skill: arcanum,
                 type: neon, needs-training: true, price: 10,
                 note: Neon zaps. Needs and rolls the Arcanum skill.}
  neon-sword: {name: Neon Sword, art: dot/item-neon-sword, use: weapon, skill: arcanum,
               type: neon, needs-training: true,
               note: Neon swooshes. Needs and rolls the Arcanum skill.}

  # Other gear
  shield: {name: Shield, art: dot/item-shield, use: shield, amount: 1, price: 3,
           note: "Hits hurt 1 less with a sword, spear or mallet."}
  helmet: {name: Helmet, art: dot/item-helmet, use: helmet, price: 3,
           note: "Cancels one whole hit, then breaks."}
  binoculars: {name: Binoculars, art: dot/item-binoculars, use: tool, skill: navigation,
               amount: 2, price: 2, note: +2 to Navigation.}
  climbing-gear: {name: Climbing Gear, art: dot/item-climbing-gear, use: tool,
                  skill: platforming, amount: 2, price: 1, note: +2 to Platforming.}
  crowbar: {name: Crowbar, art: dot/item-crowbar, use: tool, skill: strength, amount: 2,
            price: 2, note: +2 to Strength.}
  satchel: {name: Satchel, art: dot/item-satchel, use: bag, amount: 3, price: 5,
            note: Carry three more things.}
  fishing-rod: {name: Fishing Rod, art: dot/item-fishing-rod, use: rod, price: 4,
                note: Everyone can fish at the crystal pond once a day.}
  super-rod: {name: Super Rod, art: dot/item-super-rod, use: rod, amount: 1,
              note: Fish with a luck (RNG) die one size bigger.}
  firebomb: {name: Firebomb, art: dot/item-firebomb, use: bomb, amount: 3,
             note: Pops up to three d4 sets. One use.}
  pendant: {name: Emerald Pendant, art: dot/item-pendant, use: pendant, amount: 1,
            note: Heals 1 Sync each morning.}
  lon: {name: Lon, art: dot/item-lon, use: bag, amount: 1,
        note: Floats along and carries one more thing.}

  # Foils: each works once.
  healing-foil: {name: Healing Foil, art: dot/foil-healing, kind: foil, use: heal, amount: 6,
                 price: 5, note: Heals d6 Sync.}
  aryas-foil: {name: Arya’s Foil, art: dot/foil-aryas, kind: foil, use: cure, price: 4,
               note: Cures one hero’s statuses.}
  hafgans-foil: {name: Hafgan’s Foil, art: dot/foil-hafgans, kind: foil, use: cure-all,
                 price: 10, note: Cures everyone’s statuses.}
  death-foil: {name: Do-Over Foil, art: dot/foil-death, kind: foil, use: revive,
               note: One free respawn that keeps you in the fight.}
  drurys-foil: {name: Drury’s Foil, art: dot/foil-drurys, kind: foil, use: revive, price: 10,
                note: One free respawn that keeps you in the fight.}
  dungeon-foil: {name: Dungeon Foil, art: dot/foil-dungeon, kind: foil, use: home, price: 3,
                 note: Takes everyone back to your checkpoint.}
  light-foil: {name: Light Foil, art: dot/foil-light, kind: foil, use: escape,
               note: Everyone escapes a fight without rolling.}
  fire-foil: {name: Fire Foil, art: dot/foil-fire, kind: foil, use: fire, amount: 3,
              note: Play before a fight for +3 to all your attacks.}
  solar-foil: {name: Solar Foil, art: dot/foil-solar, kind: foil, use: imbue, type: solar,
               price: 4, note: Play before a fight to make your attacks solar.}
  shadow-foil: {name: Shadow Foil, art: dot/foil-shadow, kind: foil, use: imbue, type: shadow,
                price: 4, note: Play before a fight to make your attacks shadow.}
  lucky-foil: {name: Lucky Foil, art: dot/foil-lucky, kind: foil, use: lucky, price: 4,
               note: Reroll one luck (RNG) roll.}
  skeleton-foil: {name: Skeleton Foil, art: dot/foil-skeleton, kind: foil, use: lockpick,
                  note: Opens one lock.}

  # Tomes: casting takes the Magic skill, and `cost` in Bytes.
  angels-fury: {name: Angel’s Fury, art: dot/spell-angels-fury, kind: tome, cost: 5,
                use: smite, amount: 10, note: "Pops a set of one die, d10 or smaller."}
  black-pool: {name: Black Pool, art: dot/spell-black-pool, kind: tome, cost: 7,
               use: head-start, note: Your next Challenge starts with one win.}
  bubble: {name: Bubble, art: dot/spell-bubble, kind: tome, cost: 5,
           use: bubble, note: One kind of mob misses a turn.}
  buff: {name: Buff, art: dot/spell-buff, kind: tome, cost: 4,
         use: buff, amount: 8, note: Everyone adds a d8 to their next contest.}
  cellar-door: {name: Cellar Door, art: dot/spell-cellar-door, kind: tome, cost: 7,
                use: cellar, note: Make camp inside a dungeon.}
  circle-of-protection: {name: Circle of Protection, art: dot/spell-circle-of-protection,
                         kind: tome, cost: 7, use: vanish, amount: 2,
                         note: Two heroes turn Invisible until they attack.}
  dark-tendril: {name: Dark Tendril, art: dot/spell-dark-tendril, kind: tome, cost: 5,
                 use: tendril, amount: 6,
                 note: One kind of d4 or d6 mob misses two turns.}
  disguise-self: {name: Disguise Self, art: dot/spell-disguise-self, kind: tome, cost: 4,
                  use: disguise, note: You turn Invisible until you attack.}
  heal: {name: Heal, art: dot/spell-heal, kind: tome, cost: 7,
         use: heal, amount: 10, note: Heals d10 Sync.}
  liminalis: {name: Liminalis, art: dot/spell-liminalis, kind: tome, cost: 25,
              use: portal, note: Takes everyone to any hex you have visited.}
  meteor: {name: Meteor, art: dot/spell-meteor, kind: tome, cost: 25,
           use: meteor, note: Pops every mob. A boss loses only two sets.}
  mimicry: {name: Mimicry, art: dot/spell-mimicry, kind: tome, cost: 10,
            use: mimic, note: A copy of you fights with your Build die.}
  obliterate: {name: Obliterate, art: dot/spell-obliterate, kind: tome, cost: 25,
               use: obliterate, note: Pops any one mob. A boss loses only two sets.}
  omega: {name: Omega, art: dot/spell-omega, kind: tome, cost: 15,
          use: omega, amount: 20, note: "At 0 Sync, bounce back to 20. Works once."}
  polymorph: {name: Polymorph, art: dot/spell-polymorph, kind: tome, cost: 10,
              use: polymorph, note: A mob with one set left leaves as a chicken.}
  solar-flare: {name: Solar Flare, art: dot/spell-solar-flare, kind: tome, cost: 8,
                use: bomb, amount: 20, note: Pops every d4 set that is next in line.}
  summon-fallminx: {name: Summon Fallminx, art: dot/spell-summon-fallminx, kind: tome, cost: 10,
                    use: summon, ally: fallminx,
                    note: A gargoyle with two d20 sets joins your fight.}
  teleport: {name: Teleport, art: dot/spell-teleport, kind: tome, cost: 8,
             use: home, note: Takes everyone back to your checkpoint.}
  vanishment: {name: Vanishment, art: dot/spell-vanishment, kind: tome, cost: 7,
               use: vanish, amount: 1, note: Any hero turns Invisible until they attack.}
  wall: {name: Wall, art: dot/spell-wall, kind: tome, cost: 10,
         use: escape, note: Everyone escapes a fight without rolling.}
  dragon-song: {name: Dragon Song, art: dot/spell-dragon-song, kind: tome, cost: 10,
                use: song, price: 10, sold-in: snow, note: Every mob misses a turn.}

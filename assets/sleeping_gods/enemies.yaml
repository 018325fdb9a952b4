# Stray dreams. In a grid, H is a heart, ! adds to its attack, * passes a synergy token,
# A is its ability, . is blank, and - is no square.
dust-bunny:
  name: Dust Bunny
  art: gods/dream-dust-bunny
  note: There is never just one.
  defense: 3
  attack: 1
  grid: ["H!", "*H"]
sock-eel:
  name: Sock Eel
  art: gods/dream-sock-eel
  note: Long, wiggly and slightly damp.
  defense: 3
  attack: 1
  grid: ["H!*H"]
grumble-gull:
  name: Grumble Gull
  art: gods/dream-grumble-gull
  note: It didn’t like your hat, either.
  defense: 3
  attack: 1
  ability: {status: low-morale}
  grid: ["H-H", "A*!"]
itchy-label:
  name: Itchy Label
  art: gods/dream-itchy-label
  note: Right at the back of your neck.
  defense: 3
  attack: 1
  ability: {status: venom}
  grid: ["H*", "A!", "H."]
crumb-crawler:
  name: Crumb Crawler
  art: gods/dream-crumb-crawler
  note: Somebody ate crackers in bed.
  defense: 3
  attack: 1
  grid: ["!H-", "-*H"]
drip:
  name: Drip
  art: gods/dream-drip
  note: Plip. Plip. Wait for it. Plip.
  defense: 3
  attack: 1
  ability: {ship: -1}
  grid: ["-H-", "*A!", "-H-"]
bedbug-bandit:
  name: Bedbug Bandit
  art: gods/dream-bedbug-bandit
  note: Sleep tight. Hands up.
  defense: 3
  attack: 1
  ability: {coins: -1}
  grid: ["HA*", "!-H"]
clock-crab:
  name: Clock Crab
  art: gods/dream-clock-crab
  note: It ticks louder when you listen.
  defense: 5
  attack: 2
  ability: {ship: -1}
  grid: ["!A!", "H.H", "-*-"]
coat-on-a-chair:
  name: Coat on a Chair
  art: gods/dream-coat-on-a-chair
  note: Was it that shape before?
  defense: 4
  attack: 2
  ability: {status: frightened}
  grid: ["-H-", "!A*", "H-H"]
creaking-stair:
  name: Creaking Stair
  art: gods/dream-creaking-stair
  note: It tells on you.
  defense: 4
  attack: 2
  grid: ["--H!", "-*H-", "H!--"]
tangled-sheet:
  name: Tangled Sheet
  art: gods/dream-tangled-sheet
  note: It has your leg.
  defense: 4
  attack: 2
  ability: {fatigue: 1}
  grid: ["H.A*", "!--H"]
cold-foot:
  name: Cold Foot
  art: gods/dream-cold-foot
  note: It wants to warm up on you.
  defense: 5
  attack: 2
  ability: {status: weakened}
  grid: ["H--", "A*-", "!HH"]
homework-hound:
  name: Homework Hound
  art: gods/dream-homework-hound
  note: It ate yours. It wants more.
  defense: 4
  attack: 2
  ability: {command: -1}
  grid: ["H!A", "*HH"]
draft:
  name: Draft
  art: gods/dream-draft
  note: It gets in everywhere.
  defense: 5
  attack: 2
  grid: ["H*!.H"]
thunder-ox:
  name: Thunder Ox
  art: gods/dream-thunder-ox
  note: Count the seconds between moos.
  defense: 5
  attack: 3
  ability: {ship: -1}
  grid: ["H--H", "!HH!", "-A*-"]
endless-hall:
  name: Endless Hall
  art: gods/dream-endless-hall
  note: The bathroom keeps getting farther.
  defense: 5
  attack: 3
  ability: {fatigue: 1}
  grid: ["HHA*H", "!---H"]
open-closet:
  name: Open Closet
  art: gods/dream-open-closet
  note: You were sure that you shut it.
  defense: 5
  attack: 3
  ability: {status: frightened}
  grid: ["HAH", "!*!", "H.H"]
falling-feeling:
  name: Falling Feeling
  art: gods/dream-falling-feeling
  note: Whoops. You were in bed all along.
  defense: 6
  attack: 3
  ability: {status: madness}
  grid: ["H!", "HA", "*H", "!H"]
broccoli-shark:
  name: Broccoli Shark
  art: gods/dream-broccoli-shark
  note: This time, it finishes you.
  defense: 6
  attack: 3
  grid: ["--!--", "HH*HH", "-!---"]
bad-dream:
  name: The Bad Dream
  art: gods/dream-bad-dream
  note: All of the others, in one bad mood.
  defense: 5
  attack: 3
  grid: ["H!H!H", "HH*HH", "H!H!H"]

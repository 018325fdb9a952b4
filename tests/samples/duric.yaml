# Duric's orders for one turn, in a party with Alendra and Sirrus.
hero: duric
inventory: [{equip: magic-armor}, {drop: rusty-armor}]
actions:
  - if: {not: {collected: {who: alendra, at: [north, north]}}}
    then: [{move: [north, north]}]
    else: [{move: [east, east]}]
combat:
  weapon: morning-star
  tag: [{who: sirrus, if: {monster_health: {min: 11}}}]
  rounds: [{if: {alone: true, health: {min: 2, max: 5}}, escape: south}]
  loot: split
accept_tag: {health: {min: 7}}
press: Whoever borrowed my beard comb, I’m not angry. Yet.

# How orders are read back in plain words. Most are parts of a sentence, so they start small.
orders:
  nothing: Stay here, and do nothing.
  stay: Stay here.
  packing: "Before anyone moves: {steps}."
  sentence: "{words}."
  later: then {words}
  next: "{first}, then {last}"
  aside: ({words})
  when: "if {condition}: {steps}"
  otherwise: "otherwise: {steps}"
  both-ways: "{first}; {last}"
  step:
    none: do nothing
    equip: put on the {item}
    unequip: take off the {item}
    drop: drop the {item}
    take: pick up the {item}
    give: give the {item} to {name}
    use: use the {item}
    move: walk {way}
    stand: stay here
    shoot: fire the {item} {way}
    disarm: disarm the spikes to the {way}
    heal: heal {name}
    attack: attack {name}
    drink: drink at the pool
    leave: leave with the Ring
    escape: run {way}
    escape-back: run back the way I came
    tag: call {name} for help
  leg: "{n} {way}"
  place: {here: here, away: "{legs} of me"}
  span:
    any: anything
    exact: "{least}"
    least: "{least} or more"
    most: "{most} or less"
    between: "{least} to {most}"
  and: "{first} and {last}"
  or: "{first} or {last}"
  # Each fact, and its opposite.
  fact:
    always: {so: the dungeon is dark (it always is), not: pigs can fly (they never can)}
    health: {so: "my health is {span}", not: "my health is not {span}"}
    ap: {so: "I have {span} action points", not: "I don’t have {span} action points"}
    monster-health:
      so: the monster has {span} health
      not: I face no monster with {span} health
    alone: {so: nobody is helping me, not: somebody is helping me}
    ring: {so: the Ring has appeared, not: the Ring has not appeared yet}
    has: {so: "I have the {item}", not: "I don’t have the {item}"}
    caller: {so: "{name} is asking", not: "{name} is not the one asking"}
    monster-at: {so: "there is a monster {place}", not: "I can see no monster {place}"}
    hero-at: {so: "{name} is {place}", not: "{name} is not {place}"}
    anyone-at: {so: "another hero is {place}", not: "no other hero is {place}"}
    collected:
      so: "{name} has emptied the chest {place}"
      not: "{name} has not emptied the chest {place}"
    anyone-collected:
      so: somebody has emptied the chest {place}
      not: nobody has emptied the chest {place}
  fight:
    weapon: In a fight, use the {item}.
    tag: "When a fight starts: {steps}."
    tag-if: "When a fight starts, if {condition}: {steps}."
    next-tag: "If nobody has come yet: {steps}."
    next-tag-if: "If nobody has come yet, and {condition}: {steps}."
    round: "Before each round: {steps}."
    round-if: "Before each round, if {condition}: {steps}."
    to-the-end: If I meet a monster, fight to the end.
    unless-i-run: If I don’t run, fight to the end.
    split: If we win two items, my helper gets one.
    keep: Keep all that I win, even if somebody helps.
  accept-tag:
    always: If a friend calls for help, go if I can.
    never: If a friend calls for help, say no.
    sometimes: If a friend calls for help, go only if {condition}.
  allow-bomb:
    always: If a friend’s bomb would hurt me too, say yes.
    never: If a friend’s bomb would hurt me too, say no.
    sometimes: If a friend’s bomb would hurt me too, say yes only if {condition}.
  press: "Tell everyone: “{text}”"
  whisper: "Whisper to {name}, if we end up close: “{text}”"

# What can be wrong with postal orders. Each follows a file's name and line, so it starts small.
wrong-hero: these orders are for {given}, but `{asked}` is being asked.
wrong-turn: these orders are for turn {given}, but this is turn {asked}.

unknown:
  item: unknown item {word}; {hint}
  hero: unknown hero {word}; {hint}
  key: unknown key {word}; {hint}
  direction: unknown direction {word}; {hint}
  value: unknown {key} {word}; {hint}
  step: unknown step {word}; a step is `drink`, `leave`, or a verb and a colon, like `{example}`.
  listener: unknown hero {word}.
absent: "`{word}` is not in this party; {hint}"
no-weapon: "`{word}` is not a weapon to fight with; use one of: {weapons}"
commas: "{fault} Inside { }, put quotes around text that has a comma in it."

step:
  not-gear: "`{verb}` belongs in `actions`; `inventory` takes {verbs}."
  two-verbs: a step has one verb, but this has {verbs}; start each with its own `-`.
  if-and-verb: a step has one verb, but this has {verbs}; put the steps under `then`.
  stray-key: "`{key}` only goes with `{verb}`, in the same step."
  empty: "this step is empty; give a value to one of: {verbs}"
  colon: "`{key}` is a step of `actions` by itself, with no colon after it."
  round: an entry of `rounds` has one of `escape`, `use` or `heal`.

key:
  missing: "{name} needs the key `{key}`."
  repeated: duplicate key {key}.
  no-word: a key should be a word.

range:
  empty: "`{key}` needs `min`, `max` or both."
  outside: "`min` and `max` should be 0 to {most}."
  backward: "`min` is {least}, which is over the `max` of {most}; swap them."

too-many:
  steps: more than {most} steps, counting every branch.
  conditions: more than {most} conditions in all.
  entries: "`{key}` has {n} entries; the most is {most}."
  letters: the text has {n} characters; the most is {most}.
too-deep:
  if: "`if` is nested more than {most} deep."
  condition: "`not` and `any` are nested more than {most} deep."
  anything: nested more than {most} levels deep.
unshowable: the character {letter} can't be shown; take it out.

wrong-type: "{name} should be {wanted}, not {given}."
name: {orders: the orders, entry: "an entry of {name}"}
wanted:
  pairs: "`key: value` pairs, like `{example}`"
  step: a step, like `{example}`
  call: a call, like `{example}`
  reflex: something to do, like `{example}`
  condition: true, false or a condition, like `{example}`
  range: a range, like `{example}`
  sighting: a hero and a place, like `{example}`
  whispers: "heroes and what to tell them, like `{sirrus: Meet me at the pool}`"
  word: one of {words}
  list: a list
  text: a word or text
  truth: true or false
  number: a whole number
given: {mapping: a mapping, list: a list, text: "the text {text}", nothing: nothing}
and: "{first} and {last}"

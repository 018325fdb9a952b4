need: "You need {skill} {n}"
defense: "You need {n} to hit"
travel: How far can you sail?
deck: Draw the top card
skill: "The helpers’ {skill}, and anything spent to raise it."
accuracy: The weapon’s accuracy, and anything spent to raise it.
card: Fate is a card from 1 to 6. Only its number counts.
total: Your total.
would:
  passes: "A fate of {fate} is enough."
  fails: "A fate of {fate} falls short."
  sails: "A fate of {fate} sails up to {n} {n|region|regions}."
space: Space
percent: "{n}%"
to-pass: chance to pass
to-reach: chance to reach the flag
regions: Regions for each fate
steer: Whoever steers adds their Craft.
tiring: A helper gets 1 fatigue.
fee: "{name} pays {n} command."
with: "{n}% with me"
verdict:
  test: {good: You did it!, bad: Not this time}
  attack: {good: A hit!, bad: A miss!}
alone: Nobody is helping yet. Pick some crew, or press Enter to draw anyway.
drop-here: Drag helpers here
drop: Send {name} back
hazard: "{text} If you fail, the ship takes {n} damage."

need: "You need {skill} {n}"
defense: "You need {n} to hit"
travel: How far can you sail?
deck: Draw the top card
space: Space
percent: "{n}%"
to-pass: chance to pass
to-reach: "chance to reach {region}, which is {n} away"
regions: Each fate, and the regions it sails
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

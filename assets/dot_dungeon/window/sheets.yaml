# Making heroes and picking skills. `do` is for the top bar; `peek` shows until a choice is pointed at.
tap-again: "Tap {name} again to pick it"
sign:
  do: Pick an animal sign
  peek: Every sign comes with a present. Take your pick!
  foil: "{note} Each foil card works once."
dice:
  do: Drag a die onto each stat
  put: "Put the d{sides} on a stat"
  full: Drag dice to swap them, or press All set
  title: "{name}’s sheet"
  tip: "The d{sides} rolls 1 to {sides}."
  stray: Dice go on the six stats.
  empty-handed: Pick up a die first.
job:
  do: Pick a pretend job from the tree
  peek: Each job teaches a skill. The ones under your biggest dice work best!
skill:
  do: Pick a new skill
  again: Pick one more skill
  known: "You know {skill}!"
  peek: Skills work best with your big dice. Melee, Accuracy, Defense and Magic help in fights.
  your-die: "{name} rolls a d{sides} for {stat}: {note}."
  best-die: "The team’s biggest {stat} die is {name}’s d{sides}."
  chance: "{n}%"
  with-chance: "{skill}: {n}% to win"
expertise: {peek: "Win, and your +2 grows to +4. Losing costs nothing."}
any-skill: {peek: Each number is your chance to win. Bigger is better!}
idea-skill:
  peek: Any skill will do, if you can say how it helps.
  tell: "What’s your idea, {name}? Tell everyone out loud! Then pick the skill that fits it best."
weapon:
  do: Drag a weapon to your hero
  peek: Each tag shows what you would roll. Bigger is better!
  stray: Drag it to your hero in the picture.
  rolls: "{weapon}: {dice}, {type}"
  drop: Drop it here!
  type: "{type} damage. Some mobs are weak to it, and some shrug it off."
  needs: "It needs the {skill} skill."
trade:
  do: Pick your own weapon to keep it, or trade
  peek: Check the tags. A new skill can make another weapon better!
  yours: Yours
role: {do: Pick a pillar}
aspect: {do: Take a card, peek: Your card works for one fight a day. Pick the one that suits you!}
tally: {wins: Wins, losses: Losses}

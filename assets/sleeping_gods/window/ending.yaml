totems: "{n} {n|totem|totems}, at {each} each"
places: "{n} {n|location|locations} explored"
levels: "{n} level {n|card|cards}, at {each} each"
defeats: "{n} {n|defeat|defeats}, less {each} each"
won: "{n|The gods are asleep|The gods are awake}"
team: Score
best:
  first: Beat that on your next voyage!
  beaten: Your best voyage yet! It was {n} before.
  matched: The very same as your best voyage!
  stands: Your best voyage scored {n}.
  none: Explore a little to set a best score.
  bots: The computer’s own scores are not kept.
  not-kept: This score could not be kept.
cant-keep: "The best scores can’t be kept just now. {cause}"

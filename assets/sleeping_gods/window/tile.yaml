# An ability, a card, a totem or an ongoing event, held up to be read.
ability: "{name}’s ability"
price: It takes {n} command. Then it rests until the Bridge or Quarters clears it.
paid-by: "{name} pays {n} command. Then it rests until the Bridge or Quarters clears it."
use: Use it for {n} command
spent: It’s resting under used command.
ongoing: This happens as every turn starts, until you pay to end it.
end: "End it: {price}"
end-later: "{pay} to end, at a quiet moment."

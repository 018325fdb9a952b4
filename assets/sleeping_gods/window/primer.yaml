# The pieces on the table, for the first few turns.
command: {name: Command, note: "It pays for the little tiles beside the crew. Click one!"}
fatigue: {name: Fatigue, note: "Helpers get 1 each time. With {most}, they’re too tired to help."}
cards: {name: Cards, note: "Play one for +1. Or pay {price} command, and drag it onto someone."}

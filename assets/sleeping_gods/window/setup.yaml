# Beside the numbers on a crew member's card.
stat: {health: Health}
note: "{job}. {note}"

totem: A totem!
card: A keepsake!
quest: A new quest!
about: "{does}. {note}"
each-turn: "Each turn: {does}"
to-end: "{pay} to end. Click it in the chest, at the right."

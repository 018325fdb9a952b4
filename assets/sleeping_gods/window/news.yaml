totem: A totem!
card: A keepsake!
quest: A new quest!
towed: {kind: A defeat!, name: It isn’t the end, note: "You keep your totems and cards, and sail on from port."}
about: "{does}. {note}"
each-turn: "Each turn: {does}"
to-end: "{pay} to end. Click it in the chest, at the right."

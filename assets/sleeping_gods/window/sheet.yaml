draw: Draw on me
pair: "{name}: {note}"
ability: "Ability: {does}, for {n} command"
synergy: "Synergy token: {does} for a friend"
equipped: "Equipped card: +1 {skill}"
level: "Level card: {does}"
hand: Give this to someone else

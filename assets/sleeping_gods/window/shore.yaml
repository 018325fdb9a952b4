sold: Sold
thanks: Thank you!
inn: {name: Inn, note: "Soft beds, and somebody else does the dishes.", none: The inn is full.}
repair: {name: Shipyard, note: "Each repair takes 1 material, or else 1 coin.", none: There’s not a scratch on her.}
healer: {name: Healer, note: "Full health, and no more statuses, for one crew member.", none: Everyone is as fit as a fiddle.}
level: {name: Levels, note: Spend XP to make someone better for good., none: There’s nothing left to learn.}

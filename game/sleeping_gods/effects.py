"""What a paragraph, an ongoing event or an enemy can do, and what a choice can cost."""

from msgspec import Struct

from game.engine import story
from game.engine.story import Id
from game.sleeping_gods.traits import Amount, Change, Small, Status


class Pay(Struct, frozen=True):
    coins: Amount = 0
    materials: Amount = 0
    command: Small = 0  # the active player's


class Effects(story.Effects, frozen=True, kw_only=True):
    coins: Change = 0
    materials: Change = 0
    xp: Change = 0
    command: Change = 0  # the active player's
    health: Change = 0  # shared out among the crew
    fatigue: Change = 0  # likewise
    ship: Change = 0  # -1 is one damage
    status: Status | None = None
    card: Id = ""
    totem: Id = ""
    move: Id = ""  # to a region

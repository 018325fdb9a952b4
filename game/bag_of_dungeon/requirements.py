"""What the rules take for granted about content, checked when packs change it."""

from game.bag_of_dungeon.cast import cast
from game.engine.audit import Audit


def look_over(audit: Audit) -> None:
    audit.attempt(cast)

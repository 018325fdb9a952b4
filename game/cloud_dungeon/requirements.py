"""What the rules take for granted about content, checked when packs change it."""

from game.cloud_dungeon.content import content
from game.engine.audit import Audit


def look_over(audit: Audit) -> None:
    audit.attempt(content)

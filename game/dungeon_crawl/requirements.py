"""What the rules take for granted about content, checked when packs change it."""

from game.dungeon_crawl.content import scenarios
from game.engine.audit import Audit


def look_over(audit: Audit) -> None:
    audit.attempt(scenarios)

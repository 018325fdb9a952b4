"""A word of advice over the log, for a family that has read no rules."""

from game.dot_dungeon.state import DotState, Fight
from scenes.dot_dungeon.wording import words

LOW_SYNC = 30


def advice_for(view: DotState, fight: Fight) -> str:
    if view.sync <= LOW_SYNC:
        return words("fight.advice.low")
    return words("fight.advice.start") if fight.round <= 1 else ""

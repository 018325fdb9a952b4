"""Tell whether a saved table is one that the rules could have reached."""

from game.dot_dungeon.atlas import places
from game.dot_dungeon.state import DotState
from game.engine.settings import Settings


def check(state: DotState, settings: Settings) -> None:
    """Raises ValueError."""
    if state.mode != settings.mode or state.page not in places():
        raise ValueError("something is wrong with its mode or page")


def check_snapshot(state: DotState) -> None:
    if state.fight or state.meeting or state.challenge:
        raise ValueError("something is wrong with its turn")

"""Give each outcome a moment to be seen, and never linger on a table that is half laid."""

from game.engine.events import Chose, Event
from game.sleeping_gods.events import ActionUsed, Opened, Read, SearchEnded, StageReached
from game.sleeping_gods.fate_events import ChallengeEnded, ChallengeSettled, FateDrawn
from game.sleeping_gods.fight_events import AttackBegan, Loomed
from game.sleeping_gods.state import EVENT, STORY, GodsState
from game.sleeping_gods.storybook import storybook
from scenes.table.table import Table

LAST_LOOK_SECONDS = 0.7
_UNSEEN = (StageReached, ActionUsed, SearchEnded, ChallengeEnded)


def paced(table: Table, event: Event, seconds: float) -> float:
    """Adjust how long the table waits after an event that is about to be applied."""
    if _is_book_blank(table.view) and not isinstance(event, Read):
        return 0
    following = next((it for it in table.playback.upcoming if not isinstance(it, _UNSEEN)), None)
    is_last = seconds > 0 and isinstance(following, Opened)
    return seconds + LAST_LOOK_SECONDS * is_last


def ends_question(event: Event) -> bool:
    """Say whether the table has moved on so far that the last question no longer fits it."""
    if isinstance(event, Chose):
        return event.option.verb in ("go", "attack")
    return isinstance(event, FateDrawn | ChallengeSettled | ChallengeEnded | AttackBegan | Loomed)


def _is_book_blank(view: GodsState) -> bool:
    return not view.paragraph and (view.page in (STORY, EVENT) or view.page in storybook().places)

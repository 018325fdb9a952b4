"""Give each outcome a moment to be seen, and never linger on a table that is half laid."""

from game.engine.events import Chose, Event, Said
from game.engine.requests import Choose
from game.sleeping_gods.events import ActionUsed, Opened, Read, SearchEnded, StageReached
from game.sleeping_gods.fate_events import ChallengeEnded, ChallengeSettled, FateDrawn
from game.sleeping_gods.fight_events import AttackBegan, Loomed
from game.sleeping_gods.state import EVENT, STORY, GodsState
from game.sleeping_gods.storybook import storybook
from scenes.table.table import Table

LAST_LOOK_SECONDS, BOT_CHOICE_SECONDS = 0.7, 1.2
_UNSEEN = (StageReached, ActionUsed, SearchEnded, ChallengeEnded)


def paced(table: Table, event: Event, seconds: float) -> float:
    """Adjust how long the table waits after an event that is about to be applied."""
    if _is_book_blank(table.view) and not isinstance(event, Read):
        return 0
    if isinstance(event, Chose) and event.request.topic == "story":
        return BOT_CHOICE_SECONDS if event.request.seat in table.match.settings.bots else seconds
    following = next((it for it in table.playback.upcoming if not isinstance(it, _UNSEEN)), None)
    is_last = seconds > 0 and isinstance(following, Opened)
    return seconds + LAST_LOOK_SECONDS * is_last


def is_bot_ahead_of_reader(table: Table, event: Event) -> bool:
    """Say whether a bot is about to pick from a page that nobody has read yet."""
    playback, request = table.playback, table.match.request
    is_last = next(iter(playback.upcoming), None) is None
    if not (is_last and table.match.is_bots_turn) or table.is_all_bots:
        return False
    is_unread = playback.narration.has_unread_story or (
        isinstance(event, Said) and not event.is_remark
    )
    return is_unread and isinstance(request, Choose) and request.topic == "story"


def ends_question(event: Event) -> bool:
    """Say whether the table has moved on so far that the last question no longer fits it."""
    if isinstance(event, Chose):
        return event.option.verb in ("go", "attack")
    return isinstance(event, FateDrawn | ChallengeSettled | ChallengeEnded | AttackBegan | Loomed)


def _is_book_blank(view: GodsState) -> bool:
    return not view.paragraph and (view.page in (STORY, EVENT) or view.page in storybook().places)

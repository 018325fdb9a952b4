"""An option's id is `verb:target`, and its reason for being barred is a text under `barred`."""

from collections.abc import Iterable

from game.engine.requests import Choose, Option
from game.engine.words import Phrase, Words


def target_in(option_id: str) -> str:
    """Give the id without its verb: `3,4` for `move:3,4`."""
    return option_id.partition(":")[2]


def seat_in(option_id: str) -> int:
    return int(target_in(option_id))


def barred(why: str, /, **blanks: Words | int) -> Phrase:
    return Phrase(f"barred.{why}", blanks)


def choose(
    topic: str, seat: int | None, offers: Iterable[Option], /, **blanks: Words | int
) -> Choose:
    """Make a request whose prompt is the text `ask.TOPIC`."""
    return Choose(topic, seat, Phrase(f"ask.{topic}", blanks), tuple(offers))


def with_verb(options: Iterable[Option], verb: str) -> list[Option]:
    return [option for option in options if option.verb == verb]

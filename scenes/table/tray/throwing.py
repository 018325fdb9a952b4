"""Which of a match's rolls leave the hand together."""

from typing import Any

from game.engine.events import Event, Rolled
from game.engine.match import Match
from game.engine.requests import Roll
from scenes.table.playback import RolledTogether


def throw_request(match: Match[Any]) -> list[Event]:
    """Roll the dice asked for. On screen, every side of a contest is thrown at once."""
    request, events, settings = match.request, list(match.throw()), match.settings
    is_on_screen = settings.dice == "screen" or len(settings.bots) == settings.players
    if not (isinstance(request, Roll) and request.is_opposed and is_on_screen):
        return events
    while isinstance(request, Roll) and request.is_opposed:
        request = match.request
        events += match.throw()
    return as_one_throw(events)


def throw_with_company(match: Match[Any], request: Roll) -> list[Event]:
    events = list(match.throw())
    while isinstance(following := match.request, Roll) and (
        following.topic == request.topic and following.seat in request.company
    ):
        request = following
        events += match.throw()
    return as_one_throw(events)


def as_one_throw(events: list[Event]) -> list[Event]:
    return [RolledTogether(tuple(it for it in events if isinstance(it, Rolled))), *events]

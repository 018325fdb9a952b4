"""Bring the table's own view level with the match, where nobody needs to watch it get there.

Each function gives the events that are still to be played.
"""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from game.engine.events import Chose, Event, Invited, PageTurned, Rolled, Said
from scenes.table.tray.throwing import as_one_throw

if TYPE_CHECKING:
    from scenes.table.table import Table


def open_game(table: Table) -> list[Event]:
    """Start a game, or go back to the story that was unread when it was saved."""
    sitting, match = table.sitting, table.match
    if retold := sitting.bookmark and match.retell(sitting.bookmark):
        view, events = retold
        table.playback.jump_to(view, ())
        is_one_throw = sum(isinstance(event, Rolled) for event in events) > 1
        return as_one_throw(events) if is_one_throw else events
    if sitting.is_resumed:
        return jump_to_now(table)
    table.playback.jump_to(match.opening, ())
    return match.events


def jump_to_now(table: Table) -> list[Event]:
    match, playback = table.match, table.playback
    table.motions.forget()
    table.tray.clear()
    playback.view = match.view()
    has_room = table.presenter.has_room_for_story()
    lines = [said for said in match.page_narration if said.is_remark or has_room]
    playback.jump_to(playback.view, lines)
    kinds = {type(event) for event in match.events}
    playback.is_page_new = PageTurned in kinds or not kinds & {Chose, Rolled}
    return []


def make_ready_heroes(table: Table) -> list[Event]:
    events: deque[Event] = deque()
    while table.match.is_ready_making:
        events += table.match.let_bot_answer()
    while events and not isinstance(events[0], Said | PageTurned):
        event = events.popleft()
        event.apply(table.view)
        if isinstance(event, Invited):
            table.artwork.stick_on(event)
    return list(events)

"""One short tip, the first time that each kind of request is put to a person.

A game's `window/tips.yaml` gives a trigger, then an icon, then the words. Only the words are
values, so a pack can translate them like any other text.
"""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from assets import content_cache
from game.engine.content import load_texts
from game.engine.requests import Choose, Request, Roll
from game.registry import folder_of
from scenes.table.clearing import Clearing, search_clearing
from scenes.table.tip_note import compose_note, note_sizes
from scenes.widgets.frame import Frame

if TYPE_CHECKING:
    from scenes.table.table import Table

SEARCH_SECONDS_A_FRAME = 0.002


class Tip(NamedTuple):
    id: str
    trigger: str
    icon: str
    words: str


@content_cache
def tips_of(game_id: str) -> tuple[Tip, ...]:
    texts, tips = load_texts(f"{folder_of(game_id)}/window/tips"), []
    for key in texts.entries:
        trigger, _, icon = key.rpartition(".")
        tips.append(Tip(f"{game_id} {trigger}", trigger, icon, texts(key)))
    return tuple(tips)


def triggers_of(request: Request, *, has_real_dice: bool = False) -> set[str]:
    """Give the topic, `TOPIC/VERB` for each legal option, and `roll/KIND` for a roll."""
    triggers = {request.topic}
    if isinstance(request, Choose):
        triggers |= {f"{request.topic}/{option.verb}" for option in request.options}
    elif isinstance(request, Roll):
        need = request.need
        kinds = {
            "on-screen": not has_real_dice,
            "under": need and not (need.is_minimum or need.is_per_die),
            "together": request.company and not has_real_dice,
        }
        triggers |= {f"roll/{kind}" for kind, holds in kinds.items() if holds}
    return triggers


class Tips:
    """The note covers nothing that answers the request, and pressing it puts it away."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen = table.app.seen_tips
        self._request: Request | None = None
        self._is_table_moving = True
        self._clearing: Clearing | None = None
        self._search: Iterator[Clearing | None] | None = None
        self._tip: Tip | None = None
        self.area: Rect | None = None  # of the note, while it is on show

    @property
    def tip(self) -> Tip | None:
        """The tip for the request that a person can answer right now."""
        request = self._table.asked if self._seen.is_on else None
        if request is not self._request:
            self._request, self._clearing, self._search = request, None, None
            self._tip = self._first_unseen(request) if request else None
        return self._tip

    def _first_unseen(self, request: Request) -> Tip | None:
        match = self._table.match
        triggers = triggers_of(request, has_real_dice=match.settings.dice == "real")
        fitting = (tip for tip in tips_of(match.game.id) if tip.trigger in triggers)
        return next((tip for tip in fitting if tip.id not in self._seen), None)

    def update(self, is_table_moving: bool) -> bool:
        """Look for the note's place, a little each frame. Say whether to compose again."""
        has_stopped = self._is_table_moving and not is_table_moving
        self._is_table_moving = is_table_moving
        if self.area or self.tip is None:
            return False
        if self._search is None:
            return has_stopped
        deadline = time.perf_counter() + SEARCH_SECONDS_A_FRAME
        while (clearing := next(self._search)) is None:
            if self._table.app.pace and time.perf_counter() > deadline:
                return False
        self._clearing, self._search = clearing, None
        return True

    def _put_away(self) -> None:
        self._tip = None

    def compose(self, frame: Frame) -> None:
        """Lay the note on a table that is otherwise complete."""
        table, tip = self._table, self.tip
        request, self.area = self._request, None
        is_busy = table.pointer.gesture or table.hand.piece or table.tray.is_tumbling
        if tip is None or request is None or is_busy or table.app.scenes[-1:] != [table]:
            self._search = None
        elif self._clearing and self._clearing.still_suits(frame, request):
            self.area = self._clearing.area
            if self.area:
                self._compose_note(frame, self.area, tip)
        elif not (self._search or self._is_table_moving):
            self._search = search_clearing(frame.copy(), request, note_sizes(frame.m, tip.words))

    def _compose_note(self, frame: Frame, area: Rect, tip: Tip) -> None:
        compose_note(frame, area, tip.icon, tip.words, self._put_away)
        if tip.id not in self._seen:
            self._seen.add(tip.id)

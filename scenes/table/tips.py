"""One short tip, the first time that each kind of request is put to a person.

A game's `window/tips.yaml` gives a trigger, then an icon, then the words. Only the words are
values, so a pack can translate them like any other text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from assets import content_cache
from game.engine.content import load_texts
from game.engine.requests import Choose, Request, Roll
from game.registry import folder_of
from scenes.table.clearing import Clearing, find_clearing
from scenes.table.tip_note import draw_note, note_sizes
from scenes.widgets.frame import Frame

if TYPE_CHECKING:
    from scenes.table.table import Table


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


def triggers_of(request: Request) -> set[str]:
    """Give the topic, `TOPIC/VERB` for each legal option, and `roll/KIND` for a roll."""
    triggers = {request.topic}
    if isinstance(request, Choose):
        triggers |= {f"{request.topic}/{option.verb}" for option in request.options}
    elif isinstance(request, Roll):
        need = request.need
        kinds = {
            "any": True,
            "under": need and not (need.is_minimum or need.is_per_die),
            "together": request.company,
        }
        triggers |= {f"roll/{kind}" for kind, holds in kinds.items() if holds}
    return triggers


class Tips:
    """The note adds no target, so clicks and keys go to the game as if it weren't there."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seen = table.app.seen_tips
        self._request: Request | None = None
        self._is_table_moving = True
        self._clearing: Clearing | None = None
        self.tip: Tip | None = None
        self.area: Rect | None = None  # of the note, while it is on show

    def update(self, is_table_moving: bool) -> bool:
        """Say whether the picture may have changed."""
        request = self._table.asked if self._seen.is_on else None
        has_stopped = self._is_table_moving and not is_table_moving
        self._is_table_moving = is_table_moving
        if request is self._request:
            return has_stopped and self.tip is not None and self.area is None
        self._request, self._clearing = request, None
        self.tip = self._first_unseen(request) if request else None
        return True

    def _first_unseen(self, request: Request) -> Tip | None:
        triggers, tips = triggers_of(request), tips_of(self._table.match.game.id)
        return next((it for it in tips if it.trigger in triggers and it.id not in self._seen), None)

    def compose(self, frame: Frame) -> None:
        """Lay the note on a table that is otherwise complete."""
        table, tip, request = self._table, self.tip, self._request
        self.area = None
        if not (tip and request and request is table.asked and table.app.scene is table):
            return
        if table.pointer.gesture or table.hand.piece:
            return
        if self._clearing is None or not self._clearing.still_suits(frame, request):
            if self._is_table_moving:
                return
            self._clearing = find_clearing(frame, request, note_sizes(frame.m, tip.words))
        self.area = self._clearing.area
        if self.area:
            frame.still(draw_note, self.area, tip.icon, tip.words)
            if tip.id not in self._seen:
                self._seen.add(tip.id)

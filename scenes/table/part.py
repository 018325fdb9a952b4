"""One part of a table. It shows some of the view, and offers the options that belong there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic

import pygame

from game.engine.definition import S
from game.engine.events import Event
from game.engine.requests import Choose, Request
from scenes.table.presenter import Presenter

if TYPE_CHECKING:
    from scenes.table.table import Table


class TablePart(Generic[S]):
    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def view(self) -> S:
        view: S = self.table.view
        return view

    def choice_of(self, *topics: str) -> Choose | None:
        """Give the choice that a person can make right now, if it has one of these topics."""
        asked = self.table.asked
        return asked if isinstance(asked, Choose) and asked.topic in topics else None

    def react(self, event: Event) -> float:
        """Animate an event that is about to be applied. Give the seconds to wait after it."""
        return 0

    def bring_forward(self, option_id: str) -> None:
        """If the option is this part's, make sure that its target is on show."""

    def instruction(self, request: Request) -> str:
        """Say what to do, if this part knows best."""
        return ""

    def on_key(self, event: pygame.Event) -> bool:
        return False


class PartedPresenter(Presenter):
    """Passes events, hints and keys to its parts. An earlier part has the first say."""

    _table: Table
    _parts: Sequence[TablePart[Any]]

    def react(self, event: Event) -> float:
        return max([part.react(event) for part in self._parts])

    def bring_forward(self, option_id: str) -> None:
        for part in self._parts:
            part.bring_forward(option_id)

    def instruction(self, request: Request) -> str:
        said = (part.instruction(request) for part in self._parts)
        return next(filter(None, said), "") or self._table.spell(request.prompt)

    def on_key(self, event: pygame.Event) -> bool:
        return any(part.on_key(event) for part in self._parts)

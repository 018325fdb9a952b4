"""One part of a table. It shows some of the view, and offers the options that belong there."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic

import pygame

from game.engine.definition import S
from game.engine.events import Event
from game.engine.requests import Choose, Request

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

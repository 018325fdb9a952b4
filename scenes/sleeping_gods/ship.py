"""The start of a turn: the ship's board, beside a reminder of where the voyage is heading."""

from pygame import Rect

from game.engine.requests import Choose, Request
from game.sleeping_gods.state import SHIP
from scenes.sleeping_gods.log.entries import compose_heading_for
from scenes.sleeping_gods.part import DUSK, Spread, take_paper
from scenes.sleeping_gods.wording import words
from scenes.theme import INK
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset


class Ship(Spread):
    @property
    def is_open(self) -> bool:
        return self.view.page == SHIP

    def instruction(self, request: Request) -> str:
        return (
            words("table.do.room")
            if isinstance(request, Choose) and request.topic == "room"
            else ""
        )

    def compose(self, frame: Frame, area: Rect) -> None:
        paper = take_paper(frame, area, 0.28)
        frame.panel(area, DUSK, INK, 16, has_shadow=True)
        self.presenter.board.compose(frame, inset(area, frame.m.px(6)), has_figure=True)

        def compose_desk() -> None:
            if spare := self.presenter.desk.compose(frame, paper, ("room",)):
                compose_heading_for(frame, spare, self.view)

        self.table.during_drag.compose(frame, "desk", compose_desk)

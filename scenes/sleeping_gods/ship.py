"""The start of a turn: the ship's board, beside a reminder of where the voyage is heading."""

from pygame import Rect

from game.engine.requests import Choose, Request
from game.sleeping_gods.state import SEA, SHIP
from scenes.sleeping_gods.desk import SHIP_TOPICS
from scenes.sleeping_gods.log.entries import compose_heading_for
from scenes.sleeping_gods.part import DUSK, Spread, take_paper
from scenes.sleeping_gods.primer import are_players_new, draw_primer
from scenes.sleeping_gods.wording import words
from scenes.theme import HEADING, INK, PALE_YELLOW, QUIET
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_left, take_top

_STEPS = {"room": "gods/figure", "event": "gods/event", "actions": "gods/act-travel"}


class Ship(Spread):
    @property
    def is_open(self) -> bool:
        """At sea, it also comes out for placing or repairing damage."""
        page = self.view.page
        return page == SHIP or (page == SEA and self.topic in SHIP_TOPICS)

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
            is_start = self.topic == "room"
            if spare := self.presenter.desk.compose(frame, paper, ("room",), is_quiet=is_start):
                if is_start:
                    frame.still(
                        _draw_turn, take_top(spare, max(72, frame.m.px(150)), frame.m.px(12))
                    )
                if is_start and are_players_new(self.view):
                    frame.still(draw_primer, spare)
                else:
                    compose_heading_for(frame, spare, self.view)

        self.table.during_drag.compose(frame, "desk", compose_desk)


def _draw_turn(frame: Frame, area: Rect) -> None:
    """Say how a turn goes. This is its first step."""
    for (step, icon), row in zip(_STEPS.items(), rows(area, len(_STEPS), 2), strict=True):
        style = HEADING.sized(22).colored(INK if step == "room" else QUIET)
        if step == "room":
            frame.panel(row, PALE_YELLOW, radius=10)
        frame.art(icon, centered(take_left(row, row.height + frame.m.px(10)), row.height * 0.82))
        frame.name(words(f"table.step.{step}"), row, style)

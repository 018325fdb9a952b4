"""A market's wares, and a port's four doors."""

from functools import partial

from pygame import Rect

from game.engine.events import Chose, Event
from game.sleeping_gods.state import MARKET, PORT
from scenes import theme
from scenes.sleeping_gods.part import Spread, take_paper
from scenes.sleeping_gods.picture import compose_picture, landing_party
from scenes.sleeping_gods.wording import words
from scenes.table.table import Table
from scenes.widgets.buttons import button, tick
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, inset, take_top
from scenes.widgets.targets import Target

_DOORS = {
    "inn": "gods/inn",
    "repair": "gods/shipyard",
    "healer": "gods/healer",
    "level": "gods/level",
}


class Market(Spread):
    @property
    def is_open(self) -> bool:
        return self.view.page == MARKET

    def compose(self, frame: Frame, area: Rect) -> None:
        paper = take_paper(frame, area, 0.76)
        compose_picture(frame, area, self, "gods/scene-market", ())
        self.presenter.desk.compose(frame, paper, is_quiet=self.topic == "market")


class Port(Spread):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._door = "inn"

    @property
    def is_open(self) -> bool:
        return self.view.page == PORT

    def react(self, event: Event) -> float:
        if isinstance(event, Chose):
            self.bring_forward(event.option.id)
        return 0

    def bring_forward(self, option_id: str) -> None:
        if (verb := option_id.partition(":")[0]) in _DOORS:
            self._door = verb

    def compose(self, frame: Frame, area: Rect) -> None:
        m = frame.m
        paper = take_paper(frame, area, 0.62)
        doors = take_top(area, 2 * max(m.target, m.roomy(64)) + m.px(8), m.px(10))
        compose_picture(frame, area, self, "gods/scene-port", landing_party(self.view))
        for (door, art), place in zip(
            _DOORS.items(), grid(doors, len(_DOORS), 2, m.px(8)), strict=True
        ):
            is_open = door == self._door
            target = Target(f"door:{door}", place, partial(self.bring_forward, door))
            fill = theme.PALE_YELLOW if is_open else theme.PAPER
            button(
                frame,
                target,
                words(f"shore.{door}.name"),
                art,
                fill=fill,
                style=theme.HEADING.sized(22),
            )
            if is_open:
                tick(frame, place.move(-m.px(8), m.px(4)).topright, 26)
        if self.topic != "port":
            self.presenter.desk.compose(frame, paper)
            return
        frame.text(
            words(f"shore.{self._door}.note"),
            take_top(paper, 2 * m.line(18), m.px(4)),
            theme.LABEL.sized(20),
            "center",
        )
        others = [it for it in _DOORS if it != self._door]
        spare = self.presenter.desk.compose(frame, paper, others, is_quiet=True)
        if self.shown and not any(it.verb == self._door for it in self.shown.offers):
            frame.text(
                words(f"shore.{self._door}.none"),
                inset(spare, m.px(20)),
                theme.ASIDE.sized(24),
                "center",
            )

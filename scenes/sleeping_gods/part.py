"""The parts of this game's table, and those among them that can fill its middle."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pygame import Rect

from game.engine.looks import Look
from game.engine.requests import Choose, Option
from game.sleeping_gods.looks import crew_look
from game.sleeping_gods.state import GodsState, Sailor
from scenes import theme
from scenes.table.part import TablePart
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_right
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.sleeping_gods.presenter import GodsPresenter

NIGHT, DUSK, PALE_DUSK = "#33447f", "#b9c4ee", "#e9edfb"
CREW_VERBS = ("crew", "join", "drop", "fighter")  # picked on the crew's boards
CREW_PIECE, SHIP_PIECE = "crew", "ship"


class Part(TablePart[GodsState]):
    @property
    def presenter(self) -> GodsPresenter:
        return cast("GodsPresenter", self.table.presenter)

    @property
    def shown(self) -> Choose | None:
        return self.presenter.shown

    @property
    def topic(self) -> str:
        return request.topic if (request := self.shown) else ""

    def offer(self, *ids: str) -> Option | None:
        """Find the first of these among the offers on show."""
        request = self.shown
        return next(filter(None, map(request.offer, ids)), None) if request else None

    def target_of(self, option: Option | None, area: Rect, tip: str = "") -> Target | None:
        """Make an option's own target, with no number, if a person may pick it now."""
        asked = self.table.asked
        if option is None or not isinstance(asked, Choose) or asked.offer(option.id) is not option:
            return None
        target = self.table.option_target(option, area)
        assert target is not None
        target.number, target.tip = 0, tip
        return target

    def shortcut_to(self, option: Option | None, name: str, area: Rect) -> Target | None:
        """Make a second way to pick an option, for the pointer alone."""
        if target := self.target_of(option, area):
            target.id, target.is_focusable = name, False
        return target

    def look(self, sailor: Sailor) -> Look:
        return crew_look(self.view, sailor, self.table.sitting.drawings)

    def color(self, sailor: Sailor) -> str:
        return theme.seat_color(self.view.seat_of(sailor))


class Spread(Part):
    """The middle of the table shows the first of these that is open."""

    @property
    def is_open(self) -> bool:
        raise NotImplementedError

    def compose(self, frame: Frame, area: Rect) -> None:
        """Show the desk too, somewhere, as any question may come up over any spread."""
        raise NotImplementedError


def take_paper(frame: Frame, area: Rect, share: float = 0.31) -> Rect:
    """Lay a sheet of paper at the right of a spread, and give the room on it."""
    m = frame.m
    sheet = take_right(area, max(area.width * share, m.roomy(330)), m.px(14))
    frame.panel(sheet, theme.PAPER, theme.INK, 16, has_shadow=True)
    return inset(sheet, m.px(14), m.px(12))

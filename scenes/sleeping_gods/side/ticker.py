"""A strip that says why the last numbers changed."""

from pygame import Rect

from game.engine.events import Chose, Event, Said
from scenes import theme
from scenes.sleeping_gods.fate import FLIP
from scenes.sleeping_gods.part import Part
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset

MOST_LINES = 6
_STYLE = theme.LABEL.colored(theme.WHITE)


class Ticker(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines: list[str] = []
        self._pending: Event | None = None  # an event is described after it is applied
        self._view: object = None  # another one means an undo
        self._is_stale = False

    def react(self, event: Event) -> float:
        self._catch_up()
        self._is_stale |= isinstance(event, Chose)
        self._pending = None if isinstance(event, Chose | Said) else event
        return 0

    def _catch_up(self) -> None:
        event, self._pending = self._pending, None
        if self._view is not self.view:
            self._view, self._lines = self.view, []
        elif event and (line := event.describe(self.view)):
            kept = [] if self._is_stale else self._lines[1 - MOST_LINES :]
            self._lines, self._is_stale = [*kept, self.table.spell(line)], False

    def compose(self, frame: Frame, area: Rect) -> None:
        if self.table.motions.progress(FLIP) is None:  # the line would give fate away
            self._catch_up()
        room, lines = inset(area, frame.m.px(14), 0), self._lines
        while len(lines) > 1 and frame.width_of("  ".join(lines), _STYLE) > room.width:
            lines = lines[1:]
        if lines:
            frame.panel(area, theme.INK, radius=99, opacity=0.85)
            frame.name("  ".join(lines), room, _STYLE, "center")

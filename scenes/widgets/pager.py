"""Leaf through more things than an area holds."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from scenes import theme
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

_GAP = 12


class Pager:
    def __init__(self, name: str, *, is_even: bool = True) -> None:
        """Even pages hold alike; otherwise each is filled before the next."""
        self._name, self._is_even = name, is_even
        self._kept = 0  # the thing to keep in view, whatever the size of a page
        self._count = self._size = 1

    @staticmethod
    def width(m: theme.Metrics) -> int:
        """Give the room that the arrows take."""
        return m.target + m.px(_GAP)

    def show(self, index: int) -> None:
        self._kept = index

    def turn(self, by: int) -> None:
        pages = -(-self._count // self._size)
        self._kept = (self._kept // self._size + by) % max(1, pages) * self._size

    def compose(self, frame: Frame, area: Rect, count: int, most: int) -> range:
        """Give the things to show. Arrows, if any are needed, are taken from the area's right."""
        pages = max(1, -(-count // most))
        self._count, self._size = count, max(1, -(-count // pages)) if self._is_even else most
        page = min(self._kept // self._size, pages - 1)
        self._kept = min(self._kept, max(0, count - 1))
        if pages > 1:
            self._compose_arrows(
                frame, take_right(area, frame.m.target, frame.m.px(_GAP)), page, pages
            )
        return range(page * self._size, min(count, (page + 1) * self._size))

    def _compose_arrows(self, frame: Frame, area: Rect, page: int, pages: int) -> None:
        m = frame.m
        column = centered(area, area.width, max(2 * m.target, min(area.height, 4 * m.target)))
        height = max(m.target, column.height // 3)
        for name, by, take, turn in (("earlier", -1, take_top, -90), ("later", 1, take_bottom, 90)):
            target = Target(f"{self._name}:{name}", take(column, height), partial(self.turn, by))
            target.tip = ui(f"menu.{name}")
            button(frame, target, icon="props/icon-arrow", icon_turn=turn, fill=theme.PALE_YELLOW)
        if column.height >= m.smallest_font:
            label = centered(column, column.width, min(column.height, m.line(18) + m.px(6)))
            frame.panel(label, theme.PAPER, radius=8)
            frame.name(f"{page + 1}/{pages}", label, theme.LABEL, "center")


def stepper(
    frame: Frame,
    name: str,
    area: Rect,
    choices: Sequence[tuple[str, str]],
    current: str,
    choose: Callable[[str], object],
) -> None:
    """Offer (value, label) pairs one at a time, where a `selector` has no room for them all."""
    m, room = frame.m, area.copy()
    at = [value for value, _ in choices].index(current)
    for way, by, take, turn in (("earlier", -1, take_left, 180), ("later", 1, take_right, 0)):
        value, label = choices[(at + by) % len(choices)]
        place = take(room, m.target, m.px(6))
        target = Target(f"{name}:{way}", place, partial(choose, value), tip=label)
        button(frame, target, icon="props/icon-arrow", icon_turn=turn, fill=theme.WHITE)
    frame.panel(room, theme.PALE_YELLOW, theme.INK)
    frame.text(choices[at][1], inset(room, m.px(8), m.px(3)), theme.LABEL, "center", may_clip=True)

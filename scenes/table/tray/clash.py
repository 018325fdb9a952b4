"""Attack dice against defense dice: side by side, with successes canceling in pairs."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine.events import Rolled
from scenes import theme
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_left, take_top
from scenes.wording import ui

_HEADING = theme.LABEL.colored(theme.WHITE)
_ROW = 68  # the most height that a pair of dice takes


class Clash(NamedTuple):
    """Either side may be missing: real dice are entered one roll at a time."""

    attack: Rolled | None
    defense: Rolled | None

    @staticmethod
    def among(rolls: Sequence[Rolled]) -> "Clash | None":
        attack = next((it for it in rolls if it.request.is_opposed and it.request.need), None)
        defense = next((it for it in rolls if it.request.blocks is not None), None)
        return Clash(attack, defense) if attack or defense else None

    @property
    def hits(self) -> int:
        return (self.defense.request.blocks or 0) if self.defense else _successes(self.attack)

    @property
    def blocks(self) -> int:
        return _successes(self.defense)

    @property
    def damage(self) -> int:
        return max(0, self.hits - self.blocks)

    @property
    def is_good_news(self) -> bool:
        """Whether it went the heroes' way."""
        if self.defense:
            return (self.damage > 0) == (self.defense.request.seat is None)
        return (self.hits > 0) == (self.attack is not None and self.attack.request.seat is not None)


def _successes(rolled: Rolled | None) -> int:
    return rolled.request.need.successes(rolled.faces) if rolled and rolled.request.need else 0


class ClashLayout:
    def __init__(self, m: theme.Metrics, floor: Rect, clash: Clash) -> None:
        self._clash = clash
        room = inset(floor, m.px(10), m.px(4))
        self._headings = take_top(room, m.line(18) + m.px(4))
        count = max(clash.hits, *(len(side.faces) for side in clash if side))
        height = min(m.px(_ROW), room.height // count)
        self._rows = grid(take_top(room, height * count), count, 1)
        self.edge = min(height * 0.66, room.width * 0.17)

    def _place(self, row: int, is_attack: bool) -> Rect:
        area = self._rows[row]
        across = area.left + area.width * (0.14 if is_attack else 0.86)
        return centered(Rect(across, area.centery, 0, 0), min(area.height, self.edge * 1.5))

    def homes(self) -> list[Vector2]:
        """Give each die's place, in the order rolled. The highest go at the top."""
        homes = []
        for side, is_attack in zip(self._clash, (True, False), strict=True):
            faces = side.faces if side else ()
            ranked = sorted(range(len(faces)), key=lambda index: -faces[index])
            places = (self._place(ranked.index(index), is_attack) for index in range(len(faces)))
            homes += [Vector2(place.center) + Vector2(0, self.edge * 0.16) for place in places]
        return homes

    def compose_under(self, frame: Frame) -> None:
        clash, headings = self._clash, self._headings.copy()
        frame.line(ui("dice.attack"), take_left(headings, headings.width // 2), _HEADING)
        frame.line(ui("dice.defense"), headings, _HEADING, "right")
        for row, area in enumerate(self._rows):
            left, right = self._place(row, True), self._place(row, False)
            between = Rect(left.right, area.top, right.left - left.right, area.height)
            if row < min(clash.hits, clash.blocks):
                frame.panel(left.union(right), theme.CREAM, theme.INK, 99, 2)
                frame.line(ui("dice.blocked"), between, theme.LABEL, "center")
            elif row < clash.hits:
                frame.panel(left.union(between), theme.YELLOW, theme.INK, 99, 2)
                words = ui("dice.gets-through" if clash.defense else "dice.hit")
                frame.line(words, between, theme.HEADING.sized(21), "center")
            elif row < clash.blocks:
                frame.panel(right, theme.CREAM, theme.INK, 99, 2)
            elif row == max(clash.hits, clash.blocks):
                frame.line(ui("dice.misses"), between, _HEADING.colored(theme.PALE_FELT), "center")
            if clash.attack is None and row < clash.hits:  # hits from a roll that is off the table
                frame.art("props/icon-glitter", inset(left, frame.m.px(6)))

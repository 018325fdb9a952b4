"""A contest of totals: each side's dice in a row, with its bonus and what they come to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Vector2

from game.engine.events import Rolled
from game.engine.requests import Faces, Roll
from scenes import theme
from scenes.table.figures import face
from scenes.table.tray.referee import Outcome
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom, take_right, take_top
from scenes.wording import ui

if TYPE_CHECKING:
    from game.engine.looks import Look
    from scenes.table.table import Table

_NAME, _BONUS = theme.CAPTION.colored(theme.PALE_FELT), theme.HEADING.sized(22).colored(theme.WHITE)
_ROW, _DIE = 96, 64  # the most height that a side takes, and the most width that a die does


class Side(NamedTuple):
    roll: Roll
    name: str
    faces: Faces = ()  # none until it is thrown
    helper: tuple[int, Look] | None = None  # whose the last die is

    @staticmethod
    def of(table: Table, roll: Roll, faces: Faces = ()) -> Side:
        seat = table.tray.referee.helper(roll)
        look = table.look(seat)
        name = table.spell(roll.roller or table.view.name_of(roll.seat))
        return Side(roll, name, faces, (seat, look) if seat is not None and look else None)

    @property
    def total(self) -> int | None:
        return self.roll.total(self.faces) if self.faces else None

    @property
    def is_doubled(self) -> bool:
        return self.roll.doubles_pair and bool(self.faces) and self.faces[0] == self.faces[1]

    @property
    def owners(self) -> list[int | None]:
        """Whose each die is."""
        seats = [self.roll.seat] * len(self.roll.dice)
        return [*seats[:-1], self.helper[0]] if self.helper else seats


class Contest(NamedTuple):
    """It may have one side only: real dice are entered one roll at a time."""

    sides: tuple[Side, ...]
    outcome: Outcome = Outcome()

    @staticmethod
    def among(table: Table, rolls: Sequence[Rolled]) -> Contest | None:
        if not all(is_contested(rolled.request) for rolled in rolls):
            return None
        sides = tuple(Side.of(table, it.request, it.faces) for it in rolls)
        if sides[-1].roll.against is None:
            return Contest(sides)
        return Contest(sides, table.tray.referee.outcome(table.playback.upcoming))

    @property
    def totals(self) -> tuple[int, int] | None:
        """The first side's and the answer's, once both are known."""
        last = self.sides[-1]
        if last.roll.against is None or last.total is None:
            return None
        return last.roll.against, last.total

    @property
    def is_good_news(self) -> bool | None:
        """Whether a hero beat a monster. A tie is neither, nor is hero against hero."""
        totals = self.totals
        if totals is None or totals[0] == totals[1] or self.sides[-1].roll.seat is not None:
            return None
        return totals[0] > totals[1]

    @property
    def is_doubled(self) -> bool:
        return any(side.is_doubled for side in self.sides)


def is_contested(roll: Roll) -> bool:
    return roll.against is not None or (roll.is_opposed and roll.need is None)


class _Row(NamedTuple):
    name: Rect | None
    dice: list[Rect]
    bonus: Rect
    total: Rect


class ContestLayout:
    def __init__(self, m: theme.Metrics, floor: Rect, contest: Contest) -> None:
        self._contest = contest
        room = inset(floor, m.px(8), m.px(4))
        self._remark = contest.outcome.remark
        if contest.is_doubled and not self._remark:
            self._remark = ui("dice.doubles")
        self._foot = take_bottom(room, m.line(16) + m.px(12) if contest.totals else 0, m.px(2))
        places = grid(room, len(contest.sides), 1, m.px(2), (room.width, m.roomy(_ROW)))
        most = max(len(side.roll.dice) for side in contest.sides)
        self._rows = [
            _row(m, place, len(side.roll.dice), most)
            for side, place in zip(contest.sides, places, strict=True)
        ]
        self.edge = self._rows[0].dice[0].width * 0.68

    def homes(self) -> list[Vector2]:
        """Give each die's place, in the order rolled."""
        lower = Vector2(0, self.edge * 0.16)
        return [place.center + lower for row in self._rows for place in row.dice]

    def compose_under(self, frame: Frame) -> None:
        totals = self._contest.totals
        for side, row in zip(self._contest.sides, self._rows, strict=True):
            if row.name:
                frame.name(side.name, row.name, _NAME)
            if side.is_doubled:
                frame.panel(row.dice[0].union(row.dice[1]), theme.YELLOW, theme.INK, 14, 2)
            if side.roll.bonus:
                frame.line(f"{side.roll.bonus:+}", row.bonus, _BONUS, "center")
            if side.total is None:
                frame.panel(row.total, theme.DARK_FELT, radius=12)
                frame.line("?", row.total, _BONUS.sized(28), "center")
                continue
            is_higher = totals is not None and side.total > min(totals)
            frame.panel(row.total, theme.YELLOW if is_higher else theme.PAPER, radius=12)
            frame.line(str(side.total), row.total, theme.HEADING.sized(30), "center")
        if self._remark and self._foot.height:
            frame.panel(self._foot, theme.DARK_FELT, radius=99)
            style = theme.LABEL.sized(17).colored(theme.WHITE)
            frame.name(self._remark, inset(self._foot, frame.m.px(6), 0), style, "center")

    def compose_over(self, frame: Frame) -> None:
        m = frame.m
        for side, row in zip(self._contest.sides, self._rows, strict=True):
            if side.is_doubled:
                badge = Rect(0, 0, m.font(17) * 1.8, m.line(17))
                badge.center = row.dice[0].move(0, -m.px(2)).bottomright
                frame.panel(badge, theme.RED, theme.WHITE, 99, 2)
                frame.line(ui("dice.twice"), badge, _BONUS.sized(17), "center")
            if side.helper:
                (seat, look), size = side.helper, m.roomy(28)
                corner = row.dice[-1].move(-size // 4, -size // 6).bottomright
                frame.center(face(look, size, theme.seat_color(seat), size), corner)


def _row(m: theme.Metrics, area: Rect, count: int, most: int) -> _Row:
    has_name = area.height >= m.line(16) + m.px(48)
    name = take_top(area, m.line(16)) if has_name else None
    total = take_right(area, m.roomy(50))
    bonus = take_right(area, m.roomy(38))
    side = min(area.height, area.width // most, m.px(_DIE))
    first = Rect(area.left, area.centery - side // 2, side, side)
    dice = [first.move(index * side, 0) for index in range(count)]
    return _Row(name, dice, bonus, centered(total, total.width, min(total.size)))

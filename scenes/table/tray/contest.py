"""A contest of totals: each side's dice and bonus, and what they come to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.engine.events import Rolled
from game.engine.requests import Faces, Roll
from scenes.table.tray.referee import Outcome
from scenes.table.tray.roll_cards import rules_of_contest
from scenes.table.tray.tally import Chip, Line, Tally
from scenes.wording import ui

if TYPE_CHECKING:
    from game.engine.looks import Look
    from scenes.table.table import Table


class Side(NamedTuple):
    roll: Roll
    name: str
    faces: Faces = ()  # none until it is thrown
    helper: tuple[int, Look] | None = None  # whose the last die is
    look: Look | None = None

    @staticmethod
    def of(table: Table, roll: Roll, faces: Faces = ()) -> Side:
        seat = table.tray.referee.helper(roll)
        look = table.look(seat)
        name = table.spell(roll.roller or table.view.name_of(roll.seat))
        helper = (seat, look) if seat is not None and look else None
        return Side(roll, name, faces, helper, table.look(roll.seat))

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

    def line(self, *, is_winner: bool) -> Line:
        faces = self.faces or (0,) * len(self.roll.dice)
        chips = [Chip(*die) for die in zip(self.roll.dice, faces, strict=True)]
        chips[-1] = chips[-1]._replace(helper=self.helper)
        return Line(
            tuple(chips),
            self.roll.seat,
            self.name,
            self.look or "",
            bonus=self.roll.bonus,
            total="?" if self.total is None else str(self.total),
            is_winner=is_winner,
            is_doubled=self.is_doubled,
        )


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

    @property
    def tally(self) -> Tally:
        totals = self.totals
        lines = [
            side.line(is_winner=bool(totals and side.total and side.total > min(totals)))
            for side in self.sides
        ]
        remark = self.outcome.remark or (ui("dice.doubles") if self.is_doubled else "")
        return Tally(tuple(lines), rules_of_contest(), remark=remark if totals else "")


def is_contested(roll: Roll) -> bool:
    return roll.against is not None or (roll.is_opposed and roll.need is None)

"""A roll as a game explains it: a card, and a line of dice for each side or each meaning."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.looks import Look
from game.engine.requests import Faces, Roll
from scenes.dice.throws import Die
from scenes.table.tray.roll_cards import RollCard


class Cast(NamedTuple):
    roll: Roll
    faces: Faces = ()  # none until it is thrown


class Chip(NamedTuple):
    """One die on a line."""

    sides: int
    number: int = 0  # until it is thrown
    icon: str = ""  # where it comes from, or what it found
    is_dropped: bool = False
    helper: tuple[int, Look] | None = None  # whose it is, if not the line's

    @property
    def die(self) -> Die:
        """A die that waits shows its highest number, which tells its shape. A cube hides it."""
        return Die(self.sides, self.number or self.sides)


class Line(NamedTuple):
    chips: tuple[Chip, ...]
    seat: int | None = None  # whose color the dice are
    name: str = ""
    portrait: Look | str = ""
    sources: str = ""  # where the dice and the bonus come from
    bonus: int = 0
    total: str = ""
    meaning: str = ""  # in place of a total
    is_winner: bool = False
    is_dropped: bool = False
    is_doubled: bool = False  # its first two dice match, and count twice


class Tally(NamedTuple):
    """The lines hold the dice in the order rolled."""

    lines: tuple[Line, ...]
    question: RollCard  # until the dice rest
    answer: RollCard | None = None
    reading_seconds: float = 0
    haste: float = 1  # how much faster than usual the dice tumble
    rival_color: str = ""  # for the dice that are no hero's
    remark: str = ""  # under the lines

    @property
    def explanation(self) -> str:
        return "\n".join(f"{it.name}: {it.sources}" for it in self.lines if it.name and it.sources)

    @property
    def chips(self) -> list[Chip]:
        return [chip for line in self.lines for chip in line.chips]

    @property
    def owners(self) -> list[int | None]:
        return [c.helper[0] if c.helper else it.seat for it in self.lines for c in it.chips]

    @property
    def is_plain(self) -> bool:
        """Whether the dice say all there is to say wherever they land."""
        first, *others = self.lines
        return not (others or first.meaning or first.total or any(it.icon for it in first.chips))


def count_dice(casts: Sequence[Cast]) -> int:
    return sum(len(cast.roll.dice) for cast in casts)

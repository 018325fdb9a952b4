"""Where figures stand: in ranks, like a choir, each keeping its place as others go."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.state import Fight, Mob

RANK_PITCH = 0.84  # of a figure's height
FILE_PITCH = 0.8
HEIGHT_STEP = 6  # so that pictures come in few sizes


class Ranks(NamedTuple):
    cells: list[Rect]  # the front rank first; they never overlap
    height: int  # of a figure standing on a cell's lower edge

    @property
    def least_side(self) -> int:
        return min(self.cells[0].size)


def ranks(
    area: Rect, count: int, tallest: float, girth: float = FILE_PITCH, thrift: float = 0.97
) -> Ranks:
    """Stand figures as large as they can be.

    `girth` is one's width over its height, and `thrift` how small it may be to save a rank.
    """

    def height_in(rows: int) -> float:
        across = -(-count // rows)
        return min(tallest, area.width / across / girth, area.height / _depth(rows))

    rows = max(range(1, count + 1), key=lambda it: height_in(it) * thrift**it)
    height, across = height_in(rows), -(-count // rows)
    width = int(min(area.width / across, height * girth * 1.3))
    pitch = int(height * RANK_PITCH if rows > 1 else height)
    cells = []
    for index in range(count):
        row, file = divmod(index, across)
        left = area.centerx - min(across, count - row * across) * width // 2
        cells.append(Rect(left + file * width, area.bottom - (row + 1) * pitch, width, pitch))
    return Ranks(cells, stepped(height))


def _depth(rows: int) -> float:
    return 1 + RANK_PITCH * (rows - 1)


def stepped(length: float, step: int = HEIGHT_STEP) -> int:
    return max(step, int(length // step) * step)


class Roster:
    """Gives each mob a place in the ranks. A beaten mob leaves a gap, which a newcomer fills."""

    def __init__(self) -> None:
        self.leader: Mob | None = None  # stands apart, and large
        self.places: list[Mob] = []  # as each was on arriving

    def enlist(self, fight: Fight, mobs: Collection[Mob], parent: int | None = None) -> None:
        here = set(fight.mobs)
        for mob in mobs:
            here.add(mob.id)
            if mob.id in [it.id for it in (*self.places, self.leader) if it]:
                continue
            is_alone = sum(it.kind == mob.kind for it in mobs) == 1
            is_grand = fight.bands[mob.kind].is_boss or (
                is_alone and len(mob.sets + mob.beaten) > 1
            )
            gaps = [index for index, it in enumerate(self.places) if it.id not in here]
            if is_grand and self.leader is None and not self.places:
                self.leader = mob
            elif gaps:
                self.places[min(gaps, key=lambda it: self.places[it].id != parent)] = mob
            else:
                self.places.append(mob)


def heaps(mobs: Iterable[Mob], on_top: int | None) -> list[list[Mob]]:
    """Put mobs that are alike together, for when there is no room for each to stand alone."""
    alike: dict[object, list[Mob]] = {}
    for mob in mobs:
        alike.setdefault((mob.kind, mob.sets), []).append(mob)
    return [sorted(heap, key=lambda it: it.id != on_top) for heap in alike.values()]

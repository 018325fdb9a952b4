"""Where figures stand: in ranks, like a choir, each keeping its place as others go."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pygame import Rect

from game.dot_dungeon.state import Fight, Mob

RANK_PITCH = 0.84  # of a figure's height
FILE_PITCH = 0.8
HERO_GIRTH, WEAPON_REACH = 0.8, 0.03  # of a hero's height
# By the size of the party, in heroes' heights: from one to the next, and a step back.
_ZIGZAGS = ((0, 0), (0.52, 0.24), (0.46, 0.38), (0.38, 0.46), (0.34, 0.5))
HEIGHT_STEP = 6  # so that pictures come in few sizes


class Ranks(NamedTuple):
    cells: list[Rect]  # in ranks, the front one is first, and they never overlap
    height: int  # of a figure standing on a cell's lower edge

    @property
    def least_side(self) -> int:
        return min(self.cells[0].size)

    @property
    def across(self) -> int:
        return sum(cell.bottom == self.cells[0].bottom for cell in self.cells)


def ranks(
    area: Rect, count: int, tallest: float, girth: float = FILE_PITCH, thrift: float = 0.93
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


def zigzag(area: Rect, count: int, tallest: float) -> Ranks:
    """Stand heroes shoulder to shoulder, every other one a step back, so that all can be large."""
    least_pitch, step_back = _ZIGZAGS[count - 1]
    across, down = HERO_GIRTH + least_pitch * (count - 1), 1 + step_back
    height = stepped(min(tallest, area.width / across, area.height / down))
    pitch = min(height * HERO_GIRTH, (area.width - height * HERO_GIRTH) / max(1, count - 1))
    first = area.centerx - pitch * (count - 1) / 2 - height * WEAPON_REACH
    cells = []
    for index in range(count):
        is_behind = index % 2 != (count == 2)
        foot = first + index * pitch, area.bottom - height * step_back * is_behind
        cells.append(Rect(0, 0, height * 0.64, height).move_to(midbottom=foot))
    return Ranks(cells, height)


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
            is_boss = mob.kind in fight.bands and fight.bands[mob.kind].is_boss
            is_grand = is_boss or (is_alone and len(mob.sets + mob.beaten) > 1)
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

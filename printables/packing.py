"""Place pieces edge to edge, so that straight cuts right across the paper free them all."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from printables.geometry import SLACK, Box, Segment
from printables.pieces import HEIGHT, WIDTH, Piece


class Placed(NamedTuple):
    part: str
    piece: Piece
    box: Box

    def lines(self, segments: Iterable[Segment]) -> list[Segment]:
        x, y = self.box.x, self.box.y
        return [((x + x1, y + y1), (x + x2, y + y2)) for (x1, y1), (x2, y2) in segments]


@dataclass
class Sheet:
    placed: list[Placed] = field(default_factory=list)
    _free: list[Box] = field(default_factory=lambda: [Box(0, 0, WIDTH, HEIGHT)])

    def take(self, part: str, piece: Piece) -> bool:
        """Put a piece in the first gap that holds it, if there is one."""
        for index, gap in enumerate(self._free):
            if piece.width <= gap.width + SLACK and piece.height <= gap.height + SLACK:
                row, below = gap.split_top(piece.height)
                box, beside = row.split_left(piece.width)
                self._free[index : index + 1] = [beside, below]
                self.placed.append(Placed(part, piece, box))
                return True
        return False

    @property
    def cuts(self) -> list[Segment]:
        edges = [edge for placed in self.placed for edge in placed.box.edges]
        return _merged(edges + [cut for p in self.placed for cut in p.lines(p.piece.cuts)])

    @property
    def folds(self) -> list[Segment]:
        return _merged([fold for p in self.placed for fold in p.lines(p.piece.folds)])


def pack(pieces: Iterable[tuple[str, Piece]]) -> list[Sheet]:
    """Lay out (part, piece) pairs in order, going back to fill gaps on earlier sheets."""
    sheets: list[Sheet] = []
    # Gaps only shrink, so a sheet that had no room for one size is never tried with it again.
    first_with_room: dict[tuple[float, float], int] = {}
    for part, piece in pieces:
        size = piece.width, piece.height
        hopeful = range(first_with_room.get(size, 0), len(sheets))
        first_with_room[size] = next(
            (n for n in hopeful if sheets[n].take(part, piece)), len(sheets)
        )
        if first_with_room[size] == len(sheets):
            sheets.append(Sheet())
            if not sheets[-1].take(part, piece):
                raise ValueError(f"{piece.name} is larger than {WIDTH:g} by {HEIGHT:g} mm.")
    return sheets


def _merged(segments: Iterable[Segment]) -> list[Segment]:
    """Join level or upright lines that touch: two dashed lines on one edge would look solid."""
    tracks: defaultdict[tuple[bool, float], list[tuple[float, float]]] = defaultdict(list)
    for (x1, y1), (x2, y2) in segments:
        is_level = abs(y1 - y2) < SLACK
        place, ends = (y1, (x1, x2)) if is_level else (x1, (y1, y2))
        tracks[is_level, round(place, 2)].append((min(ends), max(ends)))
    merged: list[Segment] = []
    for (is_level, place), stretches in tracks.items():
        joined: list[tuple[float, float]] = []
        for start, end in sorted(stretches):
            if joined and start <= joined[-1][1] + SLACK:
                joined[-1] = joined[-1][0], max(end, joined[-1][1])
            else:
                joined.append((start, end))
        merged += [
            ((start, place), (end, place)) if is_level else ((place, start), (place, end))
            for start, end in joined
        ]
    return merged

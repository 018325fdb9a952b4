"""Share sections of reading matter among pages, with a rule between them and a bookmark each."""

from collections.abc import Sequence
from functools import partial

from printables.geometry import Box
from printables.palette import FAINT
from printables.pen import Pen
from printables.pieces import HEIGHT, Page
from printables.strips import Strip, break_up

_GAP, _WIDEST_GAP = 7, 16


def ruled_pages(title: str, sections: Sequence[Strip], bookmarks: Sequence[str]) -> list[Page]:
    strips: list[Strip] = []
    marks = {}
    for section, bookmark in zip(sections, bookmarks, strict=True):
        marks[len(strips)] = bookmark
        strips += section.lengths(HEIGHT)
    return [
        Page(
            title,
            partial(_draw_ruled, strips=[strips[n] for n in page]),
            tuple(marks[n] for n in page if n in marks),
        )
        for page in break_up(strips, HEIGHT, _GAP)
    ]


def _draw_ruled(pen: Pen, box: Box, strips: list[Strip]) -> None:
    spare = box.height - sum(strip.height for strip in strips)
    gap = min(_WIDEST_GAP, spare / max(1, len(strips) - 1))
    for strip in strips:
        place, box = box.split_top(strip.height, gap)
        if strip is not strips[0]:
            pen.line((place.x, place.y - gap / 2), (place.right, place.y - gap / 2), FAINT)
        strip.draw(pen, place)

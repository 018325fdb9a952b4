"""A table in a tinted box: a roll or a picture, and what it means."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.geometry import Box
from printables.palette import INK
from printables.paragraphs import HEADING, LABEL, NOTE, Span
from printables.pen import Pen
from printables.strips import Strip, beside, dressed, padded, stacked, text_strip, with_icon
from printables.topics import COLUMN

_PADDING, _ICON = 2.5, 4.8
INSIDE = COLUMN - 2 * _PADDING
_PLAIN = NOTE.colored(INK)


class Row(NamedTuple):
    roll: str = ""
    name: str = ""
    text: str = ""
    art: str = ""


def rows_strip(rows: Sequence[Row], width: float = INSIDE, columns: int = 1) -> Strip:
    indent = max((Span(it.roll, LABEL).width + 1.5 for it in rows if it.roll), default=0)
    strips = [_row(it, (width + 2) / columns - 2, indent) for it in rows]
    each = -(-len(strips) // columns)
    lists = [stacked(strips[at : at + each], 0.45) for at in range(0, len(strips), each)]
    return beside(lists, columns, 2)


def _row(row: Row, width: float, indent: float) -> Strip:
    spans = [Span(row.name, LABEL), Span(row.text, _PLAIN)]
    words = text_strip(spans, width - indent - (_ICON + 2) * bool(row.art))

    def draw(pen: Pen, box: Box, length: Strip) -> None:
        roll, rest = box.split_left(indent)
        if row.roll:
            pen.write(row.roll, roll._replace(height=_ICON if row.art else 3.65), LABEL)
        length.draw(pen, rest)

    whole = with_icon(row.art, _ICON, words) if row.art else words
    return dressed(whole, lambda it: Strip(it.height, partial(draw, length=it)))


def plain(text: str, width: float = INSIDE) -> Strip:
    return text_strip([Span(text, NOTE)], width)


def listing(title: str, hint: str, art: str, tint: str, *strips: Strip) -> Strip:
    heading = text_strip([Span(title, HEADING), Span(hint, NOTE)], INSIDE - 9)
    return padded(stacked([with_icon(art, 7, heading), *strips], 0.9), _PADDING, 2, tint)

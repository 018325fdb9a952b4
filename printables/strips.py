"""Reading matter as strips of known height, and how they are stacked and broken into pages."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import repeat, zip_longest
from typing import NamedTuple

from printables.geometry import SLACK, Box
from printables.palette import INK
from printables.paragraphs import Paragraph, Span, wrap
from printables.pen import Pen

ICON_GAP = 2


class Strip(NamedTuple):
    height: float
    draw: Callable[[Pen, Box], None]
    cut: "Callable[[float], list[Strip]] | None" = None  # into lengths no taller than this

    def lengths(self, room: float) -> "list[Strip]":
        """Give the strip whole if it fits a height, and otherwise in lengths that do."""
        return self.cut(room) if self.cut and self.height > room else [self]


_NOTHING = Strip(0, lambda pen, box: None)


def dressed(inner: Strip, dress: Callable[[Strip], Strip], added_height: float = 0) -> Strip:
    """Put something around a strip, and around each length if it has to be cut."""
    return dress(inner)._replace(
        cut=lambda room: [dress(length) for length in inner.lengths(room - added_height)]
    )


def abreast(strips: Sequence[Strip], join: Callable[[Sequence[Strip]], Strip]) -> Strip:
    """Join strips side by side. If they have to be cut, each goes on in its own column."""

    def cut(room: float) -> list[Strip]:
        lengths = (strip.lengths(room) for strip in strips)
        return [join(row) for row in zip_longest(*lengths, fillvalue=_NOTHING)]

    return join(strips)._replace(cut=cut)


def text_strip(spans: Sequence[Span], width: float) -> Strip:
    paragraph = wrap(spans, width)
    if paragraph.width > width:
        paragraph = wrap(spans, width, splits_words=True)
    return _paragraph_strip(paragraph)


def _paragraph_strip(paragraph: Paragraph) -> Strip:
    def cut(room: float) -> list[Strip]:
        lines, most = paragraph.lines, int(room // paragraph.line_height)
        starts = range(0, len(lines), most)
        return [_paragraph_strip(paragraph._replace(lines=lines[n : n + most])) for n in starts]

    return Strip(paragraph.height, lambda pen, box: pen.paragraph(paragraph, box), cut)


def line_strips(spans: Sequence[Span], width: float) -> list[Strip]:
    """Set text of any length, even with no spaces, so that a page can end after any line."""
    whole = wrap(spans, width, splits_words=True)
    return [_paragraph_strip(whole._replace(lines=[line])) for line in whole.lines]


def bulleted(spans: Sequence[Span], width: float) -> Strip:
    return dressed(text_strip(spans, width - 4), _with_bullet)


def _with_bullet(text: Strip) -> Strip:
    def draw(pen: Pen, box: Box) -> None:
        pen.disc((box.x + 1.3, box.y + 2.3), 0.8, INK, bare="keep")
        text.draw(pen, box.split_left(4)[1])

    return Strip(text.height, draw)


def with_icon(art: str, size: float, strip: Strip) -> Strip:
    """Put a picture to the left of a strip, which loses `size + ICON_GAP` of its width."""

    def draw(pen: Pen, box: Box, length: Strip) -> None:
        icon, rest = box.split_left(size, ICON_GAP)
        pen.art(art, icon._replace(height=size))
        length.draw(pen, rest.inset(0, max(0, size - length.height) / 2))

    return dressed(strip, lambda it: Strip(max(size, it.height), partial(draw, length=it)))


def stacked(strips: Sequence[Strip], gap: float) -> Strip:
    def draw(pen: Pen, box: Box) -> None:
        for strip in strips:
            place, box = box.split_top(strip.height, gap)
            strip.draw(pen, place)

    def cut(room: float) -> list[Strip]:
        # Short lengths let a heading keep the start of its text under it.
        lengths = [it for strip in strips for it in strip.lengths(room / 2)]
        return [stacked(column, gap) for column in fill_up(lengths, repeat(room), gap)]

    return Strip(sum(strip.height + gap for strip in strips) - gap, draw, cut)


def beside(strips: Sequence[Strip], columns: int, gap: float) -> Strip:
    """Put strips in equal columns, all as tall as the tallest."""

    def draw(pen: Pen, box: Box, row: Sequence[Strip]) -> None:
        for strip, place in zip(row, box.columns(columns, gap), strict=False):
            strip.draw(pen, place)

    return abreast(strips, lambda row: Strip(max(it.height for it in row), partial(draw, row=row)))


def padded(
    strip: Strip, across: float, down: float, tint: str, *, is_outlined: bool = False
) -> Strip:
    def draw(pen: Pen, box: Box, length: Strip) -> None:
        pen.box(box, tint, INK if is_outlined else None, 2.2, width=0.35)
        length.draw(pen, box.inset(across, down))

    added = 2 * down
    return dressed(strip, lambda it: Strip(it.height + added, partial(draw, length=it)), added)


def fill_up(strips: Sequence[Strip], rooms: Iterable[float], gap: float) -> list[list[Strip]]:
    """Share strips, in order, among columns of these heights, filling each before the next."""
    columns: list[list[Strip]] = []
    heights, spare = iter(rooms), 0.0
    for strip in strips:
        if not columns or strip.height > spare:
            columns.append([])
            spare = next(heights)
        columns[-1].append(strip)
        spare -= strip.height + gap
    return columns


def break_up(strips: Sequence[Strip], room: float, gap: float) -> list[range]:
    """Share strips, in order, among the fewest columns, filled as evenly as they can be."""
    # From each strip on: the columns needed, the room they waste, and where the first ends.
    best = {len(strips): (0, 0.0, len(strips))}
    for start in reversed(range(len(strips))):
        ways = []
        spare = room + gap
        for end in range(start + 1, len(strips) + 1):
            spare -= strips[end - 1].height + gap
            if spare < -SLACK:
                break
            count, waste, _ = best[end]
            ways.append((count + 1, waste + spare**2, end))
        if not ways:
            raise ValueError(f"A strip of {strips[start].height:.0f} mm is too tall for a page.")
        best[start] = min(ways)
    columns, start = [], 0
    while start < len(strips):
        columns.append(range(start, best[start][2]))
        start = columns[-1].stop
    return columns

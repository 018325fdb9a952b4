"""Reading matter as strips of known height, and how they are stacked and broken into pages."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from printables.geometry import Box
from printables.palette import INK
from printables.paragraphs import Span, wrap
from printables.pen import Pen

ICON_GAP = 2


class Strip(NamedTuple):
    height: float
    draw: Callable[[Pen, Box], None]


def text_strip(spans: Sequence[Span], width: float) -> Strip:
    paragraph = wrap(spans, width)
    return Strip(paragraph.height, lambda pen, box: pen.paragraph(paragraph, box))


def line_strips(spans: Sequence[Span], width: float) -> list[Strip]:
    """Set text of any length, even with no spaces, so that a page can end after any line."""
    whole = wrap(spans, width, splits_words=True)

    def strip(line: list[Span]) -> Strip:
        alone = whole._replace(lines=[line])
        return Strip(alone.height, lambda pen, box: pen.paragraph(alone, box))

    return [strip(line) for line in whole.lines]


def bulleted(spans: Sequence[Span], width: float) -> Strip:
    text = text_strip(spans, width - 4)

    def draw(pen: Pen, box: Box) -> None:
        pen.disc((box.x + 1.3, box.y + 2.3), 0.8, INK, bare="keep")
        text.draw(pen, box.split_left(4)[1])

    return Strip(text.height, draw)


def with_icon(art: str, size: float, strip: Strip) -> Strip:
    """Put a picture to the left of a strip, which loses `size + ICON_GAP` of its width."""

    def draw(pen: Pen, box: Box) -> None:
        icon, rest = box.split_left(size, ICON_GAP)
        pen.art(art, icon._replace(height=size))
        strip.draw(pen, rest.inset(0, max(0, size - strip.height) / 2))

    return Strip(max(size, strip.height), draw)


def stacked(strips: Sequence[Strip], gap: float) -> Strip:
    def draw(pen: Pen, box: Box) -> None:
        for strip in strips:
            place, box = box.split_top(strip.height, gap)
            strip.draw(pen, place)

    return Strip(sum(strip.height + gap for strip in strips) - gap, draw)


def beside(strips: Sequence[Strip], columns: int, gap: float) -> Strip:
    """Put strips in equal columns, all as tall as the tallest."""

    def draw(pen: Pen, box: Box) -> None:
        for strip, place in zip(strips, box.columns(columns, gap), strict=False):
            strip.draw(pen, place)

    return Strip(max(strip.height for strip in strips), draw)


def padded(
    strip: Strip, across: float, down: float, tint: str, *, is_outlined: bool = False
) -> Strip:
    def draw(pen: Pen, box: Box) -> None:
        pen.box(box, tint, INK if is_outlined else None, 2.2, width=0.35)
        strip.draw(pen, box.inset(across, down))

    return Strip(strip.height + 2 * down, draw)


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

    @cache
    def best(start: int) -> tuple[int, float, tuple[range, ...]]:
        if start == len(strips):
            return 0, 0, ()
        ways = []
        spare = room + gap
        for end in range(start + 1, len(strips) + 1):
            spare -= strips[end - 1].height + gap
            if spare < 0:
                break
            count, waste, rest = best(end)
            ways.append((count + 1, waste + spare**2, (range(start, end), *rest)))
        if not ways:
            raise ValueError(f"A strip of {strips[start].height:.0f} mm is too tall for a page.")
        return min(ways, key=lambda way: way[:2])

    return list(best(0)[2])

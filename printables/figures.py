"""Draw a figure with its gear and whatever the players drew on it."""

import math
from collections.abc import Iterable
from itertools import filterfalse

from assets.admitted import in_role, when_art_changes
from game.engine.brushes import reach
from game.engine.drawings import CANVAS, Mark, Sticker, Stroke
from game.engine.looks import Look, wear, worn_gear
from printables.geometry import Box
from printables.pen import Pen
from printables.pictures import picture

_UNDERFOOT = 14  # gear such as the hamster ball reaches below the canvas
_CANVAS = Box(*CANVAS)._replace(height=CANVAS[3] + _UNDERFOOT)

when_art_changes(wear.cache_clear)


def canvas_size(scale: float) -> tuple[float, float]:
    """Measure all the room that players can draw in, at so many millimeters a unit."""
    return _CANVAS.width * scale, _CANVAS.height * scale


def draw_portrait(pen: Pen, look: Look, box: Box) -> None:
    """Fill a box with the whole canvas."""
    scale = min(box.width / _CANVAS.width, box.height / _CANVAS.height)
    _draw_part(pen, look, _CANVAS, box, scale)


def draw_standing(pen: Pen, look: Look, box: Box, largest_scale: float = 1) -> None:
    """Stand a figure on the bottom of a box, as large as fits with all that it wears."""
    shown = _extent(look)
    scale = min(box.width / shown.width, box.height / shown.height, largest_scale)
    _draw_part(pen, look, shown, box, scale)


def _draw_part(pen: Pen, look: Look, shown: Box, box: Box, scale: float) -> None:
    origin = box.middle[0] - shown.middle[0] * scale, box.bottom - shown.bottom * scale
    finish = "ghost" if look.is_ghost else "color"
    marks = (*worn_gear(look), *look.drawing.marks)
    with pen.at(origin, scale=scale), pen.inside(_CANVAS):
        _draw_marks(pen, filter(_is_behind, marks), finish)
        pen.stamp(in_role(look.figure, "figure"), finish)
        _draw_marks(pen, filterfalse(_is_behind, marks), finish)


def _is_behind(mark: Mark) -> bool:
    return isinstance(mark, Sticker) and mark.is_behind


def _draw_marks(pen: Pen, marks: Iterable[Mark], finish: str) -> None:
    strokes: list[Stroke] = []  # drawn in runs, so that crayons share their grain
    for mark in marks:
        if isinstance(mark, Stroke):
            strokes.append(mark)
        else:
            pen.scribble(strokes, finish)
            strokes.clear()
            _draw_sticker(pen, mark, finish)
    pen.scribble(strokes, finish)


def _draw_sticker(pen: Pen, mark: Sticker, finish: str) -> None:
    across, down = picture(mark.art).frame.middle
    placed = pen.at((mark.x, mark.y), turn=mark.turn, scale=mark.scale, is_flipped=mark.is_flipped)
    with placed, pen.at((-across, -down)):
        pen.stamp(mark.art, finish)


def _reach(mark: Mark) -> Box:
    """Find a box that holds a mark."""
    if isinstance(mark, Stroke):
        left, top, right, bottom = reach(mark)
        return Box(left, top, right - left, bottom - top)
    frame, inked = picture(mark.art)[:2]
    sin, cos = math.sin(math.radians(mark.turn)), math.cos(math.radians(mark.turn))
    mirror = -1 if mark.is_flipped else 1
    offsets = [
        ((x - frame.middle[0]) * mark.scale * mirror, (y - frame.middle[1]) * mark.scale)
        for x, y in inked.corners
    ]
    return Box.holding((mark.x + x * cos - y * sin, mark.y + x * sin + y * cos) for x, y in offsets)


def _extent(look: Look) -> Box:
    boxes = [
        picture(in_role(look.figure, "figure")).inked,
        *map(_reach, (*worn_gear(look), *look.drawing.marks)),
    ]
    return Box.holding(
        (min(max(x, _CANVAS.x), _CANVAS.right), min(max(y, _CANVAS.y), _CANVAS.bottom))
        for box in boxes
        for x, y in box.corners
    )

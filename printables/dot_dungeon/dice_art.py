"""Dice with their sizes written on, and a mob's sets as rows of them."""

from collections.abc import Sequence
from functools import partial

from game.dot_dungeon.dice import Dice
from printables.geometry import Box
from printables.palette import INK, YELLOW
from printables.paragraphs import HEADING, SMALLEST_SIZE
from printables.pen import CENTER, Pen
from printables.strips import Strip

_PADDING, _GAP = 0.6, 1.2
_SIZES = (11.0, 9.0, 7.2)
_FANNED = 0.32  # how much of a die shows from behind the next
# How far below a picture's middle its front face is, as a share of its size.
_FACE_DROP = {4: 0.13, 8: -0.06, 10: -0.03, 20: 0.03}


def draw_die(pen: Pen, box: Box, sides: int, *, is_numbered: bool = True) -> None:
    pen.art(f"dot/die-{sides}", box)
    if is_numbered:
        face = box._replace(y=box.y + box.height * _FACE_DROP.get(sides, 0))
        pen.write(str(sides), face, HEADING.sized(max(SMALLEST_SIZE, box.height)), CENTER)


def sets_strip(sets: Sequence[Dice], width: float, tallest: float) -> Strip:
    """Lay sets out in reading order, fanning their dice and then shrinking them to fit."""
    size, step = _SIZES[-1], _FANNED
    ways = [*((it, 1.0) for it in _SIZES), (size, step)]
    for size, step in ways:
        rows = _rows(sets, size, step, width)
        is_roomy = len(rows) == 1 or (size == _SIZES[-1] and _height(rows, size) <= tallest)
        if is_roomy and all(_width(it, size, step) <= width for it in sets):
            break
    scale = 1.0
    while _height(rows, size) * scale > tallest:
        scale *= 0.9
        rows = _rows(sets, size, step, width / scale)
    draw = partial(_draw_rows, rows=rows, size=size, step=step, scale=scale)
    return Strip(_height(rows, size) * scale, draw)


def _width(dice: Dice, size: float, step: float) -> float:
    return size * (1 + step * (len(dice) - 1)) + 2 * _PADDING


def _height(rows: list[list[Dice]], size: float) -> float:
    return len(rows) * (size + 2 * _PADDING + _GAP) - _GAP


def _rows(sets: Sequence[Dice], size: float, step: float, width: float) -> list[list[Dice]]:
    rows: list[list[Dice]] = []
    spare = 0.0
    for dice in sets:
        if _width(dice, size, step) > spare:
            rows.append([])
            spare = width
        rows[-1].append(dice)
        spare -= _width(dice, size, step) + _GAP
    return rows


def _draw_rows(
    pen: Pen, box: Box, rows: list[list[Dice]], size: float, step: float, scale: float
) -> None:
    height = size + 2 * _PADDING
    with pen.at((box.middle[0], box.y), scale=scale):
        for number, row in enumerate(rows):
            x = -(sum(_width(it, size, step) + _GAP for it in row) - _GAP) / 2
            for dice in row:
                tray = Box(x, number * (height + _GAP), _width(dice, size, step), height)
                pen.box(tray, YELLOW, INK, 1.6, width=0.3)
                for at, sides in enumerate(dice):
                    die = Box(x + _PADDING + at * step * size, tray.y + _PADDING, size, size)
                    is_in_sight = step == 1 or at == len(dice) - 1
                    draw_die(pen, die.inset(0.15), sides, is_numbered=is_in_sight)
                x = tray.right + _GAP

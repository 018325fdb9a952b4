"""Read a picture, once, into a flat list of shapes in its own units."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.graphics import shapes as rl
from reportlab.graphics.transform import mmult
from reportlab.pdfgen.pdfgeom import bezierArc
from svglib.svglib import svg2rlg

from assets import art_path
from assets.admitted import pack_picture, when_art_changes
from assets.anchors import outline
from game.engine.errors import BadFile, trouble
from printables.geometry import Box, Point

if TYPE_CHECKING:
    from assets.pack_art.fitting import Fitted
    from assets.pack_art.model import Layer

# ReportLab's path operators in order: how PDF spells each, and how many points it takes.
_OPERATORS = (("m", 1), ("l", 1), ("c", 3), ("h", 0))
_MOVE, _LINE, _CURVE, _CLOSE = range(4)
_EVEN_ODD = 0
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")


class Shape(NamedTuple):
    path: str  # PDF operators
    bounds: Box
    fill: str | None
    stroke: str | None
    width: float
    fill_opacity: float = 1
    stroke_opacity: float = 1
    dashes: tuple[float, ...] = ()
    cap: int = 1
    join: int = 1
    is_even_odd: bool = False
    thickness: float | None = None  # of the fill on average, if the shape is a pack's


class Picture(NamedTuple):
    frame: Box
    inked: Box  # the part of the frame that has something in it
    shapes: tuple[Shape, ...]
    pixels: "Layer | None" = None  # stretched over `inked`


@lru_cache(maxsize=512)
def picture(name: str) -> Picture:
    if from_pack := pack_picture(name):
        return _from_pack(from_pack)
    drawing = svg2rlg(str(art_path(name)))
    if drawing is None:
        raise BadFile(trouble("print.picture", path=art_path(name)))
    frame = Box(0, 0, outline(name).width, outline(name).height)
    # svglib works in points with y up; undo both.
    scale = frame.width / drawing.width
    shapes = tuple(_flatten(drawing, (scale, 0, 0, -scale, 0, frame.height)))
    corners = [
        (min(max(x, 0), frame.width), min(max(y, 0), frame.height))
        for shape in shapes
        for x, y in shape.bounds.inset(-shape.width / 2).corners[::2]
    ]
    return Picture(frame, Box.holding(corners) if corners else frame, shapes)


when_art_changes(picture.cache_clear)


def _from_pack(fitted: "Fitted") -> Picture:
    from assets.pack_art.traces import thickness

    shapes = tuple(
        Shape(
            *_spell(["MLCZ".index(letter) for letter in it.trace.operators], [*it.trace.points]),
            fill=it.fill,
            stroke=it.stroke,
            width=it.width,
            fill_opacity=round(it.fill_opacity, 3),
            stroke_opacity=round(it.stroke_opacity, 3),
            cap=_CAPS.index(it.cap),
            join=_JOINS.index(it.join),
            is_even_odd=it.is_even_odd,
            thickness=thickness(it.trace),
        )
        for it in fitted.shapes
    )
    frame = Box(0, 0, fitted.outline.width, fitted.outline.height)
    return Picture(frame, Box.holding(fitted.area.corners), shapes, fitted.pixels)


def _flatten(node: Any, matrix: Any) -> Iterator[Shape]:
    if isinstance(node, rl.Group):
        inner = mmult(matrix, node.transform)  # type: ignore[no-untyped-call]
        for child in node.contents:
            yield from _flatten(child, inner)
        return
    operators, numbers = _trace(node)
    if not numbers:
        return
    a, b, c, d, e, f = matrix
    points = [
        (a * x + c * y + e, b * x + d * y + f)
        for x, y in zip(numbers[::2], numbers[1::2], strict=True)
    ]
    scale = math.sqrt(abs(a * d - b * c))
    fill, stroke = getattr(node, "fillColor", None), node.strokeColor if node.strokeWidth else None
    yield Shape(
        *_spell(operators, points),
        fill=_hex(fill),
        stroke=_hex(stroke),
        width=node.strokeWidth * scale if stroke else 0,
        fill_opacity=_opacity(getattr(node, "fillOpacity", None), fill),
        stroke_opacity=_opacity(node.strokeOpacity, stroke),
        dashes=tuple(dash * scale for dash in node.strokeDashArray or ()),
        cap=node.strokeLineCap,
        join=node.strokeLineJoin,
        is_even_odd=getattr(node, "_fillRule", None) == _EVEN_ODD,
    )


def _hex(color: Any) -> str | None:
    return None if color is None else "#" + bytes(round(255 * c) for c in color.rgb()).hex()


def _opacity(given: float | None, color: Any) -> float:
    return float(getattr(color, "alpha", 1) if given is None else given)


def _trace(node: Any) -> tuple[list[int], list[float]]:
    """Give any shape as a path's operators and coordinates."""
    if isinstance(node, rl.Path):
        return [int(operator) for operator in node.operators], node.points
    if isinstance(node, rl.Circle | rl.Ellipse):
        rx, ry = (node.r, node.r) if isinstance(node, rl.Circle) else (node.rx, node.ry)
        return _rounded(Box.around((node.cx, node.cy), 2 * rx, 2 * ry), rx, ry)
    if isinstance(node, rl.Rect):
        box = Box(node.x, node.y, node.width, node.height)
        return _rounded(box, min(node.rx, box.width / 2), min(node.ry, box.height / 2))
    if isinstance(node, rl.Line):
        return [_MOVE, _LINE], [node.x1, node.y1, node.x2, node.y2]
    if isinstance(node, rl.Polygon | rl.PolyLine):
        lines = [_LINE] * (len(node.points) // 2 - 1)
        return [_MOVE, *lines] + [_CLOSE] * isinstance(node, rl.Polygon), list(node.points)
    return [], []


def _rounded(box: Box, rx: float, ry: float) -> tuple[list[int], list[float]]:
    top_left, top_right, bottom_right, bottom_left = box.inset(rx, ry).corners
    numbers: list[float] = []
    for quarter, (x, y) in enumerate((top_right, top_left, bottom_left, bottom_right)):
        numbers += bezierArc(x - rx, y - ry, x + rx, y + ry, -90 * quarter, -90)[0]
    return [_MOVE, _CURVE, *[_LINE, _CURVE] * 3, _CLOSE], numbers


def _spell(operators: list[int], points: list[Point]) -> tuple[str, Box]:
    """Write a path for PDF, and find its bounds."""
    numbers = [f"{round(x, 1):g} {round(y, 1):g}" for x, y in points]
    words: list[str] = []
    passed: list[Point] = []
    at = 0
    for operator in operators:
        letter, count = _OPERATORS[operator]
        words += (*numbers[at : at + count], letter)
        if operator == _CURVE:
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = points[at - 1 : at + 3]
            passed.append(((x0 + 3 * (x1 + x2) + x3) / 8, (y0 + 3 * (y1 + y2) + y3) / 8))
        at += count
        passed.append(points[at - 1])
    return " ".join(words), Box.holding(passed)

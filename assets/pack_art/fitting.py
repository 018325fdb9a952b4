"""Size a picture for its role, stand it on the ground, and find where things attach."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from assets.anchors import USUAL_ANCHORS, Outline, Point
from assets.pack_art.matrices import IDENTITY, Matrix, moved
from assets.pack_art.model import SILHOUETTE_SIDE, Area, Layer, Shape, Source, Trace
from assets.pack_art.traces import dashed, rounded_box

_FIGURE, _PROP, _SCENERY = Area(0, 0, 200, 240), Area(0, 0, 100, 100), Area(0, 0, 560, 500)
_FIGURE_ROOM, _PROP_ROOM = Area(6, 30, 194, 228), _PROP.grown(-5)
_PROP_SIDES = 80, 300  # of the built-in props
_BLANK_SCENERY = Shape(rounded_box(*_SCENERY, 0, 0), "#ffffff")
_SLACK = 3
_HAIRLINE = 0.4
# How far down a figure each anchor usually is.
_HEIGHTS = {"hat": 0.16, "eyes": 0.28, "mouth": 0.4, "chest": 0.62, "hand": 0.7}
# For each slot: how far down a prop its pin is, and its size there.
_WORN = {
    "hat": (0.88, 0.9),
    "eyes": (0.5, 0.85),
    "mouth": (0.5, 0.55),
    "chest": (0.5, 0.7),
    "hand": (0.82, 1.0),
    "feet": (0.95, 0.85),
}


class Fitted(NamedTuple):
    """A picture in the game's units. Screen and paper both draw from this."""

    outline: Outline
    area: Area  # what the picture covers; scenery may overflow its frame
    shapes: tuple[Shape, ...]
    pixels: Layer | None  # stretched over `area`


@lru_cache(256)
def fit(source: Source, role: str) -> Fitted:
    layer = source.page if role == "scenery" else source.subject
    frame, matrix = _framing(source, role)
    area = Area.holding(moved(matrix, layer.area.corners))
    slot = role if role in _WORN else source.slot or "hand"
    down, size = _WORN[slot]
    if "pin" in source.points:
        (pin,), size = moved(matrix, [source.points["pin"]]), 1
    else:
        across = _span(source, down)[1] if slot == "hand" else 0.5
        pin = area.left + across * area.width, area.top + down * area.height
    if role in ("figure", "scenery"):  # it may be worn all the same
        size *= _PROP_ROOM.width / max(area.width, area.height)
    anchors = (
        _anchors(source, matrix) if role == "figure" else fit(source, "figure").outline.anchors
    )
    scale = round(size * source.scale, 3)
    shapes = tuple(it for shape in layer.shapes for it in _moved_shapes(shape, matrix))
    return Fitted(
        Outline(frame.width, frame.height, anchors, slot, pin, scale, source.is_behind),
        area,
        (_BLANK_SCENERY, *shapes) if role == "scenery" and shapes else shapes,
        layer if layer.png else None,
    )


def _framing(source: Source, role: str) -> tuple[Area, Matrix]:
    page, subject = source.page.area, source.subject.area
    if role == "scenery":
        zoom = max(_SCENERY.width / page.width, _SCENERY.height / page.height)
        return _SCENERY, _placed(page, _SCENERY, zoom, 1)
    if _is_made_to_measure(source, role):
        return page, IDENTITY
    frame, room = (_FIGURE, _FIGURE_ROOM) if role == "figure" else (_PROP, _PROP_ROOM)
    zoom = min(room.width / subject.width, room.height / subject.height)
    return frame, _placed(subject, room, zoom, 1 if role == "figure" else 0.5)


def _is_made_to_measure(source: Source, role: str) -> bool:
    """Tell an SVG that follows the built-in art's sizes, and is best left as its artist put it."""
    page, subject = source.page.area, source.subject.area
    if source.page.png or (page.left, page.top) != (0, 0) or not page.grown(_SLACK).holds(subject):
        return False
    if role != "figure":
        is_prop_sized = all(_PROP_SIDES[0] <= side <= _PROP_SIDES[1] for side in page[2:])
        return is_prop_sized and "pin" in source.points
    is_standing = abs(subject.bottom - _FIGURE_ROOM.bottom) <= 2 * _SLACK
    return page == _FIGURE and (is_standing or bool(source.points.keys() & USUAL_ANCHORS))


def _placed(area: Area, room: Area, zoom: float, down: float) -> Matrix:
    """Center an area across a room, and put it a share of the way down."""
    x = room.left + (room.width - area.width * zoom) / 2
    y = room.top + (room.height - area.height * zoom) * down
    return zoom, 0, 0, zoom, x - area.left * zoom, y - area.top * zoom


def _moved_shapes(shape: Shape, matrix: Matrix) -> Iterator[Shape]:
    zoom, trace = matrix[0], Trace(shape.trace.operators, moved(matrix, shape.trace.points))
    width = shape.width and max(shape.width * zoom, _HAIRLINE)
    plain = shape._replace(trace=trace, width=width, dashes=())
    if not shape.dashes:
        yield plain
        return
    # Dashes are cut here, because the screen's renderer can trail stray lines from its own.
    if shape.fill:
        yield plain._replace(stroke=None, width=0)
    yield plain._replace(fill=None, trace=dashed(trace, tuple(it * zoom for it in shape.dashes)))


def _anchors(source: Source, matrix: Matrix) -> dict[str, Point]:
    area = source.subject.area
    guessed = {"feet": (area.left + area.width / 2, area.bottom)}
    for slot, down in _HEIGHTS.items():
        _, middle, right = _span(source, _HEIGHTS["eyes"] if slot in ("hat", "mouth") else down)
        across = max(middle, right - 0.05) if slot == "hand" else middle
        guessed[slot] = area.left + across * area.width, area.top + down * area.height
    points = moved(matrix, [source.points.get(slot, guessed[slot]) for slot in USUAL_ANCHORS])
    return {
        slot: (round(x, 1), round(y, 1)) for slot, (x, y) in zip(USUAL_ANCHORS, points, strict=True)
    }


def _span(source: Source, down: float) -> tuple[float, float, float]:
    """Find the subject's left edge, middle and right edge at a height, all as shares of it."""
    side, row = SILHOUETTE_SIDE, int(down * SILHOUETTE_SIDE)
    band = source.silhouette[max(0, row - 3) * side : (row + 4) * side]
    columns = sorted((index % side + 0.5) / side for index, alpha in enumerate(band) if alpha > 60)
    return (columns[0], columns[len(columns) // 2], columns[-1]) if columns else (0, 0.5, 1)

"""Read an SVG as drawing programs and clip-art sites write it."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from assets.anchors import USUAL_ANCHORS, Point
from assets.pack_art import limits
from assets.pack_art.elements import Element, read_elements, too_much
from assets.pack_art.matrices import moved, numbers_in
from assets.pack_art.model import SILHOUETTE_SIDE, Area, Layer, Refusal, Remark, Shape, Source
from assets.pack_art.shapes import Flattener
from assets.pack_art.traces import area_of, polylines, thickness
from assets.pack_art.values import read_length

_SCENERY_PAGE = Area(0, 0, 560, 500)
_SMALLEST = 1e-4
_FINEST, _FAINTEST = 1 / 1000, 0.05
_ROWS, _SIMPLE = 800, 100
_SCALES = 0.1, 4


class _Measured(NamedTuple):
    line: int
    shape: Shape
    lines: list[list[Point]]
    area: Area


class _Remarks:
    """Makes each remark once, at its first line."""

    def __init__(self) -> None:
        self._lines: dict[str, list[int]] = {}

    def add(self, line: int, message: str) -> None:
        self._lines.setdefault(message, []).append(line)

    def listed(self) -> tuple[Remark, ...]:
        remarks = []
        for message, lines in self._lines.items():
            first, *others = sorted(set(lines))
            listing = ", ".join(map(str, others[:5])) + (" and more" if others[5:] else "")
            also = f" (Also on line{'s' * (len(others) > 1)} {listing}.)" if others else ""
            remarks.append(Remark(first, message + also))
        return tuple(sorted(remarks))


def read_svg(data: bytes) -> Source:
    elements, remarks = read_elements(data), _Remarks()
    root, page = elements[0], _page(elements[0])
    for element in elements:
        if element.tag == "script":
            remarks.add(element.line, "A script is left out. Pictures never run code.")
    measured = [
        _Measured(line, shape, lines, area_of(lines).grown(shape.width / 2))
        for line, shape in Flattener(elements, page, remarks.add).shapes()
        if (lines := polylines(shape.trace))
    ]
    shown = [it for it in measured if page is None or page.meets(it.area)] or measured
    if not _shows(shown):
        line, cause, _ = next(iter(remarks.listed()), Remark(root.line, ""))
        raise Refusal(f"There is nothing to draw in this picture. {cause}".strip(), line)
    if page is None or shown is measured:
        page = _around(shown)
    subject = shown[1:] if _is_paper(shown[0], page) and _shows(shown[1:]) else shown
    area = _around(subject)
    _check_effort(shown, page, area)
    given = root.attributes
    points, slot, scale = _attachments(root, page, remarks)
    is_prop = bool(slot) or "pin" in points
    return Source(
        Layer(page, tuple(it.shape for it in shown)),
        Layer(area, tuple(it.shape for it in subject)),
        _silhouette(subject, area),
        points,
        "prop" if is_prop else "scenery" if page == _SCENERY_PAGE else "",
        slot,
        scale,
        given.get("data-layer") == "behind",
        remarks.listed(),
    )


def _page(root: Element) -> Area | None:
    try:
        if "viewBox" in root.attributes:
            x, y, width, height = numbers_in(root.attributes["viewBox"][: limits.LONGEST_VALUE])
        else:
            x = y = 0
            width, height = (
                read_length(root.attributes.get(key, ""), 0) for key in ("width", "height")
            )
    except ValueError:
        return None
    if max(abs(x), abs(y), width, height) > limits.LARGEST_NUMBER:
        raise too_much(f"a number over {limits.LARGEST_NUMBER:,}", root.line)
    return Area(x, y, x + width, y + height) if min(width, height) >= _SMALLEST else None


def _around(shapes: list[_Measured]) -> Area:
    return Area.holding(corner for it in shapes for corner in it.area.corners)


def _check_effort(shapes: list[_Measured], page: Area, subject: Area) -> None:
    """Refuse what would keep a renderer busy for minutes."""
    side = min(max(page.width, page.height), max(subject.width, subject.height))
    limit = page.grown(limits.FARTHEST * max(page.width, page.height))
    dashes = lengths = layers = tangle = 0.0
    for line, shape, lines, area in shapes:
        if not limit.holds(area):
            raise too_much(f"a shape over {limits.FARTHEST} times the size of its page", line)
        length = sum(math.dist(*ends) for part in lines for ends in pairwise(part))
        lengths += length / side
        covered = area.width * area.height
        layers += min(1, (covered if shape.fill else min(covered, length * shape.width)) / side**2)
        if shape.dashes:
            dashes += length / sum(shape.dashes) * len(shape.dashes) / 2
        if dashes > limits.MOST_DASHES:
            raise too_much(f"over {limits.MOST_DASHES:,} dashes", line)
        if lengths > limits.LONGEST_LINES:
            raise too_much(f"lines that would cross it over {limits.LONGEST_LINES:,} times", line)
        if sum(map(len, lines)) > _SIMPLE:
            tangle += _tangle(lines, area, shape.width, side)
        if tangle > limits.MOST_TANGLE**2:
            raise too_much(f"a tangle of over {limits.MOST_TANGLE} lines side by side", line)
        if layers > limits.MOST_LAYERS:
            raise too_much(f"shapes that would cover it over {limits.MOST_LAYERS} times", line)


def _tangle(lines: list[list[Point]], area: Area, width: float, side: float) -> float:
    """The screen's renderer takes time by the square of a shape's lines in each row of pixels."""
    row = max(side, area.height) / _ROWS
    changes = [0] * (int(area.height / row) + 3)
    for part in lines:
        for (_, one), (_, other) in pairwise(part):
            top, bottom = (one, other) if one < other else (other, one)
            changes[int((top - width / 2 - area.top) / row)] += 1
            changes[int((bottom + width / 2 - area.top) / row) + 1] -= 1
    return sum(count * count for count in accumulate(changes)) / _ROWS


def _shows(shapes: list[_Measured]) -> bool:
    """Tell whether anything would be seen once the shapes are the size of a figure."""
    if not shapes or min((area := _around(shapes)).width, area.height) < _SMALLEST:
        return False
    least = max(area.width, area.height) * _FINEST
    return any(
        (shape.stroke and shape.stroke_opacity >= _FAINTEST and box.width + box.height > least)
        or (shape.fill and shape.fill_opacity >= _FAINTEST and thickness(shape.trace) > least)
        for _, shape, _, box in shapes
    )


def _is_paper(first: _Measured, page: Area) -> bool:
    fill, is_box = first.shape.fill, "C" not in first.shape.trace.operators
    is_white = fill is not None and min(bytes.fromhex(fill[1:])) >= 240
    return is_white and is_box and first.area.grown(page.width / 50).holds(page)


def _attachments(
    root: Element, page: Area, remarks: _Remarks
) -> tuple[dict[str, Point], str, float]:
    given, points = root.attributes, {}
    near = page.grown(max(page.width, page.height))
    for key in (*USUAL_ANCHORS, "pin"):
        match numbers_in(given.get(f"data-{key}", "")[: limits.LONGEST_VALUE]):
            case [x, y] if near.holds(Area(x, y, x, y)):
                points[key] = x, y
            case _ if f"data-{key}" in given:
                remarks.add(
                    root.line,
                    f'`data-{key}` is ignored. It needs a point on the picture, such as "100 64".',
                )
    slot = given.get("data-slot", "").strip().lower()
    if slot and slot not in USUAL_ANCHORS:
        remarks.add(root.line, f"`data-slot` is ignored. It can be {', '.join(USUAL_ANCHORS)}.")
        slot = ""
    match numbers_in(given.get("data-scale", "1")[: limits.LONGEST_VALUE]):
        case [scale] if _SCALES[0] <= scale <= _SCALES[1]:
            return points, slot, scale
    remarks.add(root.line, f"`data-scale` is ignored. It can be {_SCALES[0]} to {_SCALES[1]}.")
    return points, slot, 1


def _silhouette(shapes: list[_Measured], area: Area) -> bytes:
    image = Image.new("L", (SILHOUETTE_SIDE, SILHOUETTE_SIDE))
    draw = ImageDraw.Draw(image)
    wide, tall = SILHOUETTE_SIDE / area.width, SILHOUETTE_SIDE / area.height
    for it in shapes:
        for line in it.lines:
            sparse = line[:: 1 + len(line) // 500]
            points = moved((wide, 0, 0, tall, -area.left * wide, -area.top * tall), sparse)
            (draw.polygon if it.shape.fill else draw.line)(points, 255)
    return image.tobytes()

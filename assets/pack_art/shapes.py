"""Flatten an SVG's tree into plain shapes, and say what had to be left out."""

import re
from collections.abc import Callable, Iterator

from assets.pack_art import limits
from assets.pack_art.elements import Element, too_much
from assets.pack_art.matrices import (
    IDENTITY,
    NUMBER,
    Matrix,
    moved,
    numbers_in,
    read_transform,
    times,
    zoom_of,
)
from assets.pack_art.model import Area, Shape, Trace
from assets.pack_art.styles import INHERITED, Style, Styles
from assets.pack_art.traces import read_path, rounded_box
from assets.pack_art.values import Color, read_color, read_length, read_share

GROUPS = ("g", "a", "svg", "switch")
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_AS_PNG = "To keep it, export the picture as PNG."
_TEXT = "Text is left out. Turn it into paths (in Inkscape: Path > Object to Path)."
_LEFT_OUT = {
    "text": _TEXT,
    "flowRoot": _TEXT,
    "image": f"An image inside an SVG is left out. {_AS_PNG}",
}
_IGNORED = {
    "clip-path": f"A clipPath is ignored, so all of the shape shows. {_AS_PNG}",
    "mask": f"A mask is ignored, so all of the shape shows. {_AS_PNG}",
    "filter": f"A filter, such as a blur or shadow, is ignored. {_AS_PNG}",
    "mix-blend-mode": f"A blend mode is ignored. {_AS_PNG}",
    **dict.fromkeys(
        ("marker", "marker-start", "marker-mid", "marker-end"),
        f"A marker, such as an arrowhead, is left out. {_AS_PNG}",
    ),
}
_MOST_STOPS = 32
_URL = re.compile(r"url\(\s*['\"]?#([^'\")]*)")


class Flattener:
    def __init__(
        self, elements: list[Element], page: Area | None, remark: Callable[[int, str], None]
    ) -> None:
        self._root, self._page, self._remark = elements[0], page, remark
        self._styles = Styles(elements, remark).of
        self._by_id = {
            it.attributes["id"]: it for it in reversed(elements) if "id" in it.attributes
        }
        self._size = (page.width, page.height) if page else (100, 100)
        self._blends: dict[Element, Color] = {}
        self._elements_met = self._numbers_met = 0

    def shapes(self) -> list[tuple[int, Shape]]:
        """List the shapes from back to front, each with its line."""
        self._count(self._root, 0)
        return list(self._walk(self._root, IDENTITY, {}, 1))

    def _linked(self, element: Element) -> Element | None:
        link = element.attributes.get("href", "")[: limits.LONGEST_VALUE].strip()
        return self._by_id.get(link[1:]) if link.startswith("#") else None

    def _inside(self, element: Element) -> list[Element]:
        if element.tag == "use":
            return [linked] if (linked := self._linked(element)) else []
        return element.children if element.tag in (*GROUPS, "symbol") else []

    def _count(self, element: Element, depth: int) -> None:
        """Refuse what is too large once copied out, before any work goes into it."""
        data = element.attributes.get("d", element.attributes.get("points", ""))
        self._elements_met += 1
        _, numbers = NUMBER.subn("", data, limits.MOST_NUMBERS + 1)
        # Padding costs time to read, too.
        self._numbers_met += max(numbers, len(data) // 16, data.lower().count("z"))
        if depth > limits.DEEPEST:
            raise too_much(
                f"copies nested over {limits.DEEPEST} deep, or of themselves", element.line
            )
        if self._elements_met > limits.MOST_ELEMENTS:
            raise too_much(f"over {limits.MOST_ELEMENTS:,} elements with its copies", element.line)
        if self._numbers_met > limits.MOST_NUMBERS:
            raise too_much(f"over {limits.MOST_NUMBERS:,} numbers in its paths", element.line)
        for child in self._inside(element):
            self._count(child, depth + 1)

    def _walk(
        self,
        element: Element,
        matrix: Matrix,
        inherited: Style,
        opacity: float,
        use: Element | None = None,
    ) -> Iterator[tuple[int, Shape]]:
        own, tag = self._styles[element], element.tag
        is_drawn = tag in (*GROUPS, *SHAPES, "use") or (tag == "symbol" and use is not None)
        if own.get("display") == "none":
            return
        if tag in _LEFT_OUT:
            self._remark(element.line, _LEFT_OUT[tag])
        elif tag == "foreignObject" and element.parent and element.parent.tag != "switch":
            self._remark(element.line, f"A foreignObject is left out. {_AS_PNG}")
        elif tag == "use" and not self._linked(element):
            self._remark(element.line, "A `use` of something outside this file is left out.")
        if not is_drawn:
            return
        style = inherited | own
        try:
            matrix = times(matrix, read_transform(own.get("transform", "")))
            opacity *= read_share(own.get("opacity", "1"))
            self._note_effects(element, matrix)
            matrix = times(matrix, self._placing(element, use))
            if tag in SHAPES and style.get("visibility", "visible") == "visible":
                for shape in self._painted(element, matrix, style, opacity):
                    yield element.line, shape
        except (ValueError, ArithmeticError):
            self._remark(
                element.line, f"This `{tag}` has a value that can't be read, and is left out."
            )
            return
        passed_on = {key: value for key, value in style.items() if key in INHERITED}
        for child in self._inside(element):
            yield from self._walk(
                child, matrix, passed_on, opacity, element if tag == "use" else None
            )

    def _note_effects(self, element: Element, matrix: Matrix) -> None:
        for key, value in self._styles[element].items():
            is_used = key in _IGNORED and value not in ("none", "normal")
            if is_used and not (key == "clip-path" and self._clips_to_page(value, matrix)):
                self._remark(element.line, _IGNORED[key])

    def _clips_to_page(self, value: str, matrix: Matrix) -> bool:
        """Drawing programs wrap everything in a clip the size of the page, which is harmless."""
        clip = self._target(value)
        if not (self._page and clip and [child.tag for child in clip.children[:2]] == ["rect"]):
            return False
        box = clip.children[0]
        matrix = times(matrix, read_transform(self._styles[box].get("transform", "")))
        corners = moved(matrix, self._trace(box).points)
        return len(corners) == 4 and Area.holding(corners).grown(self._page.width / 200).holds(
            self._page
        )

    def _target(self, value: str) -> Element | None:
        url = _URL.match(value)
        return self._by_id.get(url[1]) if url else None

    def _length(self, element: Element, key: str, default: str = "0") -> float:
        is_upright = "y" in key or key == "height"
        return read_length(element.attributes.get(key, default), self._size[is_upright])

    def _placing(self, element: Element, use: Element | None) -> Matrix:
        """Place a copy, a symbol or an inner `svg`."""
        if element is self._root or element.tag not in ("use", "svg", "symbol"):
            return IDENTITY
        x, y = self._length(element, "x"), self._length(element, "y")
        if element.tag == "use" or "viewBox" not in element.attributes:
            return 1, 0, 0, 1, x, y
        left, top, across, down = numbers_in(element.attributes["viewBox"][: limits.LONGEST_VALUE])
        width, height = (
            self._length(use if use and key in use.attributes else element, key, "100%")
            for key in ("width", "height")
        )
        wide, tall = width / across, height / down
        if element.attributes.get("preserveAspectRatio") != "none":
            wide = tall = min(wide, tall)
        x, y = x + width / 2 - (left + across / 2) * wide, y + height / 2 - (top + down / 2) * tall
        return wide, 0, 0, tall, x, y

    def _trace(self, element: Element) -> Trace:
        given, tag = element.attributes, element.tag

        def lengths(keys: str) -> list[float]:
            return [self._length(element, key) for key in keys.split()]

        if tag == "path":
            return read_path(given.get("d", ""))
        if tag in ("polyline", "polygon"):
            points = given.get("points", "").strip()
            return read_path(points and f"M{points}{'Z' * (tag == 'polygon')}")
        if tag == "line":
            return read_path("M{} {}L{} {}".format(*lengths("x1 y1 x2 y2")))
        rx, ry = lengths("r r" if tag == "circle" else "rx ry")
        rx, ry = rx if "rx" in given else ry, ry if "ry" in given else rx
        if tag == "rect":
            x, y, width, height = lengths("x y width height")
            return rounded_box(x, y, width, height, rx, ry)
        x, y = lengths("cx cy")
        return rounded_box(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)

    def _painted(
        self, element: Element, matrix: Matrix, style: Style, opacity: float
    ) -> list[Shape]:
        operators, points = self._trace(element)
        points, zoom = moved(matrix, points), zoom_of(matrix)
        width = read_length(style.get("stroke-width", "1"), self._size[0]) * zoom
        sizes = (width, *(number for point in points for number in point))
        if not all(abs(size) <= limits.LARGEST_NUMBER for size in sizes):
            raise too_much(f"a number over {limits.LARGEST_NUMBER:,}", element.line)
        fill = self._color(style.get("fill", "black"), style, element.line)
        stroke = self._color(style.get("stroke", "none"), style, element.line)
        fill_opacity = opacity * fill.alpha * read_share(style.get("fill-opacity", "1"))
        stroke_opacity = opacity * stroke.alpha * read_share(style.get("stroke-opacity", "1"))
        is_filled = fill_opacity > 0 and element.tag != "line"
        is_stroked = stroke_opacity > 0 and width > 0
        if not (is_filled or is_stroked) or not zoom or not operators.strip("MZ"):
            return []
        pattern = style.get("stroke-dasharray", "none").replace(",", " ").split()
        dashes = tuple(read_length(it, self._size[0]) * zoom for it in pattern if it != "none")
        cap, join = style.get("stroke-linecap"), style.get("stroke-linejoin")
        shape = Shape(
            Trace(operators, points),
            fill.hex if is_filled else None,
            stroke.hex if is_stroked else None,
            width if is_stroked else 0,
            fill_opacity,
            stroke_opacity,
            dashes if is_stroked and sum(dashes) > 0 and min(dashes) >= 0 else (),
            cap if cap in ("round", "square") else "butt",
            join if join in ("round", "bevel") else "miter",
            style.get("fill-rule") == "evenodd",
        )
        order = style.get("paint-order", "").replace("markers", "").split()
        if is_filled and is_stroked and order[:1] == ["stroke"]:
            return [shape._replace(fill=None), shape._replace(stroke=None, width=0, dashes=())]
        return [shape]

    def _color(self, paint: str, style: Style, line: int) -> Color:
        if not paint.startswith("url("):
            is_current = paint.lower() == "currentcolor"
            return read_color(style.get("color", "black") if is_current else paint)
        source = self._target(paint)
        if source is None or not source.tag.endswith("Gradient"):
            self._remark(line, f"A pattern, or paint from another file, shows as gray. {_AS_PNG}")
            return read_color("silver")
        for _ in range(limits.DEEPEST):  # Inkscape keeps the stops in a second gradient
            if not source.children:
                source = self._linked(source) or source
        if source not in self._blends:
            self._blends[source] = self._blend(source)
        if len(source.children) > 1:
            self._remark(line, f"A gradient shows as one flat color. {_AS_PNG}")
        return self._blends[source]

    def _blend(self, gradient: Element) -> Color:
        stops = [
            self._styles[stop] for stop in gradient.children[:_MOST_STOPS] if stop.tag == "stop"
        ]
        colors = [read_color(stop.get("stop-color", "black")) for stop in stops]
        weights = [
            color.alpha * read_share(stop.get("stop-opacity", "1"))
            for color, stop in zip(colors, stops, strict=True)
        ]
        total = sum(weights)
        if not total:
            return read_color("none")
        red, green, blue = (
            sum(color[i] * weight for color, weight in zip(colors, weights, strict=True)) / total
            for i in range(3)
        )
        return Color(red, green, blue, total / len(stops))

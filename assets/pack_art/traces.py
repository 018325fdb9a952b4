"""Turn SVG path data and basic shapes into lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle, pairwise

from assets.anchors import Point
from assets.pack_art.matrices import NUMBER
from assets.pack_art.model import Area, Trace

POINTS_TAKEN = {"M": 1, "L": 1, "C": 3, "Z": 0}
_ARGUMENTS = dict(
    zip(
        "MLHVCSQTAZ",
        ("nn", "nn", "n", "n", "n" * 6, "nnnn", "nnnn", "nn", "nnnffnn", ""),
        strict=True,
    )
)
_LETTER = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
# An arc's flags need no space after them.
_ARGUMENT = {"n": re.compile(rf"[\s,]*({NUMBER.pattern})"), "f": re.compile(r"[\s,]*([01])")}
_SHORTEST_DASH = 0.2  # renderers drop a line that has no length


def read_path(data: str) -> Trace:
    """Raises ValueError for what isn't a path."""
    operators: list[str] = []
    points: list[complex] = []
    here = start = handle = 0j
    last = "Z"
    for letter, numbers in _commands(data):
        kind, origin = letter.upper(), here if letter.islower() else 0j
        given = [origin + complex(*numbers[i : i + 2]) for i in range(0, len(numbers) - 1, 2)]
        if last == "Z" and kind not in "MZ":
            operators.append("M")
            points.append(start)
        if kind in "ST":
            is_smooth = last in ("CS" if kind == "S" else "QT")
            given.insert(0, 2 * here - handle if is_smooth else here)
        if kind == "Z":
            added, given, here = "Z" * (last != "Z"), [], start
        elif kind == "M":
            added, start = "M", given[0]
        elif kind in "LHV":
            across = complex(origin.real + numbers[0], here.imag)
            down = complex(here.real, origin.imag + numbers[0])
            added, given = "L", given or [across if kind == "H" else down]
        elif kind in "CS":
            added, handle = "C", given[1]
        elif kind in "QT":
            added, (handle, end) = "C", given
            given = [(here + 2 * handle) / 3, (end + 2 * handle) / 3, end]
        else:
            given = _arc(here, origin + complex(*numbers[5:]), *numbers[:5])
            added = "C" * (len(given) // 3) or "L"
        operators.append(added)
        points += given
        here, last = given[-1] if given else here, kind
    return Trace("".join(operators), tuple([(point.real, point.imag) for point in points]))


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    data, at, letter = data.rstrip(" ,\t\r\n"), 0, "z"
    while at < len(data):
        if found := _LETTER.match(data, at):
            letter, at = found[1], found.end()
        elif letter in "zZ":
            raise ValueError(data)
        numbers = []
        for kind in _ARGUMENTS[letter.upper()]:
            if not (found := _ARGUMENT[kind].match(data, at)):
                raise ValueError(data)
            numbers.append(float(found[1]))
            at = found.end()
        yield letter, numbers
        letter = {"M": "L", "m": "l"}.get(letter, letter)


def _arc(start: complex, end: complex, *shape: float) -> list[complex]:
    """Give the points of curves along an arc, or only its end if it is straight."""
    rx, ry, turn, is_large, is_clockwise = shape
    rx, ry, tilt = abs(rx), abs(ry), cmath.rect(1, math.radians(turn))
    if min(rx, ry, abs(end - start)) < 1e-9:
        return [end]
    # Work on the unit circle, with the middle of the chord at 0.
    half = (start - end) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    excess = max(1.0, abs(half))
    rx, ry, half = rx * excess, ry * excess, half / excess
    side = 1 if is_large == is_clockwise else -1
    center = side * 1j * half * math.sqrt(max(0, 1 / abs(half) ** 2 - 1))
    spoke = half - center
    sweep = cmath.phase((-half - center) / spoke) % math.tau - (0 if is_clockwise else math.tau)
    count = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 1e-6))
    step, reach = cmath.rect(1, sweep / count), 4j / 3 * math.tan(sweep / count / 4)
    points: list[complex] = []
    for _ in range(count):
        points += (spoke * (1 + reach), spoke * step * (1 - reach), spoke * step)
        spoke *= step
    on_circle = (center + point for point in points[:-1])
    middle = (start + end) / 2
    return [*(middle + complex(p.real * rx, p.imag * ry) * tilt for p in on_circle), end]


def rounded_box(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Trace:
    """Trace a rectangle. With large enough radii, it is an ellipse."""
    if width <= 0 or height <= 0:
        return Trace("", ())
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if rx <= 0 or ry <= 0:
        return Trace("MLLLZ", ((x, y), (x + width, y), (x + width, y + height), (x, y + height)))
    across, down, arc = width - 2 * rx, height - 2 * ry, f"a{rx} {ry} 0 0 1"
    return read_path(
        f"M{x + rx} {y}h{across}{arc} {rx} {ry}v{down}{arc} {-rx} {ry}"
        f"h{-across}{arc} {-rx} {-ry}v{-down}{arc} {rx} {-ry}z"
    )


@cache
def _curve_weights(steps: int) -> list[tuple[float, float, float, float]]:
    shares = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


def polylines(trace: Trace, steps: int = 5) -> list[list[Point]]:
    """Follow each part of a path in so many straight steps to a curve."""
    lines: list[list[Point]] = []
    at = 0
    for operator in trace.operators:
        if operator == "M":
            lines.append([trace.points[at]])
        elif operator == "C":
            (x0, y0), (x1, y1), (x2, y2), (x3, y3) = trace.points[at - 1 : at + 3]
            lines[-1] += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _curve_weights(steps)
            ]
        else:
            lines[-1].append(trace.points[at] if operator == "L" else lines[-1][0])
        at += POINTS_TAKEN[operator]
    return [line for line in lines if len(line) > 1]


def dashed(trace: Trace, pattern: tuple[float, ...]) -> Trace:
    """Cut a path into its dashes. `pattern` gives the lengths of dashes and gaps in turn."""
    operators: list[str] = []
    points: list[Point] = []
    for line in polylines(trace, 16):
        lengths = cycle(max(length, _SHORTEST_DASH) for length in pattern)
        left, is_drawing = next(lengths), True
        operators.append("M")
        points.append(line[0])
        for (x, y), end in pairwise(line):
            while (distance := math.dist((x, y), end)) > left:
                x, y = x + (end[0] - x) * left / distance, y + (end[1] - y) * left / distance
                operators.append("L" if is_drawing else "M")
                points.append((x, y))
                left, is_drawing = next(lengths), not is_drawing
            left -= distance
            if is_drawing:
                operators.append("L")
                points.append(end)
    return Trace("".join(operators), tuple(points))


def thickness(trace: Trace) -> float:
    """Estimate how wide a filled path is on average, taking parts inside the largest as holes."""
    loops = [[*line, line[0]] for line in polylines(trace)]
    rim = sum(math.dist(*ends) for loop in loops for ends in pairwise(loop))
    if not rim:
        return 0
    sizes = [abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(it))) / 2 for it in loops]
    areas = [Area.holding(loop) for loop in loops]
    outer = areas[sizes.index(max(sizes))]
    is_hole = [area is not outer and outer.holds(area) for area in areas]
    filled = sum(-size if hole else size for size, hole in zip(sizes, is_hole, strict=True))
    return 2 * abs(filled) / rim


def area_of(lines: list[list[Point]]) -> Area:
    return Area.holding(point for line in lines for point in line)

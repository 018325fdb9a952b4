"""SVG's numbers and transforms."""

import math
import re
from collections.abc import Iterable

from assets.anchors import Point

Matrix = tuple[float, float, float, float, float, float]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_STEP = re.compile(r"[\s,]*([a-zA-Z]+)\s*\(([^()]*)\)")


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(text)]


def times(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    across, down = a * k + c * m + e, b * k + d * m + f
    return a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, across, down


def moved(matrix: Matrix, points: Iterable[Point]) -> tuple[Point, ...]:
    a, b, c, d, e, f = matrix
    return tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in points])


def zoom_of(matrix: Matrix) -> float:
    a, b, c, d, _, _ = matrix
    return math.sqrt(abs(a * d - b * c))


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


def read_transform(text: str) -> Matrix:
    """Raises ValueError for what isn't a transform."""
    matrix, at = IDENTITY, 0
    while step := _STEP.match(text, at):
        matrix, at = times(matrix, _step(step[1], numbers_in(step[2]))), step.end()
    if text[at:].strip() not in ("", "none"):
        raise ValueError(text)
    return matrix


def _step(kind: str, numbers: list[float]) -> Matrix:
    match kind, numbers:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x]:
            return 1, 0, 0, 1, x, 0
        case "translate", [x, y]:
            return 1, 0, 0, 1, x, y
        case "scale", [_] | [_, _]:
            return numbers[0], 0, 0, numbers[-1], 0, 0
        case "rotate", [turn]:
            sin, cos = math.sin(math.radians(turn)), math.cos(math.radians(turn))
            return cos, sin, -sin, cos, 0, 0
        case "rotate", [turn, x, y]:
            return times(times((1, 0, 0, 1, x, y), _step(kind, [turn])), (1, 0, 0, 1, -x, -y))
        case "skewX", [turn]:
            return 1, 0, math.tan(math.radians(turn)), 1, 0, 0
        case "skewY", [turn]:
            return 1, math.tan(math.radians(turn)), 0, 1, 0, 0
    raise ValueError(kind)

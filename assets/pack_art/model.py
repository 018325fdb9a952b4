"""What is kept of a picture. Nothing of the file's own text is, so none reaches a renderer."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from assets.anchors import Point

SILHOUETTE_SIDE = 64


class Remark(NamedTuple):
    line: int
    message: str
    is_fatal: bool = False


class Refusal(Exception):
    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def holding(cls, points: Iterable[Point]) -> "Area":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def grown(self, by: float) -> "Area":
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: "Area") -> bool:
        return Area.holding((*self.corners, *other.corners)) == self

    def meets(self, other: "Area") -> bool:
        is_level = self.top <= other.bottom and other.top <= self.bottom
        return is_level and self.left <= other.right and other.left <= self.right


class Trace(NamedTuple):
    """A path: M and L take a point each, C takes three, and Z none."""

    operators: str
    points: tuple[Point, ...]


class Shape(NamedTuple):
    trace: Trace
    fill: str | None
    stroke: str | None = None
    width: float = 0
    fill_opacity: float = 1
    stroke_opacity: float = 1
    dashes: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"
    is_even_odd: bool = False


@dataclass(frozen=True, eq=False)
class Layer:
    """Shapes or pixels, and the area that they cover."""

    area: Area
    shapes: tuple[Shape, ...] = ()
    png: bytes = field(default=b"", repr=False)


@dataclass(frozen=True, eq=False)
class Source:
    """A picture in its own units, before it is sized for a role."""

    page: Layer  # all of it
    subject: Layer  # without paper or margins
    silhouette: bytes  # of the subject, stretched over a square
    points: dict[str, Point] = field(default_factory=dict)  # its anchors and pin, if it says
    role: str = ""
    slot: str = ""
    scale: float = 1
    is_behind: bool = False
    remarks: tuple[Remark, ...] = ()


class Admitted(NamedTuple):
    path: Path
    digest: bytes
    source: Source
    role: str

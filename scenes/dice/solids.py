"""The shapes of the dice, and which number each shows. Lengths are d6 edges."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from msgspec import Struct
from pygame import Vector3

EPSILON = 1e-6
UP = Vector3(0, 0, 1)
CUBE_SIDES = 6
GOLDEN = (1 + math.sqrt(5)) / 2
# Middle-to-corner distance by number of sides. A mixed set looks matched, and any three fit a
# tray of 4 by 3 edges.
RADII = {4: 0.837, 6: math.sqrt(3) / 2, 8: 0.86, 10: 0.8, 12: 0.79, 20: 0.804}


class Rotation(Struct, frozen=True):
    """An orientation, held as the directions the three axes end up in."""

    x: Vector3
    y: Vector3
    z: Vector3

    @staticmethod
    def facing(z: Vector3, toward_y: Vector3) -> Rotation:
        """Send the z axis along the unit vector `z` and y toward `toward_y`."""
        x = toward_y.cross(z).normalize()
        return Rotation(x, z.cross(x), z)

    def apply(self, point: Vector3) -> Vector3:
        """Rotate a point."""
        return self.x * point.x + self.y * point.y + self.z * point.z

    def undo(self, point: Vector3) -> Vector3:
        """Rotate a point the opposite way."""
        return Vector3(self.x.dot(point), self.y.dot(point), self.z.dot(point))

    def heights(self) -> Vector3:
        """Give `undo(UP)` quickly: a point's height, once rotated, is its dot product with this."""
        return Vector3(self.x.z, self.y.z, self.z.z)

    def inverse(self) -> Rotation:
        """Return the opposite rotation."""
        return Rotation(*map(Vector3, zip(self.x, self.y, self.z, strict=True)))

    def after(self, first: Rotation) -> Rotation:
        """Combine two rotations: `first`, then this one."""
        return Rotation(self.apply(first.x), self.apply(first.y), self.apply(first.z))

    def turned(self, turn: Vector3) -> Rotation:
        """Turn about `turn` by its length in radians."""
        angle = turn.length()
        if angle < EPSILON:
            return self
        axis = turn / angle
        return Rotation(
            self.x.rotate_rad(angle, axis),
            self.y.rotate_rad(angle, axis),
            self.z.rotate_rad(angle, axis),
        )


@dataclass(frozen=True, slots=True)
class Face:
    """One side of a solid. Corners run counterclockwise from the farthest."""

    normal: Vector3
    middle: Vector3
    corners: tuple[Vector3, ...]

    def frames(self) -> list[Rotation]:
        """List the ways to hold this face that look alike (a d10's kite has one)."""
        spokes = [corner - self.middle for corner in self.corners]
        return [
            Rotation.facing(self.normal, spoke)
            for spoke in spokes
            if spoke.length() > spokes[0].length() - EPSILON
        ]


@dataclass(frozen=True, eq=False, slots=True)
class Solid:
    """The shape of a die. `faces[n - 1]` stands for the number n."""

    corners: tuple[Vector3, ...]
    faces: tuple[Face, ...]
    radius: float
    rest_height: float
    footprint: float  # radius of the circle it covers at rest

    @property
    def is_cube(self) -> bool:
        """A d6 has pips, and looks straight when an edge is level."""
        return self is solid(CUBE_SIDES)

    @property
    def is_read_at_corner(self) -> bool:
        """A d4 has no top face: its top corner names the face it lies on."""
        return len(self.faces) == len(self.corners)

    def lowest_face(self, rotation: Rotation) -> Face:
        """Find the face that points most nearly at the floor."""
        height_of = rotation.heights().dot
        heights = [height_of(face.normal) for face in self.faces]
        return self.faces[heights.index(min(heights))]

    def number_shown(self, rotation: Rotation) -> int:
        """Read the die as a player would."""
        below = self.faces.index(self.lowest_face(rotation))
        return below + 1 if self.is_read_at_corner else len(self.faces) - below


@cache
def solid(sides: int) -> Solid:
    """Build the d4, d6, d8, d10, d12 or d20."""
    if sides not in RADII:
        raise ValueError(f"There is no die with {sides} sides.")
    points = _corner_points(sides)
    scale = RADII[sides] / max(point.length() for point in points)
    corners = tuple(point * scale for point in points)
    faces = _in_number_order([_face(n, corners) for n in _face_normals(corners)])
    footprint = max(corner.cross(faces[0].normal).length() for corner in corners)
    rest_height = faces[0].normal.dot(faces[0].middle)
    return Solid(corners, faces, RADII[sides], rest_height, footprint)


def _corner_points(sides: int) -> list[Vector3]:
    cube = [Vector3(point) for point in product((1, -1), repeat=3)]
    return {
        4: [point for point in cube if point.x * point.y * point.z > 0],
        6: cube,
        8: _signs_and_cycles(0, 1),
        10: _d10_points(),
        12: cube + _signs_and_cycles(1 / GOLDEN, GOLDEN),
        20: _signs_and_cycles(1, GOLDEN),
    }[sides]


def _signs_and_cycles(a: float, b: float) -> list[Vector3]:
    points = sorted({(0, y, z) for y in (a, -a) for z in (b, -b)})
    return [Vector3(p[shift:] + p[:shift]) for p in points for shift in range(3)]


def _d10_points() -> list[Vector3]:
    angle = math.tau / 10
    zigzag = (1 - math.cos(angle)) / (1 + math.cos(angle))  # keeps the kites flat
    belt = [Vector3(1, 0, zigzag * (-1) ** i).rotate_z_rad(i * angle) for i in range(10)]
    return [UP, -UP, *belt]


def _face_normals(corners: Sequence[Vector3]) -> list[Vector3]:
    """Find every plane through three corners that has no corner outside it."""
    normals: list[Vector3] = []
    for a, b, c in combinations(corners, 3):
        normal = (b - a).cross(c - a).normalize()
        if normal.dot(a) < 0:
            normal = -normal
        limit = normal.dot(a) + EPSILON
        if normal not in normals and all(normal.dot(p) < limit for p in corners):
            normals.append(normal)
    return normals


def _face(normal: Vector3, corners: Sequence[Vector3]) -> Face:
    limit = max(normal.dot(corner) for corner in corners) - EPSILON
    own = [corner for corner in corners if normal.dot(corner) > limit]
    middle = sum(own, Vector3()) / len(own)
    frame = Rotation.facing(normal, max(own, key=middle.distance_to) - middle)

    def bearing(corner: Vector3) -> float:
        spoke = frame.undo(corner - middle)
        return (math.atan2(-spoke.x, spoke.y) + EPSILON) % math.tau

    return Face(normal, middle, tuple(sorted(own, key=bearing)))


def _in_number_order(faces: list[Face]) -> tuple[Face, ...]:
    """Order faces so that opposite numbers add up to the sides plus one."""
    low: list[Face] = []
    high: list[Face] = []
    while faces:
        face = faces.pop()
        opposite = min(faces, key=lambda other: other.normal.dot(face.normal))
        faces.remove(opposite)
        if len(low) % 2:  # mix low and high numbers over the die
            face, opposite = opposite, face
        low.append(face)
        high.append(opposite)
    return (*low, *reversed(high))

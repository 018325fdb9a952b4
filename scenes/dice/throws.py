"""A recorded throw, and dice laid out without one.

Lengths are d6 edges, times are seconds. The origin is the middle of the tray's
floor: x runs right, y away from the player, z up.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from pygame import Vector2, Vector3

from scenes.dice.relabeling import symmetry_showing
from scenes.dice.slots import slots_in_rows
from scenes.dice.solids import Rotation, Solid, solid

STEPS_PER_SECOND = 120
STEP = 1 / STEPS_PER_SECOND


@dataclass(frozen=True, slots=True)
class Die:
    """What the rules rolled on one die."""

    sides: int
    number: int


@dataclass(frozen=True, slots=True)
class Tray:
    """The inside of the tray. Three dice need 4 by 3 edges, and twelve 8 by 6."""

    width: float = 14.0
    depth: float = 9.0

    @property
    def floor(self) -> Vector2:
        return Vector2(self.width, self.depth)


class Pose(Struct, frozen=True, eq=False):
    """Where a die is. A resting die keeps the same Pose object, step after step."""

    position: Vector3
    rotation: Rotation


@dataclass(frozen=True, order=True, slots=True)
class Knock:
    """An impact to play a sound for: on the floor, or else on a wall or a die."""

    seconds: float
    speed: float
    is_on_floor: bool


@dataclass(frozen=True, slots=True)
class Throw:
    """A recording: each die's solid and one pose per step, and the knocks in order."""

    solids: list[Solid]
    tracks: list[list[Pose]]
    knocks: list[Knock] = field(default_factory=list)

    @property
    def seconds(self) -> float:
        """How long the dice move."""
        return (len(self.tracks[0]) - 1) * STEP

    def poses_at(self, seconds: float) -> list[Pose]:
        """Look up each die's pose; past the end, the dice stay where they lie."""
        step = round(max(0, min(seconds, self.seconds)) * STEPS_PER_SECOND)
        return [track[step] for track in self.tracks]


@dataclass(frozen=True, slots=True)
class Flick:
    """How the dice leave the hand. The default is a click: any direction."""

    velocity: Vector2 = field(default_factory=Vector2)
    start: Vector2 | None = None  # None starts at the wall behind the throw


def lay_out_dice(dice: Sequence[Die], tray: Tray) -> Throw:
    """Show `dice` without motion: for reduced motion, or a game just loaded."""
    solids = solids_for(dice)
    slots = slots_in_rows(solids, tray.floor)
    tracks = [
        [_lying_at(slot, shape, die.number)]
        for die, slot, shape in zip(dice, slots, solids, strict=True)
    ]
    return Throw(solids, tracks)


def solids_for(dice: Sequence[Die]) -> list[Solid]:
    """Look up the dice's shapes, refusing a roll that no dice could show."""
    if not dice:
        raise ValueError("A throw needs at least one die.")
    for die in dice:
        if not 1 <= die.number <= die.sides:
            raise ValueError(f"A d{die.sides} cannot show {die.number}.")
    return [solid(die.sides) for die in dice]


def _lying_at(slot: Vector2, shape: Solid, number: int) -> Pose:
    face = shape.faces[0]
    normal = -face.normal if shape.is_read_at_corner else face.normal
    upright = face.corners[0] - (face.corners[1] if shape.is_cube else face.middle)
    rotation = Rotation.facing(normal, upright).inverse()
    symmetry = symmetry_showing(number, shape, rotation)
    return Pose(Vector3(slot.x, slot.y, shape.rest_height), rotation.after(symmetry))

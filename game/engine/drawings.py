"""Drawings are vectors in card coordinates, so one is crisp on a card, a standee and paper.

Card coordinates are those of a figure's picture, 200 by 240 with y down, and `CANVAS`
reaches past the figure on three sides.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

CANVAS = (-70, -40, 340, 280)  # left, top, width, height

Brush = Literal["pencil", "marker", "crayon", "shape", "rainbow", "glitter"]
Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Width = Annotated[float, Meta(gt=0, le=100)]
Point = tuple[float, float]


class Sticker(Struct, frozen=True, tag="sticker", omit_defaults=True):
    """A picture with its middle at x, y: mirrored, then scaled, then turned clockwise."""

    art: str
    x: Coordinate
    y: Coordinate
    scale: Annotated[float, Meta(gt=0, le=10)] = 1.0
    turn: float = 0.0  # degrees
    is_flipped: bool = False
    is_behind: bool = False


class Bite(Struct, frozen=True, array_like=True):
    """A straight rub of the eraser, with round ends."""

    start: tuple[Coordinate, Coordinate]
    end: tuple[Coordinate, Coordinate]
    width: Width


class Stroke(Struct, frozen=True, tag="stroke", omit_defaults=True, cache_hash=True):
    """One line of a pen. Erasing cuts strokes, so there is no eraser among the brushes."""

    brush: Brush
    color: Annotated[str, Meta(pattern="^#[0-9a-f]{6}$")]
    width: Width
    points: Annotated[tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1)]
    # How much line came before, so that a rainbow or glitter is unchanged by a cut.
    lead: Annotated[float, Meta(ge=0, le=1e9)] = 0.0
    bites: tuple[Bite, ...] = ()  # what was erased from a filled shape, which can't be cut in two


Mark = Stroke | Sticker


class Drawing(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    marks: tuple[Mark, ...] = ()  # lowest first
    gear: tuple[Sticker, ...] = ()  # where gear was moved to, matched to what is worn by `art`
    notes: tuple[tuple[str, str], ...] = ()  # on a map: a region's id, and what is written there


def hero_subject(seat: int) -> str:
    """Name a hero as something to draw on."""
    return f"hero:{seat}"


def arrival_subject(seat: int) -> str:
    """Name the drawing that a hero from the album arrived with."""
    return f"arrival:{seat}"

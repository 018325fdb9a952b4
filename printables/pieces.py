"""Things to print. A piece knows its size and its face, but not its place on a sheet."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.looks import Look
from printables.figures import draw_standing
from printables.geometry import Box, Segment
from printables.paragraphs import HEADING, LABEL, SMALLEST_SIZE
from printables.pen import CENTER, Pen

# The room on a sheet, which is the same on A4 and Letter.
WIDTH, HEIGHT = 190.0, 240.0

STANDEE_WIDTH, _STANDEE_FACE, _STANDEE_FOOT = WIDTH / 8, 30.0, 10.0

Drawer = Callable[[Pen, Box], None]


@dataclass(frozen=True)
class Piece:
    """A rectangle to cut out. Its own cuts and folds are measured from its top left.

    One that is larger than a sheet is tiled. `seams` are the x and the y where it is best joined.
    """

    name: str
    width: float
    height: float
    draw: Drawer
    cuts: tuple[Segment, ...] = ()
    folds: tuple[Segment, ...] = ()
    seams: tuple[tuple[float, ...], tuple[float, ...]] = ((), ())


@dataclass(frozen=True)
class Page:
    """A whole page to read, not to cut."""

    title: str
    draw: Drawer
    bookmarks: tuple[str, ...] = ()


def fold_over(
    name: str, width: float, height: float, front: Drawer, back: Drawer, foot: float = 0
) -> Piece:
    """Join two faces at their tops, so both are upright once folded.

    The last `foot` millimeters of each face fold out for it to stand on.
    """

    def draw(pen: Pen, box: Box) -> None:
        face = Box(0, 0, width, height)
        with pen.at((box.x, box.y + height)):
            front(pen, face)
        with pen.at((box.right, box.y + height), turn=180):
            back(pen, face)

    creases = (foot, height, 2 * height - foot) if foot else (height,)
    return Piece(name, width, 2 * height, draw, folds=tuple(((0, y), (width, y)) for y in creases))


def counter_face(name: str, art: str) -> Drawer:
    def draw(pen: Pen, box: Box) -> None:
        label, picture = box.inset(1, 1.5).split_bottom(3.6, 0.6)
        pen.art(art, picture)
        pen.write(name, label, LABEL, CENTER)

    return draw


def counter(name: str, art: str) -> Piece:
    return Piece(name, STANDEE_WIDTH, STANDEE_WIDTH, counter_face(name, art))


def marker(name: str, art: str, side: float, margin: float = 1) -> Piece:
    """Make a square too small for words."""
    return Piece(name, side, side, lambda pen, box: pen.art(art, box.inset(margin)))


def standee(name: str, look: Look, color: str, tint: str, largest_scale: float = 0.125) -> Piece:
    def face(pen: Pen, box: Box) -> None:
        foot, body = box.split_bottom(_STANDEE_FOOT)
        pen.box(body.inset(1), tint, radius=2, bare="drop")
        draw_standing(pen, look, body.inset(1.2, 1.8), largest_scale)
        pen.box(foot, color, bare="drop")
        pen.write(name, foot.inset(1), HEADING.sized(SMALLEST_SIZE + 1), CENTER)

    height = _STANDEE_FACE + _STANDEE_FOOT
    return fold_over(name, STANDEE_WIDTH, height, face, face, _STANDEE_FOOT)

"""Small drawings that the boards and cards share."""

from collections.abc import Sequence

from game.sleeping_gods.cast import Weapon
from printables.geometry import Box
from printables.palette import FAINT, INK, WHITE
from printables.paragraphs import HEADING, LABEL, NOTE, Span, Style
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Drawer, Piece
from printables.sleeping_gods.wording import paper
from printables.storybook_pages import draw_small_tick

TOKEN = WIDTH / 12


def sideways(name: str, draw: Drawer) -> Piece:
    """Fill a sheet with a board that is wider than it is tall."""

    def turned(pen: Pen, box: Box) -> None:
        with pen.at((box.right, box.y), turn=90):
            draw(pen, Box(0, 0, box.height, box.width))

    return Piece(name, WIDTH, HEIGHT, turned)


def draw_space(pen: Pen, box: Box, art: str, *, is_filled: bool = False) -> None:
    """Draw a place for a token, with a small reminder of which one."""
    space = Box.around(box.middle, min(box.width, box.height, TOKEN))
    pen.box(space, WHITE, INK if is_filled else FAINT, 2.5, width=0.35)
    if is_filled:
        pen.art(art, space.inset(1))
    else:
        pen.art(art, Box.around(space.middle, space.width * 0.4), finish="lineart")


def draw_pill(pen: Pen, box: Box, text: str, style: Style = HEADING, fill: str = WHITE) -> None:
    """Write on a label that is no wider than its words need."""
    width = min(box.width, Span(text, style).width + 4)
    pill = Box.around(box.middle, width, box.height)
    pen.box(pill, fill, INK, min(pill.height, pill.width) / 2, width=0.3)
    pen.write(text, pill.inset(1, 0.3), style, CENTER)


def draw_counts(pen: Pen, box: Box, counts: Sequence[tuple[str, int]], size: float = 13) -> None:
    """Draw a row of icons, each with a number beside it."""
    for place, (art, count) in zip(box.columns(len(counts)), counts, strict=True):
        side = min(place.height, place.width * 0.55)
        pair = Box.around(place.middle, min(place.width, 2 * side), place.height)
        icon, number = pair.split_left(side, 0.6)
        pen.art(art, icon)
        pen.write(str(count), number, HEADING.sized(size))


def draw_weapon(pen: Pen, box: Box, weapon: Weapon) -> None:
    stats = Weapon.__struct_fields__
    labels, icons = box.split_bottom(3.6)
    draw_counts(pen, icons, [(f"gods/{it}", getattr(weapon, it)) for it in stats])
    for place, stat in zip(labels.columns(len(stats)), stats, strict=True):
        pen.write(paper(f"card.{stat}"), place, NOTE, CENTER)


def draw_ticked(pen: Pen, box: Box, text: str, is_ticked: bool, style: Style = LABEL) -> None:
    tick, label = box.split_left(3.8, 1.5)
    draw_small_tick(pen, Box.around(tick.middle, 3.8), is_ticked)
    pen.write(text, label, style)

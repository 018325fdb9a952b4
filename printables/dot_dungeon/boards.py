"""What the maps share: name plates, the party's flag, and growing past one page."""

from game.dot_dungeon.atlas import map_number, places
from printables.dot_dungeon.contents import numbers, opening
from printables.dot_dungeon.wording import paper
from printables.geometry import SLACK, Box, Point
from printables.palette import INK, WHITE, YELLOW
from printables.paragraphs import HEADING, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Drawer, Page, Piece

Seams = tuple[tuple[float, ...], tuple[float, ...]]


def board(
    title: str, width: float, height: float, draw: Drawer, seams: Seams = ((), ())
) -> Page | Piece:
    """A map too large for a page is cut out in parts to glue, so a standee always fits."""
    if width <= WIDTH + SLACK and height <= HEIGHT + SLACK:
        return Page(title, draw)
    return Piece(title, max(width, WIDTH), max(height, HEIGHT), draw, seams=seams)


def draw_plate(pen: Pen, box: Box, place_id: str) -> None:
    """Name a place, with its entries in the host's book."""
    pen.box(box, WHITE, INK, 2, width=0.3)
    entries, title = box.inset(1, 0.6).split_bottom(3.6)
    place = places()[place_id]
    pen.write(place.title, title, HEADING.sized(10), CENTER)
    key = "map.entries" if place.first else "map.entry"
    words = paper(key, first=opening(place_id), later=numbers()[place_id])
    pen.write(words, entries, NOTE, CENTER)


def draw_number(pen: Pen, middle: Point, place_id: str) -> None:
    if number := map_number(place_id):
        pen.disc(middle, 3.8, WHITE, INK)
        pen.write(number, Box.around(middle, 7), HEADING, CENTER)


def draw_pin(pen: Pen, middle: Point, art: str, size: float = 9) -> None:
    pen.disc(middle, size / 2, YELLOW if art == "dot/party-flag" else WHITE, INK)
    pen.art(art, Box.around(middle, size * 0.7))


def draw_key(pen: Pen, box: Box, keys: dict[str, str], *, has_flag: bool) -> None:
    """Explain the pins, given each one's picture by its words."""
    keys = keys | {"start": "dot/party-flag"} if has_flag else keys
    for place, (words, art) in zip(box.columns(len(keys), 2), keys.items(), strict=True):
        pin, label = place.split_left(9, 1.5)
        draw_pin(pen, pin.middle, art)
        pen.write(paper(f"map.key.{words}"), label, NOTE.colored(INK))

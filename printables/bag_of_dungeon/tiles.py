"""The dungeon's tiles. All are one size, so fingers in a bag can't tell them apart."""

from functools import partial

from game.bag_of_dungeon.postal_layout import EXTRA_TILES, postal_tiles
from game.bag_of_dungeon.state import MOST_PLAYERS
from game.bag_of_dungeon.tiles import Tile, bagged_tiles, new_tile, shape_of
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, WHITE
from printables.paragraphs import HEADING, LABEL, Span, Style
from printables.pen import CENTER, HAIRLINE, Pen
from printables.pictures import picture
from printables.pieces import WIDTH, Piece

TILE_SIDE = WIDTH / 4
_BORDER = 0.6  # of white, so that the cut lines show


def tiles(order: Order) -> list[Piece]:
    table = ["start-1", *bagged_tiles(), "exit"]
    starts = [f"start-{seat + 1}" for seat in range(MOST_PLAYERS)]
    postal = [*starts, *(it for players in EXTRA_TILES for it in postal_tiles(players))]
    return [
        Piece(it, TILE_SIDE, TILE_SIDE, partial(_draw, tile=new_tile(it), is_extra=it not in table))
        for it in dict.fromkeys([*table, *postal])
    ]


def _draw(pen: Pen, box: Box, tile: Tile, is_extra: bool) -> None:
    draw_tile(pen, box.inset(_BORDER), tile)
    corners = box.inset(_BORDER + 1.2)
    if tile.kind != "plain":
        name = paper(f"tile.{tile.kind}", n=tile.number)
        draw_tag(pen, corners, name, HEADING.sized(14 if tile.kind == "lair" else 10))
    if tile.kind == "exit":
        draw_tag(pen, corners.split_top(6)[0], paper("tile.lair", n=tile.number), HEADING.sized(14))
    if is_extra:
        draw_tag(pen, corners.split_top(4.5)[0], paper("tile.postal"), LABEL)


def draw_tile(pen: Pen, box: Box, tile: Tile) -> None:
    """Draw the walls, and whatever is still to be found within them."""
    shape, quarters = shape_of(tile.doors)
    walls = f"bag/tile-{shape.lower()}"
    side = picture(walls).frame.width
    placed = pen.at(box.middle, turn=90 * quarters, scale=box.width / side)
    with placed, pen.at((-side / 2, -side / 2)):
        pen.stamp(walls, "light")
    if tile.kind != "plain" and (tile.kind == "exit" or not tile.is_spent):
        with pen.at((box.x, box.y), scale=box.width / side):
            pen.stamp(f"bag/overlay-{tile.kind}")


def draw_tag(pen: Pen, box: Box, text: str, style: Style) -> None:
    """Put a label in the bottom left corner of a box."""
    width, height = Span(text, style).width + style.em / 2, 1.2 * style.em
    tag = Box(box.x, box.bottom - height, width, height)
    pen.box(tag, WHITE, INK, height / 4, width=HAIRLINE)
    pen.write(text, tag, style, CENTER)

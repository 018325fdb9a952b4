"""The tutorial's rooms and doors, turned sideways to fill a page."""

from game.dot_dungeon.atlas import region
from printables.dot_dungeon.boards import board, draw_key, draw_number, draw_pin, draw_plate
from printables.dot_dungeon.saved import flagged_place
from printables.dot_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, LILAC, WHITE
from printables.pen import Pen
from printables.pieces import Page, Piece

_ACROSS, _DOWN, _TILE, _PLATE = 47.5, 58.0, 38.0, 9.5
_KEY, _HALL = 13.0, 11.0
_KEYS = {"shut": "props/lock", "checkpoint": "dot/checkpoint"}


def tutorial_map(order: Order) -> list[Page | Piece]:
    rooms, here = region("tutorial").places, flagged_place(order, "tutorial")
    span = Box.holding(it.cell for it in rooms.values())
    width, height = (span.width + 1) * _ACROSS, (span.height + 1) * _DOWN

    def draw(pen: Pen, box: Box) -> None:
        with pen.at((box.right, box.y), turn=90):
            key, floor = Box(0, 0, box.height, box.width).split_bottom(_KEY, 1)
            pen.box(floor, LILAC, radius=4)
            corner = Box.around(floor.middle, width, height)
            tiles = {
                room: Box.around(
                    (
                        corner.x + (it.cell[0] - span.x + 0.5) * _ACROSS,
                        corner.y + (it.cell[1] - span.y + 0.5) * _DOWN - _PLATE / 3,
                    ),
                    _TILE,
                )
                for room, it in rooms.items()
            }
            _draw_rooms(pen, tiles, here)
            draw_key(pen, key, _KEYS, has_flag=bool(here))

    seams = (
        tuple(_KEY + 1 + _DOWN * n for n in range(1, int(span.height) + 1)),
        tuple(_ACROSS * n for n in range(1, int(span.width) + 1)),
    )
    return [board(paper("part.tutorial-map"), height + _KEY + 1, width, draw, seams)]


def _draw_rooms(pen: Pen, tiles: dict[str, Box], here: str) -> None:
    rooms = region("tutorial").places
    doors = [(room, other) for room, it in rooms.items() for other in it.doors]
    floor = CREAM if pen.ink == "color" else WHITE
    for room, other in doors:
        pen.line(tiles[room].middle, tiles[other].middle, INK, _HALL + 1)
        pen.line(tiles[room].middle, tiles[other].middle, floor, _HALL)
    for room, tile in tiles.items():
        pen.art(rooms[room].tile or "dot/plan-unknown", tile)
        draw_plate(pen, Box(tile.x - 2.5, tile.bottom - 3, _TILE + 5, _PLATE), room)
        draw_number(pen, (tile.x + 2.5, tile.y + 2.5), room)
        if rooms[room].checkpoint:
            draw_pin(pen, (tile.right - 2.5, tile.y + 2.5), "dot/checkpoint")
        if room == here:
            draw_pin(pen, (tile.right - 5, tile.bottom - 10), "dot/party-flag", 11)
    for room, other in doors:
        if rooms[other].needs:
            x, y = Box.holding((tiles[room].middle, tiles[other].middle)).middle
            is_level = rooms[room].cell[1] == rooms[other].cell[1]
            draw_pin(pen, (x, y if is_level else y + _PLATE / 3), "props/lock", 8)

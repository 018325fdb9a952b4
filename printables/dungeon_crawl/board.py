"""A scenario's board in one-inch squares, without its traps, monsters or secret doors."""

import math
from functools import partial

from game.dungeon_crawl.map_reading import FURNITURE
from game.dungeon_crawl.scenario import Scenario
from game.engine.requests import Cell
from game.engine.squares import distances, exits_among, neighbors
from printables.geometry import INCH, Box
from printables.palette import INK, LILAC, QUIET, YELLOW
from printables.paragraphs import HEADING, LABEL
from printables.pen import CENTER, Pen
from printables.pictures import picture
from printables.pieces import Piece

# The outer wall is only a rim with the coordinates, so that 7 by 9 squares fit on a sheet.
RIM = 5.4
_WALL_LINE = 0.9
_CRACKED_ONE_IN = 7
_TORCH_SPACING = 4


def board(scenario: Scenario) -> Piece:
    across, down = (
        tuple(RIM + INCH * n for n in range(squares - 1))
        for squares in (scenario.width, scenario.height)
    )
    draw = partial(_draw, scenario=scenario)
    seams = across[1:-1], down[1:-1]
    return Piece(scenario.title, across[-1] + RIM, down[-1] + RIM, draw, seams=seams)


def _square(cell: Cell, size: tuple[int, int] = (1, 1)) -> Box:
    (x, y), (width, height) = cell, size
    return Box(RIM + (x - 1) * INCH, RIM + (y - 1) * INCH, width * INCH, height * INCH)


def _draw(pen: Pen, box: Box, scenario: Scenario) -> None:
    doors = [cell for cell in scenario.doors if cell not in scenario.secret_doors]
    floor = dict.fromkeys([*scenario.floor, *doors])
    # A name would give away a room that only a secret door leads to.
    in_plain_sight = distances(exits_among(floor), scenario.stairs)
    rooms = {_name_square(scenario, letter): room for letter, room in scenario.rooms.items()}
    names = {cell: room.title for cell, room in rooms.items() if cell in in_plain_sight}
    _draw_rim(pen, box, scenario)
    for y in range(1, scenario.height - 1):
        for x in range(1, scenario.width - 1):
            if (x, y) in floor:
                _draw_floor(pen, (x, y), has_name=(x, y) in names)
            else:
                _draw_wall(pen, (x, y), faces_room=(x, y + 1) in scenario.floor)
    for cell in floor:
        for near, edge in zip(neighbors(cell), _square(cell).edges, strict=True):
            if near not in floor:
                pen.box(Box.holding(edge).inset(-_WALL_LINE / 2), INK, bare="keep")
    for cell in doors:
        _lay(pen, "crawl/door-closed", _square(cell))
    _lay(pen, "crawl/stairs", _square(scenario.stairs))
    for piece in scenario.furniture:
        pen.art(scenario.picture_of_furniture(piece), _square(piece.at, piece.size).inset(1))
    for cell, name in names.items():
        pen.write(name, _square(cell).inset(1.8), HEADING.sized(11).colored(QUIET), CENTER)


def _draw_rim(pen: Pen, box: Box, scenario: Scenario) -> None:
    pen.box(box, LILAC, bare="drop")
    for x in range(1, scenario.width - 1):
        for top in (0, box.bottom - RIM):
            pen.write(str(x), _square((x, 1))._replace(y=top, height=RIM), LABEL.sized(10), CENTER)
    for y in range(1, scenario.height - 1):
        for left in (0, box.right - RIM):
            pen.write(str(y), _square((1, y))._replace(x=left, width=RIM), LABEL.sized(10), CENTER)


def _draw_floor(pen: Pen, cell: Cell, has_name: bool) -> None:
    if pen.ink == "color":
        is_cracked = not has_name and (3 * cell[0] + cell[1] ** 2) % _CRACKED_ONE_IN == 0
        _lay(pen, "crawl/floor-cracked" if is_cracked else "crawl/floor", _square(cell))
    else:  # as line art, a flagstone would be as busy as a wall
        pen.box(_square(cell), None, QUIET, width=0.3)


def _draw_wall(pen: Pen, cell: Cell, faces_room: bool) -> None:
    square = _square(cell)
    _lay(pen, "crawl/wall", square, "pale")
    if faces_room and cell[0] % _TORCH_SPACING == 2:
        pen.disc((square.middle[0], square.middle[1] - 3), 7.5, YELLOW, bare="drop")
        pen.art("props/torch", square.inset(3.5))


def _lay(pen: Pen, art: str, square: Box, finish: str = "color") -> None:
    with pen.at((square.x, square.y), scale=square.width / picture(art).frame.width):
        pen.stamp(art, finish)


def _name_square(scenario: Scenario, letter: str) -> Cell:
    """Find the bare square nearest the middle of a room, whatever may be hidden on it."""
    room = [cell for cell, owner in scenario.floor.items() if owner == letter]
    middle = Box.holding(room).middle
    bare = [(x, y) for x, y in room if scenario.rows[y][x] != FURNITURE]
    return min((c for c in bare if c != scenario.stairs), key=partial(math.dist, middle))

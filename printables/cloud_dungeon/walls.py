"""Both sides of the wall, each with the spiders' chart, and the spiders themselves."""

import math
from functools import partial

from game.cloud_dungeon.content import content
from game.cloud_dungeon.pages.wall import MOST_ROUNDS, PRIZE
from game.cloud_dungeon.shapes import Wall
from game.engine.hexes import DIRECTIONS
from game.engine.looks import Look
from game.engine.requests import Cell
from printables.cloud_dungeon.wording import paper, say
from printables.geometry import Box, Point
from printables.order import Order
from printables.palette import CREAM, INK, LILAC, MINT, QUIET, STONE, WHITE, YELLOW
from printables.paragraphs import BODY, HEADING, TITLE
from printables.pen import CENTER, Bare, Pen
from printables.pieces import HEIGHT, WIDTH, Piece, standee
from printables.symbols import draw_die, draw_labeled, draw_tick_box

_SPIDER = "figures/spider"
_SIDES = ("front", "back")  # any other wall is a pack's, and its name is its title
_SPACE = 24.6  # from side to side: a standee fits on one
_LEAST_SPACE = 24.0
_AROUND_BOARD = 9, 74  # the width and height that are not spaces
_CHART_SPACE = 15
_BATTLEMENTS, _NOTCH_DEPTH = 15, 5
_ROW_PITCH = math.sqrt(3) / 2


def walls(order: Order) -> list[Piece]:
    sides = content().walls
    spider = standee(paper("wall.spider"), Look(_SPIDER), STONE, LILAC)
    return [spider] * max(len(wall.webs) for wall in sides.values()) + [
        Piece(_title(side), *_size(wall), partial(_draw, side=side)) for side, wall in sides.items()
    ]


def _places(wall: Wall) -> dict[Cell, Point]:
    """Find each space's middle, measured in spaces."""
    return {(c, r): (c + r % 2 / 2, -r * _ROW_PITCH) for c, r in sorted(wall.cells)}


def _size(wall: Wall) -> tuple[float, float]:
    """Take one sheet, or more for a wall whose spaces would be too small to stand on."""
    spread = Box.holding(_places(wall).values())
    width = (spread.width + 1) * _LEAST_SPACE + _AROUND_BOARD[0]
    height = (spread.height + 1.15) * _LEAST_SPACE + _AROUND_BOARD[1]
    return max(WIDTH, width), max(HEIGHT, height)


def _title(side: str) -> str:
    label = say(f"wall.side.{side}.label")
    return paper("wall.title", side=label) if side in _SIDES else label


def _draw(pen: Pen, box: Box, side: str) -> None:
    heading, rest = box.inset(4).split_top(12, 1)
    below, board = rest.split_bottom(47, 2)
    prize, title = heading.split_right(72)
    pen.write(_title(side), title, TITLE)
    draw_labeled(pen, prize, "props/chest", paper("wall.prize", n=PRIZE))
    _draw_battlements(pen, board)
    _draw_board(pen, board.inset(0.5, 2), content().walls[side])
    chart, notes = below._replace(width=WIDTH - 8).split_left(54, 5)
    _draw_chart(pen, chart)
    rounds, hints = notes.split_bottom(17, 1)
    heading, hints = hints.split_top(8)
    pen.write(paper("wall.chart"), heading, HEADING.sized(14))
    pen.write(paper("wall.chart-hint"), hints, BODY)
    label, boxes = rounds.split_top(6, 1)
    pen.write(paper("wall.rounds"), label, HEADING)
    for number, place in enumerate(boxes.columns(MOST_ROUNDS, 1), 1):
        draw_tick_box(pen, place, str(number))


def _draw_battlements(pen: Pen, box: Box) -> None:
    skyline = [
        (x, box.y + _NOTCH_DEPTH * (index % 2))
        for index, stone in enumerate(box.columns(_BATTLEMENTS))
        for x in (stone.x, stone.right)
    ]
    pen.polygon([*skyline, *box.corners[2:]], LILAC, bare="drop")


def _hexagon(middle: Point, across: float) -> list[Point]:
    radius = across / math.sqrt(3)
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    return [(middle[0] + radius * math.cos(a), middle[1] + radius * math.sin(a)) for a in angles]


def _draw_board(pen: Pen, box: Box, wall: Wall) -> None:
    places = _places(wall)
    spread = Box.holding(places.values())
    space = min(_SPACE, box.width / (spread.width + 1), box.height / (spread.height + 1.15))
    for cell, (x, y) in places.items():
        middle = (
            box.middle[0] + (x - spread.middle[0]) * space,
            box.middle[1] + (y - spread.middle[1]) * space,
        )
        end = {0: "start", wall.top_row: "top"}.get(cell[1])
        fill = STONE if cell in wall.gray else {"start": MINT, "top": YELLOW}.get(end or "", WHITE)
        # Gray is part of the rules, so even line art keeps it.
        bare: Bare = "keep" if cell in wall.gray else "outline"
        pen.polygon(_hexagon(middle, space - 1.2), fill, INK, bare)
        if cell in wall.webs:
            pen.art("props/web", Box.around(middle, 0.72 * space))
        elif end:
            label = Box.around(middle, space - 4)
            pen.write(paper(f"wall.{end}"), label, HEADING.colored(QUIET), CENTER)


def _draw_chart(pen: Pen, box: Box) -> None:
    x, y = box.middle
    pen.polygon(_hexagon((x, y), _CHART_SPACE), STONE, INK, "keep")
    pen.art(_SPIDER, Box.around((x, y), _CHART_SPACE - 3))
    pitch = _CHART_SPACE + 1.5
    for face, (half_spaces, rows) in enumerate(DIRECTIONS, 1):
        middle = x + half_spaces * pitch / 2, y - rows * pitch * _ROW_PITCH
        pen.polygon(_hexagon(middle, _CHART_SPACE), CREAM, INK)
        draw_die(pen, Box.around(middle, 9.5), face)

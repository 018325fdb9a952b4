"""The island, a blank map for the open world, and that world as a saved party has charted it."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.dot_dungeon.atlas import places, places_by_cell, region
from game.dot_dungeon.charts import is_checkpoint
from game.dot_dungeon.state import DotState, Hex
from game.dot_dungeon.tables import tables
from game.engine.requests import Cell
from printables.dot_dungeon.boards import board, draw_key, draw_number, draw_pin, draw_plate
from printables.dot_dungeon.contents import numbers, opening
from printables.dot_dungeon.saved import flagged_place
from printables.dot_dungeon.wording import paper
from printables.geometry import SLACK, Box, Point
from printables.order import Order
from printables.palette import FAINT, INK, SKY, WHITE
from printables.paragraphs import LABEL, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import Page, Piece

_ISLAND_HEX, _WORLD_HEX = 45.0, 26.5  # from flat side to flat side
_TALL = 2 / math.sqrt(3)
_KEY, _LEGEND = 10.0, 12.0
_ISLAND_KEYS = {"checkpoint": "dot/checkpoint"}
_WORLD_KEYS = {"waystation": "dot/pin-waystation", "dungeon": "dot/pin-dungeon"}


class Grid(NamedTuple):
    """Hexes, points up."""

    size: float
    origin: Point = (0, 0)

    def box(self, cell: Cell) -> Box:
        x, y = (cell[0] + cell[1] / 2) * self.size, cell[1] * self.size / _TALL
        return Box.around((self.origin[0] + x, self.origin[1] + y), self.size, self.size * _TALL)

    def span(self, cells: Iterable[Cell]) -> Box:
        return Box.holding(corner for cell in cells for corner in self.box(cell).corners)

    def centered(self, cells: Iterable[Cell], box: Box) -> "Grid":
        x, y = self.span(cells).middle
        return self._replace(origin=(box.middle[0] - x, box.middle[1] - y))

    def touching(self, box: Box) -> Iterator[Cell]:
        pitch = self.size / _TALL
        top, left = (box.y - self.origin[1]) / pitch, (box.x - self.origin[0]) / self.size
        for down in range(math.floor(top) - 1, math.ceil(top + box.height / pitch) + 2):
            first = math.floor(left - down / 2) - 1
            row = ((first + n, down) for n in range(math.ceil(box.width / self.size) + 3))
            yield from (cell for cell in row if self.box(cell).overlaps(box))

    def corners(self, cell: Cell) -> list[Point]:
        (x, y), reach = self.box(cell).middle, self.size * _TALL / 2
        turns = (math.radians(60 * n) for n in range(6))
        return [(x + reach * math.sin(it), y - reach * math.cos(it)) for it in turns]


def island_map(order: Order) -> list[Page | Piece]:
    cells, here = places_by_cell("island"), flagged_place(order, "island")

    def draw(pen: Pen, box: Box) -> None:
        key, sea = box.split_bottom(_KEY, 1)
        grid = Grid(_ISLAND_HEX).centered(cells, sea)
        with pen.inside(sea, 4):
            pen.box(sea, SKY, bare="drop")
            for cell in grid.touching(sea):
                if cell not in cells:
                    _draw_sea(pen, grid.box(cell))
        pen.box(sea, None, INK, 4)
        for cell, place_id in cells.items():
            pen.art(places()[place_id].tile or "dot/hex-unknown", grid.box(cell))
        for cell, place_id in cells.items():
            x, y = grid.box(cell).middle
            draw_plate(pen, Box.around((x, y + 14.5), 37, 9), place_id)
            draw_number(pen, (x - 16.5, y - 9.5), place_id)
            if places()[place_id].checkpoint:
                draw_pin(pen, (x + 16, y - 9), "dot/checkpoint")
            if place_id == here:
                draw_pin(pen, (x + 16, y + 3), "dot/party-flag", 10)
        draw_key(pen, key, _ISLAND_KEYS, has_flag=bool(here))

    span = Grid(_ISLAND_HEX).span(cells)
    return [board(paper("part.island-map"), span.width + 4, span.height + _KEY + 5, draw)]


def _draw_sea(pen: Pen, box: Box) -> None:
    """Line art keeps only the waves, or the sea would look as solid as the land."""
    with pen.inside(
        box if pen.ink == "color" else Box.around(box.middle, 0.74 * box.width, 0.5 * box.height)
    ):
        pen.art("dot/hex-sea", box, finish="pale")


def world_maps(order: Order) -> list[Page | Piece]:
    maps: list[Page | Piece] = [Page(paper("part.hex-map"), partial(_draw_world, view=None))]
    if (view := order.view) and view.hexes:
        span = Grid(_WORLD_HEX).span(it.cell for it in view.hexes)
        size = span.width, span.height + _KEY + _LEGEND + 2
        maps.append(board(paper("map.charted"), *size, partial(_draw_world, view=view)))
    return maps


def _draw_world(pen: Pen, box: Box, view: DotState | None) -> None:
    key, rest = box.split_bottom(_KEY, 1)
    legend, land = rest.split_bottom(_LEGEND, 1)
    charted = {it.cell: it for it in view.hexes} if view else {}
    grid = Grid(_WORLD_HEX).centered(charted or [(0, 0)], land)
    for cell in grid.touching(land):
        whole = grid.box(cell).inset(SLACK)
        if all(land.x <= x <= land.right and land.y <= y <= land.bottom for x, y in whole.corners):
            pen.polygon(grid.corners(cell), WHITE, FAINT)
    if view:
        for cell, it in charted.items():
            _draw_charted(pen, grid.box(cell), it, view)
    else:
        start = grid.box((0, 0))
        pen.polygon(grid.corners((0, 0)), WHITE, INK)
        label, pin = Box.around(start.middle, 22, 18).split_bottom(4, 1)
        pen.art("dot/pin-waystation", pin)
        pen.write(paper("map.landing", n=opening(region("world").start)), label, LABEL, CENTER)
    terrains = tables().terrains.values()
    for place, terrain in zip(legend.columns(len(terrains), 1), terrains, strict=True):
        tile, label = place.split_left(10, 1)
        pen.art(terrain.tile, tile)
        pen.write(terrain.name, label, LABEL)
    draw_key(pen, key, _WORLD_KEYS, has_flag=view is not None)


def _draw_charted(pen: Pen, box: Box, charted: Hex, view: DotState) -> None:
    place, terrain = places()[charted.place], tables().terrains[charted.terrain]
    pen.art(place.tile or terrain.tile, box)
    x, y = box.middle
    plate = Box.around((x, y + 6), box.width - 2, 4.4)
    pen.box(plate, WHITE, INK, 1.5, width=0.25)
    words = paper("map.hex", terrain=terrain.name, n=numbers()[charted.place])
    pen.write(words, plate.inset(0.3), NOTE.colored(INK), CENTER)
    pins = {
        "dot/pin-waystation": (is_checkpoint(view, charted.cell), (x - 8.5, y - 5)),
        "dot/pin-dungeon" if charted.has_dungeon else "dot/seal": (
            charted.had_dungeon,
            (x + 8.5, y - 5),
        ),
        "dot/party-flag": (charted.cell == view.cell, (x, y - 10)),
    }
    for art, (is_there, middle) in pins.items():
        if is_there:
            draw_pin(pen, middle, art, 8)

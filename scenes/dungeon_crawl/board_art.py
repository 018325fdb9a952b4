"""The dungeon's floor, walls and furniture, as one picture."""

import pygame
from pygame import Rect, Surface

from game.dungeon_crawl.board import DARK, board_of
from game.dungeon_crawl.looks import decor_of, furniture_art
from game.dungeon_crawl.state import CrawlState, Furniture
from game.engine.requests import Cell
from game.engine.squares import neighbors, surroundings
from scenes import theme
from scenes.widgets.caching import cached
from scenes.widgets.pictures import picture
from scenes.widgets.shapes import shape, solid_within

DARKNESS = "#2b1f30"
TORCH_SPACING = 5
_ON_A_WALL = {2: "torch", 0: "hanging", 4: "hanging"}  # by the column, within a torch's spacing
_IN_THE_DARK = {0: "crawl/dark-web", 11: "crawl/dark-bat"}

# Behind a closed door.
_MYSTERY = (
    '<circle cx="50" cy="50" r="40" fill="#4d4168" stroke="#8d80ad" stroke-width="3" '
    'stroke-dasharray="7 8"/><circle cx="50" cy="72" r="5" fill="#dccdf2"/>'
    '<path d="M38 40C38 24 62 24 62 39C62 49 50 48 50 58" fill="none" stroke="#dccdf2" '
    'stroke-width="8"/>'
)


def dungeon(view: CrawlState, side: int) -> Surface:
    return _dungeon(view.scenario, view.rows, view.stairs, tuple(view.furniture), side)


@cached(2)
def _dungeon(
    scenario: str,
    rows: tuple[str, ...],
    stairs: Cell | None,
    furniture: tuple[Furniture, ...],
    side: int,
) -> Surface:
    painter = _Painter(scenario, rows, side)
    painter.paint_darkness()
    painter.paint_walls()
    painter.paint_floor(stairs)
    painter.paint_doors()
    for piece in furniture:
        place = Rect(painter.square(piece.at).topleft, (piece.size[0] * side, piece.size[1] * side))
        painter.stamp(furniture_art(scenario, piece), place)
    return painter.image


def _scatter(cell: Cell, one_in: int) -> int:
    """Give a square a number by its place alone, so that no ornament hints at what is hidden."""
    x, y = cell
    return (x * x + 7 * x + 13 * y + 3 * x * y) % one_in


class _Painter:
    def __init__(self, scenario: str, rows: tuple[str, ...], side: int) -> None:
        self._rows, self._side, self._board = rows, side, board_of(rows)
        self._decor = {it: decor_of(scenario, it) for it in set(self._board.floor.values())}
        self.image = Surface((len(rows[0]) * side, len(rows) * side)).convert()
        self.image.fill(DARKNESS)
        solid_within[self.image] = 0

    def square(self, cell: Cell) -> Rect:
        return Rect(cell[0] * self._side, cell[1] * self._side, self._side, self._side)

    def stamp(self, art: str, place: Rect) -> None:
        drawn = picture(art, place.size)
        self.image.blit(drawn, drawn.get_rect(center=place.center))

    def paint_darkness(self) -> None:
        behind_doors = {near for door in self._board.closed_doors for near in neighbors(door)}
        signs = (((x, y), it) for y, row in enumerate(self._rows) for x, it in enumerate(row))
        for cell in (cell for cell, sign in signs if sign == DARK):
            place = self.square(cell)
            self.stamp("crawl/dark", place)
            if cell in behind_doors:
                self.image.blit(shape(_MYSTERY, place.size, (0, 0, 100, 100)), place)
            elif ornament := _IN_THE_DARK.get(_scatter(cell, 29)):
                self.stamp(ornament, place)

    def paint_walls(self) -> None:
        board = self._board
        for cell in (*board.walls, *board.closed_doors, *board.open_doors):
            self.stamp("crawl/wall", self.square(cell))
        for x, y in board.walls:
            letter, place = board.floor.get((x, y + 1)), self.square((x, y))
            if not letter or any(near in board.closed_doors for near in surroundings((x, y))):
                continue
            ornament, hanging = _ON_A_WALL.get(x % TORCH_SPACING), self._decor[letter].hanging
            if ornament == "torch":
                self._glow(place)
                self.stamp("props/torch", place.inflate(-self._side // 4, -self._side // 4))
            elif ornament and hanging:
                self.stamp(hanging, place.inflate(-self._side // 8, -self._side // 8))

    def paint_floor(self, stairs: Cell | None) -> None:
        line = max(2, self._side // 20)
        for cell in self._board.floor:
            self.image.fill(theme.INK, self.square(cell).inflate(2 * line, 2 * line))
        for cell, letter in self._board.floor.items():
            decor, place = self._decor[letter], self.square(cell)
            flagstone = "crawl/floor" if _scatter(cell, 11) else "crawl/floor-cracked"
            self.stamp(decor.floor or flagstone, place)
            if cell == stairs:
                self.stamp("crawl/stairs", place)
            elif decor.litter and _scatter(cell, 7) == 1:
                self.stamp(decor.litter, place)

    def paint_doors(self) -> None:
        board = self._board
        for doors, art in ((board.closed_doors, "door-closed"), (board.open_doors, "door-open")):
            for cell in doors:
                self.stamp(f"crawl/{art}", self.square(cell))

    def _glow(self, place: Rect) -> None:
        light = Surface(place.size, pygame.SRCALPHA)
        for share, alpha in ((0.48, 34), (0.34, 64)):
            pygame.draw.circle(
                light, (255, 205, 66, alpha), light.get_rect().center, place.width * share
            )
        self.image.blit(light, place)

"""The mat that the dungeon grows on, and the camera over it."""

from pygame import Rect

from game.bag_of_dungeon.state import BagState
from game.engine.requests import Cell
from scenes.bag_of_dungeon.tile_art import draw_tile
from scenes.widgets.frame import Frame


class Mat:
    def __init__(self) -> None:
        self.viewport = Rect(0, 0, 1, 1)
        self._first = Rect(0, 0, 1, 1)

    def square(self, cell: Cell) -> Rect:
        """Find a cell on screen, as of the last `compose`."""
        return self._first.move(cell[0] * self._first.width, cell[1] * self._first.height)

    def show(self, *cells: Cell) -> None:
        """Bring these cells into view."""

    def zoom(self, by: int) -> None:
        pass

    def compose(self, frame: Frame, area: Rect, view: BagState) -> None:
        """Draw the mat, the tiles and what lies on them, but no standees. Let it be panned."""
        self.viewport = area.copy()
        frame.panel(area, "#cfe8f3")
        xs, ys = ([0, *(tile.at[axis] for tile in view.tiles)] for axis in (0, 1))
        side = min(area.width // (max(xs) - min(xs) + 3), area.height // (max(ys) - min(ys) + 3))
        self._first = Rect(area.x + (1 - min(xs)) * side, area.y + (1 - min(ys)) * side, side, side)
        for tile in view.tiles:
            draw_tile(frame, self.square(tile.at), tile)

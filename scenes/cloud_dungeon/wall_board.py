"""The wall's spaces, and where each is on screen."""

from pygame import Rect, Vector2

from game.cloud_dungeon.shapes import Wall
from game.engine.requests import Cell
from scenes import theme
from scenes.cloud_dungeon.wall_art import GRAY, ROW_HEIGHT
from scenes.table.camera import Camera
from scenes.widgets import pictures, shapes
from scenes.widgets.frame import Frame
from scenes.wording import ui

_BOARD_MARGIN = Vector2(0.2, 0.12)
_CHEVRONS = (
    f'<path d="M30 48L50 30L70 48M30 70L50 52L70 70" {shapes.paint("", theme.PALE_WOOD, 7)}/>'
)


class WallBoard:
    def __init__(self, wall: Wall) -> None:
        self.wall = wall
        columns = 1 + max(column for column, _ in wall.cells)
        size = Vector2(columns + 0.5, wall.top_row * ROW_HEIGHT + 1.155) + 2 * _BOARD_MARGIN
        self.camera = Camera((size.x, size.y))

    def place_of(self, cell: Cell) -> Vector2:
        """Find a space's middle, in board units."""
        column, row = cell
        down = (self.wall.top_row - row) * ROW_HEIGHT + 0.577
        return Vector2(column + 0.5 + row % 2 / 2, down) + _BOARD_MARGIN

    def compose(self, frame: Frame) -> None:
        origin = self.camera.to_screen(Vector2())
        frame.still(self._draw_spaces, Rect(round(origin), (0, 0)), self.camera.scale)

    def _draw_spaces(self, frame: Frame, origin: Rect, width: float) -> None:
        line, side = max(1.5, width / 36), round(width * 0.72)
        for cell in sorted(self.wall.cells):
            middle = origin.topleft + self.place_of(cell) * width
            fill = GRAY if cell in self.wall.gray else theme.PAPER
            frame.center(shapes.hexagon(round(width * 0.965), fill, theme.INK, line), middle)
            inside = Rect(0, 0, width, width).scale_by(0.8).move_to(center=middle)
            if cell in self.wall.webs:
                frame.center(pictures.picture("props/web", (side, side)), middle)
                frame.explain(inside, ui("cloud.tip.web"))
            elif cell[1] == self.wall.top_row:
                frame.center(shapes.shape(_CHEVRONS, (side, side), (0, 0, 100, 100)), middle)
                frame.explain(inside, ui("cloud.tip.top-row"))

    def space(self, cell: Cell) -> Rect:
        width = self.camera.scale
        return Rect(0, 0, width, width).move_to(center=self.camera.to_screen(self.place_of(cell)))

    def inside(self, cell: Cell) -> Rect:
        """Give the part of a space that no neighbor's corner reaches into."""
        return self.space(cell).scale_by(0.8)

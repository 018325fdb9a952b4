"""Draw one tile."""

from pygame import Rect

from game.bag_of_dungeon.tiles import Tile, shape_of
from scenes.widgets.frame import Frame


def draw_tile(frame: Frame, square: Rect, tile: Tile) -> None:
    shape, quarters = shape_of(tile.doors)
    frame.art(f"bag/tile-{shape.lower()}", square, 90 * quarters)
    if tile.kind != "plain":
        frame.art(f"bag/overlay-{tile.kind}", square)

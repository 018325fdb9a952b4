"""Draw one tile, and what lies on it."""

import pygame
from pygame import Rect, Surface, Vector2

from game.bag_of_dungeon.cast import RING, item
from game.bag_of_dungeon.tiles import Doors, Tile, shape_of
from scenes import theme
from scenes.bag_of_dungeon.explaining import item_tip
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.pictures import Cutout, cut_out, cut_picture, grayed, picture, svg_body

MOST_ITEMS_SHOWN = 3
SMALLEST_NUMBERED = 56  # on a smaller tile, a beaten lair's number would only hide its doors
_LIT_FLOOR = {
    "#ead3a4": "#f2b62e",
    "#fbecc8": "#ffdc62",
    "#fff2d2": "#ffe27c",
    "#fff7e2": "#ffe891",
}
_NUMBER = theme.HEADING.sized(15)
_TICK = (
    f'<circle cx="72" cy="68" r="12" {shapes.paint(theme.WHITE, theme.INK, 2.4)}/>'
    f'<path d="M66 68L70.5 73L78 63" {shapes.paint("", theme.GREEN, 4)}/>'
)
_RAYS = shapes.path(
    (round(it.x, 1), round(it.y, 1))
    for it in (Vector2(48 - 16 * (n % 2), 0).rotate(n * 18) for n in range(20))
)
_GLORY = f'<path d="{_RAYS}" {shapes.paint(theme.WHITE, theme.YELLOW, 4)}/>'


def draw_tile(
    frame: Frame, square: Rect, tile: Tile, art_side: int = 0, is_lit: bool = False
) -> None:
    """While the camera zooms, art drawn at `art_side` is stretched rather than drawn anew."""
    is_spent = tile.is_spent and tile.monster is None and tile.kind != "exit"
    image = tile_image(tile.kind, tile.doors, is_spent, art_side or square.width, is_lit)
    frame.put(resized(image, square.size), square.topleft)


def draw_number(frame: Frame, square: Rect, tile: Tile) -> None:
    is_done_with = not (tile.is_guarded or tile.items or tile.kind == "exit")
    if tile.number and not (is_done_with and square.width < SMALLEST_NUMBERED):
        m, text = frame.m, f"M{tile.number}"
        size = max(m.smallest_font, min(m.font(_NUMBER.size), square.width // 5))
        style = _NUMBER.sized(int(size / m.text_scale))
        label = Rect(0, 0, frame.width_of(text, style) + m.px(10), m.font(style.size) + m.px(7))
        label.bottomleft = square.move(square.width // 30, -square.width // 30).bottomleft
        frame.panel(label, theme.PAPER, theme.INK, 7, 2)
        frame.name(text, label, style, "center")


def draw_tile_shadow(frame: Frame, square: Rect) -> None:
    shadow = shapes.rounded(square.size, square.width // 14, theme.INK, opacity=0.2)
    frame.put(shadow, square.move(frame.m.px(2), frame.m.px(5)).topleft)


@cached(48)
def resized(image: Surface, size: tuple[int, int]) -> Surface:
    return image if image.size == size else pygame.transform.smoothscale(image, size)


@cached(96)
def tile_image(kind: str, doors: Doors, is_spent: bool, side: int, is_lit: bool = False) -> Surface:
    """The walls turn with the tile, but its picture stays upright."""
    shape, quarters = shape_of(doors)
    box = side, side
    image = pygame.transform.rotate(_walls(shape, side, is_lit), -90 * quarters)
    if kind == "lair" and is_spent:
        image.blit(grayed(picture("bag/overlay-lair", box)))
        image.blit(shapes.shape(_TICK, box, (0, 0, 100, 100)))
    elif kind != "plain":
        image.blit(picture(f"bag/overlay-{kind}{'-spent' if is_spent else ''}", box))
    shapes.solid_within[image] = side // 12
    return image


@cached(20)
def _walls(shape: str, side: int, is_lit: bool) -> Surface:
    body = svg_body(f"bag/tile-{shape.lower()}")
    for plain, lit in _LIT_FLOOR.items() if is_lit else ():
        body = body.replace(plain, lit)
    return shapes.draw_svg(body, (side, side), (0, 0, 100, 100))


@cached(8)
def loose_tile(kind: str, doors: Doors, side: int) -> Cutout:
    """Cut out a tile that is in someone's hand. It is placed by its middle."""
    return cut_out(tile_image(kind, doors, False, side), max(2, side // 36), (side // 2, side // 2))


def draw_items(frame: Frame, square: Rect, tile: Tile, art_side: int, is_crowded: bool) -> None:
    """Heap what was dropped: in the middle, or along the top if someone stands there."""
    shown = [it for it in dict.fromkeys(tile.items) if it != RING][:MOST_ITEMS_SHOWN]
    is_aside = is_crowded or tile.kind != "plain"
    box = (round(art_side * (0.28 if is_aside else 0.36)),) * 2
    for index, item_id in enumerate(shown):
        across = index - (len(shown) - 1) / 2
        at = Vector2(0.16, 0.17 + 0.19 * index) if is_aside else Vector2(0.5 + 0.2 * across, 0.5)
        place = frame.piece(cut_picture(item(item_id).art, box), square.topleft + at * square.width)
        frame.explain(centered(place, box[0]), item_tip(item_id))
    if RING in tile.items and (is_crowded or tile.is_guarded):
        draw_held_up_ring(frame, square, art_side)
    elif RING in tile.items:
        draw_ring(frame, Vector2(square.center), art_side * 0.72)


def draw_held_up_ring(frame: Frame, square: Rect, art_side: int) -> None:
    """Put the Ring on a tile's corner, clear of whoever stands there."""
    draw_ring(frame, square.topleft + Vector2(0.88, 0.1) * square.width, art_side * 0.66)


def draw_ring(frame: Frame, middle: Vector2, size: float) -> None:
    frame.center(shapes.shape(_GLORY, (round(size),) * 2, (-52, -52, 104, 104)), middle)
    frame.center(picture(item(RING).art, (round(size * 0.66),) * 2), middle)
    frame.explain(Rect(0, 0, size * 0.66, size * 0.66).move_to(center=middle), item_tip(RING))

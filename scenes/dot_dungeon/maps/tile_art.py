"""A map's tiles, with their numbers, pins, names and lights."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from assets.anchors import outline
from scenes import theme
from scenes.dot_dungeon.maps.lens import HEX_HEIGHT, Scale
from scenes.dot_dungeon.maps.survey import UNKNOWN_ROOM, Pin, Site
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.pictures import draw_art, picture, svg_body
from scenes.widgets.shapes import hexagon, shape
from scenes.widgets.text import text_width

ROOM_SHARE = 0.82  # of the pitch; corridors take the rest
NAME_LETTERS = 5.8  # a narrower tile would be hidden by its own name
WALL = 0.085  # of a room's side
FOOTPRINTS = "dot/act-walk"
PINS: dict[Pin, str] = {
    "ferry": "props/icon-star",
    "dungeon": "dot/pin-dungeon",
    "checkpoint": "dot/checkpoint",
    "waystation": "dot/pin-waystation",
    "swoop": "dot/act-swoop",
    "guardian": "dot/boss",
    "cleared": "props/icon-check",
}
_PIN_PLACES = ((0.3, -0.26), (0.33, 0.1), (-0.33, 0.1))
_DRAGON = (
    '<path d="M0 -40L7 -30L4 -14L24 -27Q42 -16 47 8Q37 0 31 11Q23 2 17 13Q11 6 6 12L2 30L8 33L0 45'
    'L-8 33L-2 30L-6 12Q-11 6 -17 13Q-23 2 -31 11Q-37 0 -47 8Q-42 -16 -24 -27L-4 -14L-7 -30Z" '
    f'fill="{theme.INK}" opacity="0.62" transform="rotate(-20)"/>'
)
_NAME = theme.LABEL.sized(16)


@cached(20)
def washed(image: Surface, color: str, share: float) -> Surface:
    """Mix an image with a color, leaving its outline as it is."""
    pale = image.copy()
    pale.fill([round(255 * (1 - share))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    pale.fill(pygame.Color("black").lerp(color, share), special_flags=pygame.BLEND_RGB_ADD)
    return pale


@cached(8)
def _walled(scene: str, side: int) -> Surface:
    room, art = picture(UNKNOWN_ROOM, (side, side)).copy(), outline(scene)
    floor, seen = inset(room.get_rect(), round(side * WALL)), min(art.width, art.height)
    view = (art.width - seen) / 2, art.height - seen, seen, seen
    room.blit(draw_art(svg_body(scene), floor.size, view), floor)
    return room


def tile_image(site: Site, scale: Scale) -> Surface:
    if scale.has_hexes:
        image = picture(site.art, (scale.pitch, math.ceil(scale.pitch * HEX_HEIGHT)))
    else:
        side, art = round(scale.pitch * ROOM_SHARE), outline(site.art)
        image = (
            picture(site.art, (side, side)) if art.width == art.height else _walled(site.art, side)
        )
    return washed(image, theme.CREAM, 0.58) if site.is_pale else image


def draw_light(frame: Frame, site: Site, scale: Scale, *, is_attended: bool) -> None:
    """Edge a tile that the party can go to in yellow."""
    middle, line = scale.middle(site.cell), max(4, scale.pitch // (9 if is_attended else 14))
    glow = theme.WHITE if is_attended else theme.YELLOW
    if scale.has_hexes:
        width = scale.pitch + (line if is_attended else 0)
        frame.center(hexagon(width + 1, "", theme.INK, line + 3), middle)
        frame.center(hexagon(width - 2, "", theme.YELLOW, line), middle)
        if is_attended:
            frame.center(hexagon(width - 2 - 2 * line, "", glow, 2.5), middle)
        return
    edge = centered(Rect(middle, (0, 0)), round(scale.pitch * ROOM_SHARE) + line + 4)
    frame.panel(edge, "", theme.INK, 12, (line + 4) / frame.m.scale)
    frame.panel(inset(edge, 2), "", theme.YELLOW, 10, line / frame.m.scale)
    if is_attended:
        frame.panel(inset(edge, 2 + line), "", glow, 6, 2.5)


def draw_marks(frame: Frame, site: Site, scale: Scale) -> None:
    m, pitch, middle = frame.m, scale.pitch, scale.middle(site.cell)
    if site.number:
        side = max(m.smallest_font + 5, min(round(pitch * 0.26), m.px(34)))
        corner = Vector2(-0.26, -0.28) if scale.has_hexes else Vector2(-0.31, -0.31)
        disc = centered(Rect(middle + corner * pitch, (0, 0)), side)
        frame.panel(disc, theme.PAPER, theme.INK, 99, 2)
        frame.line(
            site.number, inset(disc, 0, 2), theme.HEADING.sized(18 if side > 28 else 14), "center"
        )
    for pin, place in zip(site.pins, _PIN_PLACES, strict=False):
        spot = Rect(middle + Vector2(place) * pitch, (0, 0))
        frame.sticker(PINS[pin], centered(spot, min(pitch * 0.4, m.px(54))))


def dragon_shadow(pitch: int) -> Surface:
    return shape(_DRAGON, (pitch, pitch), (-50, -50, 100, 100))


def draw_name(frame: Frame, site: Site, scale: Scale) -> None:
    """Label a tile, if it is wide enough for each word of the name."""
    m, room = frame.m, scale.pitch - 14
    words = site.title.split()
    if not words or room < NAME_LETTERS * m.smallest_font:
        return
    if max(text_width(it, _NAME.face, m.smallest_font) for it in words) > room:
        return
    first = len(frame.layers)
    box = Rect(0, 0, room, 2.4 * m.smallest_font)
    written = frame.text(site.title, box, _NAME, "center", may_clip=True)
    block = frame.layers.pop(first)[0]
    foot = scale.middle(site.cell) + Vector2(0, scale.pitch * (0.38 if scale.has_hexes else 0.45))
    label = written.inflate(10, 2).move_to(midbottom=foot)
    frame.panel(label, theme.PAPER, theme.INK, 7, 1.5)
    frame.center(block, label.center)

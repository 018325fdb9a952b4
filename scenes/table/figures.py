"""Draw a figure with its gear and drawings: whole, on a stand, or just its face."""

import pygame
from pygame import Rect, Surface

from assets.admitted import in_role, pack_picture, when_art_changes
from assets.anchors import outline
from game.engine.drawings import CANVAS, Mark, Sticker, Stroke
from game.engine.looks import Look, wear, worn_gear
from scenes.table.ink import inked
from scenes.table.marks import Lens, View, sticker_svg
from scenes.theme import INK, WHITE, mix
from scenes.widgets.caching import cached
from scenes.widgets.pictures import Cutout, cut_out, draw_art, svg_body, with_round_corners
from scenes.widgets.shapes import draw_svg, paint, rounded

FIGURE_HEIGHT = 240
FEET = (100, 228)
FACE_SPAN = 150
_GHOST_TINT, _GHOST_FLOOR = (165, 140, 90), (76, 106, 165)
_GHOST_WAIST = 196
_GHOST_HEM = (
    '<path d="M58 180Q54 205 46 222Q62 214 72 230Q86 214 100 231Q114 214 128 230Q138 214 154 222'
    'Q146 205 142 180Z" fill="#c4e2f8" stroke="#5f7db4" stroke-width="5"/>'
)
_GHOST_WAVES = f'<path d="M-75 300V229{"q12.5 -30 25 0" * 14}V300Z"/>'

when_art_changes(wear.cache_clear)


def paint_look(look: Look, zoom: float, view: View = CANVAS) -> Surface:
    """Draw the part of a card that `view` names, at `zoom` pixels to a card unit."""
    lens, marks = Lens(zoom, view), front_marks(look)
    if any(isinstance(mark, Stroke) for mark in marks):
        image = draw_art(body_svg(look), lens.size, view)
        image.blit(inked(marks, lens))
    else:
        stickers = "".join(sticker_svg(mark) for mark in marks if isinstance(mark, Sticker))
        image = draw_art(body_svg(look) + stickers, lens.size, view)
    if not look.is_ghost:
        return image
    return _frayed(image, view) if pack_picture(look.figure) else _haunted(image, zoom, view)


def body_svg(look: Look) -> str:
    """Write the figure with its gear, and the stickers behind it."""
    gear = worn_gear(look)
    behind = [m for m in (*gear, *look.drawing.marks) if isinstance(m, Sticker) and m.is_behind]
    front = "".join(sticker_svg(piece) for piece in gear if not piece.is_behind)
    return "".join(map(sticker_svg, behind)) + svg_body(in_role(look.figure, "figure")) + front


def front_marks(look: Look) -> tuple[Mark, ...]:
    return tuple([m for m in look.drawing.marks if isinstance(m, Stroke) or not m.is_behind])


def _paled(image: Surface) -> Surface:
    pale = pygame.transform.grayscale(image)
    pale.fill(_GHOST_TINT, special_flags=pygame.BLEND_RGB_MULT)
    pale.fill(_GHOST_FLOOR, special_flags=pygame.BLEND_RGB_ADD)
    pale.fill((22, 26, 22), special_flags=pygame.BLEND_RGB_ADD)
    return pale


def _frayed(image: Surface, view: View) -> Surface:
    """Cut waves into the foot of a ghost whose shape the usual hem might not fit."""
    ghost = _paled(image)
    ghost.blit(draw_svg(_GHOST_WAVES, image.size, view), special_flags=pygame.BLEND_RGBA_SUB)
    return ghost


def _haunted(image: Surface, zoom: float, view: View) -> Surface:
    ghost = draw_svg(_GHOST_HEM, image.size, view)
    ghost.blit(_paled(image), (0, 0), (0, 0, image.width, (_GHOST_WAIST - view[1]) * zoom))
    return ghost


@cached(28)
def figure(look: Look, height: int, stand: str = "") -> Cutout:
    """Cut a figure out, to be placed by its feet. `stand` is the color of a base to put it on."""
    zoom = height / FIGURE_HEIGHT
    feet = round((FEET[0] - CANVAS[0]) * zoom), round((FEET[1] - CANVAS[1]) * zoom)
    cutout = cut_out(paint_look(look, zoom), max(2, round(height / 44)), feet)
    return _on_stand(cutout, zoom, stand) if stand and not look.is_ghost else cutout


def _on_stand(cutout: Cutout, zoom: float, color: str) -> Cutout:
    line = max(5, 1.5 / zoom)
    discs = "".join(
        f'<ellipse cy="{y}" rx="72" ry="17" {paint(fill, INK, line)}/>'
        for y, fill in ((9, mix(color, INK, 0.3)), (0, color))
    )
    stand = draw_svg(discs, (round(156 * zoom), round(54 * zoom)), (-78, -22, 156, 54))
    place = stand.get_rect(centerx=cutout.origin[0], top=cutout.origin[1] - round(24 * zoom))
    whole = place.union(cutout.image.get_rect())
    image, shadow = (Surface(whole.size, pygame.SRCALPHA) for _ in range(2))
    corner = -whole.left, -whole.top
    image.blit(stand, place.move(corner))
    image.blit(cutout.image, corner)
    shadow.blit(cutout.shadow, corner)
    return Cutout(image, shadow, (cutout.origin[0] + corner[0], cutout.origin[1] + corner[1]))


@cached(32)
def face(look: Look, side: int, color: str, radius: int) -> Surface:
    """Frame a figure's head in a seat's color. A radius of half the side makes it round."""
    x, y = outline(look.figure).anchors["eyes"]
    view = x - FACE_SPAN / 2, y - FACE_SPAN * 0.52, FACE_SPAN, FACE_SPAN
    image = Surface((side, side), pygame.SRCALPHA)
    image.fill(mix(color, WHITE, 0.55))
    head = paint_look(look, side / FACE_SPAN, view)
    image.blit(head, head.get_rect(center=Rect(0, 0, side, side).center))
    with_round_corners(image, min(radius, side // 2))
    image.blit(rounded((side, side), radius, "", color, max(2, side / 22)))
    return image

"""Where a sticker's picture really is, for pointing at it and framing it."""

from functools import lru_cache

import pygame
from pygame import Mask, Rect, Vector2

from assets.admitted import when_art_changes
from assets.anchors import outline
from game.engine.drawings import Point, Sticker
from scenes.studio.work import Pick
from scenes.widgets.pictures import draw_art, svg_body

_SLACK = 6  # card units by which a finger may miss


@lru_cache(64)
def _silhouette(art: str) -> tuple[Mask, Rect]:
    size = round(outline(art).width), round(outline(art).height)
    image = draw_art(svg_body(art), size, (0, 0, *size))
    return pygame.mask.from_surface(image), image.get_bounding_rect()


when_art_changes(_silhouette.cache_clear)


def _middle(art: str) -> Vector2:
    return Vector2(outline(art).width, outline(art).height) / 2


def _mirror(sticker: Sticker, offset: Vector2) -> Vector2:
    return Vector2(-offset.x, offset.y) if sticker.is_flipped else offset


def corners(sticker: Sticker) -> list[Vector2]:
    """List the corners, on the card, of a box around what a sticker shows."""
    box = _silhouette(sticker.art)[1].inflate(6, 6)
    offsets = (
        _mirror(sticker, corner - _middle(sticker.art)) * sticker.scale
        for corner in (box.topleft, box.topright, box.bottomright, box.bottomleft)
    )
    return [offset.rotate(sticker.turn) + Vector2(sticker.x, sticker.y) for offset in offsets]


def sticker_at(stickers: list[tuple[Pick, Sticker]], point: Point) -> Pick | None:
    """Find the topmost sticker that has ink at a point, or failing that, near it."""
    for slack in (0, _SLACK):
        for pick, sticker in reversed(stickers):
            offset = (Vector2(point) - (sticker.x, sticker.y)).rotate(-sticker.turn) / sticker.scale
            at = _mirror(sticker, offset) + _middle(sticker.art)
            reach = round(slack / sticker.scale)
            finger = Mask((2 * reach + 1, 2 * reach + 1), fill=True)
            if _silhouette(sticker.art)[0].overlap(finger, at - Vector2(reach)):
                return pick
    return None

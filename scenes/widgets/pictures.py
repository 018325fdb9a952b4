"""Art at the size it is shown, and cut out with a white border and a shadow."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from assets import art_path
from assets.admitted import in_role, pack_picture, when_art_changes
from assets.anchors import outline
from scenes.theme import INK, WHITE
from scenes.widgets.caching import cached, clear_caches
from scenes.widgets.shapes import Size, draw_svg, rounded, solid_within

SHADOW_ALPHA = 95
_PROP_MARGIN = 5
GROUND = 460  # where figures stand in scenery


class Cutout(NamedTuple):
    """A piece and its shadow, the same size. `origin` is the point it is placed by."""

    image: Surface
    shadow: Surface
    origin: tuple[int, int]


class Scenery(NamedTuple):
    image: Surface
    zoom: float
    corner: tuple[float, float]  # the point of the art at the image's top left

    @property
    def ground(self) -> int:
        return round((GROUND - self.corner[1]) * self.zoom)

    def locate(self, part: Rect) -> Rect:
        """Find where a part of the art is in the image."""
        corner = (Vector2(part.topleft) - self.corner) * self.zoom
        return Rect(corner, Vector2(part.size) * self.zoom)


@lru_cache(256)
def svg_body(name: str) -> str:
    """Read a picture's elements, without its root. `draw_art` draws them."""
    if from_pack := pack_picture(name):
        from scenes.widgets.pack_pictures import body_of

        return body_of(name, from_pack)
    source = art_path(name).read_text(encoding="utf-8")
    return source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]


when_art_changes(svg_body.cache_clear)
when_art_changes(clear_caches)


def draw_art(body: str, size: Size, view: tuple[float, ...]) -> Surface:
    """Like `draw_svg`, for elements that may come from `svg_body`."""
    if "<image " not in body:
        return draw_svg(body, size, view)
    from scenes.widgets.pack_pictures import draw_mixed

    return draw_mixed(body, size, view)


def fitted(name: str, box: Size) -> Size:
    art = outline(name)
    zoom = min(box[0] / art.width, box[1] / art.height)
    return max(1, round(art.width * zoom)), max(1, round(art.height * zoom))


@cached(260)
def picture(name: str, box: Size, turn: int = 0, is_flipped: bool = False) -> Surface:
    """Draw a picture as large as fits the box, turned clockwise by degrees."""
    return _draw(name, box, turn, is_flipped)


def _draw(name: str, box: Size, turn: int, is_flipped: bool) -> Surface:
    art = outline(name)
    middle = f"{art.width / 2} {art.height / 2}"
    mirror = f"translate({art.width} 0) scale(-1 1)" if is_flipped else ""
    body = f'<g transform="rotate({turn} {middle}) {mirror}">{svg_body(name)}</g>'
    from_pack = pack_picture(name)
    if from_pack and art.width == art.height and box[0] != box[1] and not (turn or is_flipped):
        # A pack's prop always has a square frame, but a long table should fill a long box.
        area = from_pack.area.grown(_PROP_MARGIN)
        zoom = min(box[0] / area.width, box[1] / area.height)
        size = round(area.width * zoom), round(area.height * zoom)
        return draw_art(body, size, (area.left, area.top, area.width, area.height))
    return draw_art(body, fitted(name, box), (0, 0, art.width, art.height))


@cached(8)
def stretched(name: str, size: Size) -> Surface:
    """Fill a frame of nearly the picture's shape. A pack's may be any shape, and is cropped."""
    if pack_picture(name):
        return scenery(name, size, 1).image
    art = outline(name)
    return draw_art(svg_body(name), size, (0, 0, art.width, art.height))


@cached(40)
def cut_picture(name: str, box: Size, is_flipped: bool = False) -> Cutout:
    """Cut a picture out. It is placed by its middle."""
    art = _draw(name, box, 0, is_flipped)
    return cut_out(art, border_for(art.height), art.get_rect().center)


def border_for(height: int) -> int:
    """A fortieth of the height suits a standee, but would swamp a dragon."""
    return max(2, round(min(height / 42, height / 110 + 3.5)))


def cut_out(art: Surface, border: int, origin: tuple[int, int]) -> Cutout:
    used = art.get_bounding_rect()
    art = art.subsurface(used)
    pad = 3 * border + 2
    piece = Surface((used.width + 2 * pad, used.height + 2 * pad), pygame.SRCALPHA)
    white = art.copy()
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    for angle in range(0, 360, 30 if border < 5 else 15):
        piece.blit(white, Vector2(border, 0).rotate(angle) + Vector2(pad + 0.5))
    shadow = _shadow_of(piece, border)
    piece.blit(art, (pad, pad))
    return Cutout(piece, shadow, (origin[0] - used.left + pad, origin[1] - used.top + pad))


def _shadow_of(piece: Surface, border: int) -> Surface:
    # Blurring a small copy and enlarging it looks the same, and is many times faster.
    small = pygame.transform.smoothscale_by(piece, 1 / max(2, border))
    small = pygame.transform.box_blur(small, 1)
    small.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    small.fill((*pygame.Color(INK)[:3], SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, piece.size)


@cached(4)
def scenery(name: str, size: Size, radius: int, is_backdrop: bool = False) -> Scenery:
    """Fill a rounded frame with scenery, cropping the sky before the ground."""
    name = in_role(name, "scenery")
    art = outline(name)
    zoom = max(size[0] / art.width, size[1] / art.height)
    width, height = size[0] / zoom, size[1] / zoom
    spare = art.height - height
    top = spare * 0.45 if is_backdrop else spare - min(spare * 0.2, (art.height - GROUND) * 0.25)
    corner = (art.width - width) / 2, top
    image = draw_art(svg_body(name), size, (*corner, width, height))
    return Scenery(with_round_corners(image, radius), zoom, corner)


def with_round_corners(image: Surface, radius: int) -> Surface:
    """Round off a solid image's corners, in place."""
    solid_within[image] = radius
    mask = rounded((2 * radius + 3, 2 * radius + 3), radius, WHITE)
    for x, to_x in ((0, 0), (radius + 3, image.width - radius)):
        for y, to_y in ((0, 0), (radius + 3, image.height - radius)):
            image.blit(mask, (to_x, to_y), (x, y, radius, radius), pygame.BLEND_RGBA_MULT)
    return image


@cached(40)
def grayed(image: Surface) -> Surface:
    gray = pygame.transform.grayscale(image)
    gray.fill((255, 255, 255, 150), special_flags=pygame.BLEND_RGBA_MULT)
    return gray


@cached(32)
def turned(image: Surface, degrees: int, zoom: float = 1.0) -> Surface:
    """Turn an image clockwise about its middle."""
    return pygame.transform.rotozoom(image, -degrees, zoom) if degrees or zoom != 1 else image

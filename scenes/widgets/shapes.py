"""Smooth shapes. They are drawn as SVG, because pygame's own corners are jagged."""

import math
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from scenes.theme import INK
from scenes.widgets.caching import cached

Size = tuple[int, int]
Point = tuple[float, float]

# For images whose middles are all solid or all clear: how far in from the edge that begins.
# The compositor uses these to skip what wouldn't show.
solid_within: WeakKeyDictionary[Surface, int] = WeakKeyDictionary()
clear_within: WeakKeyDictionary[Surface, int] = WeakKeyDictionary()

SHADOW_ALPHA = 80
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def draw_svg(body: str, size: Size, view: tuple[float, ...] | None = None) -> Surface:
    """Draw SVG elements. `view` is the part of their plane to stretch over `size`."""
    width, height = max(1, size[0]), max(1, size[1])
    box = " ".join(map(str, view or (0, 0, width, height)))
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{box}" preserveAspectRatio="none">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{body}</g></svg>'
    )
    return rasterize(source).convert_alpha()


def rasterize(source: str) -> Surface:
    return pygame.image.load(BytesIO(source.encode()), "shape.svg")


@cached(96)
def shape(body: str, size: Size, view: tuple[float, ...] | None = None) -> Surface:
    return draw_svg(body, size, view)


def path(points: Iterable[Point], *, is_closed: bool = True) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + ("Z" if is_closed else "")


def paint(fill: str, edge: str = "", thickness: float = 0) -> str:
    stroke = f' stroke="{edge}" stroke-width="{thickness:.2f}"' if edge else ""
    return f'fill="{fill or "none"}"{stroke}'


@cached(240)
def rounded(
    size: Size, radius: int, fill: str, edge: str = "", thickness: float = 0, opacity: float = 1
) -> Surface:
    radius = min(radius, size[0] // 2, size[1] // 2)
    corner = max(radius, math.ceil(thickness)) + 1
    width, height = (min(length, 2 * corner + 1) for length in size)
    pad = thickness / 2 if edge else 0
    body = (
        f'<rect x="{pad}" y="{pad}" width="{width - 2 * pad}" height="{height - 2 * pad}" '
        f'rx="{max(0, radius - pad)}" opacity="{opacity}" {paint(fill, edge, thickness)}/>'
    )
    image = _stretched(draw_svg(body, (width, height)), size)
    if not fill:
        clear_within[image] = corner
    elif opacity == 1:
        solid_within[image] = corner
    return image


@cached(48)
def soft_shadow(size: Size, radius: int, blur: int) -> Surface:
    """Draw a rounded rectangle's shadow, `blur` larger on every side."""
    side = 2 * (radius + 2 * blur) + 1
    whole = size[0] + 2 * blur, size[1] + 2 * blur
    seed = Surface((min(side, whole[0]), min(side, whole[1])), pygame.SRCALPHA)
    dark = pygame.Color(INK)
    seed.fill((*dark[:3], 0))
    inner = seed.get_rect().inflate(-2 * blur, -2 * blur)
    pygame.draw.rect(seed, (*dark[:3], SHADOW_ALPHA), inner, border_radius=radius)
    for _ in range(2):
        seed = pygame.transform.box_blur(seed, max(1, blur // 2))
    return _stretched(seed, whole)


def _stretched(seed: Surface, size: Size) -> Surface:
    """Grow an image by repeating its middle column and row."""
    size = max(1, size[0]), max(1, size[1])
    if seed.size == size:
        return seed

    def spans(small: int, large: int) -> list[tuple[int, int, int, int]]:
        half, extra = small // 2, large - small
        return [
            (0, half, 0, half),
            (half, 1, half, 1 + extra),
            (half + 1, small - half - 1, half + 1 + extra, small - half - 1),
        ]

    grown = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(seed.width, size[0]):
        for y, height, to_y, to_height in spans(seed.height, size[1]):
            if width and height:
                part = seed.subsurface(x, y, width, height)
                place = grown.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(part, place.size, place)
    return grown


@cached(2)
def veil(size: Size, alpha: int) -> Surface:
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill((*pygame.Color(INK)[:3], alpha))
    return surface


def hexagon_corners(width: float) -> list[Point]:
    """List the corners, around (0, 0), of a hexagon with its point up."""
    radius = width / math.sqrt(3)
    angles = [math.radians(60 * corner) for corner in range(6)]
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


@cached(32)
def hexagon(width: int, fill: str, edge: str, thickness: float) -> Surface:
    size = width + 2, round(width * 2 / math.sqrt(3)) + 2
    outline = path(hexagon_corners(width - thickness))
    body = f'<path d="{outline}" {paint(fill, edge, thickness)}/>'
    return draw_svg(body, size, (-size[0] / 2, -size[1] / 2, *size))


@cached(48)
def die_face(number: int, side: int, fill: str = "#ffffff") -> Surface:
    pips = "".join(
        f'<circle cx="{50 + 22 * x}" cy="{50 + 22 * y}" r="9" fill="{INK}"/>'
        for x, y in _PIPS[number]
    )
    face = f'<rect x="4" y="4" width="92" height="92" rx="20" {paint(fill, INK, 6)}/>'
    return draw_svg(face + pips, (side, side), (0, 0, 100, 100))


@cached(24)
def dashes(width: int, thickness: int, color: str) -> Surface:
    line = Surface((max(1, width), thickness), pygame.SRCALPHA)
    for left in range(0, width, 5 * thickness):
        line.fill(color, (left, 0, 3 * thickness, thickness))
    return line


@lru_cache(32)
def dashed_box(
    box: tuple[float, float, float, float], radius: float, dash: float, gap: float
) -> str:
    """Write a box's dashes as a path. At some sizes the renderer trails lines from its own."""
    from assets.pack_art.traces import dashed, rounded_box

    operators, points = dashed(rounded_box(*box, radius, radius), (dash, gap))
    return "".join(f"{it}{x:.2f} {y:.2f}" for it, (x, y) in zip(operators, points, strict=True))

"""Draw a pack's pictures. Shapes are written as SVG; pixels are laid in between them."""

import re
from functools import reduce

import pygame
from PIL import Image
from pygame import Rect, Surface

from assets.admitted import pack_picture
from assets.pack_art.fitting import Fitted
from assets.pack_art.matrices import Matrix, inverse, moved, read_transform, times, zoom_of
from assets.pack_art.model import Area, Shape
from assets.pack_art.pixels import pixels_of
from assets.pack_art.traces import POINTS_TAKEN
from scenes.widgets.shapes import Size, draw_svg

_MARKER = re.compile(r'<image art="(\w*)"/>')
_GROUP_TAG = re.compile(r"<g\b[^>]*(?<!/)>|</g>")
_TRANSFORM = re.compile(r'transform="([^"]*)"')


def body_of(name: str, fitted: Fitted) -> str:
    if fitted.pixels:
        # SDL's SVG renderer draws no images, so this only marks the place for `draw_mixed`.
        return f'<image art="{name.encode(errors="surrogatepass").hex()}"/>'
    return "".join(map(_path, fitted.shapes))


def _path(shape: Shape) -> str:
    numbers = iter([f"{x:.2f} {y:.2f}" for x, y in shape.trace.points])
    data = "".join(
        operator + " ".join([next(numbers) for _ in range(POINTS_TAKEN[operator])])
        for operator in shape.trace.operators
    )
    paint = f'fill="{shape.fill or "none"}" fill-opacity="{shape.fill_opacity:.3f}"'
    if shape.is_even_odd:
        paint += ' fill-rule="evenodd"'
    if shape.stroke:
        paint += (
            f' stroke="{shape.stroke}" stroke-opacity="{shape.stroke_opacity:.3f}"'
            f' stroke-width="{shape.width:.2f}" stroke-linecap="{shape.cap}"'
            f' stroke-linejoin="{shape.join}"'
        )
    return f'<path d="{data}" {paint}/>'


def draw_mixed(body: str, size: Size, view: tuple[float, ...]) -> Surface:
    """Like `draw_svg`, for elements that have pictures of pixels among them."""
    image = Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)
    wide, tall = image.width / view[2], image.height / view[3]
    to_pixels: Matrix = (wide, 0, 0, tall, -view[0] * wide, -view[1] * tall)
    groups: list[str] = []  # those open so far
    pieces = _MARKER.split(body)
    for svg, name in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        opening = "".join(groups)
        for tag in _GROUP_TAG.findall(svg):
            groups = groups[:-1] if tag == "</g>" else [*groups, tag]
        if _GROUP_TAG.sub("", svg):
            image.blit(draw_svg(opening + svg + "</g>" * len(groups), size, view))
        if fitted := pack_picture(bytes.fromhex(name).decode(errors="surrogatepass")):
            steps = map(read_transform, _TRANSFORM.findall("".join(groups)))
            _lay_pixels(image, fitted, reduce(times, steps, to_pixels))
    return image


def _lay_pixels(image: Surface, fitted: Fitted, matrix: Matrix) -> None:
    left, top, right, bottom = area = fitted.area
    corners = moved(matrix, ((left, top), (right, top), (right, bottom), (left, bottom)))
    reach = Area.holding(corners).grown(1)
    place = Rect(reach.left, reach.top, reach.width + 1, reach.height + 1).clip(image.get_rect())
    zoom = zoom_of(matrix)
    if not (fitted.pixels and place) or zoom < 1e-6:
        return
    pixels = pixels_of(fitted.pixels)
    # A transform only samples, so shrink first, or thin lines would break up.
    size = max(1, round(area.width * zoom)), max(1, round(area.height * zoom))
    if size[0] < pixels.width or size[1] < pixels.height:
        pixels = pixels.resize(size, Image.Resampling.HAMMING, reducing_gap=2)
    wide, tall = area.width / pixels.width, area.height / pixels.height
    # A clear margin makes turned edges smooth. Scenery must stay solid up to its own.
    pad = 1 if matrix[1] else 0
    pixels = pixels.crop((-pad, -pad, pixels.width + pad, pixels.height + pad))
    matrix = times(matrix, (wide, 0, 0, tall, left - pad * wide, top - pad * tall))
    a, b, c, d, e, f = inverse(times((1, 0, 0, 1, -place.x, -place.y), matrix))
    laid = pixels.transform(
        place.size, Image.Transform.AFFINE, (a, c, e, b, d, f), Image.Resampling.BILINEAR
    )
    image.blit(pygame.image.frombytes(laid.tobytes(), laid.size, "RGBA"), place)

"""Paint strokes and stickers onto a surface."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point as PointLike

from assets.anchors import outline
from game.engine.brushes import Bounds, Dot, Line, Polygon, Shape, bounds_of, reach, shapes_of
from game.engine.drawings import Mark, Point, Sticker
from game.engine.grain import GRAIN_SIDE, pits
from scenes.widgets.caching import cached
from scenes.widgets.pictures import draw_art, svg_body
from scenes.widgets.shapes import draw_svg, path

View = tuple[float, float, float, float]

# The SVG renderer's time grows with shapes times area, and with a line's crossings of itself.
_MOST_SHAPES, _MOST_POINTS = 24, 32


class Lens(NamedTuple):
    """Shows the part of a card that `view` names, at `zoom` pixels to a card unit."""

    zoom: float
    view: View

    @property
    def size(self) -> tuple[int, int]:
        return round(self.view[2] * self.zoom), round(self.view[3] * self.zoom)

    def pixel(self, point: PointLike) -> Vector2:
        return (Vector2(point) - self.view[:2]) * self.zoom

    def point(self, pixel: PointLike) -> Point:
        return self.view[0] + pixel[0] / self.zoom, self.view[1] + pixel[1] / self.zoom

    def area(self, bounds: Bounds) -> Rect:
        zoom, (x, y, _, _) = self
        left, top, right, bottom = bounds
        return Rect(
            (left - x) * zoom - 2,
            (top - y) * zoom - 2,
            (right - left) * zoom + 5,
            (bottom - top) * zoom + 5,
        )

    def draw(self, svg: str, area: Rect) -> Surface:
        view = *self.point(area.topleft), area.width / self.zoom, area.height / self.zoom
        return draw_art(svg, area.size, view)


def sticker_svg(sticker: Sticker) -> str:
    art = outline(sticker.art)
    across = -sticker.scale if sticker.is_flipped else sticker.scale
    return (
        f'<g transform="translate({sticker.x} {sticker.y}) rotate({sticker.turn}) '
        f'scale({across} {sticker.scale}) translate({-art.width / 2} {-art.height / 2})">'
        f"{svg_body(sticker.art)}</g>"
    )


def painting(surface: Surface, lens: Lens, marks: Iterable[Mark], within: Rect) -> Iterator[Rect]:
    """Paint marks a little at a time, giving each area as it is done."""
    for mark in marks:
        area = lens.area(reach(mark)).clip(within)
        if not area:
            continue
        if isinstance(mark, Sticker):
            yield surface.blit(lens.draw(sticker_svg(mark), area), area)
        else:
            yield from painting_shapes(surface, lens, shapes_of(mark), area)


def painting_shapes(
    surface: Surface, lens: Lens, shapes: Iterable[Shape], within: Rect
) -> Iterator[Rect]:
    for batch in _batches(shapes):
        areas = [lens.area(_bounds(shape)) for shape in batch]
        seen = within.collidelistall(areas)
        if not seen:
            yield Rect()
            continue
        area = areas[seen[0]].unionall([areas[index] for index in seen]).clip(within)
        image = lens.draw("".join(_svg(batch[index]) for index in seen), area)
        first = batch[0]
        if isinstance(first, Line) and first.is_grainy:
            image.blit(_grain(lens), (0, 0), area, pygame.BLEND_RGBA_SUB)
        elif isinstance(first, Polygon) and first.bites:
            rubs = (Line((bite.start, bite.end), bite.width, "#000000") for bite in first.bites)
            rubbed = lens.draw("".join(map(_svg, rubs)), area)
            image.blit(rubbed, special_flags=pygame.BLEND_RGBA_SUB)
        yield surface.blit(image, area)


def _batches(shapes: Iterable[Shape]) -> Iterator[list[Shape]]:
    for is_long, run in groupby(shapes, lambda s: isinstance(s, Line) and len(s[0]) > _MOST_POINTS):
        while batch := list(islice(run, 1 if is_long else _MOST_SHAPES)):
            line = batch[0]
            if is_long and isinstance(line, Line):
                for start in range(0, len(line.points) - 1, _MOST_POINTS):
                    yield [line._replace(points=line.points[start : start + _MOST_POINTS + 1])]
            else:
                yield batch


def _bounds(shape: Shape) -> Bounds:
    if isinstance(shape, Dot):
        (x, y), radius, _ = shape
        return x - radius, y - radius, x + radius, y + radius
    return bounds_of(
        shape.points, (shape.width if isinstance(shape, Line) else shape.edge_width) / 2
    )


def _svg(shape: Shape) -> str:
    if isinstance(shape, Dot):
        (x, y), radius, color = shape
        return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" fill="{color}"/>'
    points = shape.points
    if isinstance(shape, Line) and len(points) < 4 and math.dist(points[0], points[-1]) < 0.1:
        # The renderer drops a line that has no length.
        points = max(points, key=lambda point: math.dist(point, points[0])), points[0]
        if math.dist(*points) < 0.1:
            return _svg(Dot(points[0], shape.width / 2, shape.color))
    corners = " ".join([f"{x:.2f} {y:.2f}" for x, y in points])
    if isinstance(shape, Line):
        paint = f'fill="none" stroke="{shape.color}" stroke-width="{shape.width}"'
        return f'<path d="M{corners}" {paint}/>'
    paint = f'fill="{shape.color}" stroke="{shape.edge_color}" stroke-width="{shape.edge_width}"'
    return f'<path d="M{corners}Z" {paint}/>'


@cached(4)
def _grain(lens: Lens) -> Surface:
    """Draw the pits in view. They have hard edges, so going over them again leaves them open."""
    side = math.ceil(GRAIN_SIDE * lens.zoom)
    soft = draw_svg(
        f'<path d="{"".join(map(path, pits()))}"/>', (side, side), (0, 0, GRAIN_SIDE, GRAIN_SIDE)
    )
    square = pygame.mask.from_surface(soft, 120).to_surface(
        unsetcolor=(0, 0, 0, 0), setcolor="black"
    )
    grain = Surface(lens.size, pygame.SRCALPHA)
    left, top, width, height = map(math.floor, lens.view)
    for x in range(left - left % GRAIN_SIDE, left + width + 2, GRAIN_SIDE):
        for y in range(top - top % GRAIN_SIDE, top + height + 2, GRAIN_SIDE):
            grain.blit(square, lens.pixel((x, y)))
    return grain

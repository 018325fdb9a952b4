"""Find the plainest place on the table for a note, clear of everything that answers a request."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import pygame
from pygame import Mask, Rect, Surface

from game.engine.requests import Request
from scenes.theme import Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.targets import Target
from scenes.widgets.text import written

_SKETCH_WIDTH = 512  # text on a tilted paper is known only by its edges, which this size keeps
_STRIP = 16  # rows of the sketch
_FAINTEST_EDGE = 110  # wood grain and floor tiles are fainter
_STEP, _GAP = 20, 12
_BACKDROP_SHARE = 0.12  # of the window; a larger target is a board to pan or to drop things on
# Costs, as so many edges hidden.
_TARGET_COST, _WRITING_COST, _SHAPE_COST, _DISTANCE_COST = 700, 1600, 40, 120


class Clearing(NamedTuple):
    area: Rect | None  # None if there is no room
    metrics: Metrics
    choices: list[Rect]
    covered: set[str]  # the ids of the targets under it
    hidden_lines: int  # of text

    def still_suits(self, frame: Frame, request: Request) -> bool:
        if frame.m != self.metrics:
            return False
        choices = _choices(frame, request)
        if self.area is None:
            return choices == self.choices
        return (
            self.area.collidelist(choices) < 0
            and _under(frame, self.area) <= self.covered
            and len(self.area.collidelistall(_written_lines(frame))) <= self.hidden_lines
        )


def search_clearing(
    frame: Frame, request: Request, sizes: list[tuple[int, int]]
) -> Iterator[Clearing | None]:
    """Hide no choice, and as little else as can be. Earlier `sizes` are preferred.

    It takes longer than a frame, so it pauses often, giving None until it is done.
    """
    m, choices = frame.m, _choices(frame, request)
    gap, step, zoom = m.px(_GAP), m.px(_STEP), _SKETCH_WIDTH / m.width
    kept_clear = [area.inflate(2 * gap, 2 * gap) for area in choices]
    others = [_visible(it) for it in frame.targets if not _is_backdrop(frame, it)]
    lines = _written_lines(frame)
    middle = pygame.Vector2(choices[0].unionall(choices).center if choices else frame.area.center)
    edges = yield from _edges(frame, zoom)
    best, least = None, float("inf")
    for rank, (width, height) in enumerate(sizes):
        shape = Mask((round((width + gap) * zoom), round((height + gap) * zoom)), fill=True)
        for top in _stops(gap, m.height - gap - height, step):
            yield None
            for left in _stops(gap, m.width - gap - width, step):
                area = Rect(left, top, width, height)
                if area.collidelist(kept_clear) >= 0:
                    continue
                cost = _SHAPE_COST * rank + _WRITING_COST * len(area.collidelistall(lines))
                if cost >= least:
                    continue
                corner = round((left - gap / 2) * zoom), round((top - gap / 2) * zoom)
                cost += edges.overlap_area(shape, corner)
                cost += _TARGET_COST * len(area.collidelistall(others))
                cost += round(_DISTANCE_COST * middle.distance_to(area.center) / m.width)
                if cost < least:
                    best, least = area, cost
    area = best or Rect()
    yield Clearing(best, m, choices, _under(frame, area), len(area.collidelistall(lines)))


def _written_lines(frame: Frame) -> list[Rect]:
    """List each text once for every line it has, so that a story counts for more than a label."""
    line, gap = frame.m.line(23), frame.m.px(_GAP)
    texts = [Rect(box) for image, box, _ in frame.layers if image in written]
    return [it.inflate(0, gap) for it in texts for _ in range(max(1, round(it.height / line)))]


def _stops(first: int, last: int, step: int) -> list[int]:
    return [*range(first, last, step), last] if first <= last else []


def _choices(frame: Frame, request: Request) -> list[Rect]:
    """List where the options are, barred ones too, and the pieces and dice to pick up."""
    return [
        _visible(it)
        for it in frame.targets
        if it.id.startswith(f"{request.topic}/")
        or it.is_final
        or it.typing
        or ((it.grab or it.number) and not _is_backdrop(frame, it))
    ]


def _under(frame: Frame, area: Rect) -> set[str]:
    return {it.id for it in frame.targets if _visible(it).colliderect(area)}


def _visible(target: Target) -> Rect:
    return target.area.clip(target.bounds or target.area)


def _is_backdrop(frame: Frame, target: Target) -> bool:
    return target.area.w * target.area.h > _BACKDROP_SHARE * frame.area.w * frame.area.h


def _edges(frame: Frame, zoom: float) -> Generator[None, None, Mask]:
    """Mark the detail in a small copy of the frame, which is made strip by strip."""
    width, height = frame.area.size
    sketch = Surface((_SKETCH_WIDTH, round(height * zoom)))
    strip = Surface((width, round(_STRIP / zoom)))
    boxes = [box for _, box, _ in frame.layers]
    for row in range(0, sketch.height, _STRIP):
        top = min(round(row / zoom), height - strip.height)
        for index in strip.get_rect(top=top).collidelistall(boxes):
            image, (x, y, *size), offset = frame.layers[index]
            strip.blit(image, (x, y - top), Rect(offset, size))
        small = pygame.transform.smoothscale(strip, (_SKETCH_WIDTH, _STRIP))
        sketch.blit(pygame.transform.grayscale(small), (0, round(top * zoom)))
        yield None
    outlines = Surface(sketch.size)
    for row in range(0, sketch.height, _STRIP):
        # An edge is found from the rows on both sides of it.
        part = sketch.get_rect().clip(0, row - 1, _SKETCH_WIDTH, _STRIP + 2)
        found = pygame.transform.laplacian(sketch.subsurface(part).copy())
        outlines.blit(found, (0, row), (0, row - part.top, _SKETCH_WIDTH, _STRIP))
        yield None
    edges = pygame.mask.from_threshold(outlines, "black", [_FAINTEST_EDGE] * 3)
    edges.invert()
    return edges

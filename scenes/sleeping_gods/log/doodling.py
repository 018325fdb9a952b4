"""A crayon and an eraser for the atlas."""

import math
from collections.abc import Callable

from pygame import Rect, Vector2

from game.engine.drawings import Bite, Mark, Point, Stroke
from game.engine.erasing import erased
from game.engine.smoothing import Smoother, rounded
from game.sleeping_gods.atlas import Region
from game.sleeping_gods.chart import PAGE_SIZE, region_box

LINE_WIDTH, ERASER_WIDTH, LEAST_STEP = 7, 44, 2.5
MOST_POINTS = 400  # in one stroke; a longer line goes on as another

Marks = tuple[Mark, ...]


class Doodle:
    """One drag over a page. Each change is kept at once, so that none can be lost."""

    def __init__(
        self, page: Rect, at: Vector2, color: str, marks: Marks, keep: Callable[[Marks], None]
    ) -> None:
        """With no `color`, it erases."""
        self._page, self._color, self._marks, self._keep = page, color, marks, keep
        self._last = self._point(at)
        self._line = Smoother(self._last, LEAST_STEP)
        self._drawn = 0  # points
        self.move(at)

    def _point(self, at: Vector2) -> Point:
        across, down = (at - self._page.topleft) * PAGE_SIZE[0] / self._page.width
        return rounded((min(max(across, 0), PAGE_SIZE[0]), min(max(down, 0), PAGE_SIZE[1])))

    def move(self, to: Vector2) -> None:
        point = self._point(to)
        if self._color:
            self._line.add(point)
            self._draw()
        elif (left := erased(self._marks, Bite(self._last, point, ERASER_WIDTH))) != self._marks:
            self._marks = left
            self._keep(left)
        self._last = point

    def _draw(self) -> None:
        points = tuple(self._line.points)
        if len(points) == self._drawn:
            return
        self._drawn, marks = (
            len(points),
            (*self._marks, Stroke("marker", self._color, LINE_WIDTH, points)),
        )
        self._keep(marks)
        if len(points) > MOST_POINTS:
            self._marks, self._line, self._drawn = marks, Smoother(points[-1], LEAST_STEP), 1

    def release(self, at: Vector2, velocity: Vector2) -> None:
        self.cancel()

    def cancel(self) -> None:
        if self._color:
            self._line.catch_up()
            self._draw()


def circled(marks: Marks, region: Region, color: str) -> Marks:
    """What the keyboard draws: a ring around a region. With no color, it rubs the region clean."""
    left, top, side, _ = region_box(region)
    x, y = left + side / 2, top + side / 2
    if not color:
        for row in range(0, int(side), ERASER_WIDTH):
            marks = erased(
                marks, Bite((left, top + row), (left + side, top + row), 2 * ERASER_WIDTH)
            )
        return marks
    turns = (step * math.tau / 36 for step in range(39))
    ring = (
        rounded((x + (side * 0.42 + t) * math.cos(t), y + (side * 0.4 + t) * math.sin(t)))
        for t in turns
    )
    return (*marks, Stroke("marker", color, LINE_WIDTH, tuple(ring)))

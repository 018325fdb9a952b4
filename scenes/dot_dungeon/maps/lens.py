"""Which part of a map is in view. Lengths on a map are counted in tiles, from middle to middle."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.engine.requests import Cell
from scenes.dot_dungeon.maps.survey import Survey
from scenes.table.motions import Motions
from scenes.theme import Metrics

HEX_ROW, HEX_HEIGHT = math.sqrt(3) / 2, 2 / math.sqrt(3)
SMALLEST, LARGEST = 48, 190  # a tile's pitch
CRAMPED = 58
PITCH_STEP = 4  # so that a growing map is drawn at few sizes
ZOOM_STEP = 1.3
RIM = 0.06
GLIDE_SECONDS = 0.4


class Scale(NamedTuple):
    """Where a map lies on screen."""

    origin: tuple[int, int]
    pitch: int
    has_hexes: bool

    def to_screen(self, point: Vector2) -> Vector2:
        return round(self.origin + point * self.pitch)

    def middle(self, cell: Cell) -> Vector2:
        return self.to_screen(point_of(cell, self.has_hexes))

    def square(self, cell: Cell) -> Rect:
        return Rect(0, 0, self.pitch, self.pitch).move_to(center=self.middle(cell))


def point_of(cell: Cell, has_hexes: bool) -> Vector2:
    return Vector2(cell[0] + cell[1] / 2, cell[1] * HEX_ROW) if has_hexes else Vector2(cell)


def _bounds(cells: Iterable[Cell], has_hexes: bool) -> FRect:
    across, down = zip(*(point_of(cell, has_hexes) for cell in cells), strict=True)
    middles = FRect(min(across), min(down), max(across) - min(across), max(down) - min(down))
    return middles.inflate(1 + 2 * RIM, (HEX_HEIGHT if has_hexes else 1) + 2 * RIM)


class Lens:
    """It shows the whole map while tiles are large enough, and otherwise follows the party."""

    def __init__(self, motions: Motions, cosy: int) -> None:
        self._motions = motions
        self._cosy = cosy  # the pitch at which it follows
        self.scale = Scale((0, 0), SMALLEST, False)
        self._clear = Rect(0, 0, 1, 1)
        self._known = FRect(0, 0, 1, 1)
        self._subject: tuple[str, Cell] = ("", (0, 0))
        self._goal = Vector2()
        self._pitches = [SMALLEST]
        self._zoom = 0
        self._held_at = Vector2()

    @property
    def can_pan(self) -> bool:
        pitch, (width, height) = self.scale.pitch, self._clear.size
        return self._known.width * pitch > width or self._known.height * pitch > height

    def aim(self, m: Metrics, clear: Rect, survey: Survey, here: Cell) -> Scale:
        """Fit the map to `clear`, the part of the view that nothing lies over."""
        has_hexes, cells = survey.has_hexes, [here, *(site.cell for site in survey.sites)]
        self._known = _bounds(cells, has_hexes)
        pitch = self._pick_pitch(m, clear, _bounds([*cells, *survey.to_come], has_hexes), survey)
        is_recut = (clear, pitch, survey.kind) != (self._clear, self.scale.pitch, self._subject[0])
        if is_recut or here != self._subject[1]:
            self._goal = point_of(here, has_hexes)
        self._clear, self._subject = clear.copy(), (survey.kind, here)
        self.scale = Scale(self.scale.origin, pitch, has_hexes)
        self._look_at(self._goal, is_at_once=is_recut)
        middle = self._motions.glide(self, self._goal.copy(), GLIDE_SECONDS)
        origin = round(clear.center - middle * pitch)
        self.scale = Scale((int(origin.x), int(origin.y)), pitch, has_hexes)
        return self.scale

    def _pick_pitch(self, m: Metrics, clear: Rect, whole: FRect, survey: Survey) -> int:
        def to_fit(width: float, height: float) -> float:
            return min(clear.width / width, clear.height / height, m.px(LARGEST))

        far = to_fit(*whole.size)
        near = max(far, to_fit(3, 2 * HEX_ROW + HEX_HEIGHT if survey.has_hexes else 3))
        usual = min(near, m.roomy(self._cosy)) if far < max(SMALLEST, m.px(CRAMPED)) else far
        steps = (max(far, min(usual * ZOOM_STEP**by, near)) for by in range(-3, 5))
        self._pitches = sorted({_whole_pitch(step) for step in steps})
        first = self._pitches.index(_whole_pitch(usual))
        self._zoom = max(-first, min(self._zoom, len(self._pitches) - 1 - first))
        return self._pitches[first + self._zoom]

    def _look_at(self, wanted: Vector2, *, is_at_once: bool) -> None:
        for axis in (0, 1):
            seen = self._clear.size[axis] / (2 * self.scale.pitch)
            least, most = self._known.topleft[axis] + seen, self._known.bottomright[axis] - seen
            is_all_seen = least > most
            self._goal[axis] = (
                (least + most) / 2 if is_all_seen else max(least, min(wanted[axis], most))
            )
        if is_at_once:
            self._motions.place(self, self._goal.copy())

    def reveal(self, cell: Cell) -> None:
        """Pan at once, and as little as brings a tile into view."""
        point, wanted = point_of(cell, self.scale.has_hexes), self._goal.copy()
        for axis in (0, 1):
            reach = max(0, self._clear.size[axis] / (2 * self.scale.pitch) - HEX_HEIGHT / 2)
            wanted[axis] = max(point[axis] - reach, min(wanted[axis], point[axis] + reach))
        self._look_at(wanted, is_at_once=wanted != self._goal)

    def can_zoom(self, by: int) -> bool:
        return self.scale.pitch != self._pitches[0 if by < 0 else -1]

    def zoom(self, by: int) -> None:
        self._zoom += by

    # Dragging the bare map pans it.

    def grab(self, at: Vector2) -> Lens | None:
        self._held_at = (at - self.scale.origin) / self.scale.pitch
        return self if self.can_pan else None

    def move(self, to: Vector2) -> None:
        self._look_at(self._held_at - (to - self._clear.center) / self.scale.pitch, is_at_once=True)

    def release(self, at: Vector2, velocity: Vector2) -> None:
        self.move(at)

    def cancel(self) -> None:
        """The map stays where it was panned to."""


def _whole_pitch(pitch: float) -> int:
    return max(SMALLEST, int(pitch) // PITCH_STEP * PITCH_STEP)

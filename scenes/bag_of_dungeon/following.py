"""A camera over a dungeon that has no edges. Lengths on the mat are counted in tiles."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.engine.requests import Cell
from scenes.table.motions import Motions
from scenes.theme import SMALLEST_TARGET

SIDES = (46, 58, 72, 88, 104, 120, 138, 168)  # a tile's, at each step of zoom
# Left to itself, the camera keeps between these steps, and goes lowest only to fit in options.
FARTHEST, COSY, CLOSEST = 2, 3, 6
SMALLEST_SCALE = 0.7
GLIDE_SECONDS = 0.45
RIM = 0.14  # kept in view around a tile, as standees stick out
ELBOW_ROOM = 1.1  # and around whoever acts, in a dungeon too large to show whole


class FollowingCamera:
    """It picks a goal, and glides there if it has `motions` to keep time."""

    def __init__(self, motions: Motions | None) -> None:
        self._motions = motions
        self.viewport = Rect(0, 0, 1, 1)
        self.side = 1  # of a tile on screen, which is `goal_side` except during a glide
        self._middle = Vector2()
        self._goal = Vector2(0.5, 0.5)
        self._clear = Rect(0, 0, 1, 1)  # the part of the viewport that nothing lies over
        self._sides: list[int] = []
        self._step = CLOSEST
        self._chosen_step: int | None = None
        self._may_close_in = True
        self._dungeon: Sequence[Cell] = ()
        self._wanted: Sequence[Cell] = ()
        self._held_at = Vector2()

    @property
    def goal_side(self) -> int:
        return self._sides[self._step] if self._sides else 1

    def to_screen(self, point: Vector2) -> Vector2:
        return round(self.viewport.center - self._middle * self.side) + point * self.side

    def to_mat(self, point: Vector2) -> Vector2:
        return (point - self.to_screen(Vector2())) / self.side

    def fit(self, viewport: Rect, clear: Rect, scale: float, dungeon: Sequence[Cell]) -> None:
        sides = [max(SMALLEST_TARGET, round(it * max(scale, SMALLEST_SCALE))) for it in SIDES]
        is_resized = (viewport, sides) != (self.viewport, self._sides)
        if is_resized or (clear, dungeon) != (self._clear, self._dungeon):
            self._may_close_in |= is_resized or len(dungeon) < len(self._dungeon)
            self.viewport, self._clear, self._sides, self._dungeon = viewport, clear, sides, dungeon
            self._aim(is_afresh=is_resized)
        if is_resized:
            self._jump()

    def follow(self, cells: Sequence[Cell]) -> None:
        """Keep these in view from now on, the first of them above all."""
        self._wanted = cells
        if self._sides:
            self._aim()

    def reveal(self, cells: Sequence[Cell]) -> None:
        """Pan as little as brings these into view, the first of them above all."""
        if not self._sides:
            self._wanted = cells
            return
        for cell in reversed(cells):
            for axis in (0, 1):
                self._pan_to(cell, axis, RIM)

    def start_afresh(self) -> None:
        """Come closer again if there is room. A view that the players widened stays wide."""
        self._may_close_in = True
        if self._chosen_step is not None and self._chosen_step >= COSY:
            self._chosen_step = None

    def advance(self, *, is_held: bool) -> None:
        """Move on toward the goal, unless held still under a piece in the air."""
        middle, side = self._goal.copy(), Vector2(self.goal_side, 0)
        if self._motions and is_held:
            self._stop_gliding()
            return
        if self._motions:
            middle = self._motions.glide((self, "middle"), middle, GLIDE_SECONDS)
            side = self._motions.glide((self, "side"), side, GLIDE_SECONDS)
        self._middle, self.side = middle, round(side.x)

    def _jump(self) -> None:
        self._middle, self.side = self._goal.copy(), self.goal_side
        self._stop_gliding()

    def _stop_gliding(self) -> None:
        if self._motions:
            self._motions.place((self, "middle"), self._middle.copy())
            self._motions.place((self, "side"), Vector2(self.side, 0))

    def _aim(self, *, is_afresh: bool = False) -> None:
        everything = [*self._dungeon, *self._wanted] or [(0, 0)]
        step = max(self._step_to_fit(everything), min(COSY, self._step_to_fit(self._wanted)))
        if self._chosen_step is not None:
            step = self._chosen_step
        elif not self._may_close_in:
            step = min(step, self._step)
        is_afresh |= step != self._step
        self._step, self._may_close_in = step, False
        for axis in (0, 1):
            low, high = _span(everything, axis)
            before, after = self._reach(axis)
            least, most = sorted((low + before, high - after))
            if is_afresh and high - low <= before + after:
                self._goal[axis] = (least + most) / 2
            self._goal[axis] = max(least, min(self._goal[axis], most))
            if self._wanted and high - low > before + after:
                self._pan_to(self._wanted[0], axis, ELBOW_ROOM)
        self.reveal(self._wanted)

    def _pan_to(self, cell: Cell, axis: int, margin: float) -> None:
        before, after = self._reach(axis)
        least, most = cell[axis] + 1 + margin - after, cell[axis] - margin + before
        self._goal[axis] = max(least, min(self._goal[axis], most))

    def _step_to_fit(self, cells: Sequence[Cell]) -> int:
        if not cells:
            return CLOSEST
        spans = _span(cells, 0), _span(cells, 1)
        room = min(
            it / (high - low) for it, (low, high) in zip(self.viewport.size, spans, strict=True)
        )
        return max([FARTHEST, *(step for step in range(CLOSEST + 1) if self._sides[step] <= room)])

    def _reach(self, axis: int) -> tuple[float, float]:
        """Give how far the clear part of the view goes before and after its middle."""
        middle, clear, side = self.viewport.center[axis], self._clear, self.goal_side
        return (middle - clear.topleft[axis]) / side, (clear.bottomright[axis] - middle) / side

    # What the players do

    def can_zoom(self, by: int) -> bool:
        return bool(self._sides) and self._sides[0 if by < 0 else -1] != self.goal_side

    def zoom(self, by: int, about: Vector2 | None = None) -> None:
        """Zoom by whole steps, keeping in place what is at `about`, or else what is wanted."""
        if not self.can_zoom(by):
            return
        offset = (about or Vector2(self.viewport.center)) - self.viewport.center
        kept = self._goal + offset / self.goal_side
        self._step = self._chosen_step = max(0, min(self._step + by, len(SIDES) - 1))
        self._look_at(kept - offset / self.goal_side)
        if about is None:
            self._aim(is_afresh=True)

    def pan(self, by: Vector2) -> None:
        self._look_at(self._goal + by)

    def _look_at(self, middle: Vector2) -> None:
        """Go anywhere that leaves some of the dungeon in view."""
        for axis in (0, 1):
            low, high = _span(self._dungeon or [(0, 0)], axis)
            before, after = self._reach(axis)
            self._goal[axis] = max(low + 2 - after, min(middle[axis], high - 2 + before))

    def grab(self, at: Vector2) -> FollowingCamera:
        self._held_at = self.to_mat(at)
        return self

    def move(self, to: Vector2) -> None:
        self._look_at(self._held_at - (to - self.viewport.center) / self.goal_side)
        self._jump()

    def release(self, at: Vector2, velocity: Vector2) -> None:
        self.move(at)

    def cancel(self) -> None:
        """The mat stays where it was panned to."""


def _span(cells: Sequence[Cell], axis: int) -> tuple[float, float]:
    places = [cell[axis] for cell in cells]
    return min(places) - RIM, max(places) + 1 + RIM

"""One throw on screen: rattling while it is recorded, tumbling, and sliding into place."""

import math
import time
from collections.abc import Iterator, Sequence

from pygame import Rect, Vector2, Vector3

from scenes.dice.handful import shaken_sprites, stacked
from scenes.dice.painter import DicePainter, DieColors, Sprite, View, die_sprites
from scenes.dice.physics import record_throw
from scenes.dice.throws import Die, Flick, Knock, Pose, Throw, Tray, lay_out_dice

RECORDING_SECONDS_A_FRAME = 0.0025
RATTLE_RATE = 70  # radians a second


def view_of(tray: Tray, floor: Rect) -> View:
    return View(floor.center, min(floor.width / tray.width, floor.height / tray.depth))


def spots_of(poses: Sequence[Pose], view: View) -> list[Vector2]:
    """Find the place on screen where each die touches the floor."""
    return [view.to_screen(Vector3(pose.position.x, pose.position.y, 0)) for pose in poses]


class Tumble:
    def __init__(
        self, dice: Sequence[Die], colors: Sequence[DieColors], tray: Tray, flick: Flick, seed: int
    ) -> None:
        self.dice, self.colors, self.tray = dice, colors, tray
        self.throw: Throw | None = None
        self._start = flick.start or Vector2()
        self._recording: Iterator[Throw | None] = record_throw(dice, flick, tray, seed)
        self._seconds = 0.0
        self._rattled = 0.0
        self._handful: list[Sprite] | None = None
        self._painter: tuple[View, DicePainter] | None = None

    @property
    def is_resting(self) -> bool:
        return self.throw is not None and self._seconds >= self.throw.seconds

    def advance(self, seconds: float) -> list[Knock]:
        """Move on by one frame, and list the knocks heard in it."""
        if self.throw is None:
            self._rattled += seconds
            deadline = time.perf_counter() + RECORDING_SECONDS_A_FRAME
            while self.throw is None and time.perf_counter() < deadline:
                self.throw = next(self._recording)
            return []
        before, self._seconds = self._seconds, self._seconds + seconds
        return [knock for knock in self.throw.knocks if before <= knock.seconds < self._seconds]

    def settle(self) -> None:
        """Skip to the end. The faces are the same."""
        self.throw = self.throw or lay_out_dice(self.dice, self.tray)
        self._seconds = self.throw.seconds

    def sprites(self, floor: Rect) -> list[Sprite]:
        view = view_of(self.tray, floor)
        if self.throw is None:
            return self._rattling(view)
        if self._painter is None or self._painter[0] != view:
            self._painter = view, DicePainter(self.throw, self.colors, view)
        return self._painter[1].sprites(self._seconds)

    def resting_spots(self, floor: Rect) -> list[Vector2]:
        assert self.throw
        return spots_of(self.throw.poses_at(self.throw.seconds), view_of(self.tray, floor))

    def _rattling(self, view: View) -> list[Sprite]:
        """Only jiggle one picture of the hand, as the frame's time goes to the recording.

        Its faces are not those rolled, which would give the roll away.
        """
        if self._handful is None:
            at = view.to_screen(Vector3(self._start.x, self._start.y, 0))
            blanks = [Die(die.sides, 1 + index % 4) for index, die in enumerate(self.dice)]
            self._handful = shaken_sprites(blanks, self.colors, at, view.pixels_per_edge, 0)
        sway = math.sin(self._rattled * RATTLE_RATE) * view.pixels_per_edge / 8
        return [
            Sprite(sprite.image, sprite.area.move(sway, sway / (2 if index % 2 else -2)))
            for index, sprite in enumerate(self._handful)
        ]

    def slid_sprites(
        self, floor: Rect, homes: Sequence[Vector2], edge: float, progress: float
    ) -> list[Sprite]:
        """Draw the resting dice on their way to `homes`, where they are `edge` pixels wide."""
        assert self.throw
        view = view_of(self.tray, floor)
        size = view.pixels_per_edge + (edge - view.pixels_per_edge) * progress
        is_steady = progress in (0, 1) or edge == view.pixels_per_edge
        drawn = []
        poses = self.throw.poses_at(self.throw.seconds)
        for shape, pose, color, home in zip(
            self.throw.solids, poses, self.colors, homes, strict=True
        ):
            at = view.to_screen(Vector3(pose.position.x, pose.position.y, 0)).lerp(home, progress)
            here = Pose(Vector3(0, 0, pose.position.z), pose.rotation)
            drawn.append(
                die_sprites(shape, here, color, View((at.x, at.y), size), is_resting=is_steady)
            )
        return stacked(drawn)

"""Pick a piece up and put it down: by dragging, or by one click and then another."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Rect, Vector2

from scenes.scene import Scene
from scenes.table.motions import Motions, ease_out
from scenes.widgets.frame import Frame
from scenes.widgets.papers import tag
from scenes.widgets.pictures import Cutout, turned
from scenes.widgets.targets import Target

LIFT_SECONDS, LAND_SECONDS, RETURN_SECONDS = 0.12, 0.14, 0.22
GROWTH = 0.15
MOST_LEAN = 10  # degrees
LEAN_PER_SPEED = 0.012  # degrees for each pixel a second
LEAN_STEP = 2  # leaning in steps lets the turned images be reused
SWAY_RATE = 14  # per second, toward the lean that the speed asks for
SQUASH = 0.1
SELECTED_RISE = 12


@dataclass(slots=True)
class Piece:
    id: str
    kind: str  # targets that accept this kind take it
    cutout: Cutout
    home: Vector2  # where its origin rests
    stray: str  # what to say when it is dropped on nothing
    on_throw: Callable[[Vector2, Vector2], bool] | None = None  # takes a release anywhere


class Hand:
    """Holds at most one piece. While dragging, it is the pointer's gesture."""

    def __init__(self, scene: Scene, motions: Motions) -> None:
        self._scene = scene
        self._motions = motions
        self.piece: Piece | None = None
        self.is_dragging = False
        self.is_dropping = False  # the drop is being acted on at this moment
        self.label = ("", "")  # text and icon to hang under the carried piece
        self._at = Vector2()
        self._grip = Vector2()  # from the pointer to the piece's origin
        self._last = Vector2(), 0.0
        self._lean = 0.0
        self._returning_from = Vector2()

    def holds(self, piece_id: str) -> bool:
        return self.piece is not None and self.piece.id == piece_id

    def target_for(self, piece: Piece, area: Rect) -> Target:
        """Make the target that picks a piece up."""
        return Target(
            piece.id,
            area,
            lambda: self._select(piece),
            grab=lambda at: self._grab(piece, at),
            is_focusable=False,
        )

    def show(self, frame: Frame, piece: Piece) -> None:
        """Draw a piece in its place, unless it is in the air."""
        if self.holds(piece.id):
            self.piece = piece
            if not self.is_dragging:
                frame.piece(piece.cutout, piece.home - (0, frame.m.px(SELECTED_RISE)), 0.6)
        elif (progress := self._motions.progress(("return", piece.id))) is not None:
            at = self._returning_from.lerp(piece.home, ease_out(progress))
            frame.piece(piece.cutout, at, 1 - progress)
        elif (progress := self._motions.progress(("land", piece.id))) is not None:
            frame.piece(_squashed(piece.cutout, SQUASH * math.sin(progress * math.pi)), piece.home)
        else:
            frame.piece(piece.cutout, piece.home)

    def is_over(self, target: Target) -> bool:
        return self.is_dragging and target.covers(self._at)

    @property
    def position(self) -> Vector2:
        """Where the carried piece's origin is."""
        return self._at + self._grip

    def _select(self, piece: Piece) -> None:
        self.piece = None if self.holds(piece.id) else piece
        self._motions.sound("pick" if self.piece else "drop")

    def _grab(self, piece: Piece, at: Vector2) -> Hand:
        self.piece, self.is_dragging = piece, True
        self._at, self._grip = at, piece.home - at
        self._last, self._lean = (at, self._scene.app.now), 0.0
        self._motions.start("lift", LIFT_SECONDS)
        self._motions.sound("pick")
        return self

    def move(self, to: Vector2) -> None:
        self._at = to

    def release(self, at: Vector2, velocity: Vector2) -> None:
        piece, scene = self.piece, self._scene
        self._at = at
        if piece is None:
            return
        if piece.on_throw and piece.on_throw(at, velocity):
            self.empty()
            return
        under = [target for target in reversed(scene.targets) if target.covers(at)]
        target = next((target for target in under if target.accepts == piece.kind), None)
        if target and target.act and not target.reason:
            self._motions.sound("drop")
            self.is_dropping = True
            target.act()
            self.is_dropping = False
            self.cancel()  # unless the drop was caught, as a move is, the piece goes home
            return
        self.cancel()
        if not any(target.id == piece.id for target in under):
            near = Rect(at, (0, scene.app.metrics.px(30)))
            scene.refuse(target.reason if target and target.reason else piece.stray, near)

    def catch_drop(self) -> Vector2 | None:
        """Give where the piece was let go, if it is being dropped now, and let it land."""
        if not self.is_dropping or self.piece is None:
            return None
        self._motions.start(("land", self.piece.id), 1.5 * LAND_SECONDS, delay=LAND_SECONDS / 2)
        self.empty()
        return self.position

    def cancel(self) -> None:
        if self.piece and self.is_dragging:
            self._returning_from = self.position
            self._motions.start(("return", self.piece.id), RETURN_SECONDS)
        self.empty()

    def empty(self) -> None:
        self.piece, self.is_dragging = None, False

    def update(self) -> bool:
        """Sway the piece. Say whether it moved."""
        if not self.is_dragging or self._scene.app.preferences.reduces_motion:
            return False
        was_at, then = self._last
        now, before = self._scene.app.now, self._lean
        if now > then:
            speed = (self._at.x - was_at.x) / (now - then) / self._scene.app.metrics.scale
            wanted = max(-MOST_LEAN, min(speed * LEAN_PER_SPEED, MOST_LEAN))
            self._lean += (wanted - self._lean) * min(1, SWAY_RATE * (now - then))
            self._last = self._at, now
        return round(before / LEAN_STEP) != round(self._lean / LEAN_STEP)

    def compose(self, frame: Frame) -> None:
        """Draw the carried piece, over everything else."""
        if self.piece is None or not self.is_dragging:
            return
        progress = self._motions.progress("lift")
        lift = 1 if progress is None else round(ease_out(progress) * 3) / 3
        zoom, lean = 1 + GROWTH * lift, LEAN_STEP * round(self._lean / LEAN_STEP)
        image, shadow, origin = self.piece.cutout
        # It grows and leans about the pointer, so the grabbed point stays under it.
        to_middle = self._grip + Vector2(image.size) / 2 - origin
        swayed = turned(image, lean, zoom)
        cutout = Cutout(swayed, turned(shadow, 0, zoom), (swayed.width // 2, swayed.height // 2))
        frame.piece(cutout, self._at + (to_middle * zoom).rotate(lean), lift)
        (text, icon), self.label = self.label, ("", "")
        if text:
            under = self._at + self._grip * zoom + (0, frame.m.px(40))
            tag(frame, text, (under.x, under.y), icon)


def _squashed(cutout: Cutout, amount: float) -> Cutout:
    across, down = 1 + amount, 1 - amount
    image = pygame.transform.smoothscale_by(cutout.image, (across, down))
    origin = round(cutout.origin[0] * across), round(cutout.origin[1] * down)
    return Cutout(image, cutout.shadow, origin)

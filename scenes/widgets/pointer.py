"""Turn mouse events into hovers, clicks and drags.

A touch or a pen arrives as mouse events too, so finger events are left alone.
"""

from collections import deque
from collections.abc import Callable

import pygame
from pygame import Event, Rect, Vector2

from scenes.widgets.targets import Gesture, Target

WOBBLE = 7  # pixels that a press may stray and still be a click
MULTI_CLICK_SECONDS = 0.4
HOLD_SECONDS = 0.55  # longer than a small child's tap
FLICK_SECONDS = 0.09  # how far back a release's speed is measured


class Pointer:
    def __init__(self, click: Callable[[Target | None], None]) -> None:
        self._click = click
        self.position: Vector2 | None = None
        self.pressed = ""
        self.is_finger = False  # which can't point without pressing
        self.is_asking = False  # what the last press was on, and not for anything to be done
        self.moved_at = 0.0
        self.acted_at: Vector2 | None = None  # the last click or drop, until the mouse leaves it
        self.gesture: Gesture | None = None
        self._pressed_since = 0.0
        self._pressed_target: Target | None = None
        self._pressed_at: Vector2 | None = None
        self._trail: deque[tuple[float, Vector2]] = deque(maxlen=64)
        self._final_click: tuple[float, Vector2] | None = None

    def follow(self, other: "Pointer") -> None:
        """Take over from another scene's pointer, which may be in the middle of a double click."""
        self.position, self._final_click = other.position, other._final_click
        self.is_finger, self.is_asking, other.position = other.is_finger, False, None

    def is_held(self, now: float) -> bool:
        """Whether a finger has stayed down for longer than a tap, and drags nothing."""
        is_down = self.is_finger and self._pressed_at is not None and not self.gesture
        return is_down and now - self._pressed_since >= HOLD_SECONDS

    def target_under(self, targets: list[Target]) -> Target | None:
        if self.position is None:
            return None
        return next((t for t in reversed(targets) if t.covers(self.position)), None)

    def handle(self, event: Event, targets: list[Target], window: Rect, now: float) -> None:
        self.position, self.moved_at = Vector2(event.pos), now
        self.is_finger = getattr(event, "touch", False)
        if self.acted_at and self.acted_at.distance_to(self.position) > WOBBLE:
            self.acted_at = None
        self._trail.append((now, self.position))
        if event.type == pygame.MOUSEMOTION:
            if self._pressed_at is not None and not event.buttons[0]:
                self.cancel()
            self._move(self.position)
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(self.position, targets, now)
        elif window.collidepoint(self.position):
            self._release(self.position, targets, now)
        else:
            self.cancel()

    def cancel(self) -> None:
        gesture = self.gesture
        self._let_go()
        if gesture:
            gesture.cancel()

    def _let_go(self) -> None:
        self.gesture = self._pressed_at = self._pressed_target = None
        self.pressed = ""

    def _press(self, at: Vector2, targets: list[Target], now: float) -> None:
        self.cancel()
        self.is_asking, self._pressed_since = False, now
        if self._final_click:
            then, where = self._final_click
            if now - then < MULTI_CLICK_SECONDS and where.distance_to(at) <= WOBBLE:
                self._final_click = now, where
                return
        self._final_click = None
        self._pressed_at = at
        self._trail = deque([(now, at)], self._trail.maxlen)
        target = self._pressed_target = self.target_under(targets)
        self.pressed = target.id if target else ""
        if target and target.grab and target.grabs_at_once:
            self.gesture = target.grab(at)

    def _move(self, to: Vector2) -> None:
        target, start = self._pressed_target, self._pressed_at
        if not self.gesture and target and target.grab and start is not None:
            if start.distance_to(to) <= WOBBLE:
                return
            self.gesture, self.is_asking = target.grab(start), False
            if self.gesture is None:
                self._let_go()
        if self.gesture:
            self.gesture.move(to)

    def _release(self, at: Vector2, targets: list[Target], now: float) -> None:
        start, pressed = self._pressed_at, self.pressed
        if start is None:
            return
        self._move(at)
        gesture, was_let_go = self.gesture, self._pressed_at is None
        self._let_go()
        if gesture:
            self.acted_at = at
            gesture.release(at, self._velocity(now))
            return
        if start.distance_to(at) <= WOBBLE:
            self.position = start
        target = self.target_under(targets)
        if not (was_let_go or self.is_asking) and (target.id if target else "") == pressed:
            if target and target.is_final:
                self._final_click = now, at
            does_act = bool(target and (target.act or target.reason))
            self.is_asking = self.is_finger and not does_act
            self.acted_at = at if does_act else None
            self._click(target)

    def _velocity(self, now: float) -> Vector2:
        recent = [(then, at) for then, at in self._trail if now - then <= FLICK_SECONDS]
        (first_time, first), (_, last) = recent[0], recent[-1]
        return (last - first) / (now - first_time) if now > first_time else Vector2()

"""Animations. They only decorate: skipping them all shows the same table."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Vector2

from scenes.app import App
from scenes.widgets.frame import Frame

Draw = Callable[[Frame, float], object]


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def arc(start: Vector2, end: Vector2, progress: float, height: float) -> Vector2:
    return start.lerp(end, progress) - Vector2(0, height * 4 * progress * (1 - progress))


@dataclass(slots=True)
class _Motion:
    start: float
    seconds: float
    draw: Draw | None = None


class Motions:
    def __init__(self, app: App) -> None:
        self._app = app
        self._running: dict[Hashable, _Motion] = {}
        self._glides: dict[Hashable, tuple[Vector2, Vector2]] = {}
        self._sounds: list[tuple[float, str]] = []

    def start(
        self, key: Hashable, seconds: float, draw: Draw | None = None, delay: float = 0
    ) -> None:
        """Run for `seconds` at normal speed. `draw` is called over the table with the progress."""
        pace = self._app.motion_pace
        if pace:
            self._running[key] = _Motion(self._app.now + delay * pace, seconds * pace, draw)

    def fly(self, seconds: float, draw: Draw, delay: float = 0) -> None:
        self.start(object(), seconds, draw, delay)

    def show(self, seconds: float, draw: Draw) -> None:
        """Fly something that is there to be read. With reduced motion, it stands at its end."""
        app = self._app
        if app.motion_pace:
            self.fly(seconds, draw)
        elif app.pace:
            standing = _Motion(app.now, seconds * app.pace, lambda frame, _: draw(frame, 1))
            self._running[object()] = standing

    def sound(self, name: str, delay: float = 0) -> None:
        if delay and self._app.pace:
            self._sounds.append((self._app.now + delay * self._app.pace, name))
        elif not delay:
            self._app.speaker.play(name)

    def progress(self, key: Hashable) -> float | None:
        """Give 0 to 1 while a motion runs, and None otherwise."""
        motion = self._running.get(key)
        if motion is None:
            return None
        return max(0, min(1, (self._app.now - motion.start) / motion.seconds))

    def shake(self, key: Hashable, distance: float) -> int:
        progress = self.progress(key)
        if progress is None:
            return 0
        return round(distance * math.sin(progress * 5 * math.pi) * (1 - progress))

    def glide(self, key: Hashable, to: Vector2, seconds: float, hop: float = 0) -> Vector2:
        """Give where a piece is on its way to `to`, in any units that a resize leaves alone."""
        start, end = self._glides.get(key, (to, to))
        if to != end:
            start = (
                start.lerp(end, ease_out(self.progress(key) or 0)) if key in self._running else end
            )
            self.start(key, seconds)
        self._glides[key] = start, to
        progress = self.progress(key)
        if progress is None:
            return to
        return arc(start, to, progress, hop) if hop else start.lerp(to, ease_out(progress))

    def place(self, key: Hashable, at: Vector2) -> None:
        """Put a gliding piece somewhere at once."""
        self._glides[key] = at, at
        self._running.pop(key, None)

    def update(self) -> bool:
        """Drop what has finished. Say whether anything was moving."""
        now, was_moving = self._app.now, bool(self._running)
        for when, name in self._sounds:
            if when <= now:
                self._app.speaker.play(name)
        self._sounds = [sound for sound in self._sounds if sound[0] > now]
        self._running = {k: m for k, m in self._running.items() if now < m.start + m.seconds}
        return was_moving

    def finish(self) -> None:
        self._running.clear()
        self._sounds.clear()

    def forget(self) -> None:
        """Finish, and let every piece appear where it is next drawn."""
        self.finish()
        self._glides.clear()

    def compose(self, frame: Frame) -> None:
        for key, motion in list(self._running.items()):
            if motion.draw and self._app.now >= motion.start:
                motion.draw(frame, self.progress(key) or 0)

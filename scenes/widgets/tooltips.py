"""Pick the tooltip to show, for a mouse, a finger or the keyboard.

A mouse points. A finger holds, or taps something that does nothing else. The keyboard has the
focus, and T for whatever can't take it.
"""

from collections.abc import Iterator

from pygame import Rect, Vector2

from scenes.widgets.frame import Frame, Tooltip
from scenes.widgets.layout import reachable
from scenes.widgets.papers import slip
from scenes.widgets.pointer import Pointer

REST_SECONDS = 0.25  # so that a mouse can cross a table full of icons in peace
_HIDING_ALPHA = 110  # more than a shadow has, and less than a dialog's veil


class Tooltips:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self.shown: Tooltip | None = None
        self._is_waiting = False  # for the pointer to have rested, or been held, long enough
        self._leafed_to: int | None = None

    def leaf(self, by: int) -> None:
        """Go to the next tooltip that the focus can't reach, or to the one before."""
        self._leafed_to = min(by, 0) if self._leafed_to is None else self._leafed_to + by

    def stop_leafing(self) -> None:
        self._leafed_to = None

    def is_due(self, now: float) -> bool:
        return self._is_waiting and self._has_waited(now)

    def hide(self) -> None:
        self.shown, self._is_waiting = None, False

    def compose(self, frame: Frame, has_focus: bool, now: float) -> None:
        """Lay the tooltip on a frame that is otherwise complete."""
        self._is_waiting = False
        if self._leafed_to is not None:
            unreached = out_of_focus(frame)
            self.shown = unreached[self._leafed_to % len(unreached)] if unreached else None
            if self.shown:
                frame.ring(self.shown.area, 8)
        else:
            self.shown = _of_target(frame, frame.focus) if has_focus else self._pointed(frame, now)
        if self.shown:
            slip(frame, self.shown.words, self.shown.area, is_above=self._pointer.is_finger)

    def _has_waited(self, now: float) -> bool:
        pointer = self._pointer
        if pointer.is_finger:
            return pointer.is_asking or pointer.is_held(now)
        return now - pointer.moved_at >= REST_SECONDS

    def _pointed(self, frame: Frame, now: float) -> Tooltip | None:
        pointer = self._pointer
        if pointer.position is None or pointer.gesture or (frame.pressed and not pointer.is_finger):
            return None
        of_target = _of_target(frame, frame.hover)
        if pointer.acted_at and not pointer.is_finger:
            return of_target  # a piece that arrives under the mouse was not pointed at
        found = _most_exact(frame, pointer.position, of_target, is_finger=pointer.is_finger)
        if found is None and not pointer.is_held(now):
            pointer.is_asking = False
        is_prompt = not pointer.is_finger and (found is of_target or self.shown)
        if found is None or is_prompt or self._has_waited(now):
            return found
        self._is_waiting = True
        return None if pointer.is_finger else of_target


def out_of_focus(frame: Frame) -> list[Tooltip]:
    """List the tooltips in view that the focus can't reach, each wording once."""
    found = [it for it in frame.tooltips if not _is_hidden(frame, it, Vector2(it.area.center))]
    found += [Tooltip(it.area, it.tip) for it in frame.targets if it.tip and not it.is_focusable]
    firsts: dict[str, Tooltip] = {}
    for tooltip in found:
        firsts.setdefault(tooltip.words, tooltip)
    return list(firsts.values())


def _of_target(frame: Frame, target_id: str) -> Tooltip | None:
    tips = (Tooltip(it.area, it.tip) for it in frame.targets if it.id == target_id and it.tip)
    return next(tips, None)


def _most_exact(
    frame: Frame, point: Vector2, of_target: Tooltip | None, *, is_finger: bool
) -> Tooltip | None:
    """An icon on a card says more about a point than the card does."""

    def vagueness(tooltip: Tooltip) -> tuple[int, float]:
        reach = reachable(tooltip.area) if is_finger else tooltip.area
        return reach.width * reach.height, point.distance_to(tooltip.area.center)

    found = [*filter(None, [of_target]), *_at(frame, point, is_finger)]
    return min(found, key=vagueness, default=None)


def _at(frame: Frame, point: Vector2, is_finger: bool) -> Iterator[Tooltip]:
    for tooltip in reversed(frame.tooltips):
        reach = reachable(tooltip.area) if is_finger else tooltip.area
        if reach.collidepoint(point) and not _is_hidden(frame, tooltip, point):
            yield tooltip


def _is_hidden(frame: Frame, tooltip: Tooltip, point: Vector2) -> bool:
    """Whether something was laid over it later. What is about its own size is part of it."""
    own = tooltip.area.inflate(tooltip.area.size)
    spot = Rect(point, (1, 1)).clamp(tooltip.area)
    for layer in reversed(frame.layers):
        if layer is tooltip.layer:
            break
        image, box, (x, y) = layer
        if spot.colliderect(box) and not own.contains(box):
            pixel = image.get_at((spot.x - box[0] + x, spot.y - box[1] + y))
            if pixel.a > _HIDING_ALPHA:
                return True
    return False

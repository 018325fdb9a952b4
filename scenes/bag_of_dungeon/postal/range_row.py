"""Pick a range of numbers, by sweeping over a row of hearts or bolts, or with buttons."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from game.bag_of_dungeon.orders import Span
from scenes.bag_of_dungeon.wording import words
from scenes.theme import CAPTION, HEADING, INK, LABEL, PALE_YELLOW, TITLE
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui

MOST_NUMBERED = 22  # a longer row shows only round numbers


class RangeRow:
    def __init__(self, numbers: range, icon: str, span: Span, change: Callable[[Span], None]):
        self._numbers, self._icon, self._change = numbers, icon, change
        self._low = self._kept_within(numbers[0] if span.min is None else span.min)
        self._high = self._kept_within(numbers[-1] if span.max is None else span.max)
        self._row, self._anchor, self._has_swept = Rect(), 0, False

    def _kept_within(self, number: int) -> int:
        return max(self._numbers[0], min(number, self._numbers[-1]))

    def _set(self, low: int, high: int) -> None:
        """An end that reaches the end of the row is left open."""
        most = None if high == self._numbers[-1] else high
        self._change(Span(None if low == self._numbers[0] and most is not None else low, most))

    def _number_at(self, point: Vector2) -> int:
        share = (point.x - self._row.left) / self._row.width
        return self._kept_within(self._numbers[0] + int(share * len(self._numbers)))

    def _grab(self, at: Vector2) -> "RangeRow":
        """A tap moves the nearer end, and a sweep sets both."""
        self._anchor = number = self._number_at(at)
        if number < self._low or (number - self._low) < (self._high - number):
            self._set(number, self._high)
        else:
            self._set(self._low, number)
        return self

    def move(self, to: Vector2) -> None:
        number = self._number_at(to)
        self._has_swept |= number != self._anchor
        if self._has_swept:
            self._set(*sorted((self._anchor, number)))

    def release(self, at: Vector2, velocity: Vector2) -> None:
        self.move(at)

    def cancel(self) -> None:
        """The range stays as it was swept."""

    def compose(self, frame: Frame, area: Rect) -> None:
        m, count, low, high = frame.m, len(self._numbers), self._low, self._high
        area = centered(area, area.width, min(area.height, m.roomy(290)))
        buttons = take_bottom(area, m.target * 1.15, m.px(14))
        frame.line(words("postal.if.sweep"), take_bottom(area, m.line(18)), CAPTION, "center")
        side = min(area.width // count, m.roomy(84))
        every = 1 if count <= MOST_NUMBERED else 5 if count <= 50 else 10
        row = self._row = centered(
            area, side * count, min(area.height, side * every + m.line(26) + m.px(24))
        )
        frame.add(Target("range", row, grab=self._grab, grabs_at_once=True, is_focusable=False))
        first = row.left + (low - self._numbers[0]) * side
        frame.panel(Rect(first, row.top, (high - low + 1) * side, row.height), PALE_YELLOW, INK)
        for number, cell in zip(self._numbers, columns(row, count), strict=True):
            if number % every:
                continue
            cell = inset(centered(cell, cell.width * every, cell.height), m.px(4), m.px(8))
            frame.line(str(number), take_bottom(cell, m.line(24)), HEADING.sized(22), "center")
            frame.art(self._icon, cell, is_gray=not low <= number <= high)
        halves = columns(centered(buttons, m.roomy(760), buttons.height), 2, m.px(60))
        for end, number, half in zip(("from", "to"), (low, high), halves, strict=True):
            frame.line(
                words(f"postal.if.{end}"), take_left(half, m.roomy(80), m.px(12)), LABEL, "right"
            )
            for name, by, take in (("minus", -1, take_left), ("plus", 1, take_right)):
                new = number + by
                ends = (new, max(new, high)) if end == "from" else (min(low, new), new)
                reason = "" if new in self._numbers else words("postal.if.no-further")
                place = take(half, half.height)
                target = Target(f"{end}:{name}", place, partial(self._set, *ends), reason)
                target.tip = ui(f"menu.{name}")
                button(frame, target, icon=f"props/icon-{name}")
            frame.line(str(number), half, TITLE, "center")

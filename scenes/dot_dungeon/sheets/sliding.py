"""A sheet slides up over the book or the battlefield, and down again when it is done with."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from scenes.table.motions import Motions
from scenes.widgets.frame import Frame, Layer

SLIDE_SECONDS = 0.45
_SLIDE = "sheet-slides"


class Sliding:
    def __init__(self, motions: Motions) -> None:
        self._motions = motions
        self._was_sheet = False
        self._area = Rect()
        self._shown: list[Layer] = []
        self._before: list[Layer] = []

    def put_away(self) -> None:
        """Let go of the pictures last shown."""
        self._shown, self._before = [], []

    @contextmanager
    def over(self, frame: Frame, area: Rect, *, is_sheet: bool) -> Iterator[None]:
        """Whatever fills the middle is composed inside."""
        if area != self._area:
            self.put_away()
        if is_sheet != self._was_sheet and self._shown:
            self._before = self._shown
            self._motions.start(_SLIDE, SLIDE_SECONDS)
        self._was_sheet, self._area, first = is_sheet, area.copy(), len(frame.layers)
        yield
        self._shown, progress = frame.layers[first:], self._motions.progress(_SLIDE)
        if progress is None or not self._before:
            self._before = []
            return
        under, sheet = (self._before, self._shown) if is_sheet else (self._shown, self._before)
        eased = progress**2 * (3 - 2 * progress)
        drop = round(area.height * (1 - eased if is_sheet else eased))
        frame.layers[first:] = under
        with frame.clipped(area):
            frame.layers += [(it, (x, y + drop, w, h), at) for it, (x, y, w, h), at in sheet]

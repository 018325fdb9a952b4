"""An open book on the table, and the turning of its pages."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from pygame import Rect

from scenes import theme
from scenes.table.motions import Motions
from scenes.widgets.frame import Frame, Layer
from scenes.widgets.layout import inset, take_left

Draw = Callable[[Frame, Rect], None]

TURN_SECONDS = 0.5
_TURN = "book-page"
_LEFT_SHARE = 0.475


def leaves_of(m: theme.Metrics, area: Rect) -> tuple[Rect, Rect]:
    right = inset(area, m.px(12), m.px(10))
    return take_left(right, right.width * _LEFT_SHARE, m.px(6)), right


def margins_of(m: theme.Metrics, area: Rect) -> tuple[Rect, Rect]:
    """Give the part of each page that is clear of its edge and of the spine."""
    left, right = (inset(leaf, m.px(14), m.px(12)) for leaf in leaves_of(m, area))
    left.width -= m.px(12)
    take_left(right, m.px(12))
    return left, right


class OpenBook:
    def __init__(self, motions: Motions, draw_covers: Draw, draw_spine: Draw) -> None:
        self._motions, self._draw_covers, self._draw_spine = motions, draw_covers, draw_spine
        self._area = Rect()
        self._pages: list[list[Layer]] = []  # as last shown
        self._old_pages: list[list[Layer]] = []

    def turn(self) -> None:
        self._old_pages = self._pages
        self._motions.start(_TURN, TURN_SECONDS)
        self._motions.sound("page")

    @property
    def seconds_to_turn(self) -> float:
        """How long the page in the air has still to go."""
        progress = self._motions.progress(_TURN)
        return 0 if progress is None else TURN_SECONDS * (1 - progress)

    def close(self) -> None:
        """Something else fills the table, so there is no page to turn from."""
        self._pages, self._old_pages = [], []

    @contextmanager
    def opened(self, frame: Frame, area: Rect) -> Iterator[None]:
        """Bind the two pages that are composed inside, left first."""
        progress = self._motions.progress(_TURN)
        if progress is None or area != self._area:
            self._old_pages = []
        self._area, self._pages = area.copy(), []
        frame.still(self._draw_covers, area)
        first = len(frame.layers)
        yield
        if progress is not None and self._old_pages:
            del frame.layers[first:]
            self._compose_turn(frame, progress)
        frame.still(self._draw_spine, area)

    @contextmanager
    def page(self, frame: Frame) -> Iterator[None]:
        first = len(frame.layers)
        frame.panel(leaves_of(frame.m, self._area)[len(self._pages)], theme.PAPER, radius=10)
        yield
        self._pages.append(frame.layers[first:])

    def _compose_turn(self, frame: Frame, progress: float) -> None:
        """The old right page swings over the spine, and its back is the new left page."""
        (old_left, old_right), (new_left, new_right) = self._old_pages, self._pages
        left, right = leaves_of(frame.m, self._area)
        frame.layers += old_left + new_right
        reach = math.cos(progress * math.pi)
        with frame.warped(squeeze=max(0.02, min(0.999, abs(reach)))):
            frame.layers += old_right if reach > 0 else new_left
            frame.panel(right if reach > 0 else left, "", theme.PLUM, 10, 3)
        leaf = frame.layers.pop()[0]
        place = leaf.get_rect(centery=left.centery - frame.m.px(14) * (1 - abs(reach)))
        place.left = right.left if reach > 0 else left.right - place.width
        shade = right if reach > 0 else left
        with frame.clipped(place.inflate(frame.m.px(70) * (1 - abs(reach)), 0)):
            frame.panel(shade, theme.INK, radius=10, opacity=0.2)
        frame.put(leaf, place.topleft)

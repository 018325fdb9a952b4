"""Targets for small things, and for papers that lie over others."""

from pygame import Rect

from scenes.theme import SMALLEST_TARGET
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.targets import Target


def reachable(area: Rect) -> Rect:
    return centered(area, max(area.width, SMALLEST_TARGET), max(area.height, SMALLEST_TARGET))


def explain(frame: Frame, name: str, area: Rect, tip: str) -> None:
    """Give a picture a tip, for the pointer and for the keyboard."""
    frame.add(Target(name, reachable(area), tip=tip))
    if frame.focus == name:
        frame.ring(area.inflate(-6, -6), 8)


def cover(frame: Frame, name: str, area: Rect) -> None:
    """Put what lies under a paper out of reach, of keys as well as clicks."""
    frame.targets[:] = [it for it in frame.targets if not area.collidepoint(it.area.center)]
    frame.add(Target(name, area, is_focusable=False))

"""For papers that lie over others."""

from pygame import Rect

from scenes.widgets.frame import Frame
from scenes.widgets.targets import Target


def cover(frame: Frame, name: str, area: Rect) -> None:
    """Put what lies under a paper out of reach, of keys as well as clicks."""
    frame.targets[:] = [it for it in frame.targets if not area.collidepoint(it.area.center)]
    frame.add(Target(name, area, is_focusable=False))

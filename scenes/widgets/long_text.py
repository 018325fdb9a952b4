"""Text that a pack may have made too long for its place."""

from pygame import Rect

from assets.fonts import Face
from scenes.packs_in_use import has_packs
from scenes.theme import Style
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.pager import Pager
from scenes.widgets.text import wrapped_height

_PAGED_SIZE = 20


def overflows(frame: Frame, text: str, area: Rect, style: Style) -> bool:
    """Whether a pack's text would be cut short, even at its smallest."""
    smallest = frame.m.smallest_font
    return has_packs() and _height(text, style.face, smallest, area.width) > area.height


class LongText:
    """Shows a story whole, or in parts to leaf through."""

    def __init__(self) -> None:
        self._pager = Pager("story")
        self._text = ""

    def compose(self, frame: Frame, text: str, area: Rect, style: Style) -> None:
        if not overflows(frame, text, area, style):
            frame.text(text, area, style, level="top")
            return
        if text != self._text:
            self._text = text
            self._pager.show(0)
        m, room = frame.m, area.copy()
        size = max(m.smallest_font, m.px(_PAGED_SIZE))
        parts = _parts(text, style.face, size, (room.width - Pager.width(m), room.height))
        shown = self._pager.compose(frame, room, len(parts), 1)
        frame.text(parts[shown.start], room, style.sized(_PAGED_SIZE), level="top")


@cached(16)
def _height(text: str, face: Face, size: int, width: int) -> int:
    return wrapped_height(text, face, size, width)


@cached(4)
def _parts(text: str, face: Face, size: int, box: tuple[int, int]) -> list[str]:
    parts = [""]
    for word in text.split():
        longer = f"{parts[-1]} {word}".lstrip()
        if parts[-1] and wrapped_height(longer, face, size, box[0]) > box[1]:
            parts.append(word)
        else:
            parts[-1] = longer
    return parts

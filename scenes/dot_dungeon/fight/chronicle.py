"""The fight's last lines, newest lowest, under any story that is still to be read."""

from collections import deque
from typing import NamedTuple

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.wording import repeated
from scenes.theme import Metrics, Style
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_top
from scenes.widgets.text import wrapped_height

MOST_LINES = 12
STORY_STYLE = theme.STORY.sized(20)
REMARK_STYLE, NEWEST_STYLE = theme.LABEL.sized(17), theme.NOTE.sized(17)
OLDER_STYLE = NEWEST_STYLE.colored(theme.QUIET)


class Line(NamedTuple):
    text: str
    is_remark: bool
    times: int = 1

    @property
    def shown(self) -> str:
        return repeated(self.text, self.times)


class Chronicle:
    def __init__(self) -> None:
        self.lines = deque[Line](maxlen=MOST_LINES)

    def add(self, text: str, *, is_remark: bool = False) -> None:
        """Three goblins that pop at once make one line."""
        is_again = bool(self.lines) and self.lines[-1].text == text
        self.lines.append(Line(text, is_remark, self.lines.pop().times + 1 if is_again else 1))

    def compose(self, frame: Frame, area: Rect, story: str, advice: str) -> None:
        lines = tuple(it for it in self.lines if it.text not in story)
        frame.still(_draw, area, story, advice, lines)


def _padding(m: Metrics) -> int:
    return max(6, m.px(12))


def least_height(m: Metrics, width: int, story: str) -> int:
    """Give the room for a story at its smallest, or else for a few lines of the log."""
    pad = _padding(m)
    told = wrapped_height(story, STORY_STYLE.face, m.smallest_font, width - 2 * pad)
    return max(told, 4 * m.line(NEWEST_STYLE.size)) + 2 * pad


def _height(m: Metrics, text: str, style: Style, width: int) -> int:
    return wrapped_height(text, style.face, m.font(style.size), width)


def _draw(frame: Frame, area: Rect, story: str, advice: str, lines: tuple[Line, ...]) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    room, gap = inset(area, _padding(m)), m.px(6)
    if story:
        height = min(room.height, _height(m, story, STORY_STYLE, room.width))
        frame.text(story, take_top(room, height, 2 * gap), STORY_STYLE, level="top")
    elif advice:
        height = _height(m, advice, REMARK_STYLE, room.width)
        if room.height - height >= 4 * m.line(NEWEST_STYLE.size):  # the newest line matters more
            place = take_top(room, height, 2 * gap)
            frame.panel(place.inflate(gap * 2, gap * 2), theme.TINTS[3], radius=8)
            frame.text(advice, place, REMARK_STYLE)
    for age, line in enumerate(reversed(lines)):
        style = REMARK_STYLE if line.is_remark else OLDER_STYLE if age else NEWEST_STYLE
        height = _height(m, line.shown, style, room.width)
        if height > room.height and (age or story):
            return
        place = take_bottom(room, min(height, room.height), gap)
        if not age:
            frame.panel(place.inflate(gap * 2, gap), theme.CREAM, radius=6)
        frame.text(line.shown, place, style, may_clip=True)

"""The guide's own remarks: a ruled heading, and a line beside a sticker."""

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, LILAC
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_left
from scenes.widgets.papers import ruled_heading

_HEADING = theme.HEADING.sized(21).colored(COVER)


def draw_heading(frame: Frame, row: Rect, text: str) -> None:
    ruled_heading(frame, row, text, _HEADING, LILAC)


def draw_aside(frame: Frame, area: Rect, art: str, text: str) -> None:
    m, style = frame.m, theme.HEADING.colored(COVER)
    side = min(m.px(110), area.height)
    width = min(area.width - m.px(40), side + m.px(20) + frame.width_of(text, style))
    room = centered(area, width, min(area.height, 1.4 * side))
    frame.sticker(art, centered(take_left(room, side, m.px(18)), side))
    frame.text(text, room, style, may_clip=True)

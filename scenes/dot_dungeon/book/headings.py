"""The guide's own remarks: a ruled heading, and a line beside a sticker."""

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.book.binding import COVER, LILAC
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_left

_HEADING = theme.HEADING.sized(21).colored(COVER)


def draw_heading(frame: Frame, row: Rect, text: str) -> None:
    m = frame.m
    left = frame.name(text, row, _HEADING).right + m.px(12)
    if left < row.right:
        frame.put(shapes.dashes(row.right - left, max(1, m.px(2)), LILAC), (left, row.centery))


def draw_aside(frame: Frame, area: Rect, art: str, text: str) -> None:
    m, style = frame.m, theme.HEADING.colored(COVER)
    side = min(m.px(110), area.height)
    width = min(area.width - m.px(40), side + m.px(20) + frame.width_of(text, style))
    room = centered(area, width, min(area.height, 1.4 * side))
    frame.sticker(art, centered(take_left(room, side, m.px(18)), side))
    frame.text(text, room, style, may_clip=True)

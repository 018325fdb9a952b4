"""Divide the spread. In a small window the story runs along the top, to leave the board room."""

from typing import NamedTuple

from pygame import Rect

from scenes.theme import STORY, Metrics
from scenes.widgets.caching import cached
from scenes.widgets.layout import inset, take_bottom, take_left, take_top
from scenes.widgets.text import wrapped_height

_LEAST_TWO_PAGES = (900, 470)
_LEAST_BOARD_HEIGHT = 280


class Places(NamedTuple):
    picture: Rect
    story: Rect
    text: str  # the story, run on where there is no room for paragraphs
    board: Rect
    caption: Rect


def lay_out(m: Metrics, area: Rect, story: str, *, has_caption: bool) -> Places:
    caption = Rect()
    if area.width >= _LEAST_TWO_PAGES[0] and area.height >= _LEAST_TWO_PAGES[1]:
        board = inset(area, m.px(16))
        page = take_left(board, board.width * 0.29, m.px(16))
        picture = take_top(page, page.height * 0.56, m.px(8))
        if has_caption:
            caption = take_bottom(board, m.roomy(74), m.px(10))
        return Places(picture, inset(page, m.px(4), 0), story, board, caption)
    board, story = inset(area, m.px(12)), story.replace("\n", " ")
    wanted = min(board.height * 0.19, board.height - _LEAST_BOARD_HEIGHT)
    least = _least_height(story, m.smallest_font, board.width - m.px(12))
    strip = take_top(board, max(wanted, least), m.px(6))
    picture = take_left(board, board.width * 0.22, m.px(10))
    if has_caption:
        caption = take_bottom(picture, max(120, picture.height * 0.4), m.px(8))
    return Places(picture, inset(strip, m.px(6), 0), story, board, caption)


@cached(8)
def _least_height(story: str, font: int, width: int) -> int:
    return wrapped_height(story, STORY.face, font, width)

"""The sticky note that a tip is written on."""

from pygame import Rect

from scenes import theme
from scenes.theme import Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.text import wrapped_height

_STYLE = theme.LABEL.sized(19)
_LINE_LENGTHS = (15, 11, 8, 21, 32)  # in font sizes, the best looking first
_PAD, _ICON, _BULB = 12, 50, 34


def note_sizes(m: Metrics, words: str) -> list[tuple[int, int]]:
    """List the shapes that the note can take."""
    font, pad, icon = m.font(_STYLE.size), m.px(_PAD), m.px(_ICON)
    return [
        (
            length * font + icon + 3 * pad,
            max(icon, wrapped_height(words, _STYLE.face, font, length * font)) + 2 * pad,
        )
        for length in _LINE_LENGTHS
    ]


def draw_note(frame: Frame, area: Rect, icon: str, words: str) -> None:
    m = frame.m
    frame.panel(area, theme.PALE_SKY, theme.INK, 10, has_shadow=True)
    room = inset(area, m.px(_PAD))
    frame.art(icon, centered(take_left(room, m.px(_ICON), m.px(_PAD)), m.px(_ICON)))
    frame.text(words, room, _STYLE)
    bulb = Rect(0, 0, m.px(_BULB), m.px(_BULB)).move_to(center=area.move(m.px(6), m.px(6)).topleft)
    frame.panel(bulb, theme.WHITE, theme.INK, 99, 2)
    frame.art("props/icon-hint", centered(bulb, bulb.width * 0.72))

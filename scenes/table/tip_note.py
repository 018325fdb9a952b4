"""The sticky note that a tip is written on."""

from collections.abc import Callable

from pygame import Rect

from scenes import theme
from scenes.theme import Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left
from scenes.widgets.targets import Target
from scenes.widgets.text import wrapped_height
from scenes.wording import ui

_STYLE = theme.LABEL.sized(19)
_LINE_LENGTHS = (15, 11, 8, 21, 32)  # in font sizes, the best looking first
_PAD, _ICON = 12, 48
_PINK = "#fcdde6"  # which no mat, sky or page has


def note_sizes(m: Metrics, words: str) -> list[tuple[int, int]]:
    """List the shapes that the note can take."""
    font, pad, icon = m.font(_STYLE.size), m.px(_PAD), m.roomy(_ICON)
    return [
        (
            length * font + icon + 3 * pad,
            max(icon, wrapped_height(words, _STYLE.face, font, length * font)) + 2 * pad,
        )
        for length in _LINE_LENGTHS
    ]


def compose_note(
    frame: Frame, area: Rect, icon: str, words: str, put_away: Callable[[], None]
) -> None:
    frame.add(Target("tip", area, put_away))
    if frame.focus == "tip":
        frame.ring(area, 10)
    frame.still(_draw_note, area, icon, words)


def _draw_note(frame: Frame, area: Rect, icon: str, words: str) -> None:
    m = frame.m
    frame.panel(area, _PINK, theme.INK, 10, has_shadow=True)
    room = inset(area, m.px(_PAD))
    frame.art(icon, centered(take_left(room, m.roomy(_ICON), m.px(_PAD)), m.roomy(_ICON)))
    frame.text(words, room, _STYLE)
    tape = Rect(0, 0, m.px(74), m.px(18)).move_to(center=area.midtop)
    frame.panel(tape, theme.PALE_SKY, theme.INK, 3, 1.5)
    corner = Rect(0, 0, m.roomy(28), m.roomy(28)).move_to(center=inset(area, m.px(3)).topright)
    frame.panel(corner, theme.WHITE, theme.INK, 99, 2)
    frame.art("props/icon-cross", centered(corner, corner.width * 0.6), tip=ui("table.tip-away"))

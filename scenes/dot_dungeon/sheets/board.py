"""What the choices of one room are laid out on."""

from typing import NamedTuple

from pygame import Rect

from game.engine.requests import Option
from scenes import theme
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top


class Caption(NamedTuple):
    note: str
    title: str = ""
    art: str = ""
    is_refusal: bool = False


class Board:
    has_caption = True  # a slip beside the board explains the option attended to

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        raise NotImplementedError

    def caption(self, picking: Picking, option: Option) -> Caption:
        spell = picking.table.spell
        note = spell(option.reason or option.note or "")
        return Caption(note, spell(option.label), option.art, bool(option.reason))


def draw_caption(frame: Frame, area: Rect, caption: Caption) -> None:
    """Fill a long strip, or a small square."""
    m = frame.m
    frame.panel(area, theme.PALE_YELLOW if caption.title else theme.INSET, radius=12)
    room, is_strip = inset(area, m.px(10), m.px(6)), area.width > 3 * area.height
    if not caption.title:
        frame.text(caption.note, room, theme.NOTE.sized(21).colored(theme.QUIET), "center")
        return
    style = theme.NOTE.sized(21).colored(theme.RED if caption.is_refusal else theme.INK)
    if is_strip:
        side = room.height
        frame.art(caption.art, centered(take_left(room, side, m.px(14)), side))
        frame.line(caption.title, take_top(room, room.height * 0.52), theme.HEADING)
        frame.text(caption.note, room, style)
    else:
        frame.text(caption.title, take_top(room, room.height * 0.36), theme.HEADING, "center")
        frame.text(caption.note, room, style, "center", "top")

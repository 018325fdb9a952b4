"""The stall's woodwork, awning, labels and price tags."""

from typing import NamedTuple

from pygame import Rect

from scenes import theme
from scenes.widgets.buttons import key_cap
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top
from scenes.widgets.papers import RIBBON_EDGE
from scenes.widgets.shapes import paint, shape
from scenes.widgets.text import text_width

WALL, PLANK = "#f0d6a8", "#c4874a"
STRIPE = 58
NAME, NOTE = theme.HEADING.sized(19), theme.NOTE.sized(16)
_CHALK = theme.HEADING.sized(24).colored(theme.CREAM)
_PRICE = theme.HEADING.sized(22)


class Label(NamedTuple):
    name: str
    note: str  # blank where there is no room
    is_refusal: bool


def draw_booth(frame: Frame, area: Rect) -> None:
    frame.panel(area, PLANK, theme.INK, 16, has_shadow=True)
    frame.panel(inset(area, frame.m.px(9)), WALL, theme.DARK_WOOD, 10, 2)


def draw_awning(frame: Frame, area: Rect) -> None:
    count = area.width // frame.m.px(STRIPE) // 2 * 2 + 1
    width, line = (area.width - 4) / count, max(1.5, 2.5 * frame.m.scale)
    drop = min(width * 0.3, area.height * 0.42)
    hem = area.height - drop - 3
    stripes = "".join(
        f'<path d="M{2 + index * width:.1f} 2h{width:.1f}V{hem:.1f}'
        f'a{width / 2:.1f} {drop:.1f} 0 0 1 {-width:.1f} 0Z" '
        f"{paint(theme.PAPER if index % 2 else RIBBON_EDGE, theme.INK, line)}/>"
        for index in range(count)
    )
    frame.put(shape(stripes, area.size), area.topleft)


def draw_plank(frame: Frame, area: Rect) -> None:
    frame.panel(area.move(0, area.height // 2), theme.mix(WALL, theme.INK, 0.16), radius=4)
    frame.panel(area, PLANK, theme.INK, 4, 2)


def draw_sign(frame: Frame, area: Rect, text: str) -> None:
    """Hang a chalkboard on two strings."""
    m = frame.m
    board = centered(area, area.width * 0.8, area.height * 0.66).move(0, area.height * 0.04)
    for x in (board.left + board.width // 7, board.right - board.width // 7):
        frame.panel(Rect(x, area.top, m.px(4), area.height // 2), theme.DARK_WOOD, radius=2)
    frame.panel(board, PLANK, theme.INK, 12, has_shadow=True)
    frame.panel(inset(board, m.px(8)), theme.DARK_FELT, theme.INK, 6, 2)
    frame.text(text, inset(board, m.px(20), m.px(12)), _CHALK, "center")


def draw_label(frame: Frame, area: Rect, label: Label) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, 8, 1.5)
    room = inset(area, m.px(5), m.px(3))
    if label.note:
        is_long = text_width(label.name, NAME.face, m.font(16)) > room.width
        name = take_top(room, m.line(19) * (1.6 if is_long else 1))
        style = theme.LABEL.sized(16).colored(theme.RED) if label.is_refusal else NOTE
        frame.text(label.note, room, style, "center", "top", may_clip=True)
        room = name
    # Its tip tells the whole of a name or a note that is too long.
    frame.text(label.name, room, NAME, "center", may_clip=True)


def draw_number(frame: Frame, area: Rect, number: int) -> None:
    side = frame.m.line(16)
    key_cap(frame, Rect(0, 0, side, side).move_to(bottomleft=area.bottomleft), str(number))


def draw_price(frame: Frame, area: Rect, price: str, icon: str, tip: str, is_barred: bool) -> None:
    """Pin a tag to the top right corner of an area."""
    m, style = frame.m, _PRICE.colored(theme.WHITE if is_barred else theme.INK)
    height = min(m.line(22) + m.px(4), max(24, area.height // 3))
    side, point = height - m.px(8), height // 3
    digits = min(frame.width_of(price, style), len(price) * height * 2 // 3)
    width = point + digits + side + m.px(14)
    place = Rect(0, 0, width, height).move_to(topright=area.topright)
    outline = f"M2 {height / 2}L{point + 2} 2H{width - 2}V{height - 2}H{point + 2}Z"
    fill = theme.RED if is_barred else theme.WHITE
    frame.put(
        shape(f'<path d="{outline}" {paint(fill, theme.INK, 2)}/>', place.size), place.topleft
    )
    take_left(place, point + m.px(3))
    frame.line(price, take_left(place, digits + 1, m.px(3)), style)
    frame.art(icon, centered(take_left(place, side), side), tip=tip)

"""Loose papers that many scenes share: the ribbon, tags, speech bubbles."""

from pygame import Rect

from scenes.theme import CAPTION, HEADING, INK, LABEL, PAPER, WHITE, Style
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_top

RIBBON_EDGE = "#e8553f"


def ribbon(frame: Frame, area: Rect, above: str, title: str) -> None:
    """Say where we are, on a ribbon from the window's left edge."""
    width, height = area.size
    notch = height * 0.3
    outline = shapes.path(
        ((0, 0), (width, 0), (width - notch, height / 2), (width, height), (0, height))
    )
    edge = frame.m.px(14)
    body = (
        f'<path d="{outline}" fill="{INK}" opacity="0.18" transform="translate(0 {edge / 4})"/>'
        f'<path d="{outline}" fill="{PAPER}"/>'
        f'<rect width="{edge}" height="{height}" fill="{RIBBON_EDGE}"/>'
    )
    frame.put(shapes.shape(body, (width, height + edge // 3)), area.topleft)
    room = Rect(
        area.left + 2 * edge, area.top + edge // 8, width - 2 * edge - notch, height - edge // 2
    )
    frame.line(above, take_top(room, room.height * 0.36, frame.m.px(8)), CAPTION)
    frame.line(title, room, HEADING)


def ruled_heading(frame: Frame, row: Rect, text: str, style: Style, rule_color: str) -> None:
    """Write a heading, and fill the rest of its row with dashes."""
    left = frame.name(text, row, style).right + frame.m.px(12)
    if left < row.right:
        rule = shapes.dashes(row.right - left, max(1, frame.m.px(2)), rule_color)
        frame.put(rule, (left, row.centery))


def tag(
    frame: Frame,
    text: str,
    middle: tuple[float, float],
    icon: str = "",
    *,
    fill: str = PAPER,
    style: Style = LABEL,
    within: Rect | None = None,
) -> Rect:
    """Show a few words on a pill, kept inside `within`."""
    m, bounds = frame.m, within or frame.area
    height = m.line(style.size) + m.px(10)
    side = height - m.px(8) if icon else 0
    width = frame.width_of(text, style) + side + m.px(6 if icon else 0) + 2 * m.px(12)
    area = Rect(0, 0, min(width, bounds.width), height).move_to(center=middle).clamp(bounds)
    frame.panel(area, fill, INK, 99, 2, has_shadow=True)
    room = inset(area, m.px(12), 0)
    if icon:
        frame.art(icon, take_left(room, side, m.px(6)))
    frame.name(text, room, style, "center")
    return area


def bubble(frame: Frame, text: str, tip: tuple[float, float], within: Rect) -> None:
    """Show what someone says, pointing down at `tip`."""
    m, style = frame.m, HEADING.sized(21)
    tail = m.px(18)
    size = min(within.width, frame.width_of(text, style) + m.px(36)), m.line(21) + m.px(20)
    area = Rect((0, 0), size).move_to(midbottom=(tip[0], tip[1] - tail)).clamp(within)
    frame.panel(area, WHITE, INK, 99, has_shadow=True)
    line = max(1.5, 2.5 * m.scale)
    spike = shapes.path(((2, line), (tail * 0.5, tail + line), (tail + 2, line)), is_closed=False)
    body = (
        f'<rect x="3" width="{tail - 2}" height="{line + 1}" fill="{WHITE}"/>'
        f'<path d="{spike}" {shapes.paint(WHITE, INK, line)}/>'
    )
    left = max(area.left + size[1] / 2, min(tip[0] - tail / 2, area.right - size[1] / 2 - tail))
    frame.put(shapes.shape(body, (tail + 5, tail + m.px(7))), (left, area.bottom - line * 1.5))
    frame.line(text, inset(area, m.px(10), 0), style, "center")


def slip(frame: Frame, text: str, near: Rect, fill: str = INK, *, is_above: bool = False) -> None:
    """Show a tooltip or a refusal by `near`. `is_above` keeps it out from under a hand."""
    m, style = frame.m, LABEL.colored(WHITE)
    first = len(frame.layers)
    written = frame.text(text, Rect(0, 0, m.roomy(440), m.height // 2), style, "center")
    block = frame.layers.pop(first)[0]
    area = written.inflate(m.px(28), m.px(18)).move_to(midtop=near.move(0, m.px(12)).midbottom)
    if area.bottom > frame.area.bottom or (is_above and near.top > area.height + m.px(18)):
        area.bottom = near.top - m.px(12)
    area.clamp_ip(inset(frame.area, m.px(6)))
    frame.panel(area, fill, WHITE, 12, 2, has_shadow=True)
    frame.center(block, area.center)


def counter(
    frame: Frame, area: Rect, icon: str, number: int, is_large: bool = False, *, tip: str = ""
) -> None:
    """Show a number beside its icon."""
    style = HEADING.sized(33 if is_large else 26)
    side = round(min(area.height * 0.9, frame.m.px(38 if is_large else 30), area.width * 0.45))
    gap = frame.m.px(5)
    width = min(area.width, side + gap + frame.width_of(str(number), style))
    room = centered(area, width, area.height)
    frame.art(icon, centered(take_left(room, side, gap), side))
    frame.name(str(number), room, style, "center")
    frame.explain(centered(area, width, area.height), tip)

"""Fit a set of option cards into an area, and draw one."""

from typing import NamedTuple

from pygame import Rect

from game.engine.looks import Look
from game.engine.words import capitalized
from scenes import theme
from scenes.table.figures import figure
from scenes.theme import HEADING, INK, LABEL, NOTE, QUIET, SMALLEST_TARGET, WHITE, Metrics, Style
from scenes.widgets import pictures
from scenes.widgets.buttons import key_cap
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, inset, take_bottom, take_left, take_top
from scenes.widgets.text import Align, text_width, wrapped_height

LARGEST_UPRIGHT, LARGEST_SIDEWAYS = (250, 300), (400, 190)
GOOD_PICTURE = 112  # past this, a larger picture isn't worth smaller words
TEXT_ZOOMS = (1.0, 0.88, 0.76, 0.64, 0.5)
_REASON = theme.CAPTION.colored(WHITE)
_NEED = LABEL.sized(20)


class CardFace(NamedTuple):
    label: str
    number: int
    tint: str
    art: str = ""
    look: Look | None = None  # shown in place of the art
    note: str = ""
    numbers: tuple[tuple[str, int, str], ...] = ()  # icon, value and name, in place of the note
    reason: str = ""
    need: str = ""
    stat: str = ""
    is_name: bool = False  # the label is a player's, and may be too long to show whole
    need_tip: str = ""


class Plan(NamedTuple):
    """How every card of a set is divided, so that they line up."""

    across: int
    size: tuple[int, int]
    is_upright: bool
    zoom: float
    label_height: int
    body_height: int
    score: float


def _zoomed(style: Style, zoom: float) -> Style:
    return style.sized(round(style.size * zoom))


@cached(32)
def plan_cards(m: Metrics, size: tuple[int, int], faces: tuple[CardFace, ...]) -> Plan:
    """Try each grid, way up and text size, and keep what leaves words and pictures largest."""
    count = len(faces)
    plans = []
    for across in sorted({-(-count // down) for down in range(1, count + 1)}, reverse=True):
        for is_upright in (True, False):
            wide, tall = LARGEST_UPRIGHT if is_upright else LARGEST_SIDEWAYS
            largest = m.roomy(wide), m.roomy(tall)
            cell = grid(Rect((0, 0), size), count, across, m.px(14), largest)[0]
            plans += [_plan(m, faces, across, cell.size, is_upright, zoom) for zoom in TEXT_ZOOMS]
    return max(plans, key=lambda plan: plan.score)


def _side_picture(room: Rect) -> int:
    return round(min(room.height, room.width * 0.38))


def _plan(
    m: Metrics,
    faces: tuple[CardFace, ...],
    across: int,
    size: tuple[int, int],
    is_upright: bool,
    zoom: float,
) -> Plan:
    room, gap = inset(Rect((0, 0), size), m.px(9)), m.px(6)
    width = max(1, room.width - (0 if is_upright else _side_picture(room) + 2 * gap))
    overflow = 0

    def height_of(text: str, style: Style, margin: int = 0) -> int:
        nonlocal overflow
        if not text:
            return 0
        font = m.font(style.size * zoom)
        widest = max(text_width(word, style.face, font) for word in text.split(" "))
        overflow = max(overflow, widest + margin - width)
        return wrapped_height(text, style.face, font, width - margin)

    def body_height(face: CardFace) -> int:
        if face.reason:
            font, across = m.font(_REASON.size * zoom), width - _lock_room(m, width) - 2 * gap
            wanted = wrapped_height(face.reason, _REASON.face, font, across)
            return min(wanted, round(font * (2.5 if face.is_name else 3.6))) + 2 * gap
        strip = m.line(20 * zoom) + 2 * gap
        note = strip if face.numbers else height_of(face.note, NOTE)
        return note + (strip if face.need else 0)

    label = max(m.line(26 * zoom) if f.is_name else height_of(f.label, HEADING) for f in faces)
    body = max(map(body_height, faces))
    spare = room.height - label - body
    # Most art is taller than it is wide.
    picture = min(spare - gap, width * 1.2) if is_upright else _side_picture(room)
    shortfall = overflow + max(0, -spare) + max(0, m.px(44) - picture) / 10
    shortfall += 10 * max(0, SMALLEST_TARGET - min(size))
    words = (m.font(26 * zoom) / m.font(26)) ** 0.6
    if any(face.note for face in faces):  # a note of a word or two a line reads badly
        words *= min(1, width / (9 * m.font(NOTE.size * zoom))) ** 0.7
    score = words * min(picture / m.px(GOOD_PICTURE), 1) ** 0.8 if not shortfall else -shortfall
    return Plan(across, size, is_upright, zoom, label, body, score + (0.01 if is_upright else 0))


def _lock_room(m: Metrics, width: int) -> int:
    return m.line(18) + m.px(3) if width > 10 * m.font(16) else 0


def draw_card(frame: Frame, area: Rect, face: CardFace, plan: Plan) -> None:
    m, gap = frame.m, frame.m.px(6)
    if face.reason:
        frame.panel(area, theme.DISABLED, theme.METAL)
    else:
        frame.panel(area, WHITE, INK, has_shadow=True)
    room = inset(area, m.px(9))
    height = plan.label_height + plan.body_height
    align: Align = "center" if plan.is_upright else "left"
    if plan.is_upright:
        words = take_bottom(room, height, gap)
        _draw_picture(frame, room, face)
    else:
        _draw_picture(frame, take_left(room, _side_picture(room), 2 * gap), face)
        words = centered(room, room.width, min(room.height, height))
    style = _zoomed(HEADING, plan.zoom).colored(QUIET if face.reason else INK)
    write = frame.name if face.is_name else frame.text
    write(face.label, take_top(words, plan.label_height), style, align)
    strip = m.line(20 * plan.zoom) + gap
    if face.reason:
        take_top(words, gap)
        words.height = max(words.height, m.smallest_font + 4)
        draw_reason(frame, words, face.reason)
        return
    if face.need:
        place = take_bottom(words, strip, gap)
        draw_need(frame, place, face.need, face.stat, plan.zoom)
        frame.explain(place, face.need_tip)
    if face.numbers:
        cells = columns(take_bottom(words, strip), len(face.numbers), 2)
        for (icon, number, name), cell in zip(face.numbers, cells, strict=True):
            draw_need(frame, cell, str(number), icon, plan.zoom)
            frame.explain(cell, capitalized(name))
    elif face.note:
        frame.text(face.note, words, _zoomed(NOTE, plan.zoom), align, "top")


def _draw_picture(frame: Frame, area: Rect, face: CardFace) -> None:
    m = frame.m
    if min(area.size) < m.px(24):
        return
    frame.panel(area, "#d3ccc3" if face.reason else face.tint, radius=9)
    inner = centered(area, area.width * 0.9, area.height * 0.88)
    if face.look:
        height = min(inner.height, round(inner.width * 1.2))
        with frame.clipped(area):
            frame.piece(figure(face.look, height), (area.centerx, inner.centery + height * 0.46))
    elif face.reason and face.art:
        frame.art(face.art, inner, is_gray=True)
    elif face.art:
        frame.piece(pictures.cut_picture(face.art, inner.size), inner.center)
    side = m.line(18) + m.px(2)
    if face.number <= 9 and area.width > 2.6 * side:
        key_cap(frame, Rect(area.move(m.px(4), m.px(4)).topleft, (side, side)), str(face.number))


def draw_reason(frame: Frame, area: Rect, reason: str) -> None:
    m = frame.m
    frame.panel(area, theme.RED, radius=8)
    room = inset(area, m.px(5), 1)
    if lock := _lock_room(m, area.width):
        frame.art("props/lock", take_left(room, lock - m.px(3), m.px(3)))
    # A reason may hold a very long name, and pressing the card tells it in full.
    frame.text(reason, room, _REASON, "center", may_clip=True)


def draw_need(frame: Frame, area: Rect, need: str, stat: str, zoom: float = 1) -> None:
    m, style = frame.m, _zoomed(_NEED, zoom)
    frame.panel(area, theme.INSET, radius=8)
    least = text_width(need, style.face, m.smallest_font) + 3
    side = min(area.height - m.px(6), area.width - least) if stat else 0
    room = centered(area, min(area.width, frame.width_of(need, style) + side + 3), area.height)
    if side > m.px(12):
        frame.art(f"props/{stat}", take_left(room, side, 2))
    frame.line(need, room, style, "center")

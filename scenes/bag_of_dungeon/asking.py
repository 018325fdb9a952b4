"""Questions between friends: calling for help, answering the call, and agreeing to a bomb."""

from pygame import Rect

from game.engine.requests import Choose, Option
from scenes import theme
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, rows, take_left, take_top

_SMALL = theme.NOTE.sized(16)


def _row_height(m: theme.Metrics) -> int:
    return max(m.target, m.roomy(56))


def _compose_button(frame: Frame, area: Rect, table: Table, option: Option, tip: str = "") -> Rect:
    """Draw a button with the option's picture, or a friend's face. Give the room beside that."""
    m, fill = frame.m, theme.PALE_YELLOW if option.id != "no" else theme.WHITE
    if target := table.option_target(option, area):
        target.tip = tip
        area = button_face(frame, target, fill, 12)
    else:
        frame.panel(area, theme.DISABLED if option.reason else fill, theme.METAL, 12)
    room = inset(area, m.px(5), 1)
    side = min(room.height - m.px(4), m.px(48))
    picture = centered(take_left(room, side, m.px(7)), side)
    if option.seat is not None and (look := table.look(option.seat)):
        frame.put(face(look, side, theme.seat_color(option.seat), side), picture.topleft)
    else:
        frame.art(option.art, inset(picture, m.px(4)))
    if option.reason:
        lock = centered(picture, side * 0.5).move_to(bottomright=picture.bottomright)
        frame.art("props/lock", lock)
    return room


def _compose_row(frame: Frame, area: Rect, table: Table, option: Option, note: str) -> None:
    m, room = frame.m, _compose_button(frame, area, table, option)
    if option.reason:
        frame.text(table.spell(option.reason), room, _SMALL.colored(theme.QUIET))
        return
    is_wordy = frame.width_of(note, _SMALL) > room.width and room.height >= 3 * m.smallest_font
    room = centered(room, room.width, min(room.height, m.line(20) + m.line(16) * (1 + is_wordy)))
    heading = take_top(room, room.height * (0.36 if is_wordy else 0.54))
    frame.name(table.spell(option.label), heading, theme.HEADING.sized(20))
    frame.text(note, room, _SMALL)


def calls_height(m: theme.Metrics, count: int, spare: int) -> int:
    """Give each friend a row if there is room, and else put their faces side by side."""
    tall = count * (_row_height(m) + m.px(6))
    return tall if tall <= spare or count < 2 else m.line(16) + m.target + m.px(6)


def compose_calls(frame: Frame, area: Rect, table: Table, calls: list[Option], chance: int) -> None:
    m, room = frame.m, area.copy()
    take_top(room, m.px(6))
    if room.height >= len(calls) * _row_height(m):
        for option, place in zip(calls, rows(room, len(calls), m.px(6)), strict=True):
            _compose_row(frame, place, table, option, words("fight.with-help", n=chance))
        return
    is_open = any(not option.reason for option in calls)
    heading = words("fight.call", n=chance) if is_open else words("fight.nobody")
    frame.line(heading, take_top(room, m.line(16)), theme.LABEL.sized(16), "center")
    for option, place in zip(calls, columns(room, len(calls), m.px(6)), strict=True):
        tip = table.spell(option.reason or option.label)
        beside = _compose_button(frame, place, table, option, tip)
        icon = centered(beside, min(*beside.size, m.px(44)))
        frame.art("bag/icon-call", icon, is_gray=bool(option.reason))


def question_height(m: theme.Metrics) -> int:
    return 3 * m.line(16) + 2 * (_row_height(m) + m.roomy(26) + m.px(8))


def compose_question(frame: Frame, area: Rect, table: Table, request: Choose) -> None:
    m, room, seat = frame.m, area.copy(), request.seat or 0
    take_top(room, m.px(4))
    asking = take_top(room, 3 * m.line(16), m.px(6))
    side = min(asking.height, m.px(64))
    picture = centered(take_left(asking, side, m.px(8)), side)
    if look := table.look(seat):
        frame.put(face(look, side, theme.seat_color(seat), side), picture.topleft)
    frame.text(table.spell(request.prompt), asking, theme.LABEL, may_clip=True)
    for option, place in zip(request.offers, rows(room, 2, m.px(6)), strict=True):
        _compose_row(frame, place, table, option, table.spell(option.note or ""))

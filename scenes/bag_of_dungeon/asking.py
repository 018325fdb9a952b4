"""Questions between friends: calling for help, answering the call, and agreeing to a bomb."""

from pygame import Rect

from game.engine.requests import Choose, Option
from scenes import theme
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_left, take_top

_SMALL = theme.NOTE.sized(16)


def row_height(m: theme.Metrics) -> int:
    return max(m.target, m.roomy(60))


def compose_row(
    frame: Frame, area: Rect, table: Table, option: Option, title: str, note: str
) -> None:
    """Offer an option beside its picture, or a friend's face. A barred one gives its reason."""
    m, fill = frame.m, theme.PALE_YELLOW if option.id != "no" else theme.WHITE
    if target := table.option_target(option, area):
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
        frame.art(
            "props/lock", centered(picture, side * 0.5).move_to(bottomright=picture.bottomright)
        )
        frame.text(table.spell(option.reason), room, _SMALL.colored(theme.QUIET))
        return
    is_wordy = frame.width_of(note, _SMALL) > room.width and room.height >= 3 * m.smallest_font
    room = centered(room, room.width, min(room.height, m.line(20) + m.line(16) * (1 + is_wordy)))
    heading = take_top(room, room.height * (0.36 if is_wordy else 0.54))
    frame.name(title, heading, theme.HEADING.sized(20))
    frame.text(note, room, _SMALL)


def question_height(m: theme.Metrics) -> int:
    return 3 * m.line(16) + 2 * (row_height(m) + m.roomy(22) + m.px(8))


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
        note = table.spell(option.note or "")
        compose_row(frame, place, table, option, table.spell(option.label), note)

"""The top of the table: where we are, whose turn it is and what to do, and the few buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from pygame import Rect

from game.engine.looks import Look
from game.engine.requests import Roll
from scenes.table.figures import face
from scenes.table.tray.tie_break import choice_in_the_air
from scenes.theme import HEADING, INK, LABEL, PAPER, WHITE, YELLOW, Metrics, seat_color
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_left, take_right, take_top
from scenes.widgets.papers import ribbon
from scenes.widgets.targets import Action, Target
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.app import App
    from scenes.table.table import Table

_WHO, _WHAT = HEADING.colored(YELLOW), LABEL.sized(22).colored(WHITE)


class Helpful(Protocol):
    """A scene with the bar's buttons: the table, or a screen laid over all of it."""

    app: App

    @property
    def why_no_undo(self) -> str: ...

    def hint(self) -> None: ...

    def undo(self) -> None: ...

    def open_help(self) -> None: ...

    def open_menu(self) -> None: ...


def bar_of(m: Metrics) -> Rect:
    return Rect(0, 0, m.width, max(m.target + m.px(18), m.roomy(84)))


def compose_top_bar(frame: Frame, bar: Rect, table: Table) -> None:
    m = frame.m
    room = inset(bar, 0, m.px(9))
    frame.still(ribbon, take_left(room, m.roomy(326), m.px(12)), *table.presenter.place())
    compose_buttons(frame, room, table, table.playback.aloud.repeat)
    seat = table.acting_seat
    color = PAPER if seat is None else seat_color(seat)
    other = None if seat is not None or table.playback.pause else table.presenter.other_actor()
    frame.still(banner, room, *announcement(table), other[1] if other else table.look(seat), color)


def compose_buttons(frame: Frame, room: Rect, scene: Helpful, listen: Action) -> None:
    """Take the right of `room` for them."""
    m = frame.m
    room.width -= m.margin
    buttons: list[tuple[str, Action, str, str]] = [
        ("hint", scene.hint, "", "props/icon-hint"),
        ("undo", scene.undo, scene.why_no_undo, "props/icon-undo"),
        ("help", scene.open_help, "", "props/icon-help"),
        ("menu", scene.open_menu, "", "props/icon-menu"),
    ]
    if scene.app.is_reading_aloud:
        buttons.insert(0, ("listen", listen, "", "props/icon-speech"))
    gap = m.px(9)
    row = take_right(room, len(buttons) * (m.target + gap) - gap, m.px(12))
    for name, act, reason, icon in buttons:
        area = centered(take_left(row, m.target, gap), m.target)
        button(frame, Target(name, area, act, reason, tip=ui(f"table.{name}")), icon=icon)


def announcement(table: Table) -> tuple[str, str]:
    """Say who acts, and what they should do."""
    playback, request = table.playback, table.request
    if table.invitation:
        artist = table.spell(table.view.name_of(table.acting_seat))
        return ui("table.turn", name=artist), ui("draw.do")
    if playback.pause and table.app.is_reading_aloud:
        return ui("table.story"), ui("voice.listen")
    if playback.pause:
        return ui("table.story"), ui(f"table.pause.{playback.pause}.do")
    if table.view.result:
        return ui("table.the-end"), ui(f"{table.match.game.id}.result.{table.view.result}")
    roll = table.tray.roll_in_play if table.tray.is_tumbling else None
    roll = request if isinstance(request, Roll) else roll
    if roll and roll.roller:
        who = ui("table.rolls", name=table.spell(roll.roller))
    elif playback.seat is not None:
        who = ui("table.turn", name=table.spell(table.view.name_of(playback.seat)))
    elif other := table.presenter.other_actor():
        who = ui("table.turn", name=other[0])
    elif choice_in_the_air(table):
        who = ui("table.team")
    elif request is None:
        who = ui("table.everyone" if table.tray.is_shared else "table.story")
    else:
        who = ui("table.anyone" if isinstance(request, Roll) else "table.team")
    if request is None and roll and roll.is_hosted and table.match.settings.dice == "screen":
        return who, ui("table.hosted")
    if request is None:
        return who, ui("table.rolling" if table.tray.is_tumbling else "table.watch")
    if table.match.is_bots_turn and roll and roll.is_hosted:
        return who, ui("table.hosted")
    if table.match.is_bots_turn:
        return who, ui("table.bot-thinks")
    what = table.presenter.instruction(request)
    if not table.tray.wants_real_dice:
        return who, what
    is_sentence = what.endswith((".", "!", "?"))
    return who, ui("dice.then-tap" if is_sentence else "dice.tap-real", what=what)


def banner(frame: Frame, room: Rect, who: str, what: str, look: Look | None, color: str) -> None:
    """Say who acts and what they should do: on one line if there is room, else on two."""
    m = frame.m
    side, gap = room.height, m.px(16)
    widths = frame.width_of(who, _WHO), frame.width_of(what, _WHAT)
    spare = side + 3 * gap
    is_one_line = spare + sum(widths) <= room.width
    width = min(room.width, spare + (sum(widths) if is_one_line else max(widths)))
    pill = Rect(0, 0, width, side - (m.px(10) if is_one_line else 0)).move_to(center=room.center)
    if is_one_line:
        pill = pill.move_to(centerx=frame.area.centerx).clamp(room)
    frame.panel(pill, INK, WHITE, 99, 3.5, has_shadow=True)
    portrait = Rect(pill.left, room.top, side, side)
    frame.panel(portrait, PAPER, WHITE, 99)
    if look:
        frame.center(face(look, side - m.px(6), color, side), portrait.center)
    else:
        frame.art("props/icon-players", centered(portrait, side * 0.66))
    words = Rect(portrait.right + gap * 3 // 4, pill.top, width - side - 2 * gap, pill.height)
    if is_one_line:
        frame.line(who, take_left(words, widths[0], gap), _WHO)
        frame.line(what, words, _WHAT)
    else:
        words = inset(words, 0, m.px(5))
        frame.name(who, take_top(words, words.height // 2), _WHO.sized(22))
        frame.name(what, words, _WHAT.sized(20))

"""Draw the tray between throws: its card, the dice that lie ready, and its buttons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine.requests import Roll
from scenes import theme
from scenes.dice.throws import Die
from scenes.table.tray.number_pad import NumberPad
from scenes.table.tray.ready_dice import draw_lying, ready_dice
from scenes.table.tray.referee import LeadIn
from scenes.table.tray.roll_cards import draw_roll_card
from scenes.table.tray.tally_layout import draw_waiting
from scenes.table.tray.tie_break import break_tie, can_break_tie
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_right, take_top
from scenes.widgets.targets import Target
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table


def compose_card(frame: Frame, room: Rect, table: Table) -> None:
    """Take the top of `room` for the card."""
    m, tray, pad = frame.m, table.tray, frame.m.px(10)
    share = 0.3 if tray.entry else tray.referee.card_share
    share = 0.22 if isinstance(tray.entry, NumberPad) else share
    area = inset(take_top(room, min(m.roomy(112), room.height * share) + pad), pad, 0).move(0, pad)
    area.height -= pad
    if card := tray.card(frame):
        frame.still(draw_roll_card, area, card)
    if isinstance(table.request, Roll) and tray.waiting and (tip := tray.waiting.explanation):
        frame.add(Target("roll-card", area, table.skip, tip=tip))


def compose_controls(frame: Frame, floor: Rect, table: Table) -> None:
    m, tray = frame.m, table.tray
    room = inset(floor, m.px(10), max(3, m.px(10) * 2 // 3))
    if tray.entry:
        tray.entry.compose(frame, room, table.throw)
    elif isinstance(table.request, Roll):
        _compose_throw_buttons(frame, room, table, table.request)
    elif lead_in := tray.lead_in:
        _compose_lead_in(frame, room, table, lead_in)
    elif can_break_tie(table) and not tray.is_busy:
        place = take_bottom(room, max(m.target, m.roomy(56)))
        _compose_lying(frame, room, table, ready_dice((6,)), None)
        target = Target("tie-break", place, partial(break_tie, table), is_final=True)
        button(frame, target, ui("dice.settle"), style=theme.HEADING.sized(22))
    elif tray.rolling is None:
        _compose_lying(frame, room, table, tray.referee.idle_dice, table.playback.seat)


def _compose_throw_buttons(frame: Frame, room: Rect, table: Table, request: Roll) -> None:
    row = _compose_ready(frame, room, table)
    if not (table.tray.waiting or table.tray.is_in_hand):
        _compose_lying(frame, room, table, ready_dice(request.dice), request.seat)
    if table.asked is None:
        return
    frame.add(_dice_target(room, table))
    together = take_right(row, row.width * 0.42, frame.m.px(8)) if request.company else None
    target = Target("throw", row, table.throw, is_default=True, is_final=True)
    button(frame, target, ui("dice.throw"), fill=theme.YELLOW, key=ui("dice.space"))
    if together:
        target = Target("together", together, table.throw_together, is_final=True)
        target.tip = ui("dice.together-tip")
        button(frame, target, ui("dice.together"), style=theme.LABEL)


def _compose_lead_in(frame: Frame, room: Rect, table: Table, lead_in: LeadIn) -> None:
    option = table.choice and table.choice.offer(lead_in.option_id)
    assert option
    if target := table.option_target(option, _compose_ready(frame, room, table)):
        frame.add(_dice_target(room, table))
        target.act, target.is_default = table.throw, True
        button(frame, target, lead_in.label, fill=theme.YELLOW, key=ui("dice.space"))


def _compose_ready(frame: Frame, room: Rect, table: Table) -> Rect:
    """Take a row for buttons from `room`, and line up each side's dice in the rest."""
    m = frame.m
    row = take_bottom(room, max(m.target, m.roomy(58)))
    if ready := table.tray.ready:
        frame.still(draw_waiting, room.inflate(2 * m.px(10), 0), ready, not table.tray.is_in_hand)
    return row


def _dice_target(area: Rect, table: Table) -> Target:
    grab = table.tray.in_hand.grab if table.match.settings.dice == "screen" else None
    return Target("dice", area, table.throw, grab=grab, is_focusable=False, is_final=True)


def _compose_lying(
    frame: Frame, room: Rect, table: Table, dice: Sequence[Die], seat: int | None
) -> None:
    frame.still(draw_lying, room, tuple(dice), seat, table.tray.edge)

"""A throw that several heroes make together, on felt spread over the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from scenes import theme
from scenes.dice.tumble import view_of
from scenes.table.tray.felt import draw_felt, explain_dice, put_dice
from scenes.table.tray.roll_cards import draw_roll_card, result_card
from scenes.table.tray.rolling import Rolling
from scenes.table.tray.tally import Cast
from scenes.widgets.frame import Frame
from scenes.widgets.layout import best_grid, inset, take_bottom, take_top

if TYPE_CHECKING:
    from scenes.table.table import Table

_NAME = theme.HEADING.sized(22).colored(theme.WHITE)


def compose_shared_throw(frame: Frame, floor: Rect, rolling: Rolling, table: Table) -> None:
    """The dice land anywhere, then slide to a place for each hero."""
    m = frame.m
    draw_felt(frame, inset(floor, -m.px(20)))
    edge = view_of(rolling.tumble.tray, floor).pixels_per_edge
    cell = m.roomy(270), m.roomy(240)
    places = best_grid(inset(floor, m.px(12)), len(rolling.rolls), cell, m.px(18))
    homes = []
    for rolled, place in zip(rolling.rolls, places, strict=True):
        slip = take_bottom(place, place.height * 0.6)
        middle = (len(rolled.faces) - 1) / 2
        homes += [
            Vector2(place.centerx + (index - middle) * edge * 1.6, place.centery)
            for index in range(len(rolled.faces))
        ]
        if rolling.has_landed:
            name = table.spell(table.view.name_of(rolled.request.seat))
            frame.name(name, take_top(slip, m.line(22)), _NAME, "center")
            tally = table.tray.referee.tally([Cast(rolled.request, rolled.faces)])
            card = (tally and tally.answer) or result_card(rolled, table)
            frame.still(draw_roll_card, slip, card)
    put_dice(frame, rolling.sprites(floor, homes, edge))
    if rolling.has_landed:
        explain_dice(frame, rolling.tumble.dice, homes, edge, is_result=True)

"""The moves on offer, by the tile that each leads to."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.dot_dungeon.delving import this_hex
from game.engine.requests import Cell, Choose, Option
from scenes.dot_dungeon.maps.board import Way
from scenes.dot_dungeon.maps.trail import trail_cell
from scenes.table.table import option_target_id

if TYPE_CHECKING:
    from scenes.table.table import Table

Answer = Callable[[str], object]


def ways_across(table: Table, answer: Answer) -> dict[Cell, Way]:
    if not isinstance(request := table.asked, Choose):
        return {}
    return {
        it.cell: _way(table, option_target_id(request, it.id), it, answer)
        for it in request.offers
        if it.cell and it.verb == "go"
    }


def ways_along_trail(table: Table) -> dict[Cell, Way]:
    """The book offers these too, so their targets go by other names."""
    if not isinstance(request := table.asked, Choose) or request.topic != "page":
        return {}
    depth = this_hex(table.view).depth
    return {
        trail_cell(to): _way(table, f"trail:{verb}", option, table.answer)
        for verb, to in (("leave", 0), ("deeper", depth + 1))
        if (option := request.offer(verb)) and to != depth
    }


def _way(table: Table, target_id: str, option: Option, answer: Answer) -> Way:
    label, reason = table.spell(option.label), table.spell(option.reason or "")
    return Way(target_id, label, reason, partial(answer, option.id))

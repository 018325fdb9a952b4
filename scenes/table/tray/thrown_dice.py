"""Draw a throw: tumbling, sliding to its places in the tray, and at rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from scenes.dice.handful import lying_poses
from scenes.dice.throws import Die
from scenes.dice.tumble import spots_of, view_of
from scenes.table.tray.clash import ClashLayout
from scenes.table.tray.felt import MOST_DICE_IN_TRAY, TRAY_EDGES, explain_dice, put_dice, tray_for
from scenes.table.tray.rolling import Rolling
from scenes.table.tray.shared_throw import compose_shared_throw
from scenes.table.tray.tally_layout import compose_thrown
from scenes.widgets.frame import Frame

if TYPE_CHECKING:
    from scenes.table.table import Table


def compose_throw(frame: Frame, home: Rect, floor: Rect, rolling: Rolling, table: Table) -> None:
    """The dice roll on `floor`, which is their `home` in the tray or else the whole table."""
    tumble = rolling.tumble
    if rolling.is_shared:
        compose_shared_throw(frame, floor, rolling, table)
    elif not (rolling.does_slide and rolling.slide):
        put_dice(frame, tumble.sprites(floor))
        if rolling.has_landed:
            edge = view_of(tumble.tray, floor).pixels_per_edge
            explain_dice(frame, tumble.dice, tumble.resting_spots(floor), edge, is_result=True)
    elif rolling.lined_up:
        compose_thrown(frame, home, floor, rolling)
    elif rolling.clash:
        layout = ClashLayout(frame.m, home, rolling.clash)
        if rolling.has_landed:
            layout.compose_under(frame)
        _compose_sliding(frame, floor, rolling, layout.homes(), layout.edge)
    else:
        _compose_sliding(frame, floor, rolling, *_homes_in(home, tumble.dice))


def _compose_sliding(
    frame: Frame, floor: Rect, rolling: Rolling, homes: Sequence[Vector2], edge: float
) -> None:
    put_dice(frame, rolling.sprites(floor, homes, edge))
    if rolling.has_landed:
        explain_dice(frame, rolling.tumble.dice, homes, edge, is_result=True)


def _homes_in(home: Rect, dice: Sequence[Die]) -> tuple[list[Vector2], float]:
    tray = tray_for(home, TRAY_EDGES if len(dice) <= MOST_DICE_IN_TRAY else (8, 6))
    view = view_of(tray, home)
    return spots_of(lying_poses(tuple(dice), tray), view), view.pixels_per_edge

"""Let a die settle a team decision. Its luck is its own, so the rules' dice are undisturbed."""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from game.engine.events import Chose, Rolled
from game.engine.requests import TEAM, Choose, Roll

if TYPE_CHECKING:
    from scenes.table.table import Table

TIE_BREAK = "tie-break"
SHAPES = (6, 8, 10, 12, 20)

_luck = random.Random()


def can_break_tie(table: Table) -> bool:
    request = table.asked
    if not isinstance(request, Choose) or request.seat is not None:
        return False
    if (contenders := table.tray.referee.contenders(request)) is not None:
        return 1 < len(contenders) <= SHAPES[-1]
    return len(request.options) > 1 and len(request.offers) <= SHAPES[0]


def choice_in_the_air(table: Table) -> Choose | None:
    """Give the choice that the die is settling, until its pick has been read."""
    roll = table.tray.roll_in_play
    if roll and roll.topic == TIE_BREAK:
        return next((it.request for it in table.playback.upcoming if isinstance(it, Chose)), None)
    return None


def break_tie(table: Table) -> None:
    """Throw the smallest die with a face for every option. It shows the number that it picks."""
    if isinstance(request := table.asked, Choose):
        numbered = table.tray.referee.contenders(request) or request.offers
        legal = [it for it in numbered if it.reason is None]
        option = legal[_luck.randrange(len(legal))]
        sides = next(it for it in SHAPES if it >= len(numbered))
        roll = Roll(TIE_BREAK, TEAM, option.label, (sides,))
        table.answer(option.id, after=Rolled(roll, (numbered.index(option) + 1,)))

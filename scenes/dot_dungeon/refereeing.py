"""Tell the dice tray what this game's rolls come to."""

from collections.abc import Sequence

from game.engine.requests import Choose, Option
from scenes.dot_dungeon.contest_tally import contest_tally
from scenes.dot_dungeon.table_tally import table_tally
from scenes.table.contest import is_contested
from scenes.table.referee import Referee
from scenes.table.table import Table
from scenes.table.tally import Cast, Tally

_ERRANDS = ("camp", "pack")  # there is time for all of their options, so nothing needs settling


class DotReferee(Referee):
    card_share = 0.25

    def __init__(self, table: Table) -> None:
        self._table = table

    def tally(self, casts: Sequence[Cast]) -> Tally:
        table, last = self._table, casts[-1]
        if not is_contested(last.roll):
            return table_tally(table, last, list(table.playback.upcoming))
        if last.roll.is_opposed:
            casts = [*casts, *map(Cast, last.roll.followers)]
        events = list(table.playback.upcoming) if last.faces else table.match.events
        return contest_tally(table, casts, events)

    def contenders(self, request: Choose) -> list[Option]:
        if request.topic in _ERRANDS:
            return []
        return [option for option in request.options if option.verb != "pack"]

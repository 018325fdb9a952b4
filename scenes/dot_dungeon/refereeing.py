"""Tell the dice tray what this game's rolls come to."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.requests import Choose, Option, Roll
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
            to_come = self._rest_of_contest()
            casts = [*(cast for cast in casts if cast.faces), *map(Cast, to_come)]
        events = list(table.playback.upcoming) if last.faces else table.match.events
        return contest_tally(table, casts, events)

    def _rest_of_contest(self) -> list[Roll]:
        """Play a copy of the match on as far as the rival's roll, which no face can change."""
        match = self._table.match
        echo = Match(match.game, match.settings)
        echo.restore(match.record())
        rolls = []
        while isinstance(roll := echo.request, Roll):
            rolls.append(roll)
            if not roll.is_opposed:
                break
            echo.answer((1,) * len(roll.dice))
        return rolls

    def contenders(self, request: Choose) -> list[Option]:
        if request.topic in _ERRANDS:
            return []
        return [option for option in request.options if option.verb != "pack"]

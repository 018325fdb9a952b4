"""Tell the dice tray what this game's rolls come to."""

from collections.abc import Sequence

from game.dot_dungeon.state import DotState
from game.engine.requests import Choose, Option
from scenes.dice.throws import Die
from scenes.dot_dungeon.contest_tally import contest_tally
from scenes.dot_dungeon.table_tally import table_tally
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.table.tray.contest import is_contested
from scenes.table.tray.referee import Referee
from scenes.table.tray.roll_cards import RollCard
from scenes.table.tray.tally import Cast, Tally

_FORKS = ("page", "meet", "portal")  # where a family may really want different things
_ALWAYS_THERE = ("go", "pack", "idea", "camp", "leave")


class DotReferee(Referee):
    card_share = 0.25
    idle_dice = (Die(8, 8), Die(12, 12), Die(20, 20))

    def __init__(self, table: Table) -> None:
        self._table = table

    def tally(self, casts: Sequence[Cast]) -> Tally:
        table, last = self._table, casts[-1]
        if not is_contested(last.roll):
            return table_tally(table, last, list(table.playback.upcoming))
        if last.roll.is_opposed:
            casts = [*casts, *map(Cast, last.roll.followers)]
        is_being_played = last.faces and not table.is_settled  # and not recalled
        events = list(table.playback.upcoming) if is_being_played else table.match.events
        tally = contest_tally(table, casts, events)
        if last.faces or last.roll.against is None:
            return tally
        to_beat = words("dice.rule.answer", n=last.roll.against)  # the heroes have thrown already
        return tally._replace(question=tally.question._replace(beside=to_beat))

    def contenders(self, request: Choose) -> list[Option]:
        """Offer a die where one card rules out another, as a fight does, or for a new way on."""
        if request.topic not in _FORKS:
            return []
        if request.topic != "page":
            return list(request.options)
        cards = [it for it in request.options if it.verb not in _ALWAYS_THERE]
        if cards:
            can_leave = any(it.verb in ("go", "leave") for it in request.offers)
            return cards if any(it.piece for it in cards) or not can_leave else []
        visited = self._table.view.visited
        return [it for it in request.options if it.verb == "go" and it.cell not in visited]

    def reminder(self) -> RollCard | None:
        view: DotState = self._table.view
        if view.fight:
            return _reminder("fight", "dot/act-attack")
        if view.is_camping:
            return _reminder("camp", "dot/rest-die")
        if view.region != "tutorial" and not (view.is_delving or view.challenge or view.meeting):
            return _reminder("road", "dot/supply")
        return None


def _reminder(key: str, icon: str) -> RollCard:
    when, rule = (words(f"dice.reminder.{key}.{part}") for part in ("when", "rule"))
    return RollCard(when, "", rule, icon)

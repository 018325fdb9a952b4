"""Tell the dice tray about a round: whose dice lie ready, and who loses how much."""

from collections.abc import Iterable

from game.bag_of_dungeon import events, fight_events
from game.bag_of_dungeon.fights import heros_roll, monsters_roll
from game.bag_of_dungeon.state import BagState
from game.engine.events import Event
from game.engine.requests import Choose, Roll
from scenes.bag_of_dungeon.wording import words
from scenes.table.table import Table
from scenes.table.tray.referee import LeadIn, Outcome, Referee


class FightReferee(Referee):
    adds_dice_up = True

    def __init__(self, table: Table) -> None:
        self._table = table

    def lead_in(self, request: Choose) -> LeadIn | None:
        view: BagState = self._table.view
        if request.topic != "fight" or not (view.fight and (foe := view.foe)):
            return None
        hero = view.heroes[view.fight.fighter]
        rolls = heros_roll(view, hero, foe), monsters_roll(view, foe)
        return LeadIn("fight", words("fight.throw"), rolls)

    def helper(self, roll: Roll) -> int | None:
        view: BagState = self._table.view
        if roll.topic == "combat" and view.fight and view.fight.helpers:
            return view.fight.helpers[0]
        return None

    def outcome(self, upcoming: Iterable[Event]) -> Outcome:
        view: BagState = self._table.view
        for event in upcoming:
            if isinstance(event, fight_events.MonsterHurt) and view.foe:
                return Outcome(words("fight.loses", name=view.foe.name, n=event.damage))
            if isinstance(event, events.Hurt):
                verdict = words("fight.loses", name=view.heroes[event.seat].name, n=event.damage)
                remark = words("fight.blocked", n=event.blocked) if event.blocked else ""
                return Outcome(verdict, remark)
        return Outcome()

"""What pressing or dropping on a square would do, with the ability that is in hand."""

from collections.abc import Iterable
from typing import NamedTuple

from game.dungeon_crawl.approach import approach
from game.dungeon_crawl.cast import Cost, cast
from game.dungeon_crawl.state import CrawlState, Hero, Monster
from game.engine.requests import Cell, Choose, Option
from game.engine.squares import are_adjacent
from scenes.table.table import Table
from scenes.wording import ui

WEAPON = "attack"
# Verbs that need a target picked on the board. The rest act as soon as they are pressed.
_UNAIMED = ("fireball", "heal")
_CAUGHT_UP = 2  # steps; a hero further behind had better walk on


class Plan(NamedTuple):
    """Walk, then act. Either part may be missing."""

    verb: str
    cell: Cell
    move: Option | None = None
    act: str = ""  # an option's id
    reason: str = ""
    monster: Monster | None = None

    @property
    def option_id(self) -> str:
        return self.act or (self.move.id if self.move else "")


def is_aimed(verb: str) -> bool:
    return verb not in _UNAIMED


def _is_beside_all(square: Cell, doors: Iterable[Cell]) -> bool:
    return all(are_adjacent(square, door) for door in doors)


class Aim:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._verbs: dict[int, str] = {}  # by seat
        self._planned_for: tuple[Choose, str] | None = None
        self._plans: dict[Cell, Plan] = {}

    @property
    def turn(self) -> Choose | None:
        """The request, while it is a hero's turn and a person's to answer."""
        request = self._table.asked
        return request if isinstance(request, Choose) and request.topic == "turn" else None

    @property
    def hero(self) -> Hero:
        view: CrawlState = self._table.view
        return view.heroes[view.turn or 0]

    @property
    def verb(self) -> str:
        return self._verbs.get(self.hero.seat, WEAPON)

    def take_up(self, verb: str) -> None:
        if verb in cast().heroes[self.hero.id].abilities and is_aimed(verb):
            self._verbs[self.hero.seat] = verb

    def note_used(self, hero: Hero, verb: str) -> None:
        """A sling or a spell stays in hand for next turn. What is rare or spent doesn't."""
        ability = cast().heroes[hero.id].abilities.get(verb)
        is_last_spell = ability and ability.cost is Cost.SPELL and hero.spells <= 1
        if ability and (not ability.dice or ability.cost is Cost.RAGE or is_last_spell):
            self._verbs.pop(hero.seat, None)

    def plans(self) -> dict[Cell, Plan]:
        """Say what each square would do. A square that would do nothing is left out."""
        request = self.turn
        if request is None:
            return {}
        if (
            not self._planned_for
            or self._planned_for[0] is not request
            or self._planned_for[1] != self.verb
        ):
            self._planned_for, self._plans = (request, self.verb), self._plan(request)
        return self._plans

    def _plan(self, request: Choose) -> dict[Cell, Plan]:
        view: CrawlState = self._table.view
        plans = {it.cell: Plan("move", it.cell, it) for it in request.offers if it.cell and it.path}
        attack = WEAPON if self.verb == "disarm" else self.verb
        for monster in view.monsters:
            plan = self.plan_for(request, attack, monster.at, monster.id)
            if plan.reason and (other := self._other_way(request, monster)):
                plan = plan._replace(reason=ui("crawl.try", reason=plan.reason, name=other))
            plans[monster.at] = plan._replace(monster=monster)
        traps = view.armed_traps if self.verb == "disarm" else ()
        for verb, cells in (("open", view.board.closed_doors), ("disarm", traps)):
            for x, y in cells:
                plans[x, y] = self.plan_for(request, verb, (x, y), f"{x},{y}")
        return plans

    def _other_way(self, request: Choose, monster: Monster) -> str:
        """Name an ability that could reach a monster this turn."""
        for verb, ability in cast().heroes[self.hero.id].abilities.items():
            is_attack = ability.dice and is_aimed(verb)
            if is_attack and not self.plan_for(request, verb, monster.at, monster.id).reason:
                return ability.name
        return ""

    def suggestion(self) -> str:
        """Name the action that a quiet room calls for, if there is one."""
        request, view = self.turn, self._table.view
        legal = {option.id for option in request.options} if request else set()
        if "treasure" in legal and len(view.rooms) > 1:
            return "treasure"
        return "search" if "search" in legal and not view.board.closed_doors else ""

    def doorkeeper(self) -> Hero | None:
        """Find the friend to wait for: in a quiet room, one close by at the only door."""
        view: CrawlState = self._table.view
        can_open = any(it.verb == "open" and not it.reason for it in self.plans().values())
        if self.turn is None or view.is_combat or can_open:
            return None
        steps = view.board.distances(self.hero.square)
        friends = (it for it in view.standing if 0 < steps.get(it.square, 0) <= _CAUGHT_UP)
        doors = view.board.closed_doors
        return next((it for it in friends if doors and _is_beside_all(it.square, doors)), None)

    def plan_for(self, request: Choose, verb: str, cell: Cell, target: str) -> Plan:
        way = approach(self._table.view, request, verb, cell)
        if way is None or isinstance(way, Option):
            return Plan(verb, cell, way, f"{verb}:{target}")
        return Plan(verb, cell, None, f"{verb}:{target}", self._table.spell(way))

    def carry_out(self, plan: Plan) -> None:
        if plan.move and plan.act:
            self._table.answer_then(plan.move.id, plan.act)
        else:
            self._table.answer(plan.option_id)

"""One hero's orders while they are being written."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from game.bag_of_dungeon.cast import Use
from game.bag_of_dungeon.orders import Action, Combat, Facts, Plan, Reflex, Span
from game.bag_of_dungeon.postal_bot import tidy
from game.bag_of_dungeon.rehearsal import Rehearsal, after_packing, copy_of
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero

MOST_UNDOS = 200


def when_hurt(hero: Hero) -> Facts:
    return Facts(health=Span(max=hero.full_health // 2))


class Draft:
    def __init__(self, view: BagState, seat: int) -> None:
        self.view, self.seat = view, seat
        self._earlier: deque[Plan] = deque(maxlen=MOST_UNDOS)
        self.plan = self.first_plan = self._first_plan()
        self._pack()

    def _first_plan(self) -> Plan:
        """Wear the best gear, use what heals when a fight goes badly, and help a friend."""
        view = copy_of(self.view)
        hero = view.heroes[self.seat]
        inventory, rounds = tuple(tidy(view, hero)), []
        if potion := hero.packed(Use.HEAL):
            rounds.append(Reflex(when_hurt(hero), use=potion))
        if hero.kind.can_heal:
            rounds.append(Reflex(when_hurt(hero), heal=hero.id))
        combat = Combat(rounds=tuple(rounds))
        return Plan(hero.id, inventory=inventory, combat=combat, accept_tag=True)

    def _pack(self) -> None:
        self.packed = after_packing(self.view, self.seat, self.plan.inventory)

    def see(self, view: BagState) -> None:
        """Keep the plan, though the table has changed."""
        self.view = view
        self._pack()

    def rehearse(self, steps: Iterable[Action]) -> Rehearsal:
        return Rehearsal(self.packed, self.seat, steps)

    @property
    def hero(self) -> Hero:
        return self.packed.heroes[self.seat]

    @property
    def others(self) -> list[Hero]:
        return [hero for hero in self.packed.inside if hero.seat != self.seat]

    @property
    def excess(self) -> list[str]:
        """List what will fall out of the pack."""
        return self.hero.pack[PACK_SIZE:]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def write(self, plan: Plan) -> None:
        if plan != self.plan:
            self._earlier.append(self.plan)
            self._take(plan)

    def undo(self) -> None:
        self._take(self._earlier.pop())

    def _take(self, plan: Plan) -> None:
        is_repacked, self.plan = plan.inventory != self.plan.inventory, plan
        if is_repacked:
            self._pack()

    def change(self, **parts: Any) -> None:
        self.write(replace(self.plan, **parts))

    def change_combat(self, **parts: Any) -> None:
        self.change(combat=replace(self.plan.combat, **parts))

"""Try postal orders out on a copy of the view, as if every fight were won and nobody else moved."""

from collections.abc import Iterable

import msgspec

from game.bag_of_dungeon.cast import Use, item
from game.bag_of_dungeon.gear import rearrange
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.obeying import act_for
from game.bag_of_dungeon.orders import Action, Deed, Way
from game.bag_of_dungeon.reach import walks
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero
from game.engine.requests import Cell
from game.engine.squares import Route


def copy_of(view: BagState) -> BagState:
    return msgspec.json.decode(msgspec.json.encode(view), type=BagState)


def rehearse_gear(view: BagState, hero: Hero, action: Action) -> None:
    """Move an item in a copy of the view, if the rules would let it move."""
    act = act_for(view, hero, action)
    if not why_not(view, hero, act):
        rearrange(view, lambda event: event.apply(view), hero, act)


def after_packing(view: BagState, seat: int, inventory: Iterable[Deed]) -> BagState:
    """Give a copy of the view in which one hero's packing is done, and nothing has fallen out."""
    packed = copy_of(view)
    hero = packed.heroes[seat]
    for deed in inventory:
        rehearse_gear(packed, hero, deed)
    hero.ap = full_ap(packed, hero) - hero.debt
    return packed


class Rehearsal:
    def __init__(self, packed: BagState, seat: int, steps: Iterable[Action]) -> None:
        self.view = copy_of(packed)
        self.view.turn = seat
        self.hero = self.view.heroes[seat]
        del self.hero.pack[PACK_SIZE:]
        self.trails = [[self.hero.cell]]  # a jump home starts another
        self.fights: list[Cell] = []
        self.is_stuck = False  # a wall, or a lack of AP, cut a walk short
        for step in steps:
            if isinstance(step, Deed) and not self.is_stuck:
                self._do(step)

    def _do(self, deed: Deed) -> None:
        hero, held = self.hero, deed.use or deed.with_
        if deed.move:
            self._walk(deed.move)
        elif deed.is_gear:
            rehearse_gear(self.view, hero, deed)
        elif held and held in hero.pack and item(held).ap <= hero.ap:
            self._use(held)
        elif deed.disarm or deed.heal or deed.attack:
            hero.ap = max(0, hero.ap - 1)
            hero.has_healed |= bool(deed.heal)

    def _use(self, item_id: str) -> None:
        hero, thing = self.hero, item(item_id)
        hero.ap -= thing.ap
        if not thing.is_bow:
            hero.pack.remove(item_id)
        if thing.use is Use.HOME:
            steps = self.view.floor.distances(hero.cell)
            starts = [it.start for it in self.view.heroes if it.start in steps]
            hero.at = min(starts, key=steps.__getitem__, default=hero.start)
            self.trails.append([hero.at])

    def _walk(self, way: Way) -> None:
        for direction in way:
            tile = self.view.floor.joined(self.hero.cell, direction)
            if tile is None or not self.hero.ap:
                self.is_stuck = True
                return
            self.hero.at, self.hero.ap = tile.at, self.hero.ap - 1
            self.trails[-1].append(tile.at)
            if tile.is_guarded:
                self.fights.append(tile.at)
                tile.monster, tile.is_spent = None, True
                self.view.is_dragon_slain |= tile.kind == "exit"

    def ways_on(self, walked: Route) -> dict[Cell, Route]:
        """Give each walk that carries on from this one, cuts it short, or else replaces it."""
        hero, start = self.hero, self.hero.cell
        found = walks(self.view, hero, hero.ap)
        hero.at = walked[-1] if walked else start
        further = walks(self.view, hero, max(0, hero.ap - len(walked)))
        hero.at = start
        is_at_monster = bool(walked) and self.view.tile(walked[-1]).is_guarded
        for cell, rest in further.items():
            is_detour = is_at_monster or rest[0] in (start, *walked)
            if not (is_detour and cell in found):
                found[cell] = (*walked, *rest)
        return found | {cell: walked[: n + 1] for n, cell in enumerate(walked)} | {start: ()}

"""Where the sensible bot wants to go, and when it shoots or waits."""

from heapq import heappop, heappush
from typing import NamedTuple

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.bot_gear import is_wanted, worth
from game.bag_of_dungeon.cast import DRAGON, RING, Use, item
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.odds import chance_to_win
from game.bag_of_dungeon.reach import (
    goes_later,
    in_the_blast,
    is_hazard,
    monster_in_line,
    way_to_help,
)
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Tile, direction_to
from game.engine.requests import Cell
from game.engine.squares import Route

PATIENCE = 4  # it waits for help against the dragon, except in every fourth round
HURRY = 12  # with this many rounds left, it makes no more detours


class Errand(NamedTuple):
    route: Route
    is_for_loot: bool  # it ends in a fight that could be done without


def errand(view: BagState, hero: Hero) -> Errand:
    """Pick the place whose worth most outweighs the walk."""
    best, best_gain = Errand((), False), float("-inf")
    is_way_out_open = view.is_dragon_slain and any(other.has_ring for other in view.heroes)
    has_time = not is_way_out_open and view.rounds_left > HURRY
    tiles = view.floor.tiles
    for cell, (cost, route) in _journeys(view, hero).items():
        tile = tiles[cell]
        duty, loot = _duty(view, hero, tile), _loot(view, hero, tile) if has_time else 0
        if (duty or loot) and max(duty, loot) - cost > best_gain:
            best, best_gain = Errand(route, loot > duty), max(duty, loot) - cost
    return best


def _journeys(view: BagState, hero: Hero) -> dict[Cell, tuple[float, Route]]:
    """Find the cheapest way to every tile. A tile's danger is paid on leaving it."""
    found: dict[Cell, tuple[float, Route]] = {}
    queue: list[tuple[float, Cell, Route]] = [(0, hero.cell, ())]
    floor = view.floor
    while queue:
        cost, cell, route = heappop(queue)
        if cell not in found:
            found[cell] = cost, route
            cost += 1 + (_danger(hero, floor.tiles[cell]) if route else 0)
            for near in floor.exits[cell]:
                if near not in found:
                    heappush(queue, (cost, near, (*route, near)))
    return found


def _danger(hero: Hero, tile: Tile) -> float:
    if tile.monster:
        return 2 + 16 * (1 - chance_to_win(hero, tile.monster))
    return 4 if tile.is_guarded else 1.5 * is_hazard(tile, hero)


def _duty(view: BagState, hero: Hero, tile: Tile) -> float:
    if view.tile_bag:
        return (0.1 if tile.is_guarded else 4) * bool(view.floor.doorways(tile.at))
    if RING in tile.items:
        return 4
    if tile.kind == "exit" and any(other.has_ring for other in view.heroes):
        return 4
    return 0


def _loot(view: BagState, hero: Hero, tile: Tile) -> float:
    if tile.kind == "exit":
        return 0
    if tile.is_guarded:
        is_fit = hero.health >= 0.7 * hero.full_health
        is_safe = chance_to_win(hero, tile.monster) > 0.75 if tile.monster else is_fit
        return (2 if view.is_ring_in_play else 5) * is_safe
    if tile.kind == "item" and not tile.is_spent:
        return 7
    lost = hero.full_health - hero.health
    if tile.kind == "pool" and not hero.has_drunk and lost >= 4:
        return 3 + lost
    if not tile.items:
        return 0
    wanted = [worth(view, hero, it) for it in tile.items if is_wanted(view, hero, it)]
    return min(16, sum(wanted))


def shot_along(view: BagState, hero: Hero, route: Route) -> Act | None:
    """Find a shot at the next monster on the way. What is used up is kept for the dragon."""
    lair = next((view.tile(cell) for cell in route if view.tile(cell).is_guarded), None)
    if lair is None:
        return None
    is_dragon = lair.monster is not None and lair.monster.id == DRAGON
    way = direction_to(hero.cell, route[0])
    for held in sorted(hero.pack, key=lambda it: -item(it).dice):
        thing, act = item(held), Act("shoot", held, way)
        if thing.use is not Use.SHOT or not (thing.is_bow or is_dragon):
            continue
        is_safe = not (thing.has_blast and in_the_blast(view, lair.at))
        is_in_line = monster_in_line(view, hero.cell, way, held) is lair
        if is_safe and is_in_line and not why_not(view, hero, act):
            return act
    return None


def is_dragon_near(view: BagState, route: Route) -> bool:
    """Whether the dragon is the next monster on the way, and three tiles off at most."""
    lair = next((view.tile(cell) for cell in route[:3] if view.tile(cell).is_guarded), None)
    return lair is not None and lair.monster is not None and lair.monster.id == DRAGON


def should_wait(view: BagState, hero: Hero, cell: Cell) -> bool:
    """Whether to hold back from the dragon, as help is still on its way to `cell`."""
    friends = [other for other in view.inside if other is not hero]
    if not friends or view.round % PATIENCE == 0 or view.rounds_left <= PATIENCE:
        return False
    if view.is_postal:
        friends = goes_later(view, hero)
    return all(it.is_spent or way_to_help(view, it, cell) is None for it in friends)

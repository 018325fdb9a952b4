"""Read a condition in a hero's orders against the table as it is now."""

from collections.abc import Iterator

from game.bag_of_dungeon.orders import ANYONE, Condition, Facts, Way
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Tile, beside


def holds(condition: Condition, state: BagState, hero: Hero, caller: Hero | None = None) -> bool:
    if isinstance(condition, bool):
        return condition
    return all(_verdicts(condition, state, hero, caller))


def _verdicts(facts: Facts, state: BagState, hero: Hero, caller: Hero | None) -> Iterator[bool]:
    if facts.health:
        yield facts.health.holds(hero.health)
    if facts.ap:
        yield facts.ap.holds(hero.ap)
    if facts.monster_health:
        foe = state.foe or state.tile(hero.cell).monster
        yield foe is not None and facts.monster_health.holds(foe.health)
    if facts.alone is not None:
        yield facts.alone != bool(state.fight and state.fight.helpers)
    if facts.ring is not None:
        yield facts.ring == state.is_ring_in_play
    if facts.has:
        yield facts.has in hero.belongings
    if facts.caller:
        yield caller is not None and caller.id == facts.caller
    if facts.monster_at is not None:
        tile = tile_along(state, hero, facts.monster_at)
        yield tile is not None and tile.is_guarded
    if seen := facts.hero_at:
        tile = tile_along(state, hero, seen.at)
        there = state.heroes_at(tile.at) if tile else []
        yield any(it.id == seen.who or (seen.who == ANYONE and it is not hero) for it in there)
    if seen := facts.collected:
        tile = tile_along(state, hero, seen.at)
        seat = tile.emptied_by if tile else None
        yield seat is not None and seen.who in (ANYONE, state.heroes[seat].id)
    if facts.not_ is not None:
        yield not holds(facts.not_, state, hero, caller)
    if facts.any is not None:
        yield any(holds(condition, state, hero, caller) for condition in facts.any)


def tile_along(state: BagState, hero: Hero, way: Way) -> Tile | None:
    """Find the face-up tile that these directions point to, doors or no doors."""
    cell = hero.cell
    for direction in way:
        cell = beside(cell, direction)
    return state.floor.tiles.get(cell)

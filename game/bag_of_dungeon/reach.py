"""Where a hero can walk, and what a shot can hit."""

from collections.abc import Iterator
from math import inf
from operator import attrgetter

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.floor import Floor
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Direction, Tile
from game.engine.requests import Cell
from game.engine.squares import Route, routes


def is_hazard(tile: Tile, hero: Hero) -> bool:
    if tile.kind == "spikes":
        return not (tile.is_spent or hero.kind.is_nimble)
    return tile.kind == "rocks" and not (tile.is_spent or hero.kind.ignores_rocks)


def _blocks_the_way(state: BagState, tile: Tile) -> bool:
    """The monster that is being fought keeps nobody out of its lair."""
    return tile.is_guarded and not (state.fight and state.fight.lair == tile.at)


def walks(state: BagState, hero: Hero, steps: int) -> dict[Cell, Route]:
    """Find the safest way to each tile in reach. A way may end on a monster, but not pass one."""
    if not steps:
        return {}
    exits, hazards = dict(state.floor.exits), []
    for tile in state.tiles:
        if tile.kind == "plain":
            continue
        if tile.is_guarded:
            if tile.at != hero.at and _blocks_the_way(state, tile):
                exits[tile.at] = []
        elif is_hazard(tile, hero):
            hazards.append(tile.at)
    return routes(exits, hero.cell, steps, hazards=hazards)


def ap_to_help(state: BagState, hero: Hero) -> int:
    """A helper spends their next turn's AP, which in the postal game they already have."""
    return hero.ap if state.is_postal else full_ap(state, hero) - hero.debt


def way_to_help(state: BagState, helper: Hero, cell: Cell) -> Route | None:
    if helper.at == cell:
        return ()
    if _blocks_the_way(state, state.tile(helper.cell)):
        return None
    return walks(state, helper, ap_to_help(state, helper)).get(cell)


def line_of_fire(state: BagState, start: Cell, way: Direction, item_id: str) -> Iterator[Tile]:
    """Give the tiles that a shot flies into, up to the first monster or undrawn lair."""
    for _ in range(item(item_id).range):
        if (tile := state.floor.joined(start, way)) is None:
            return
        yield tile
        if tile.is_guarded:
            return
        start = tile.at


def monster_in_line(state: BagState, start: Cell, way: Direction, item_id: str) -> Tile | None:
    return next((it for it in line_of_fire(state, start, way, item_id) if it.is_guarded), None)


def heroes_in_line(state: BagState, start: Cell, way: Direction, item_id: str) -> list[Hero]:
    """List those whom a traitor could shoot, the nearest first."""
    tiles = line_of_fire(state, start, way, item_id)
    return [hero for tile in tiles if tile.kind != "start" for hero in state.heroes_at(tile.at)]


def blast_cells(state: BagState, cell: Cell) -> list[Cell]:
    return [it for it in (cell, *state.floor.exits[cell]) if state.tile(it).kind != "start"]


def in_the_blast(state: BagState, cell: Cell) -> list[Hero]:
    cells = blast_cells(state, cell)
    return [hero for hero in state.heroes if hero.at in cells]


def goes_later(state: BagState, hero: Hero) -> list[Hero]:
    """List who could answer a postal hero's call: those whose go comes after theirs."""
    later = state.order[state.order.index(hero.seat) + 1 :]
    return [it for seat in later if (it := state.heroes[seat]).at]


def whole_floor(state: BagState) -> Floor:
    """Join up the hidden tiles too. Only the game master measures through these."""
    if not state.hidden:
        return state.floor
    # Sorted, the layout is the same all game, and so is joined up only once.
    return Floor(sorted([*state.tiles, *state.hidden], key=attrgetter("at")))


def nearest_start(state: BagState, cell: Cell) -> Cell:
    steps = whole_floor(state).distances(cell)
    return min([hero.start for hero in state.heroes], key=lambda start: steps.get(start, inf))

"""The game master lays out the whole dungeon in advance, and turns it over bit by bit."""

from game.bag_of_dungeon.cast import DRAGON
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.floor import Floor
from game.bag_of_dungeon.monsters import place_monster, place_ring
from game.bag_of_dungeon.reach import whole_floor
from game.bag_of_dungeon.table_events import TilesRevealed
from game.bag_of_dungeon.tiles import DOOR, FACING, Tile, bagged_tiles, new_tile, turnings
from game.engine.requests import Asking, Shuffle, Step, pick_unseen

EXTRA_TILES = {3: 3, 4: 1}  # by players
STARTS_AFTER = {3: (14, 28), 4: (10, 20, 30)}
FIRST_REVEAL, LATER_REVEAL = 4, 2


def postal_tiles(players: int) -> list[str]:
    return [*bagged_tiles(), *(f"extra-{n + 1}" for n in range(EXTRA_TILES[players]))]


def tiles_out_by_turn(players: int) -> list[int]:
    """Count the tiles that `reveal` has turned over after each turn, until all are out."""
    total = len(postal_tiles(players)) + 1  # and the exit
    return [*range(players * FIRST_REVEAL, total, players * LATER_REVEAL), total]


def lay_out(players: int) -> Asking[list[Tile]]:
    """Give every tile, in the order laid. The starts are in seat order."""
    bag = postal_tiles(players)
    ids = [bag[index] for index in (yield Shuffle(len(bag)))]
    for seat, count in reversed(list(enumerate(STARTS_AFTER[players], start=1))):
        ids.insert(count, f"start-{seat + 1}")
    floor = Floor([new_tile("start-1")])
    doorways = floor.doorways((0, 0))
    for tile in map(new_tile, [*ids, "exit"]):
        if not doorways:
            secret = floor.northmost()
            secret.doors |= DOOR["north"]
            doorways = floor.doorways(secret.at)
        way, tile.at = yield from pick_unseen(doorways)
        tile.doors = yield from pick_unseen([it for it in turnings(tile.doors) if it & FACING[way]])
        floor.add(tile)
        doorways = [it for it in doorways if it[1] != tile.at] + floor.doorways(tile.at)
    return list(floor.tiles.values())


def reveal(dungeon: Dungeon) -> Step:
    """In turn order, each hero is shown the nearest hidden tiles. The seed breaks ties."""
    state = dungeon.state
    if not state.hidden:
        return
    floor = whole_floor(state)
    for seat in state.order:
        hero, hidden, shown = state.heroes[seat], list(state.hidden), []
        steps = floor.distances(hero.at or hero.start)
        for _ in range(min(len(hidden), FIRST_REVEAL if state.round == 1 else LATER_REVEAL)):
            least = min([steps[tile.at] for tile in hidden])
            shown.append((yield from pick_unseen([it for it in hidden if steps[it.at] == least])))
            hidden.remove(shown[-1])
        if shown:
            dungeon.emit(TilesRevealed(seat, tuple(shown)))
        for tile in shown:
            if tile.kind == "exit":
                place_monster(dungeon, state.tile(tile.at), DRAGON)
    if not state.hidden:
        yield from place_ring(dungeon)

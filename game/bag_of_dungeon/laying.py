"""At the table: pull a tile from the bag, and lay it."""

from msgspec.structs import replace

from game.bag_of_dungeon.cast import DRAGON
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.monsters import place_monster, place_ring
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.table_events import SecretDoorOpened, TileDrawn, TileLaid, name_of_tile
from game.bag_of_dungeon.tiles import FACING, Direction, Doors, Tile, new_tile, turnings
from game.engine.events import PageTurned
from game.engine.requests import Asking, Cell, Choose, Option, Step, pick_unseen
from game.engine.words import phrase


def lay_id(cell: Cell, quarters: int) -> str:
    return f"lay:{cell[0]},{cell[1]},{quarters}"


def doors_of(tile: Tile, option: Option) -> Doors:
    """Give the doors that a held tile would have, if it were laid by this option."""
    return turnings(tile.doors)[int(option.id.rpartition(",")[2])]


def draw_and_lay(dungeon: Dungeon, hero: Hero) -> Step:
    state = dungeon.state
    dungeon.spend(hero, 1, "tile")
    drawn = new_tile((yield from pick_unseen(state.tile_bag)))
    laid = yield from _lay(dungeon, hero, drawn, state.floor.doorways(hero.cell))
    if not state.floor.has_doorway():
        dungeon.emit(SecretDoorOpened(state.floor.northmost().at))
        dungeon.remark("secret-door")
    if not state.tile_bag:
        yield from _finish(dungeon, hero, laid.at)


def _finish(dungeon: Dungeon, hero: Hero, last: Cell) -> Step:
    floor = dungeon.state.floor
    open_ends = {
        cell: steps for cell, steps in floor.distances(last).items() if floor.doorways(cell)
    }
    nearest = [cell for cell, steps in open_ends.items() if steps == min(open_ends.values())]
    dungeon.remark("exit")
    doorways = [doorway for cell in sorted(nearest) for doorway in floor.doorways(cell)]
    way_out = yield from _lay(dungeon, hero, new_tile("exit"), doorways)
    dungeon.emit(PageTurned("ring"))
    place_monster(dungeon, way_out, DRAGON)
    yield from place_ring(dungeon)


def _lay(
    dungeon: Dungeon, hero: Hero, tile: Tile, doorways: list[tuple[Direction, Cell]]
) -> Asking[Tile]:
    dungeon.emit(TileDrawn(hero.seat, tile))
    offers = tuple(
        Option(
            lay_id(cell, quarters),
            phrase("option.lay", way=phrase(f"direction.{way}"), doors=phrase(f"doors.{doors}")),
            cell=cell,
        )
        for way, cell in doorways
        for quarters, doors in enumerate(turnings(tile.doors))
        if doors & FACING[way]
    )
    request = Choose("lay", hero.seat, phrase("ask.lay", tile=name_of_tile(tile)), offers)
    option = request.offer((yield request))
    assert option and option.cell
    dungeon.emit(TileLaid(hero.seat, replace(tile, at=option.cell, doors=doors_of(tile, option))))
    return dungeon.state.tile(option.cell)

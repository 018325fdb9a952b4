"""Deal the heroes, and stand them on their start tiles."""

from msgspec.structs import replace

from game.bag_of_dungeon.cast import DRAGON, cast, kind_of
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.gear import draw_items
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.postal_layout import lay_out
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero
from game.bag_of_dungeon.table_events import DungeonHidden, PartyGathered, Refilled
from game.bag_of_dungeon.tiles import bagged_tiles, new_tile
from game.engine.requests import Asking, Step, pick_unseen
from game.engine.settings import Settings

BETRAYAL = "betrayal"
SOLO_ITEMS = 3


def all_items() -> list[str]:
    return [item_id for item_id, thing in cast().items.items() for _ in range(thing.copies)]


def new_state(mode: str) -> BagState:
    is_postal = mode == "postal"
    return BagState(
        page="orders" if is_postal else "explore",
        mode="postal" if is_postal else "table",
        has_betrayal=is_postal,
        tile_bag=[] if is_postal else bagged_tiles(),
        item_bag=all_items(),
        monster_bag=[monster for monster in cast().monsters if monster != DRAGON],
    )


def new_hero(hero_id: str, seat: int, name: str = "") -> Hero:
    health, name = kind_of(hero_id).health, name or cast().heroes[hero_id].name
    return Hero(id=hero_id, seat=seat, name=name, health=health, full_health=health)


def gather(dungeon: Dungeon, settings: Settings) -> Step:
    """A setup file may have named the heroes already, and given them their items."""
    state = dungeon.state
    heroes = state.heroes or (yield from _deal(settings))
    tiles = (yield from lay_out(len(heroes))) if state.is_postal else [new_tile("start-1")]
    starts = [tile for tile in tiles if tile.kind == "start"]
    hidden = [tile for tile in tiles if tile.kind != "start"]
    cells = [starts[hero.seat % len(starts)].at for hero in heroes]
    placed = tuple(replace(it, at=at, start=at) for it, at in zip(heroes, cells, strict=True))
    is_gentle = settings.difficulty == "gentle"
    has_betrayal = (state.has_betrayal or BETRAYAL in settings.switches) and not is_gentle
    left = len(hidden or state.tile_bag)
    dungeon.emit(DungeonHidden(hidden))
    dungeon.emit(PartyGathered(placed, tuple(starts), left, is_gentle, has_betrayal))
    for hero in state.heroes:
        if not hero.belongings:
            room = PACK_SIZE - hero.kind.extra_items
            yield from draw_items(dungeon, hero, min(room, SOLO_ITEMS if len(heroes) == 1 else 1))
        dungeon.emit(Refilled(hero.seat, full_ap(state, hero)))


def _deal(settings: Settings) -> Asking[list[Hero]]:
    """Presets are claimed first, so that an earlier seat isn't dealt a later seat's hero."""
    seats, claimed = range(settings.players), settings.claimed_figures(cast().heroes)
    free = [hero_id for hero_id in cast().heroes if hero_id not in claimed.values()]
    for seat in seats:
        if seat not in claimed:
            claimed[seat] = yield from pick_unseen(free)
            free.remove(claimed[seat])
    return [new_hero(claimed[seat], seat, settings.preset(seat).name) for seat in seats]

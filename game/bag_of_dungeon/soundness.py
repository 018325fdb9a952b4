"""Tell whether a saved table is one that the rules could have reached."""

from collections import Counter

from game.bag_of_dungeon.cast import DRAGON, RING, cast, item
from game.bag_of_dungeon.floor import Floor
from game.bag_of_dungeon.party import all_items
from game.bag_of_dungeon.postal_layout import postal_tiles
from game.bag_of_dungeon.state import LAST_ROUND, LIVES, BagState, Hero
from game.bag_of_dungeon.tiles import Tile, bagged_tiles, new_tile
from game.engine.settings import Settings
from game.engine.soundness import require, require_known

PAGES = {"table": ("explore", "ring", "getaway"), "postal": ("orders", "play-out")}


def check(state: BagState, settings: Settings) -> None:
    """Raises ValueError. A view, which lacks the hidden tiles, is sound too."""
    seats = range(settings.players)
    require(state.mode == settings.mode and state.page in PAGES[state.mode], "its mode or page")
    if state.heroes or state.tiles:
        require([hero.seat for hero in state.heroes] == list(seats), "its seats")
    ids = {hero.id for hero in state.heroes}
    require(len(ids) == len(state.heroes) and ids <= set(cast().heroes), "its heroes")
    # A pack may have been edited since the bags were filled, and they keep what they had.
    _check_items(state, is_whole_set=not settings.packs)
    _check_monsters(state, is_whole_set=not settings.packs)
    for hero in state.heroes:
        _check_card(hero)
    if not state.tiles:
        require(all(it.lives and not it.has_escaped for it in state.heroes), "its start")
        is_untouched = state.tile_bag == ([] if state.is_postal else bagged_tiles())
        require(is_untouched and not (state.round or state.held_tile or state.fight), "its start")
        return
    _check_tiles(state)
    for hero in state.heroes:
        _check_place(state, hero)
    _check_turn(state, seats)


def check_snapshot(state: BagState) -> None:
    require(not (state.held_tile or state.fight or state.sealed), "its turn")
    require(not state.is_postal or len(state.hidden) == state.tiles_left, "its hidden tiles")


def _check_items(state: BagState, *, is_whole_set: bool) -> None:
    piles = [state.item_bag, state.used_items, *(tile.items for tile in state.tiles)]
    piles += [hero.belongings for hero in state.heroes]
    everything = Counter(held for pile in piles for held in pile)
    require_known("item", everything, cast().items)
    usual = Counter(all_items() + [RING] * state.is_ring_in_play)
    require(everything == usual if is_whole_set else everything[RING] == usual[RING], "its items")
    require(RING not in state.item_bag + state.used_items, "its Ring")
    require(not (state.is_ring_in_play and state.tiles_left), "its Ring")
    has_left = any(hero.has_escaped and hero.has_ring for hero in state.heroes)
    require(has_left == bool(state.ring_left_in), "its Ring")
    for hero in state.heroes:
        slots = {item(worn).use for worn in hero.worn if item(worn).is_worn}
        require(len(slots) == len(hero.worn), f"what {hero.id} wears")
        require(RING not in hero.pack + hero.fresh, "its Ring")


def _check_monsters(state: BagState, *, is_whole_set: bool) -> None:
    standing = [tile.monster for tile in state.tiles if tile.monster]
    slain = [monster for hero in state.heroes for monster in hero.slain]
    everyone = [*state.monster_bag, *(monster.id for monster in standing), *slain]
    unmet = [] if state.first_tile("exit") else [DRAGON]
    require_known("monster", everyone, cast().monsters)
    usual = cast().monsters if is_whole_set else {*everyone, DRAGON}
    require(sorted(everyone + unmet) == sorted(usual), "its monsters")
    require(state.is_dragon_slain == (DRAGON in slain), "its dragon")
    undrawn = sum(tile.kind == "lair" and not tile.is_spent for tile in state.tiles)
    undrawn += len(cast().tiles["lair"]) - sum(tile.kind == "lair" for tile in state.tiles)
    require(len(state.monster_bag) >= undrawn + (not state.is_ring_in_play), "its monsters")
    for it in standing:
        is_alive = 0 < it.health <= it.full_health
        require(is_alive and 1 <= it.dice <= 8 and 0 <= it.bonus <= 200, f"its {it.id}")


def _check_tiles(state: BagState) -> None:
    players = len(state.heroes)
    starts = [f"start-{n + 1}" for n in range(players if state.is_postal else 1)]
    whole_set = {*(postal_tiles(players) if state.is_postal else bagged_tiles()), *starts, "exit"}
    known = [*state.tiles, *state.hidden, *filter(None, [state.held_tile])]
    ids = [*(tile.id for tile in known), *state.tile_bag]
    require(len(set(ids)) == len(ids) and set(starts) <= set(ids) <= whole_set, "its tiles")
    if state.is_postal:
        is_counted = len(state.tiles) + state.tiles_left == len(whole_set) and not state.tile_bag
        require(is_counted and len(state.hidden) in (0, state.tiles_left), "its hidden tiles")
    else:
        is_whole = set(ids) == whole_set - ({"exit"} if state.tile_bag else set())
        is_exit_next = state.held_tile and set(ids) == whole_set - {"exit"}
        require((is_whole or is_exit_next) and not state.hidden, "its bag of tiles")
        require(state.tiles_left == len(state.tile_bag), "its bag of tiles")
    for tile in known:
        require(_is_as_made(tile, players), f"its tile {tile.id}")
    laid = [*state.tiles, *state.hidden]
    floor = Floor(laid)
    require(len(floor.tiles) == len(laid), "where its tiles lie")
    require(not state.tile_bag or floor.has_doorway(), "its doorways")
    if not state.is_postal or len(laid) == len(whole_set):
        require(len(floor.distances(laid[0].at)) == len(laid), "how its tiles join")


def _is_as_made(tile: Tile, players: int) -> bool:
    made = new_tile(tile.id)
    is_same = (tile.kind, tile.number) == (made.kind, made.number) and 0 < tile.doors < 16
    has_place_for_monster = tile.monster is None or tile.number
    return bool(is_same and has_place_for_monster and tile.emptied_by in (None, *range(players)))


def _check_place(state: BagState, hero: Hero) -> None:
    tiles, is_inside = state.floor.tiles, hero.lives > 0 and not hero.has_escaped
    require(hero.start in tiles and tiles[hero.start].kind == "start", f"{hero.id}’s start")
    require(hero.at in tiles if is_inside else hero.at is None, f"where {hero.id} is")


def _check_card(hero: Hero) -> None:
    is_inside = hero.lives > 0 and not hero.has_escaped
    require(0 <= hero.lives <= LIVES and 0 <= hero.ap <= 200, f"{hero.id}’s lives or AP")
    require(0 <= hero.debt <= 1 and 0 <= hero.brew <= 99, f"{hero.id}’s card")
    require(is_inside <= hero.health <= hero.full_health <= 99, f"{hero.id}’s health")


def _check_turn(state: BagState, seats: range) -> None:
    require(sorted(state.order) == list(seats), "its order of play")
    require(0 <= state.round <= LAST_ROUND[state.mode] + 1, "its round")
    require(len(set(state.waiting)) == len(state.waiting), "its order of play")
    mentioned = {*state.waiting, *state.sealed, *state.press}
    mentioned |= {seat for it in state.whispers for seat in (it.seat, it.sender)}
    require(mentioned <= set(seats) and state.turn in (None, *seats), "its seats")
    require(state.is_postal or state.turn is not None, "whose turn it is")
    if fight := state.fight:
        fighters = {fight.fighter, *fight.helpers, *fight.bystanders}
        require(fighters <= set(seats) and fight.lair in state.floor.tiles, "its fight")

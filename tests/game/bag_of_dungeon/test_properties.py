"""What holds in every seeded game: the dungeon can be finished, and nothing is lost or copied."""

from collections import Counter
from random import Random

import msgspec
import pytest

from game.bag_of_dungeon.laying import doors_of
from game.bag_of_dungeon.party import new_state
from game.bag_of_dungeon.postal_layout import lay_out
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.table_events import SecretDoorOpened
from game.bag_of_dungeon.tiles import bagged_tiles
from game.engine.match import Match
from game.engine.random_bot import RandomBot
from game.engine.storage import DAMAGE
from game.registry import find_game
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Table, at, with_luck
from tests.game.bag_of_dungeon.test_heroes import MONSTERS
from tests.game.bag_of_dungeon.test_items import ITEMS
from tests.game.fuzzing import scramble_tree

SIDES = ((0, -1, 1, 4), (1, 0, 2, 8), (0, 1, 4, 1), (-1, 0, 8, 2))  # x, y, door, facing door
TABLES = [("table", 1), ("table", 2), ("table", 4), ("postal", 3), ("postal", 4)]


def beyond(doors, cell):
    """List the cells that a tile's doors face, each with the door that would meet it."""
    return [((cell[0] + x, cell[1] + y), far) for x, y, near, far in SIDES if doors[cell] & near]


def ways_from(doors, start):
    """Give the first step toward every cell that joins up with the start, nearest first."""
    first, queue = {start: None}, [start]
    for cell in queue:
        for near, facing in beyond(doors, cell):
            if near not in first and doors.get(near, 0) & facing:
                first[near] = first[cell] or near
                queue.append(near)
    return first


def assert_can_be_finished(tiles, count):
    doors = {tile.at: tile.doors for tile in tiles}
    assert len(ways_from(doors, tiles[0].at)) == len(doors) == len(tiles) == count
    assert sorted(tile.number for tile in tiles if tile.number) == list(range(2, 13))
    assert (tiles[-1].kind, tiles[-1].doors.bit_count()) == ("exit", 1)


@pytest.mark.parametrize(("players", "count"), [(3, 42 + 3), (4, 40 + 4)])
def test_every_postal_dungeon_can_be_finished(players, count):
    for seed in range(150):
        assert_can_be_finished(with_luck(lay_out(players), seed), count)


def doorways(doors):
    return [cell for cell in doors for near, _ in beyond(doors, cell) if near not in doors]


def lay_everything(seed, *, is_spiteful):
    """A tireless, unbeatable hero lays the bag. A spiteful one leaves as few doorways as can be."""
    luck, bag, secret_doors = Random(seed), bagged_tiles(), 0
    luck.shuffle(bag)
    if is_spiteful:
        bag.sort(key=lambda tile_id: not tile_id.startswith("item"))
    table = Table("S", duric=at(0, ap=150), tiles=bag, monsters=MONSTERS)
    while not (view := table.view).is_ring_in_play:
        request, doors = table.request, {tile.at: tile.doors for tile in view.tiles}
        if request.topic == "lay":
            options = luck.sample(request.options, len(request.options))
            left = [doorways(doors | {it.cell: doors_of(view.held_tile, it)}) for it in options]
            answer = options[left.index(min(left, key=len)) * is_spiteful].id
        elif request.topic == "fight":
            answer = "fight"
        elif request.topic != "turn":
            answer = [1 if request.topic == "monster" else 6] * len(request.dice)
        elif not view.heroes[0].ap:
            answer = "end"
        elif table.legal("draw"):
            answer = "draw"
        else:
            ways, open_ends = ways_from(doors, view.heroes[0].at), doorways(doors)
            answer = "move:{},{}".format(*next(ways[it] for it in ways if it in open_ends))
        secret_doors += len(table.play(answer).happened(SecretDoorOpened))
    return view.tiles, secret_doors


@pytest.mark.parametrize("is_spiteful", [False, True])
def test_every_table_dungeon_can_be_finished_however_it_is_laid(is_spiteful):
    dungeons = [lay_everything(seed, is_spiteful=is_spiteful) for seed in range(8)]
    for tiles, _ in dungeons:
        assert_can_be_finished(tiles, 40)
    assert any(secret_doors for _, secret_doors in dungeons) or not is_spiteful


def play(match, seed, whimsy):
    """Stop at every request. `whimsy` is the share of answers given at random."""
    luck, bot = Random(seed), RandomBot(seed)
    yield
    while match.request:
        if luck.random() < whimsy:
            bot.answer(match)
        else:
            match.let_bot_answer()
        yield


def assert_all_there(view):
    items = Counter(view.item_bag + view.used_items)
    monsters = [*view.monster_bag]
    for hero in view.heroes:
        items.update(hero.worn + hero.pack + hero.fresh + ["ring"] * hero.has_ring)
        monsters += hero.slain
        assert hero.lives or not hero.belongings
    for tile in view.tiles:
        items.update(tile.items)
        monsters += [tile.monster.id] if tile.monster else []
    assert items == ITEMS + Counter(ring=int(view.is_ring_in_play))
    has_exit = any(tile.kind == "exit" for tile in view.tiles)
    assert sorted(monsters) == sorted([*MONSTERS, *["red-dragon"] * has_exit])
    ids = [tile.id for tile in (*view.tiles, view.held_tile) if tile] + view.tile_bag
    assert len(set(ids)) == len(ids)
    if view.is_postal:
        assert len(ids) + view.tiles_left == {3: 45, 4: 44}[len(view.heroes)]
    else:
        assert len(set(ids) - {"exit"}) == 39


@pytest.mark.parametrize(("mode", "players"), TABLES)
def test_no_item_tile_or_monster_is_ever_lost_or_copied(mode, players):
    games = ((0, "standard"), (0.3, "gentle"), (1, "standard"))
    for seed, (whimsy, difficulty) in enumerate(games):
        switches = ("betrayal",) * (mode == "table")
        options = {"mode": mode, "difficulty": difficulty, "switches": switches}
        match = new_match("bag", players=players, seed=seed, **options)
        for _ in play(match, seed, whimsy):
            assert_all_there(match.view())


def saved_tables(mode, players, seed=0):
    match = new_match("bag", players=players, seed=seed, mode=mode)
    saves = dict.fromkeys(bytes(match.record().snapshot.state) for _ in play(match, seed, 0.1))
    fresh = msgspec.json.encode(new_state(mode))
    return match.settings, [msgspec.json.decode(save) for save in (fresh, *saves)]


def play_if_sound(tree, settings, seed, requests=25):
    try:
        state = msgspec.json.decode(msgspec.json.encode(tree), type=BagState)
        find_game("bag").check(state, settings)
    except DAMAGE:
        return False
    match = Match(find_game("bag"), settings, state)
    for _ in zip(range(requests), play(match, seed, 0.3), strict=False):
        find_game("bag").status(match.view(), match.texts)
    match.log()
    return True


@pytest.mark.parametrize(("mode", "players"), [("table", 2), ("postal", 3)])
def test_a_damaged_table_is_refused_or_can_be_played(mode, players):
    luck, (settings, saves) = Random(1), saved_tables(mode, players)
    assert all(play_if_sound(save, settings, 0, 1) for save in saves)
    fates = {
        play_if_sound(scramble_tree(luck.choice(saves), luck), settings, n) for n in range(200)
    }
    assert fates == {True, False}


@pytest.mark.parametrize(
    ("damage", "subject"),
    [
        (lambda view: setattr(view, "turn", None), "whose turn"),
        (lambda view: setattr(view, "ring_left_in", 1), "Ring"),
        (lambda view: setattr(view.heroes[0], "has_ring", True), "items"),
        (lambda view: view.item_bag.pop(), "items"),
        (lambda view: view.tile_bag.pop(), "tiles"),
        (lambda view: view.monster_bag.append("rat"), "monsters"),
    ],
)
def test_an_impossible_table_is_refused(damage, subject):
    match = new_match("bag", seed=1)
    view = match.view()
    damage(view)
    with pytest.raises(ValueError, match=subject):
        find_game("bag").check(view, match.settings)


@pytest.mark.parametrize("mode", ["table", "postal"])
def test_a_saved_turn_of_a_hero_who_is_out_is_passed_over(mode):
    match = new_match("bag", players=3, seed=1, mode=mode)
    state = msgspec.json.decode(match.record().snapshot.state, type=BagState)
    state.heroes[0].lives, state.heroes[0].at = 0, None
    find_game("bag").check(state, match.settings)
    assert Match(find_game("bag"), match.settings, state).request.seat == 1

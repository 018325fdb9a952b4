"""The postal dungeon: how it is laid out and revealed, and who goes first."""

from collections import Counter

import pytest

from game.bag_of_dungeon.postal_layout import lay_out
from game.bag_of_dungeon.table_events import TilesRevealed
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Post, at, with_luck

# The rulebook's tables.
ORDERS = {
    4: {(1, 5, 9): "1234", (2, 6, 10): "2341", (3, 7, 11): "3412", (4, 8, 12): "4123"},
    3: {(1, 4, 7, 10): "123", (2, 5, 8, 11): "231", (3, 6, 9, 12): "312"},
}
OUT_AND_IN_BAG = {
    4: [(16, 24), (24, 16), (32, 8), (40, 0)],
    3: [(12, 30), (18, 24), (24, 18), (30, 12), (36, 6), (42, 0)],
}
both_sizes = pytest.mark.parametrize("players", [3, 4])


def idle_turns(players, seed, turns):
    """Give the view before each turn's orders, while nobody does anything."""
    match = new_match("bag", players=players, seed=seed, mode="postal")
    for _ in range(turns):
        yield match.view()
        for _ in range(players):
            match.answer({})
        while match.is_bots_turn:
            match.throw()


@both_sizes
def test_the_order_of_play_is_the_books_and_keeps_rotating(players):
    book = {turn: order for turns, order in ORDERS[players].items() for turn in turns}
    orders = ["".join(str(seat + 1) for seat in it.order) for it in idle_turns(players, 1, 14)]
    assert orders == [book[turn] for turn in (*range(1, 13), 1, 2)]


def test_orders_are_asked_for_and_played_in_that_order():
    post = Post("S $", duric=0, rill=0, sirrus=0, items=["bow"]).orders()
    assert post.asked == ("orders", "rill")
    go = "actions: [{move: [east]}]"
    assert post.orders(duric=go, sirrus=go)["sirrus"].pack == ["bow"]


@both_sizes
@pytest.mark.parametrize("seed", range(3))
def test_tiles_come_out_as_in_the_book_and_the_ring_with_the_last(players, seed):
    book = OUT_AND_IN_BAG[players]
    views = list(idle_turns(players, seed, len(book) + 1))
    assert [(view.tiles_out, view.tiles_left) for view in views] == [*book, book[-1]]
    assert [view.is_ring_in_play for view in views] == [False] * (len(book) - 1) + [True, True]
    assert views[-1].first_tile("exit").monster.id == "red-dragon"


@pytest.mark.parametrize(("players", "plain", "after"), [(3, 21, [14, 28]), (4, 19, [10, 20, 30])])
def test_the_layout_has_extra_crossings_and_a_start_for_each_hero(players, plain, after):
    tiles = with_luck(lay_out(players), 1)
    others = {"lair": 10, "item": 4, "spikes": 3, "rocks": 2, "pool": 1, "exit": 1}
    assert Counter(tile.kind for tile in tiles) == {"start": players, "plain": plain, **others}
    assert sum(tile.kind == "plain" and tile.doors == 15 for tile in tiles) == plain - 15
    starts = [index for index, tile in enumerate(tiles) if tile.kind == "start"]
    assert [index - seat for seat, index in enumerate(starts)] == [0, *after]
    assert tiles[-1].kind == "exit"


@both_sizes
def test_each_hero_stands_on_their_own_start_and_is_first_shown_four_tiles(players):
    match = new_match("bag", players=players, seed=2, mode="postal")
    view = match.view()
    starts = [tile.at for tile in view.tiles if tile.kind == "start"]
    assert [hero.at for hero in view.heroes] == starts and len(set(starts)) == players
    shown = [(it.seat, len(it.tiles)) for it in match.events if isinstance(it, TilesRevealed)]
    assert shown == [(seat, 4) for seat in range(players)]


def revealed(post):
    return [(it.seat, {tile.at for tile in it.tiles}) for it in post.happened(TilesRevealed)]


def test_in_the_new_turns_order_each_hero_is_shown_the_two_nearest():
    post = Post("S ?. ?. ?. ?. ?. ?. ?.", duric=0, rill=0, sirrus=0).orders()
    assert revealed(post) == [(1, {(1, 0), (2, 0)}), (2, {(3, 0), (4, 0)}), (0, {(5, 0), (6, 0)})]


def test_nearness_is_in_steps_from_where_the_hero_stands():
    plan = "?. ?. S . . ./ew ?.\n- - - - - ?./e ?."
    post = Post(plan, duric=5).orders()
    assert revealed(post) == [(0, {(6, 0), (6, 1)})]


def test_a_hero_who_is_out_reveals_from_their_start():
    plan = "?. ?. S . . . S ?. ?. ?."
    post = Post(plan, duric=at(None, lives=0), rill=6).orders()
    assert revealed(post) == [(1, {(7, 0), (8, 0)}), (0, {(0, 0), (1, 0)})]


@pytest.mark.parametrize(
    ("plan", "home"),
    [
        ("S . . orc ?. S", (5, 0)),
        ("S ?. . orc . . S", (0, 0)),
        ("S . . orc ./s S\n- - - . . .", (0, 0)),
    ],
    ids=["through a hidden tile", "a tie goes to the lowest seat", "not through a wall"],
)
def test_the_fallen_return_to_the_nearest_start(plan, home):
    assert Post(plan, duric=0, rill=at(3, health=1)).orders([1, 2], [6, 6])["rill"].at == home

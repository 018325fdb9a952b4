"""The tiles: walking on them, laying them, and what they do."""

from collections import Counter

import pytest

from game.bag_of_dungeon.table_events import SecretDoorOpened
from game.bag_of_dungeon.tiles import new_tile
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Table, at

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
STRAIGHT, CORNER, TEE, CROSS, DEAD_END = "plain-1", "plain-6", "plain-11", "plain-16", "item-1"


def shape(tile):
    if tile.doors in (NORTH | SOUTH, EAST | WEST):
        return "I"
    return " DLTX"[tile.doors.bit_count()]


def test_the_bag_holds_38_tiles():
    view = new_match("bag", seed=1).view()
    tiles = [new_tile(tile_id) for tile_id in view.tile_bag]
    shapes = {kind: [shape(it) for it in tiles if it.kind == kind] for kind in ("plain", "lair")}
    assert (len(tiles), view.tiles_left, view.tiles_out) == (38, 38, 0)
    assert Counter(shapes["plain"]) == {"I": 5, "L": 5, "T": 5, "X": 3}
    lairs = sorted((it.number, shape(it)) for it in tiles if it.kind == "lair")
    assert lairs == list(enumerate("ILTTXXTTLI", start=2))
    assert Counter((it.kind, shape(it)) for it in tiles if it.kind not in shapes) == {
        ("item", "D"): 2,
        ("item", "L"): 2,
        ("spikes", "I"): 2,
        ("spikes", "T"): 1,
        ("rocks", "L"): 1,
        ("rocks", "T"): 1,
        ("pool", "X"): 1,
    }
    assert [(it.kind, shape(it)) for it in view.tiles] == [("start", "X")]
    assert (shape(new_tile("exit")), new_tile("exit").number) == ("D", 12)


def test_a_step_costs_one_ap_and_seats_go_in_order():
    table = Table("S . . . . .", duric=0, rill=0, sirrus=0)
    assert table.legal("move") == {f"move:{x},0" for x in (1, 2, 3, 4)}
    assert table.play("move:3,0").hero.ap == 1
    assert [table.play("end").asked[1] for _ in range(3)] == ["rill", "sirrus", "duric"]
    assert (table.hero.ap, table.view.round) == (4, 2)


def test_tiles_join_only_where_door_meets_door():
    table = Table("S ./s\n. ./nw", duric=at(0, ap=2))
    assert table.legal("move") == {"move:0,1", "move:1,1"}
    assert table.play("end", "move:1,0").hero.ap == 1


def test_nobody_walks_past_a_monster_or_an_undrawn_lair():
    assert Table(". rat S M2 .", duric=2).legal("move") == {"move:1,0", "move:3,0"}


@pytest.mark.parametrize(
    ("tile", "ways"),
    [
        (STRAIGHT, {EAST | WEST}),
        (CORNER, {WEST | NORTH, WEST | SOUTH}),
        (TEE, {15 - NORTH, 15 - EAST, 15 - SOUTH}),
        (CROSS, {15}),
        (DEAD_END, {WEST}),
    ],
)
def test_a_tile_is_turned_so_that_a_door_meets_the_doorway(tile, ways):
    def drawn():
        return Table("S ./ew", duric=1, tiles=[tile, CROSS]).play("draw")

    laid = [drawn().play(option) for option in drawn().legal()]
    assert sorted(table.tile(2).doors for table in laid) == sorted(ways)
    assert {(it.hero.ap, it.hero.at, it.view.tiles_left) for it in laid} == {(3, (1, 0), 1)}


def test_a_tile_goes_at_any_doorway_of_the_heros_own_tile_whatever_its_other_sides_meet():
    table = Table("S . -\n. ./n ./s", duric=1, tiles=[CROSS, CROSS]).play("draw")
    assert {option.cell for option in table.request.options} == {(1, -1), (2, 0)}
    assert table.play("lay:2,0,0", "move:2,0").legal("move:2") == set()


def test_drawing_needs_a_doorway_and_an_ap():
    assert Table("S ./w", duric=1, tiles=[CROSS]).why_not("draw") == "no-doorway"
    assert Table("S", duric=at(0, ap=0), tiles=[CROSS]).why_not("draw") == "no-ap"
    assert not Table("S", duric=0).legal("draw")


def test_a_secret_door_opens_in_the_westmost_of_the_northmost_tiles():
    table = Table("- ./s ./s\nS/e ./new ./new", duric=(2, 1), tiles=[DEAD_END, CROSS])
    table.play(*table.play("draw").legal())
    assert [event.at for event in table.happened(SecretDoorOpened)] == [(1, 0)]
    assert table.play("move:1,0", "draw").legal() == {"lay:1,-1,0"}


def test_no_secret_door_opens_while_any_doorway_is_left():
    table = Table("S/ew ./ew", duric=1, tiles=[DEAD_END, CROSS]).play("draw")
    assert not table.play(*table.legal()).happened(SecretDoorOpened)


def last_tile(plan, tile=DEAD_END, **layout):
    """Draw the last tile, and lay it in the first way offered."""
    table = Table(plan, tiles=[tile], **layout).play("draw")
    return table.play(table.request.options[0].id)


@pytest.mark.parametrize(
    ("plan", "tile", "cells"),
    [
        ("S ./ew ./ew", STRAIGHT, {(4, 0)}),
        ("S ./nesw ./ew", DEAD_END, {(1, -1), (1, 1)}),
        ("S/e ./ew ./ew", DEAD_END, {(0, -1)}),
    ],
    ids=["on the last tile", "the layer breaks ties", "through a secret door"],
)
def test_the_exit_goes_at_the_doorway_nearest_the_last_tile(plan, tile, cells):
    table = last_tile(plan, tile, duric=at(2, ap=1))
    assert (table.asked, table.view.held_tile.kind) == (("lay", "duric"), "exit")
    assert {option.cell for option in table.request.options} == cells
    way_out = table.play(table.request.options[0].id).view.first_tile("exit")
    assert (way_out.monster.id, len(table.view.floor.exits[way_out.at])) == ("red-dragon", 1)
    assert (table.request.topic, table.request.dice) == ("ring", (6, 6))


def place_ring(dice, **layout):
    table = last_tile("S M2 m7 ./ew", monsters=["orc"], **{"duric": 3, **layout})
    return table.play(table.request.options[0].id, dice)


def test_the_ring_goes_to_the_rolled_tile_and_is_always_guarded():
    undrawn, slain, exit_ = place_ring([1, 1]), place_ring([3, 4]), place_ring([6, 6])
    assert undrawn.tile(1).items == ["ring"] and undrawn.tile(1).is_guarded
    assert (slain.tile(2).items, slain.tile(2).monster.id) == (["ring"], "orc")
    way_out = exit_.view.first_tile("exit")
    assert (way_out.items, way_out.monster.id) == (["ring"], "red-dragon")
    assert all(table.view.is_ring_in_play for table in (undrawn, slain, exit_))


def test_starting_a_turn_beside_the_rings_guard_begins_a_fight():
    assert place_ring([3, 4], rill=2).play("end").asked == ("fight", "rill")


def test_nothing_is_taken_from_under_a_living_monster():
    table = last_tile("S/e m7/ew", duric=1, monsters=["orc"])
    assert table.play(*table.legal(), [3, 4]).why_not("take:ring") == "guarded"


def test_a_lair_draws_its_monster_once():
    table = Table("S M2", duric=0, monsters=["rat", "orc"]).play("move:1,0", "escape:west")
    assert table.play("move:1,0").view.foe.id == "rat"
    table.fight([6, 6], [1]).play("end", "move:0,0", "move:1,0")
    assert (table.asked, table.view.monster_bag) == (("turn", "duric"), ["orc"])


def test_an_item_tile_is_for_the_first_hero():
    table = Table("S $", duric=0, rill=0, items=["bow", "bomb"])
    table.play("move:1,0", "end", "move:1,0")
    assert (table.hero.pack, table["rill"].pack) == (["bow"], [])


@pytest.mark.parametrize(("face", "loss"), [(1, 2), (2, 2), (3, 0), (6, 0)])
def test_spikes_ignore_block_and_stay_sharp(face, loss):
    table = Table("S ^ .", sirrus=at(0, worn=["magic-armor"])).play("move:2,0", [face])
    assert (table.hero.at, table.hero.health) == ((2, 0), 10 - loss)
    assert table.play("move:1,0").request.topic == "spikes"


@pytest.mark.parametrize(("face", "then"), [(2, "spikes"), (3, "turn")])
def test_disarming_takes_an_ap_and_a_three(face, then):
    table = Table("S ^", sirrus=0, rill=0).play("disarm:east", [face])
    assert table.hero.ap == 4
    assert table.play("end", "move:1,0").request.topic == then


def test_only_joined_spikes_can_be_disarmed():
    assert not Table("S ^/ns", sirrus=0).legal("disarm")


@pytest.mark.parametrize(
    ("worn", "face", "loss"), [([], 5, 5), (["chain-mail"], 5, 3), (["chain-mail"], 2, 0)]
)
def test_rocks_fall_once_less_block(worn, face, loss):
    table = Table("S *", sirrus=at(0, worn=worn), rill=0)
    table.play("move:1,0", [face], "end", "move:1,0")
    assert (table.hero.health, table.asked) == (10 - loss, ("turn", "rill"))


def test_the_pool_has_one_free_full_drink_for_each_hero():
    table = Table("S ~ ^", duric=at(1, health=1), rill=at(1, health=2)).play("drink")
    assert (table.hero.health, table.hero.ap) == (12, 4)
    assert table.play("move:2,0", [1], "move:1,0").why_not("drink") == "drunk-already"
    assert table.play("end", "drink")["rill"].health == 9


@pytest.mark.parametrize(
    ("trap", "hero", "steps"),
    [("^", "duric", 4), ("^", "firkin", 2), ("*", "rill", 4), ("*", "duric", 2)],
)
def test_a_move_goes_around_a_trap_that_could_hurt(trap, hero, steps):
    table = Table(f"S {trap} .\n. . .", **{hero: 0})
    assert len(table.request.offer("move:2,0").path) == steps

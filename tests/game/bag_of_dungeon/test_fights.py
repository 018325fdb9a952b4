"""Rounds, escapes, help and falling."""

import pytest

from tests.game.bag_of_dungeon.script import Table, at

GENTLE = {"is_gentle": True}


@pytest.mark.parametrize(
    ("ours", "theirs", "health", "foe"),
    [
        ([4, 5], [1, 2, 3], 12, 9),
        ([1, 2], [3, 3, 4], 8, 15),
        ([1, 2], [2, 2, 2], 12, 15),
        ([2, 2], [1, 2, 3], 12, 10),
        ([4, 5], [5, 5, 3], 11, 15),
    ],
    ids=["won", "lost", "tied", "doubles before the bonus", "no doubles for monsters"],
)
def test_the_lower_total_loses_the_difference(ours, theirs, health, foe):
    table = Table("S golem", duric=1).fight(ours, theirs)
    assert (table.hero.health, table.view.foe.health) == (health, foe)


def test_block_never_stops_the_last_point_of_a_lost_round():
    table = Table("S goblin", rill=at(1, worn=["magic-armor"])).fight([1, 2], [2, 3])
    assert table.hero.health == 8


def test_a_won_fight_ends_the_turn_but_for_what_is_free():
    table = Table("S rat", duric=0, rill=0, floor={(1, 0): ["bow"]}, tiles=["plain-1"])
    table.play("move:1,0").fight([6, 6], [1])
    assert (table.hero.ap, table.legal()) == (0, {"take:bow", "end"})
    assert table.play("take:bow", "end").asked == ("turn", "rill")


@pytest.mark.parametrize(("state", "health"), [({}, 15), (GENTLE, 9)])
def test_a_monster_heals_when_the_fight_ends_unless_gentle(state, health):
    for ending in (["escape:west"], ["fight", [1, 2], [6, 6, 6]]):
        table = Table("S golem", duric=1, state=state).fight([4, 5], [1, 2, 3]).play(*ending)
        assert (table.view.fight, table.tile(1).monster.health) == (None, health)


def test_an_escape_costs_an_ap_and_a_health_and_ends_the_turn():
    table = Table("S orc", duric=at(0, worn=["magic-armor"]), rill=0)
    table.play("move:1,0", "escape:west")
    assert (table.hero.at, table.hero.ap, table.hero.health) == ((0, 0), 2, 11)
    assert table.asked == ("turn", "rill")
    assert table.play("end").hero.ap == 4


def test_an_escape_needs_a_joined_tile_with_no_monster():
    table = Table("S rat -\n. orc M2\n- ./ew -", duric=(1, 1))
    assert table.legal("escape") == {"escape:west"}


def test_nobody_escapes_with_their_last_health():
    assert not Table("S orc", duric=at(1, health=1, pack=["phoenix-feather"])).legal("escape")
    assert Table("S orc", duric=at(1, health=2)).play("escape:west").hero.health == 1


def test_an_escape_with_no_ap_borrows_from_the_next_turn_only():
    table = Table("S orc", duric=at(1, ap=0)).play("escape:west")
    assert [table.hero.ap, table.play("end").hero.ap] == [3, 4]


def test_the_tile_escaped_to_acts():
    assert Table("S ^ orc", duric=2).play("escape:west", [1]).hero.health == 12 - 1 - 2


def test_heroes_are_called_one_at_a_time_until_one_accepts():
    table = Table("S golem", duric=1, rill=0, sirrus=0, torvok=0)
    assert table.play("tag:rill").asked == ("accept", "rill")
    assert table.play("no").legal("tag") == {"tag:sirrus", "tag:torvok"}
    assert not table.play("tag:torvok", "yes").legal("tag")
    assert [hero.at for hero in table.view.heroes] == [(1, 0), (0, 0), (0, 0), (1, 0)]


def test_nobody_is_called_after_the_first_round():
    assert not Table("S golem", duric=1, rill=0).fight([4, 5], [1, 2, 3]).legal("tag")


@pytest.mark.parametrize(
    ("plan", "helper", "can_come"),
    [
        ("orc . . . S", at(4), True),
        ("orc . . . . S", at(5), False),
        ("orc . . . . S", at(5, worn=["swift-boots"]), True),
        ("orc . . . S", at(4, debt=1), False),
        ("orc . . . S", at(4, ap=0), True),
        ("orc rat S", at(2), False),
        ("orc M2 S", at(2), False),
        ("orc m2 S", at(2), True),
        ("orc ./ns S", at(2), False),
        ("orc . rat S", at(2), False),
    ],
)
def test_a_helper_needs_next_turns_ap_and_a_way_clear_of_other_monsters(plan, helper, can_come):
    assert bool(Table(plan, sirrus=0, duric=helper).legal("tag")) == can_come


def test_a_helper_may_cross_the_lair_of_the_monster_that_charged():
    table = Table(". golem S", sirrus=at(0, pack=["bow"]), duric=2)
    table.play("shoot:bow,east", [1], "tag:duric", "yes")
    assert (table["duric"].at, table.view.fight.helpers) == ((0, 0), [1])


def test_traps_act_on_a_helper_and_one_who_falls_never_arrives():
    def call(health):
        table = Table("orc ^ . S", sirrus=0, duric=at(2, health=health))
        return table.play("tag:duric", "yes", [1], "fight")

    assert (call(3)["duric"].health, len(call(3).request.dice)) == (1, 3)
    assert (call(2)["duric"].at, len(call(2).request.dice)) == ((3, 0), 2)


def test_helping_replaces_one_turn_so_nobody_helps_twice_for_it():
    table = Table("rat S orc", duric=0, sirrus=1, rill=1).play("tag:rill", "yes")
    table.fight([6, 6, 1], [1]).play("end", "move:2,0")
    assert table.why_not("tag:rill") == "helped-already"
    assert table.play("escape:west").asked == ("turn", "duric")
    assert table.play("end", "end").asked == ("turn", "rill")


def test_at_the_table_a_hero_who_has_gone_gives_up_next_rounds_turn():
    table = Table("S rat", duric=0, rill=1).play("end", "tag:duric", "yes")
    table.fight([6, 6, 1], [1]).play("end")
    assert (table.asked, table.view.round) == (("turn", "rill"), 2)


def helped(monster="golem", **layout):
    layout = {"duric": 1, "sirrus": 0, **layout}
    return Table(f"S {monster}", **layout).play("tag:sirrus", "yes")


@pytest.mark.parametrize(("dice", "total"), [([2, 2, 2], 13), ([1, 3, 3], 10), ([3, 1, 3], 10)])
def test_help_adds_a_die_that_is_never_doubled(dice, total):
    assert helped().play("fight", dice).request.against == total


def test_only_the_fighter_is_hurt():
    table = helped().fight([1, 2, 1], [4, 4, 4])
    assert (table.hero.health, table["sirrus"].health) == (7, 10)


@pytest.mark.parametrize("ending", [["escape:west"], ["fight", [1, 2, 1], [6, 6, 6]]])
def test_a_helper_takes_over_a_wounded_monster_with_the_ap_they_have_left(ending):
    table = helped(duric=at(1, health=5), rill=0, items=["bow", "bomb"])
    table.fight([4, 5, 1], [1, 1, 1]).play(*ending)
    assert (table.asked, table["sirrus"].ap, table.view.foe.health) == (("fight", "sirrus"), 4, 5)
    assert not table.legal("tag")
    table.fight([4, 5], [1, 1, 1])
    assert (table["sirrus"].slain, table["sirrus"].pack) == (["golem"], ["bow", "bomb"])
    assert (table.hero.slain, table.asked) == ([], ("turn", "sirrus"))
    assert table.play("end").asked == ("turn", "rill")


def test_of_two_items_the_helper_picks_one():
    table = helped(items=["bow", "bomb"]).fight([6, 6, 6], [1, 1, 1])
    assert (table.asked, table.legal()) == (("loot", "sirrus"), {"pick:bow", "pick:bomb"})
    table.play("pick:bow")
    assert (table.hero.pack, table["sirrus"].pack) == (["bomb"], ["bow"])
    assert (table.hero.slain, table["sirrus"].slain) == (["golem"], [])


def test_a_single_item_is_the_fighters():
    table = helped("orc", items=["bow", "bomb"]).fight([6, 6, 6], [1, 1])
    assert (table.hero.pack, table["sirrus"].pack) == (["bow"], [])


def fall(plan, theirs=(6, 6), state=None, **card):
    card = {"health": 1, "worn": ["dagger"], "pack": ["bow"], "has_ring": True, **card}
    return Table(plan, rill=at(2, **card), duric=0, state=state).fight([1, 2], list(theirs))


def test_falling_costs_a_life_the_items_and_the_turn():
    table = fall("S ~ orc")
    assert (table.hero.at, table.hero.lives, table.hero.health) == ((0, 0), 2, 9)
    assert (table.hero.belongings, sorted(table.tile(2).items)) == ([], ["bow", "dagger", "ring"])
    assert table.asked == ("turn", "duric")
    assert table.play("end").hero.ap == 5


def test_falling_on_the_way_ends_the_walk_and_the_turn():
    table = Table("S ^ .", rill=at(0, health=2), duric=0).play("move:2,0", [1])
    assert (table.hero.at, table.hero.lives, table.asked) == ((0, 0), 2, ("turn", "duric"))


def test_the_dragon_sends_items_to_the_pool_if_it_is_known_but_never_the_ring():
    table = fall("S ~ red-dragon", [6] * 4)
    assert (table.tile(1).items, table.tile(2).items) == (["dagger", "bow"], ["ring"])
    assert len(fall("S . red-dragon", [6] * 4).tile(2).items) == 3


def test_a_hero_with_no_lives_is_out_and_has_no_more_turns():
    table = fall("S . orc", lives=1)
    assert (table.hero.at, table.hero.lives, len(table.tile(2).items)) == (None, 0, 3)
    assert table.play("end").asked == ("turn", "duric")


def test_gentle_heroes_keep_their_items_until_the_last_life():
    table = fall("S . orc", state=GENTLE, pack=["lucky-charm"])
    assert (table.hero.belongings, table.tile(2).items) == (["dagger", "lucky-charm"], ["ring"])
    assert len(fall("S . orc", state=GENTLE, lives=1).tile(2).items) == 3


def test_nobody_is_asked_to_pick_between_two_of_a_kind():
    table = helped(items=["bow", "bow"]).fight([6, 6, 6], [1, 1, 1])
    assert (table.asked, table["sirrus"].pack) == (("turn", "duric"), ["bow"])


@pytest.mark.parametrize("ap", [0, 1])
def test_the_log_tells_of_borrowing(ap):
    assert ("borrows" in Table("S orc", duric=at(1, ap=ap)).play("escape:west").log) == (ap == 0)

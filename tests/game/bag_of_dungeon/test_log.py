"""The log explains each number that changes."""

import pytest

from game.bag_of_dungeon.events import ApChanged
from game.bag_of_dungeon.fight_events import FightEnded
from game.bag_of_dungeon.numbers import block, combat_bonus
from game.starting import new_match
from tests.game.bag_of_dungeon.script import Post, Table, at


def test_action_points_are_counted_down_and_dealt_again():
    table = Table("S . ^", duric=0, rill=0, tiles=["plain-1", "plain-2"])
    table.play("move:1,0", "disarm:east", "draw", "lay:1,1,0", "end")
    for line in (
        "Duric moves east, and has 3 action points left.",
        "Duric spends 1 action point on the spikes, and has 2 left.",
        "Duric spends 1 action point on a tile, and has 1 left.",
        "Duric lays a passage. The bag has 1 left.",
        "Rill gets 5 action points.",
    ):
        assert line in table.match.log()


def test_a_won_fight_takes_the_rest_and_a_borrowed_point_is_paid_back():
    won = Table("S rat", duric=0).play("move:1,0").fight([6, 6], [1])
    assert "The fight uses up Duric’s last 3 action points." in won.log
    fled = Table("S orc", duric=at(1, ap=0)).play("escape:west")
    assert "spends" not in fled.log
    assert "Duric pays back a borrowed action point, and gets 3." in fled.log


def test_gear_gives_the_new_totals():
    table = Table("S", duric=at(0, pack=["iron-shield", "sword", "great-axe"]))
    table.play("equip:iron-shield", "equip:sword", "equip:great-axe")
    assert "Duric puts on the Iron Shield. Gear now blocks 2." in table.log
    assert "Duric puts on the Sword. The roll is now 2 dice plus 5." in table.log
    assert "Great Axe. The roll is now 2 dice plus 7. Gear now blocks 0." in table.log


def test_a_rage_a_brew_and_smoke_are_told():
    table = Table("S orc", torvok=at(1, health=7, pack=["strength-brew", "potion", "smoke-puff"]))
    table.fight([1, 2], [2, 2]).play("use:strength-brew", "use:potion", "use:smoke-puff")
    assert "Torvok loses 1 health, and has 6. Grr! That makes the roll 2 dice plus 4." in table.log
    assert "Torvok gets +3 until this fight ends, and rolls 2 dice plus 7." in table.log
    assert "and has 12. The rage is over, so the roll is 2 dice plus 5." in table.log
    assert "slips away in the smoke, for free" in table.play("escape:west").log


def test_a_report_says_what_a_roll_or_a_change_of_boots_was_for():
    post = Post("S ^", rill=at(0, pack=["swift-boots"]))
    post.orders([6], rill="{inventory: [{equip: swift-boots}], actions: [{move: [east]}]}")
    packing, walk = post.report.passages
    assert packing.lines[-1] == "After changing boots, Rill has 4 action points."
    assert walk.lines[0] == "Rill moves east, and has 3 action points left. Spikes!"


def test_a_report_tells_a_walk_in_one_line():
    post = Post("S . .\n- - .", alendra=0).orders(alendra="actions: [{move: [east, east, south]}]")
    walk = "Alendra walks 2 east, then 1 south, and has 1 action point left."
    assert post.report.passages[0].lines == [walk]


def test_revealed_tiles_that_are_alike_are_counted():
    assert "Near Duric: 2 passages." in Post("S ?. ?. ?. ?.", duric=0).orders().log
    assert "Near Duric: lair M2 and lair M3." in Post("S ?M2 ?M3 ?.", duric=0).orders().log


def numbers_of(view):
    return [(it.health, it.lives, it.ap, block(it), combat_bonus(it)) for it in view.heroes]


@pytest.mark.parametrize("mode", ["table", "postal"])
def test_no_number_on_a_card_changes_in_silence(mode):
    match = new_match("bag", players=3, seed=2, mode=mode)
    view = match.view()
    while match.request:
        for event in match.let_bot_answer():
            before = numbers_of(view)
            event.apply(view)
            is_told_by_the_step = isinstance(event, ApChanged) and event.purpose == "step"
            wears_off = isinstance(event, FightEnded)  # as the brew's own line said
            if numbers_of(view) != before and not (is_told_by_the_step or wears_off):
                assert event.describe(view), event

"""Bows, fireballs and bombs."""

import pytest

from tests.game.bag_of_dungeon.script import BETRAYAL, Table, at


@pytest.mark.parametrize(
    ("shot", "ap", "reach", "dice", "bonus", "is_kept"),
    [
        ("bow", 2, 2, 1, 0, True),
        ("elven-bow", 1, 3, 1, 1, True),
        ("fireball", 2, 3, 3, 0, False),
        ("bomb", 1, 2, 2, 0, False),
    ],
)
def test_a_shots_cost_range_and_damage(shot, ap, reach, dice, bonus, is_kept):
    def aim(distance, **card):
        return Table(f"S {'. ' * distance}golem", duric=at(1, pack=[shot], **card))

    assert [bool(aim(n).legal("shoot")) for n in range(1, 5)] == [n <= reach for n in range(1, 5)]
    assert aim(1, ap=ap - 1).why_not(f"shoot:{shot},east") == "no-ap"
    table = aim(reach).play(f"shoot:{shot},east", [2] * dice)
    assert (table.hero.ap, table.view.foe.health) == (4 - ap, 15 - 2 * dice - bonus)
    assert table.hero.pack == [shot] * is_kept


@pytest.mark.parametrize("plan", ["S . ./ns rat", "S . - rat", "S . .\n- - rat", "S . m2"])
def test_a_shot_needs_a_monster_in_a_straight_joined_line(plan):
    assert not Table(plan, duric=at(1, pack=["elven-bow"])).legal("shoot")


def test_nobody_shoots_from_a_start_tile():
    assert Table("S rat", duric=at(0, pack=["bow"])).why_not("shoot:bow,east") == "safe-start"


def test_a_shot_draws_the_first_lair_and_goes_no_farther():
    table = Table("S . M2 rat", duric=at(1, pack=["bow"]), monsters=["orc"])
    table.play("shoot:bow,east", [6])
    assert (table.tile(2).monster.health, table.tile(3).monster.health) == (4, 4)
    assert table.view.foe.id == "orc"


def test_a_kill_gives_the_loot_and_ends_the_turn():
    table = Table("S . rat", duric=at(1, pack=["bow"]), items=["potion"])
    table.play("shoot:bow,east", [4])
    assert (table.hero.slain, table.hero.pack, table.hero.ap) == (["rat"], ["bow", "potion"], 0)


@pytest.mark.parametrize(("monster", "health"), [("golem", 15), ("red-dragon", 20)])
def test_a_survivor_charges_and_then_goes_home(monster, health):
    table = Table(f"S . . {monster}", duric=at(1, pack=["bow"])).play("shoot:bow,east", [6])
    assert (table.view.fight.at, table.view.foe.health) == ((1, 0), health - 6)
    table.play("escape:west")
    assert (table.tile(1).monster, table.tile(3).monster.health) == (None, health)


def test_a_hero_felled_by_a_charge_drops_things_on_their_own_tile():
    table = Table("S . orc", rill=at(1, health=1, pack=["bow"])).play("shoot:bow,east", [1])
    assert table.fight([1, 2], [6, 6]).tile(1).items == ["bow"]


def crowd(**layout):
    """The second seat shoots, after the first has gone."""
    layout = {"rill": 1, "duric": at(1, pack=["bow"]), "sirrus": 1, **layout}
    return Table("S . golem", **layout).play("end", "shoot:bow,east", [1])


def test_bystanders_add_one_die_between_them_and_keep_their_turns():
    table = crowd(items=["potion", "bomb"]).fight([6, 6, 1], [1, 1, 1])
    assert table.asked == ("loot", "sirrus")
    table.play("pick:bomb", "end")
    assert (table.asked, table["sirrus"].ap) == (("turn", "sirrus"), 5)


def test_bystanders_take_over_in_turn_order_and_spend_no_ap():
    sirrus = at(1, health=2, pack=["strength-brew", "potion", "smoke-puff"])
    table = crowd(sirrus=sirrus, rill=at(1, health=5)).play("escape:west")
    assert table.asked == ("fight", "sirrus")
    assert table.legal() == {"fight", "use:potion", "use:smoke-puff"}
    table.play("use:smoke-puff", "escape:west")
    assert (table.asked, table.legal()) == (("fight", "rill"), {"fight"})


def test_a_helper_can_be_tagged_as_well_as_bystanders():
    table = crowd(torvok=0).play("tag:torvok", "yes", "fight")
    assert (table.view.fight.helpers, len(table.request.dice)) == ([2, 3, 0], 3)


def bomb(**layout):
    plan = "S . . golem .\n- - - ./ew -"
    return Table(plan, duric=at(1, pack=["bomb"]), **layout).play("shoot:bomb,east")


def test_a_bomb_hurts_those_joined_to_its_target_less_block_once_they_agree():
    table = bomb(rill=at(2, worn=["chain-mail"]), sirrus=4, torvok=(3, 1))
    assert table.asked == ("bomb", "rill")
    assert table.play("yes").asked == ("bomb", "sirrus")
    table.play("yes", [2, 3])
    assert [hero.health for hero in table.view.heroes] == [12, 9 - 3, 10 - 5, 13]
    assert table.view.foe.health == 10


def test_one_refusal_keeps_the_bomb_in_the_pack():
    table = bomb(rill=2, sirrus=4).play("yes", "no")
    assert (table.hero.pack, table.hero.ap, table.asked) == (["bomb"], 4, ("turn", "duric"))


def test_a_traitor_asks_nobody_and_block_can_stop_a_whole_blast():
    table = bomb(rill=at(2, worn=["magic-armor"]), state=BETRAYAL).play([1, 2])
    assert (table["rill"].health, table.view.foe.health) == (9, 12)


def test_a_blast_spares_a_start_tile():
    table = Table(". . golem S", duric=at(0, pack=["bomb"]), rill=3)
    assert table.play("shoot:bomb,east", [6, 6])["rill"].health == 9


def test_a_thrower_who_falls_to_their_own_bomb_is_not_charged():
    table = Table("S . golem", duric=at(1, health=3, pack=["bomb"]), rill=0)
    table.play("shoot:bomb,east", [2, 3])
    assert (table.hero.lives, table.tile(2).monster.health) == (2, 15)
    assert table.asked == ("turn", "rill")


@pytest.mark.parametrize("loot", ["magic-armor", "phoenix-feather"])
def test_a_bombs_loot_comes_too_late_to_stop_its_blast(loot):
    table = Table("S . rat", duric=at(1, health=5, pack=["bomb"]), rill=0, items=[loot])
    table.play("shoot:bomb,east", [2, 3])
    assert (table.hero.lives, table.hero.slain, table.hero.belongings) == (2, ["rat"], [loot])
    assert table.asked == ("turn", "rill")


def test_a_thrower_who_is_out_draws_nothing():
    duric = at(1, health=5, lives=1, pack=["bomb"])
    table = Table("S . rat", duric=duric, rill=0, items=["bow"]).play("shoot:bomb,east", [2, 3])
    assert (table.tile(2).monster, table.view.item_bag) == (None, ["bow"])


def test_a_bystander_is_not_called_again():
    assert crowd().why_not("tag:rill") == "helping-already"

"""Every item, and carrying them."""

from collections import Counter

import pytest

from game.bag_of_dungeon.party import new_state
from tests.game.bag_of_dungeon.script import Table, at

TWO_EACH = (
    "dagger sword wooden-shield rusty-armor swift-boots bow fireball strength-brew smoke-puff"
)
ONE_EACH = """morning-star great-axe dragon-spear iron-shield chain-mail magic-armor elven-bow bomb
    homing-stone phoenix-feather lucky-charm"""
ITEMS = Counter(TWO_EACH.split() * 2 + ONE_EACH.split() + ["potion"] * 5)
FULL = ["bow", "bomb", "fireball", "smoke-puff"]


@pytest.mark.parametrize("mode", ["table", "postal"])
def test_the_bag_holds_34_items(mode):
    assert ITEMS.total() == 34
    assert Counter(new_state(mode).item_bag) == ITEMS


@pytest.mark.parametrize(
    ("weapon", "usual", "against_dragon"),
    [
        ("dagger", 1, 1),
        ("sword", 2, 2),
        ("morning-star", 3, 3),
        ("great-axe", 4, 4),
        ("dragon-spear", 2, 5),
    ],
)
def test_a_weapon_adds_to_combat_only_when_worn(weapon, usual, against_dragon):
    def bonus(monster, **gear):
        return Table(f"S {monster}", rill=at(1, **gear)).play("fight").request.bonus

    assert bonus("orc", worn=[weapon]) == usual
    assert bonus("red-dragon", worn=[weapon]) == against_dragon
    assert bonus("orc", pack=[weapon]) == 0


@pytest.mark.parametrize(
    ("worn", "block"),
    [
        ([], 0),
        (["wooden-shield"], 1),
        (["iron-shield"], 2),
        (["rusty-armor"], 1),
        (["chain-mail"], 2),
        (["magic-armor"], 3),
        (["iron-shield", "magic-armor"], 5),
    ],
)
def test_shields_and_armor_block(worn, block):
    table = Table("S goblin", rill=at(1, worn=worn)).fight([1, 2], [5, 6])
    assert table.hero.health == 9 - (8 - block)


def test_the_great_axe_leaves_no_hand_for_a_shield():
    table = Table("S goblin", rill=at(1, worn=["great-axe", "iron-shield", "rusty-armor"]))
    assert table.fight([1, 2], [6, 6]).hero.health == 9 - (12 - 7 - 1)


def test_boots_count_if_worn_at_the_refill():
    table = Table("S", duric=at(0, pack=["swift-boots"])).play("end")
    assert table.hero.ap == 4
    assert table.play("equip:swift-boots").hero.ap == 4
    assert table.play("end", "unequip:swift-boots").hero.ap == 5
    assert table.play("end").hero.ap == 4


@pytest.mark.parametrize(("health", "healed"), [(1, 7), (9, 12)])
def test_a_potion_heals_six_for_nothing(health, healed):
    table = Table("S orc", duric=at(1, health=health, ap=0, pack=["potion"])).play("use:potion")
    assert (table.hero.health, table.hero.pack) == (healed, [])
    assert (table.view.used_items, table.view.item_bag) == (["potion"], [])


def test_a_potion_is_not_wasted_on_the_unhurt():
    assert Table("S", duric=at(0, pack=["potion"])).why_not("use:potion") == "unhurt"


def test_a_brew_adds_three_for_one_fight_and_does_not_stack():
    table = Table("S goblin rat", rill=at(0, pack=["strength-brew"] * 2))
    assert table.why_not("use:strength-brew") == "no-fight"
    table.play("move:1,0", "use:strength-brew")
    assert (table.hero.ap, table.why_not("use:strength-brew")) == (3, "working-already")
    assert table.fight([1, 2], [1, 1]).view.foe.health == 2
    assert table.play("fight").request.bonus == 3
    assert table.play([1, 2], [1, 1], "end", "move:2,0", "fight").request.bonus == 0


def test_a_smoke_puff_pays_for_one_escape():
    table = Table("S orc", duric=at(1, health=1, ap=0, pack=["smoke-puff"]))
    table.play("use:smoke-puff", "escape:west")
    assert (table.hero.at, table.hero.health, table.hero.ap) == ((0, 0), 1, 4)
    assert table.play("move:1,0").why_not("escape:west") == "last-health"


def test_a_homing_stone_jumps_to_the_start_but_not_from_a_fight():
    table = Table("S orc . .", duric=at(3, pack=["homing-stone"])).play("use:homing-stone")
    assert (table.hero.at, table.hero.ap, table.hero.pack) == ((0, 0), 3, [])
    cornered = Table("S orc", duric=at(1, pack=["homing-stone"]))
    assert cornered.why_not("use:homing-stone") == "in-fight"


def test_a_phoenix_feather_works_by_itself_and_the_fight_goes_on():
    table = Table("S goblin", rill=at(1, health=1, pack=["phoenix-feather"])).fight([1, 2], [6, 6])
    assert (table.hero.health, table.hero.lives, table.hero.pack) == (5, 3, [])
    assert table.asked == ("fight", "rill")


def test_a_lucky_charm_keeps_the_items_but_not_the_ring():
    rill = at(1, health=1, worn=["dagger"], pack=["lucky-charm", "bow"], has_ring=True)
    table = Table("S goblin", rill=rill).fight([1, 2], [6, 6])
    assert (table.hero.lives, table.hero.belongings) == (2, ["dagger", "bow"])
    assert (table.tile(1).items, table.view.used_items) == (["ring"], ["lucky-charm"])


def test_taking_dropping_equipping_and_giving_are_free():
    duric = at(0, ap=0, worn=["dagger"], pack=["bow"])
    table = Table("S .", duric=duric, rill=0, sirrus=1, floor={(0, 0): ["sword"]})
    assert table.legal("give:bow") == {"give:bow,rill"}
    table.play("take:sword", "equip:sword", "drop:dagger", "give:bow,rill")
    assert (table.hero.worn, table.hero.pack, table["rill"].pack) == (["sword"], [], ["bow"])
    assert table.tile(0).items == ["dagger"]


def test_no_gear_is_moved_in_a_fight():
    duric = at(1, worn=["dagger"], pack=["sword"])
    table = Table("S orc", duric=duric, floor={(1, 0): ["bow"]})
    assert table.legal() == {"fight", "escape:west"}


def test_gear_goes_on_by_itself_only_into_an_empty_slot():
    table = Table("S $ $", duric=0, items=["dagger", "sword"]).play("move:2,0")
    assert (table.hero.worn, table.hero.pack) == (["dagger"], ["sword"])


@pytest.mark.parametrize("answers", [["move:1,0"], ["take:potion"]])
def test_a_fifth_item_in_the_pack_means_dropping_one(answers):
    table = Table("S $", duric=at(0, pack=FULL), items=["potion"], floor={(0, 0): ["potion"]})
    assert table.play(*answers).asked == ("excess", "duric")
    assert table.legal() == {f"drop:{held}" for held in (*FULL, "potion")}
    table.play("drop:bomb")
    assert (len(table.hero.pack), table.view.tile(table.hero.at).items) == (4, ["bomb"])
    assert table.asked == ("turn", "duric")


def test_a_full_pack_takes_nothing_more_but_the_ring():
    duric = at(0, worn=["dagger"], pack=["potion"] * 4, has_ring=True)
    table = Table("S", duric=duric, rill=at(0, pack=FULL))
    assert table.why_not("unequip:dagger") == "pack-full"
    assert table.why_not("give:potion,rill") == "their-pack-full"
    table.play("drop:ring", "take:ring", "give:ring,rill")
    assert (table.hero.has_ring, table["rill"].has_ring, table["rill"].pack) == (False, True, FULL)


def test_an_empty_bag_gives_nothing():
    table = Table("S $ mummy", duric=0, items=["potion"]).play("move:2,0").fight([6, 6], [1, 1])
    assert (table.hero.slain, table.hero.pack) == (["mummy"], ["potion"])

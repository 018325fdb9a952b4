"""Markets and ports."""

from collections import Counter

from msgspec.structs import astuple

from game.sleeping_gods.cast import cast, weapons
from game.sleeping_gods.market import market_deck
from game.sleeping_gods.numbers import damage_of, skill_of
from game.sleeping_gods.traits import Skill
from tests.game.sleeping_gods.script import Table, ill

ARMS = ["boathook", "slingshot", "bolster", "anchor"]
TOOLS = [
    "work-gloves",
    "spyglass",
    "almanac",
    "wrench",
    "false-mustache",
    "cocoa",
    "bandage",
    "lucky-stamp",
]


def test_markets_and_ports_are_visited_only_in_their_region_and_take_an_action():
    away = Table(region="1d")
    assert (away.why_not("market"), away.why_not("port")) == ("no-market", "no-port")
    assert Table().play("market", "leave").view.actions == 1
    assert Table().play("port", "leave").view.actions == 1


def test_the_market_deck_is_two_of_each_weapon_and_eight_tools():
    assert Counter(market_deck(Table().view)) == Counter(ARMS * 2 + TOOLS)
    assert [cast().cards[it].price for it in ARMS + TOOLS] == [3, 4, 4, 6] + [3] * 8
    numbers = [astuple(weapons()[it]) for it in [*ARMS, "mop"]]
    assert numbers == [(2, 2, 1), (3, 3, 0), (1, 3, 2), (0, 5, 0), (1, 2, 0)]


def test_any_of_seven_cards_may_be_bought_and_a_weapon_goes_to_a_crew_member():
    table = Table(coins=9).play("market")
    assert table.view.wares == [*["boathook"] * 2, *["slingshot"] * 2, *["bolster"] * 2, "anchor"]
    table.play("buy:0", "crew:pip", "buy:2", "crew:pip")
    assert (table["pip"].weapons, table.view.coins) == (["boathook", "slingshot"], 2)
    assert (table.request.offer("buy:0"), table.why_not("buy:1")) == (None, "price")


def test_a_bought_tool_is_everyones_and_unbought_cards_go_back():
    table = Table(bought=ARMS * 2).play("market", "buy:0", "leave")
    assert (table.view.cards, table.view.coins) == (["work-gloves"], 0)
    assert table.play("market").view.wares == TOOLS[1:]


def test_a_market_that_is_sold_out_can_still_be_left():
    table = Table(bought=ARMS * 2, cards=TOOLS).play("market")
    assert (table.view.wares, table.play("leave").topic) == ([], "action")


def test_the_inn_costs_four_heals_two_and_removes_one_fatigue_once_a_visit():
    boards = {"pip": {"health": 0, "fatigue": 2}, "bram": ill("venom", damage=1, fatigue=1)}
    table = Table(coins=9, **boards).play("port", "inn")
    assert (table.view.coins, table.wounds, table.fatigue) == (5, {"pip": 3}, {"pip": 1})
    assert (table.statuses, table.why_not("inn")) == ({"bram": ["venom"]}, "slept")
    assert Table(coins=3, pip={"fatigue": 1}).play("port").why_not("inn") == "price"


def test_a_repair_costs_one_material_or_else_one_coin():
    table = Table(coins=1, materials=1, damage={"deck": 2, "hull": 1}).play("port", "repair:deck")
    assert (table.view.materials, table.view.coins, table.view.ship_damage) == (0, 1, 2)
    assert (table.play("repair:hull").view.coins, table.view.damage) == (0, {"deck": 1, "hull": 0})
    assert table.why_not("repair:deck") == "no-planks"


def test_the_healer_restores_and_cures_one_patient_for_one_coin():
    boards = {"bram": ill("venom", "madness", health=0, fatigue=1), "pip": ill("weakened")}
    table = Table(coins=1, **boards).play("port")
    assert table.legal("healer") == {"bram", "pip"}
    table.play("healer:bram")
    assert (table.wounds, table.statuses, table.fatigue) == ({}, {"pip": ["weakened"]}, {"bram": 1})
    assert table.why_not("healer:pip") == "price"


def test_the_first_level_card_costs_three_xp_and_raises_the_first_skill():
    table = Table(xp=7).play("port", "level:ida")
    ida = table["ida"]
    assert (skill_of(ida, Skill.CUNNING), skill_of(ida, Skill.SAVVY)) == (3, 1)
    assert (table.view.xp, ida.health, damage_of(ida, "mop")) == (4, 7, 2)
    assert table.why_not("level:ida") == "price"


def test_the_second_and_last_costs_five_and_adds_two_health_and_one_damage():
    table = Table(xp=20, ida={"level": 1}).play("port", "level:ida")
    ida = table["ida"]
    assert (ida.health, damage_of(ida, "mop"), skill_of(ida, Skill.CUNNING)) == (9, 3, 3)
    assert (table.view.xp, table.request.offer("level:ida")) == (15, None)

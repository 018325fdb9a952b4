"""Sync, rest, the market and the morning."""

import pytest

from game.dot_dungeon.state import Sky
from tests.game.dot_dungeon.script import Table

PRICES = {
    1: "supplies foil-pack climbing-gear",
    2: "sword spear mallet binoculars crowbar",
    3: "shield helmet dungeon-foil",
    4: "buster-sword great-lance great-hammer bow fishing-rod "
    "aryas-foil lucky-foil solar-foil shadow-foil",
    5: "pop-gun satchel healing-foil",
    10: "neon-blaster drurys-foil hafgans-foil",
}


def camp(*heroes, page="hex-3", **changes):
    return Table(page, *heroes, **changes).play("camp")


def prices(table):
    return {it.id[4:]: it.price for it in table.request.offers if it.verb == "buy"}


def lose(table, margin):
    return table.play("do:climb", (1, 1), (1, margin))


@pytest.mark.parametrize(
    ("sync", "margin", "dice"),
    [(100, 1, 1), (99, 19, 0), (80, 1, 1), (60, 1, 1), (41, 1, 0), (40, 1, 1), (20, 1, 1)],
)
def test_falling_below_a_threshold_gives_a_rest_die(sync, margin, dice):
    assert lose(Table("mountain", sync=sync), margin).view.rest_dice == dice


@pytest.mark.parametrize(("line", "is_daily"), [(100, 1), (80, 0), (60, 1), (40, 0), (20, 1)])
def test_a_threshold_pays_once_a_day_or_once_a_game(line, is_daily):
    table = Table("mountain", {"items": ["healing-foil"] * 2}, sync=line)
    heal = ("pack:0", "use:healing-foil", 1)
    lose(table, 1).play(*heal, "idea", "skill:lore", "dare:bold", 1, 2).finish().play(*heal)
    assert (table.sync, table.view.rest_dice) == (line, 1)
    assert lose(table.sleep(), 1).finish().view.rest_dice == 1 + is_daily


@pytest.mark.parametrize(
    ("sync", "face", "respawns"),
    [(19, 1, 3), (20, 20, 0), (50, 9, 0), (50, 15, 3), (70, 20, 0), (99, 20, 3)],
)
def test_a_rest_die_heals_a_d20_and_reaching_20_60_or_100_clears_respawns(sync, face, respawns):
    table = camp({}, {}, sync=sync, rest_dice=1).play("rest:1")
    assert (table.dice, table.play(face).sync) == ("d20", min(100, sync + face))
    assert (table.hero.respawns, table.why_not("rest:0")) == (respawns, "no-rest-dice")


def test_support_adds_2_to_a_rest_die():
    assert camp({}, {"role": "support"}, sync=50, rest_dice=1).play("rest:1", 1).sync == 53


@pytest.mark.parametrize(("page", "dice"), [("hex-1", 1), ("waystation", 1), ("hex-3", 0)])
def test_a_checkpoint_adds_a_rest_die_and_sells_one_skill_each_for_20_bytes(page, dice):
    table = camp({}, {}, page=page, bytes=45)
    assert (table.view.rest_dice, len(table.legal("train"))) == (dice, 2 * dice)
    if dice:
        table.play("train:0", "skill:lore")
        assert (table.view.bytes, table.hero.skills) == (25, {"lore": 2})
        assert table.legal("train") == {"train:1"}


def test_prices_are_the_books_and_don_mcbon_takes_1_off_down_to_1():
    listed = {ware: price for price, wares in PRICES.items() for ware in wares.split()}
    assert prices(camp()) == listed
    assert prices(camp(keywords=["discount"])) == {it: max(1, n - 1) for it, n in listed.items()}


def test_buying_and_selling():
    table = camp({}, {}, bytes=4, materials=1).play("buy:supplies", "buy:shield", "hero:1")
    assert (table.view.supplies, table.view.heroes[1].items) == (3, ["shield"])
    assert table.legal("buy") == set()
    assert (table.play("sell").view.bytes, table.why_not("sell")) == (2, "no-materials")


def test_each_hero_may_buy_one_pack_a_camp():
    table = camp({}, {}, bytes=9).play("buy:foil-pack", "hero:1", 4, 1, "buy:foil-pack", 3)
    assert [hero.items for hero in table.view.heroes] == [[], ["healing-foil"]]
    assert table.why_not("buy:foil-pack") == "packs-bought"
    assert "buy:foil-pack" in table.sleep().play("camp").legal()


def test_dragon_song_is_sold_in_snow():
    assert prices(camp(page="pit", sky=Sky(weather="snow")))["dragon-song"] == 10


@pytest.mark.parametrize(
    ("skill", "ware", "price", "faced", "other"),
    [
        ("crafting", "bow", 4, "d8", "lucky-foil"),
        ("crafting", "satchel", 5, "d10", "lucky-foil"),
        ("alchemy", "healing-foil", 5, "d10", "bow"),
    ],
)
def test_crafting_spends_materials_on_a_safe_contest_once_a_camp(skill, ware, price, faced, other):
    table = camp({"skills": [skill]}, materials=10)
    assert not table.request.offer(f"craft:{other}")
    table.play(f"craft:{ware}").lose()
    assert (table.faced, table.view.materials, table.sync) == (faced, 10 - price, 100)
    assert (table.hero.items, table.legal("craft")) == ([], set())
    assert table.sleep().play("camp", f"craft:{ware}").win().hero.items == [ware]


def test_the_morning_brings_a_byte_each_three_moves_and_the_pendants_sync():
    table = Table("hex-3", {"items": ["pendant"]}, {}, sync=50, moves=0).sleep()
    assert (table.view.day, table.view.bytes, table.view.moves, table.sync) == (2, 2, 3, 51)


@pytest.mark.parametrize(
    ("totals", "sun", "weather"),
    [
        ((2,), "furious", "lightning"),
        ((3, 5), "confused", "rain"),
        ((6, 8), "tired", "clear"),
        ((9, 11), "melancholic", "fog"),
        ((12,), "asleep", "snow"),
    ],
)
def test_the_sun_and_the_open_worlds_weather(totals, sun, weather):
    for total in totals:
        faces = (total // 2, total - total // 2)
        table = camp(page="pit").play("sleep", faces, (*faces, 2))
        assert table.view.sky == Sky(sun=sun, weather=weather)


def test_an_eclipse_is_a_1_on_the_d10():
    assert camp(page="pit").play("sleep", (3, 3), (3, 3, 1)).view.sky.is_eclipse


@pytest.mark.parametrize(("gentle", "last"), [(False, 20), (True, 30)])
def test_the_game_is_lost_when_the_last_day_of_summer_ends(gentle, last):
    table = Table("hex-3", gentle=gentle, day=last - 1).sleep()
    assert table.match.result is None
    assert table.play("camp", "sleep").match.result == "lost"

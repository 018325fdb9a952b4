from itertools import pairwise

import pytest

from game.dot_dungeon.atlas import doors_of
from game.dot_dungeon.traits import Stat
from game.engine.events import Invited
from game.starting import new_match
from tests.game.dot_dungeon.script import Table

GIFTS = {
    "horse": ["pendant"],
    "bull": ["healing-foil"] * 3,
    "crow": ["skeleton-foil"],
    "hound": ["death-foil"],
    "frog": ["fire-foil"],
    "elephant": ["light-foil"],
    "wolf": ["dungeon-foil"],
    "cub": ["hafgans-foil"],
    "butterfly": ["lon"],
    "goose": ["firebomb"] * 3,
    "fox": ["lucky-foil"],
    "snake": [],
}


def test_the_map():
    doors = {(room, int(it[5:])) for room in range(1, 15) for it in doors_of(f"room-{room}")}
    chains = ((1, 2, 3, 4, 5, 6), (6, 7, 8), (6, 9, 10, 11), (11, 12, 13, 14))
    onward = {pair for chain in chains for pair in pairwise(chain)}
    assert doors == onward | {(b, a) for a, b in onward}


@pytest.mark.parametrize("sign", GIFTS)
def test_room_1_gives_a_name_and_a_signs_gift(sign):
    table = Table("room-1").play("Ada", f"sign:{sign}")
    assert (table.hero.name, table.hero.items) == ("Ada", GIFTS[sign])
    assert table.view.bytes == (3 if sign == "snake" else 0)


def test_room_2_needs_one_die_on_each_stat_and_a_full_stat_swaps():
    match = new_match("dot", players=1, seed=1)
    for answer in ("Ada", "sign:fox", "go:0,1", "place:build,20", "place:meta,20"):
        match.answer(answer)
    assert match.view().heroes[0].dice == {Stat.META: 20}
    assert match.request.offer("done").reason
    for placing in ("build,4", "presence,6", "hands,8", "tilt,10", "rng,12", "build,20"):
        match.answer(f"place:{placing}")
    match.answer("done")
    assert list(match.view().heroes[0].dice.values()) == [20, 4, 6, 8, 10, 12]
    assert not match.request.offer("idea")


def test_room_3_teaches_one_skill_and_ideas_begin_but_there_is_no_camp():
    table = Table("room-3").play("skill:lore")
    assert table.hero.skills == {"lore": 2}
    assert table.legal() == {"idea", "go:0,1", "go:1,0"}


def test_room_4_has_a_weapon_each_and_one_goblin_in_the_way():
    table = Table("room-4", {}, {"skills": ["melee"]})
    assert table.legal() == {f"weapon:{it}" for it in ("sword", "spear", "mallet", "bow")}
    table.play("weapon:bow", "weapon:great-hammer")
    assert [hero.weapon for hero in table.view.heroes] == ["bow", "great-hammer"]
    assert table.legal("go") == {"go:0,0"}
    table.play("do:fight").finish()
    assert table.foes == ["1 goblin"]
    assert (table.legal("go"), table.legal("do")) == ({"go:0,0", "go:2,0"}, set())


def test_room_5_lets_roles_repeat_and_is_the_checkpoint():
    table = Table("room-5", {}, {}).play("role:tank", "role:tank")
    assert [hero.role for hero in table.view.heroes] == ["tank", "tank"]
    assert table.view.checkpoint == table.view.cell


@pytest.mark.parametrize(("heroes", "goblins"), [(1, 8), (2, 8), (3, 10), (4, 12), (5, 14)])
def test_room_6_has_more_goblins_for_more_heroes_on_standard_only(heroes, goblins):
    assert Table("room-6", *[{}] * heroes).play("do:fight").foes == [f"{goblins} goblin"]
    assert Table("room-6", *[{}] * heroes, gentle=True).play("do:fight").foes == ["8 goblin"]


def test_room_6_is_passed_for_good_by_sneaking():
    table = Table("room-6")
    assert table.legal("go") == {"go:2,0"}
    table.play("do:sneak").win()
    assert (table.skill, table.faced) == ("sneak", "d12")
    assert (table.legal("go"), table.legal("do")) == ({"go:2,0", "go:1,1", "go:2,2"}, set())


def test_room_6_must_be_fought_when_the_sneak_is_lost():
    table = Table("room-6").play("do:sneak").lose()
    assert (table.sync, table.legal()) == (89, {"do:fight", "idea"})


def test_the_chandelier_is_a_ranged_attack_for_anyone_and_removes_d4_goblins():
    table = Table("room-6", {"items": ["sword"]}, {}).play("do:fight", 12, 12, "chandelier")
    assert table.dice == "d12"
    assert (table.win().faced, table.dice) == ("d8", "d4")
    assert len(table.play(3).mobs) == 5
    assert not table.request.offer("chandelier")


def test_a_missed_chandelier_costs_the_margin_and_stays_missed_after_fleeing():
    table = Table("room-6", {}, {}).play("do:fight", 12, 12, "chandelier", 2, 7, "flee").win()
    assert (table.sync, table.view.page) == (95, "room-5")
    table.play("go:2,1", "do:fight", 12, 12)
    assert len(table.mobs) == 8
    assert not table.request.offer("chandelier")


def test_room_7_invites_drawings_and_a_safe_search_reveals_room_8():
    table = Table("room-7", {}, {})
    assert [it.seat for it in table.happened(Invited)] == [0, 1]
    assert not table.request.offer("go:1,2")
    table.play("do:search").win()
    assert (table.skill, table.faced) == ("perception", "d6")
    assert "go:1,2" in table.legal()
    table = Table("room-7").play("do:search").lose()
    assert (table.sync, table.why_not("do:search")) == (100, "tried")


def test_room_8_gives_one_heal_tome_once():
    table = Table("room-8", {}, {}).play("hero:1", "go:1,1", "go:1,2")
    assert [hero.items for hero in table.view.heroes] == [[], ["heal"]]
    assert table.topic == "page"


def test_room_9_teaches_two_new_skills_and_trades_a_weapon():
    table = Table("room-9", {"skills": ["lore"], "items": ["sword"]})
    assert table.why_not("skill:lore") == "known"
    table.play("skill:melee", "skill:magic", "weapon:buster-sword")
    assert table.hero.skills == {"lore": 2, "melee": 2, "magic": 2}
    assert (table.hero.items, table.hero.weapon) == (["buster-sword"], "buster-sword")


def test_room_10_has_each_hero_contest_d12_and_a_loser_still_crosses():
    table = Table("room-10", {}, {"meta": 20, "skills": ["lore"]}).play("do:cross")
    assert (table.dice, table.win().skill, table.faced) == ("d20", "platforming", "d12")
    assert (table.asked, table.dice) == (("check", 1), "d20+2")
    table.play(1, 10)
    assert (table.sync, table.legal("do")) == (93, set())
    assert "go:4,2" in table.legal()


def test_a_bold_idea_gets_everyone_over_the_axe():
    table = Table("room-10", {}, {}).play("idea", "hero:1", "skill:vibes", "dare:bold").win()
    assert "go:4,2" in table.legal()


def test_room_11s_crack_falls_whether_the_check_is_won_or_lost_or_to_a_firebomb():
    table = Table("room-11")
    assert (table.legal("do"), table.legal("go")) == ({"do:crack"}, {"go:3,2"})
    table.play("do:crack").lose()
    assert (table.skill, table.faced, table.sync) == ("strength", "d6", 95)
    assert "go:4,1" in table.legal()
    assert Table("room-11", {"hands": 20}).play("do:crack").win().skill == "explosives"
    table = Table("room-11", {"items": ["firebomb"]}).play("do:bomb")
    assert table.hero.items == []
    assert "go:4,1" in table.legal()


def test_room_11s_door_wins_the_tutorial_with_the_key_or_a_skeleton_foil():
    by_key = Table("room-11", mode="tutorial", keywords=["key"]).play("do:unlock")
    by_foil = Table("room-11", {"items": ["skeleton-foil"]}, mode="tutorial").play("do:foil")
    assert (by_key.match.result, by_foil.match.result, by_foil.hero.items) == ("won", "won", [])


def test_room_12_has_a_false_wall_and_a_hidden_foil():
    table = Table("room-12").play("do:search").win()
    assert (table.skill, table.faced, table.hero.items) == ("perception", "d8", ["healing-foil"])
    assert "go:4,0" not in table.legal()
    assert "go:4,0" in table.play("do:walk").legal()


def test_room_13_gives_an_aspect():
    table = Table("room-13")
    assert len(table.legal("aspect")) == 6
    assert table.play("aspect:magus").hero.aspect == "magus"


@pytest.mark.parametrize(("heroes", "d12s"), [(1, 6), (2, 7), (3, 7), (4, 8), (5, 8)])
@pytest.mark.parametrize("gentle", [False, True])
def test_room_14s_commander_is_tougher_on_standard(heroes, d12s, gentle):
    table = Table("room-14", *[{}] * heroes, gentle=gentle).play("do:fight")
    battle = table.view.fight
    assert table.foes == ["1 commander", "4 goblin"]
    assert battle.mobs[1].sets == ((12,),) * d12s * (not gentle) + ((8,), (6,), (6,))
    assert (battle.bands["commander"].bonus, battle.has_chandelier) == (0 if gentle else 1, True)


def test_the_commander_takes_no_challenge_and_drops_the_key_as_his_goblins_leave():
    table = Table("room-14", gentle=True)
    assert not table.legal("challenge")
    table.play("do:fight").finish()
    assert ("key" in table.view.keywords, table.view.bytes) == (True, 0)


def test_each_room_move_after_the_60th_costs_5_sync():
    table = Table("room-7", wanderings=59).play("go:2,1").finish()
    assert table.sync == 100
    assert table.play("go:1,1").sync == 95

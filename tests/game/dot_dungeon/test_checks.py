"""Checks, ideas and Challenges."""

import pytest

from tests.game.dot_dungeon.script import Table, fight, meeting

GHOST = {"found-roles": ["noclip"]}


def test_a_lone_hero_rolls_twice_and_the_higher_counts():
    table = Table("hex-1", {"skills": ["strength"]}).play("do:bell")
    assert table.dice == "2d20+2"
    assert table.play((3, 1), 8).sync == 97


def test_of_three_heroes_two_are_picked_and_the_first_pays_for_a_loss():
    table = Table("hex-1", {}, {"build": 4}, {"build": 6, "respawns": 1})
    table.play("do:bell", "hero:2", "hero:1")
    assert (table.dice, table.play(2).dice) == ("d6", "d4")
    table.play(4, 7)
    assert (table.asked, table.request.offer("take").price) == (("hit", 2), 3)
    assert (table.play("respawn").sync, table.view.heroes[2].respawns) == (100, 0)


def test_a_tied_check_is_rolled_again_whole_and_is_no_fumble():
    table = Table("hex-1", {}, {}).play("do:bell", 5, 1, 5)
    assert table.asked == ("check", 0)
    assert table.play(1, 2, 6).sync == 96


def test_defense_and_the_tank_and_dps_do_nothing_outside_fights():
    table = Table("hex-1", {"expert": ["defense"], "role": "tank"}, {"role": "dps"})
    assert table.play("do:bell", 1, 1, 8).sync == 93


def test_a_won_choice_is_gone_and_a_lost_one_returns_next_morning():
    table = Table("hex-1").play("do:bell").lose()
    assert table.why_not("do:bell") == "tried-today"
    table.sleep().play("do:bell").win().sleep()
    assert not table.request.offer("do:bell")


@pytest.mark.parametrize(
    ("card", "dice"), [({}, ""), ({"skills": ["strength"]}, "+2"), ({"expert": ["strength"]}, "+4")]
)
def test_training_adds_2_and_expertise_4(card, dice):
    assert Table("hex-1", card, {"build": 4}).play("do:bell").dice == f"d20{dice}"


def test_a_boon_is_spent_on_the_next_contest():
    table = Table("hex-1", {"boon": 8}, {}).play("do:bell")
    assert table.dice == "d20+d8"
    assert table.win().hero.boon == 0


def test_crustwarrior_helps_one_roll_of_a_check_and_one_of_each_round():
    table = Table("hex-1", {}, {}, keywords=["crustwarrior"]).play("do:bell")
    assert (table.dice, table.play((1, 1)).dice) == ("d20+d4", "d20")
    table = fight("9 goblin", {}, {}, keywords=["crustwarrior"])
    assert table.play("attack:1").dice == "d20+d4"
    assert table.win().play("attack:2").dice == "d20"
    assert table.win().play((1, 1), "attack:3").dice == "d20+d4"


def test_noclip_wins_a_check_of_one_die_once_a_day():
    table = Table("hex-8", GHOST).play("do:free", "noclip:0")
    assert "loremaster" in table.view.keywords
    assert table.play("do:books").topic == "check"
    assert "noclip:0" in table.lose().sleep().play("do:books").legal()
    assert Table("hex-2", GHOST).play("do:rescue").topic == "check"


def idea(table, daring):
    return table.play("idea", "skill:strength", f"dare:{daring}")


def test_a_careful_idea_faces_d6_for_a_d4_boon_once_a_page_a_day():
    table = idea(Table("hex-1"), "careful")
    assert (table.dice, table.win().faced, table.hero.boon) == ("d20", "d6", 4)
    assert table.why_not("idea") == "idea-here"
    assert "idea" in table.go(1, 0).legal()
    assert table.go(0, 0).why_not("idea") == "idea-here"
    assert "idea" in table.sleep().legal()


def test_a_bold_idea_faces_d10_and_wins_one_check_of_the_page():
    table = idea(Table("hex-8"), "bold").win()
    assert (table.faced, table.legal()) == ("d10", {"do:free", "do:books"})
    assert table.play("do:free").legal("do") == {"do:books"}


@pytest.mark.parametrize("page", ["hex-2", "hex-6", "room-14"])
def test_an_idea_finds_loot_where_there_are_only_fights_fares_and_several_dice(page):
    assert idea(Table(page), "bold").win().topic == "loot"


def test_a_wild_idea_faces_d20_and_adds_a_random_foil():
    table = idea(Table("hex-3"), "wild").win().play(2)
    assert (table.faced, table.hero.items) == ("d20", ["lucky-foil"])
    assert "discount" in table.view.keywords


@pytest.mark.parametrize(("theirs", "sync"), [(4, 97), (20, 94)])
def test_a_lost_idea_costs_the_margin_and_at_most_6(theirs, sync):
    assert idea(Table("hex-3"), "wild").play(1, theirs).sync == sync


def test_an_idea_in_a_fight_attacks_once_with_any_skill_and_no_damage_type():
    table = fight("4 skeleton", {"skills": ["lore"], "items": ["sword"]}).play("idea", "skill:lore")
    assert (table.dice, table.win().faced, len(table.mobs)) == ("d8+2", "d6+1", 3)
    assert table.play(1).why_not("idea") == "idea-used"


def test_a_challenge_is_three_wins_against_the_first_set_and_never_one_stat_twice_running():
    table = Table("hex-2", GHOST).play("challenge:fight", "skill:melee").win()
    assert (table.faced, table.why_not("skill:strength")) == ("3d6", "same-stat")
    table.play("skill:lore", (1, 1), (1, 1, 3), "skill:melee").win()
    assert (table.sync, table.view.materials) == (96, 0)
    table.play("skill:sneak").win()
    assert (table.topic, table.view.materials) == ("page", 10)


def test_three_losses_end_a_challenge_until_morning():
    table = Table("hex-6").play("challenge:fight")
    for skill in ("melee", "lore", "melee"):
        table.play(f"skill:{skill}", (1, 1), (1, 1))
    assert (table.sync, table.why_not("challenge:fight")) == (97, "challenged")
    assert "do:fight" in table.legal()
    assert "challenge:fight" in table.sleep().legal()


def test_noclip_is_not_for_challenges():
    table = meeting("dreamer", GHOST).play(1, "challenge", "skill:melee")
    assert table.topic == "check"


def test_a_random_boss_gives_its_drop_to_a_challenge_or_leaves():
    table = meeting("princess").play(1, "challenge").finish()
    assert (table.view.bytes, table.view.meeting) == (6, None)
    table = meeting("princess").play(1, "challenge")
    for skill in ("melee", "lore", "melee"):
        table.play(f"skill:{skill}", (1, 1), (1, 1))
    assert (table.topic, table.view.bytes, table.view.meeting) == ("page", 0, None)


@pytest.mark.parametrize(
    ("kind", "is_boss"), [("manticore", True), ("grabber", False), ("wall-of-goo", False)]
)
def test_only_a_lone_mob_of_several_sets_can_be_challenged(kind, is_boss):
    assert ("challenge" in meeting(kind).play(10).legal()) == is_boss

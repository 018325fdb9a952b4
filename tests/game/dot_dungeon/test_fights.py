import pytest

from game.dot_dungeon.fight_events import Struck
from tests.game.dot_dungeon.script import Table, fight

SPARE = {"respawns": 3}


def test_heroes_over_the_highest_init_go_first_and_the_rest_after_the_mobs():
    table = fight("1 zombie, 3 goblin", {}, {}, {}, is_early=None, gentle=True).play(4, 5, 1)
    assert table.asked == ("turn", 1)
    assert table.play("defend").topic == "strike"
    assert (table.play(1, 1).asked, table.play("defend").asked) == (("turn", 0), ("turn", 2))
    assert table.play("defend").asked == ("turn", 1)


def test_a_won_attack_removes_one_set_and_a_lost_one_costs_the_margin():
    table = fight("1 varmit", {}, {}).play("attack:1", 4, 1)
    assert table.mobs == ["d20"]
    assert (table.play("attack:1", 4, 9).sync, table.mobs) == (93, ["d20"])


def test_a_win_after_a_tie_is_a_crit_once_a_turn():
    table = fight("9 goblin").play("attack:1", 2, 2, 3, 2)
    assert (table.asked, len(table.mobs)) == (("turn", 0), 8)
    assert table.play("attack:2", 2, 2, 3, 2).topic == "strike"


def test_a_loss_after_a_tie_is_doubled_before_defense():
    assert fight("1 goblin", {"skills": ["defense"]}).play("attack:1", 2, 2, 1, 4).sync == 95


@pytest.mark.parametrize(
    ("weapon", "ours", "theirs"),
    [("sword", "d20", "d6+d10+1"), ("mallet", "d20+d10", "d6+1"), ("pop-gun", "d12", "d6+1")],
)
def test_immunity_and_weakness_add_a_d10(weapon, ours, theirs):
    table = fight("1 skeleton", {"items": [weapon]}).play("attack:1")
    assert (table.dice, table.win().faced) == (ours, theirs)


@pytest.mark.parametrize(
    ("mobs", "heroes", "gentle", "strikes"),
    [
        ("8 goblin", 3, False, "3d4"),
        ("2 goblin", 3, False, "2d4"),
        ("8 goblin", 3, True, "d4"),
        ("1 brainwurm", 4, False, "4d10"),
        ("1 pvp-pug", 4, False, "d6"),
    ],
)
def test_strikes_are_the_lesser_of_heroes_and_sets_or_one_on_gentle(mobs, heroes, gentle, strikes):
    assert fight(mobs, *[{}] * heroes, gentle=gentle, is_early=False).dice == strikes


def test_a_type_strikes_with_the_largest_die_of_its_current_sets():
    assert fight("2 varmit").play("defend").dice == "d4"
    assert fight("2 varmit").play("attack:1").win().dice == "d20"


def test_strikes_pass_round_the_seats_and_allow_no_respawn():
    table = fight("2 goblin", SPARE, SPARE, {"expert": ["defense"]}, is_early=False).play((3, 4))
    assert table.sync == 93
    table.play("defend", "defend", "defend", (2, 4))
    assert [it.seat for it in table.happened(Struck)] == [0, 1, 2, 0]
    assert table.sync == 90


def test_defending_lasts_until_the_heros_next_turn():
    table = fight("9 goblin").play("defend", 4)
    assert table.sync == 97
    assert table.play("attack:1").win().play(4).sync == 93


def test_aiming_adds_a_d4_to_the_next_shot_only():
    table = fight("9 goblin", {"items": ["bow"]}).play("aim", 1, "attack:1")
    assert table.dice == "d12+d4"
    assert table.win().play(1, "attack:2").dice == "d12"


def test_disarming_steps_the_strikes_down_once_and_never_below_d4():
    table = fight("1 skeleton, 1 goblin")
    assert table.legal("disarm") == {"disarm:skeleton"}
    assert (table.play("disarm:skeleton").win().dice, table.mobs) == ("d4", ["d6", "d4"])
    table = fight("1 beam-lord", {}, {}).play("disarm:beam-lord").win()
    assert (table.legal("disarm"), table.play("defend").dice) == (set(), "d10")


def test_holding_turns_an_ability_off_for_one_turn():
    table = fight("1 zombie").play("hold:zombie").win().play(1)
    assert len(table.mobs) == 1
    assert len(table.play("defend", 1).mobs) == 2


def test_actions_name_one_mob_or_several():
    def label(mobs):
        table = fight(mobs)
        return table.match.texts.spell(table.request.offer("disarm:skeleton").label)

    assert (label("1 skeleton"), label("2 skeleton")) == (
        "Disarm the Skeleton",
        "Disarm the Skeletons",
    )


def half_beaten():
    return fight("4 goblin", {}, {}, {}).play("attack:1").win().play("attack:2").win()


def test_mobs_over_their_morale_stay_and_are_not_asked_again():
    table = half_beaten().play((3, 4), "attack:3").win()
    assert (table.topic, table.mobs) == ("strike", ["d4"])


def test_mobs_at_their_morale_leave_without_loot_and_come_back_with_a_bonus():
    table = half_beaten().play((3, 3), 1, 1)
    assert (table.topic, table.view.bytes, table.view.grudges) == ("page", 2 + 3, ["goblin"])
    table = fight("1 goblin", grudges=["goblin"]).play("attack:1").win()
    assert (table.faced, table.view.grudges) == ("d4+1", [])


def test_there_is_no_morale_roll_before_half_are_gone_or_without_a_morale():
    assert fight("3 goblin").play("attack:1").win().topic == "strike"
    assert fight("2 well-skeleton").play("attack:1").win().topic == "strike"


def test_parley_needs_speech_over_the_morale_once_a_type():
    table = fight("3 goblin", {"skills": ["speech"]}, {}).play("parley:goblin", 4)
    assert table.why_not("parley:goblin") == "parleyed"
    table = fight("3 goblin", {"skills": ["speech"]}).play("parley:goblin", 5)
    assert (table.topic, table.view.bytes) == ("page", 1)


def test_there_is_no_parley_with_a_boss_present_or_without_a_morale():
    table = fight("1 commander, 2 goblin")
    assert (table.why_not("parley:goblin"), table.why_not("parley:commander")) == (
        "boss",
        "is-boss",
    )
    assert not fight("1 well-skeleton").request.offer("parley:well-skeleton")


def test_fleeing_is_presence_against_the_highest_set_without_its_bonus():
    table = fight("1 beam-lord, 1 pvp-pug", {}, {}).play("flee")
    assert (table.dice, table.play(1).dice) == ("d10", "3d6")
    assert table.play((2, 2, 2)).sync == 95
    assert (table.play("flee").win().topic, table.view.bytes) == ("page", 0)


def test_a_respawn_avoids_the_damage_sheds_statuses_and_sits_out_the_fight():
    table = fight("9 goblin", SPARE | {"statuses": {"lost": ""}}, {})
    table.play("attack:1", 1, 4, "respawn", "defend")
    assert (table.sync, table.hero.respawns, table.hero.statuses) == (100, 2, {})
    assert (table.dice, table.play(1).asked) == ("d4", ("turn", 1))


def test_when_all_have_respawned_a_placed_fight_resets_and_the_party_steps_back():
    table = Table("room-14", SPARE).play("do:fight", 12, "attack:1").lose().play("respawn")
    assert (table.view.page, table.hero.tokens) == ("room-13", [])
    assert len(table.play("go:3,0", "do:fight").mobs) == 5


def test_a_fight_ends_with_round_30():
    table = fight("1 goblin").play(*("defend", 1) * 29)
    assert table.view.fight.round == 30
    assert (table.play("defend", 1).topic, table.view.bytes) == ("page", 0)


def test_whoever_beat_each_mob_rolls_its_loot_and_no_harm_earns_a_byte_each():
    table = fight("2 goblin", {}, {"rng": 8}).play("attack:1").win()
    assert table.topic == "morale"
    table = fight("2 skeleton", {}, {"rng": 8}).play("attack:1").win().play(6, "attack:2").win()
    assert (table.asked, table.dice) == (("loot", 0), "d4")
    assert (table.play(1).asked, table.dice) == (("loot", 1), "d8")
    assert (table.play(7).view.bytes, table.view.supplies) == (1 + 2, 1)


def test_a_named_drop_replaces_loot_once_a_type():
    table = fight("2 well-skeleton").finish()
    assert (table.hero.items, table.view.bytes) == (["shadow-foil"], 0)


@pytest.mark.parametrize(
    ("faces", "counter", "die"),
    [
        ((1, 4), "bytes", None),
        ((5, 6), "bytes", 4),
        ((7, 8), "supplies", None),
        ((9, 10), "materials", None),
        ((11, 12), "bytes", 6),
        ((13, 15), "supplies", 4),
        ((16, 19), "materials", 4),
    ],
)
def test_the_loot_table(faces, counter, die):
    for face in faces:
        table = fight("1 goblin", {"rng": 20}, is_early=False).play(1, "attack:1").win().play(face)
        if die:
            table.roll(is_high=True)
        assert (table.topic, getattr(table.view, counter)) == ("page", die or 1)


def test_a_loot_roll_of_20_is_a_pack_with_a_foil_on_4_or_more():
    for faces, items in (((3,), []), ((4, 6), ["dungeon-foil"])):
        table = fight("1 goblin", {"rng": 20}).play("attack:1").win().play(20, *faces)
        assert (table.topic, table.hero.items) == ("page", items)


def test_the_game_is_lost_at_0_sync():
    table = Table("room-6", sync=4).play("do:fight", 1, 4)
    assert (table.match.result, table.sync, table.view.fight) == ("lost", 0, None)


def test_dps_adds_1_to_initiative_and_to_contests_in_fights():
    table = fight("2 goblin", {"role": "dps"}, is_early=None).play(4)
    assert table.play("attack:1").dice == "d20+1"
    assert fight("2 goblin", {"role": "dps"}).play("flee").dice == "d10+1"


def test_the_tank_takes_a_d6_off_any_hit_after_defense_once_a_fight():
    table = fight("1 beam-lord", {"skills": ["defense"]}, {"role": "tank"}, is_early=False)
    assert table.play(12).request.offer("take").price == 11
    assert (table.play("block:1").asked, table.dice) == (("block", 1), "d6")
    assert table.play(4).sync == 93
    table.play(1, 6, "attack:1", 1, 5)
    assert (table.sync, table.asked) == (88, ("turn", 1))


def test_a_wolf_knight_calls_a_d6_ally_once_a_day_whose_loss_costs_no_sync():
    table = Table("hex-4", {"found-roles": ["wolf-knight"]}, keywords=["party-spotted"])
    table.play("do:surprise", (3, 3), "wolf-knight", 12, "defend")
    assert (table.dice, len(table.win().mobs)) == ("d6", 5)
    table.play(1, "defend").lose()
    assert (table.hero.ally, table.sync) == (None, 100)
    assert table.play(1, "flee").win().play("do:surprise", (3, 3)).topic == "initiative"


def with_aspect(aspect, mobs="9 goblin", **card):
    return fight(mobs, {"aspect": aspect, **card}).play("aspect", 12)


@pytest.mark.parametrize(
    ("aspect", "attack", "stopped"),
    [("alchemist", "d20", 1), ("beast", "d20+2", 0), ("knight", "d20+2", 0), ("magus", "d20", 2)],
)
def test_aspects_that_add_to_attacks_or_defense(aspect, attack, stopped):
    table = with_aspect(aspect).play("attack:1")
    assert (table.dice, table.win().play(4).sync) == (attack, 96 + stopped)


def test_the_alchemist_deals_any_damage_type():
    table = with_aspect("alchemist", "1 beam-lord", items=["sword"])
    assert table.play("attack:1").dice == "d20+d10"


def test_the_berserker_has_two_more_attacks_on_the_first_turn_only():
    table = with_aspect("berserker").play("attack:1").win()
    assert not table.legal("defend")
    table.play("attack:2").win().play("attack:3").win()
    assert table.play(1, "attack:4").win().topic == "strike"


def test_the_merchant_gains_a_healing_foil():
    assert with_aspect("merchant").hero.items == ["healing-foil"]


@pytest.mark.parametrize("way_out", [("flee", 10, 1), ("attack:1", 1, 4, "respawn")])
def test_a_knight_who_leaves_has_minus_2_and_no_aspect_until_morning(way_out):
    table = Table("hex-4", {"aspect": "knight", "respawns": 1}, keywords=["party-spotted"])
    table.play("do:surprise", (2, 2), "aspect", 12, *way_out, "do:surprise", (2, 2), 12)
    assert table.play("attack:1").dice == "d20−2"
    table.win().play(4, "flee").win().sleep()
    assert table.play("do:surprise", (1, 1), "aspect", 12, "attack:1").dice == "d20+2"

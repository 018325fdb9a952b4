import pytest

from tests.game.dot_dungeon.script import Table, fight

IN_THE_BOOKS_ORDER = (
    "bleeding blinded burning charmed confused deafened drowning frightened grappled invisible "
    "lost paralyzed poisoned rage sickened silenced sleeping slowed stunned tripped"
)


def suffering(status, *others, mobs="9 goblin", is_early=True, **card):
    return fight(mobs, {"statuses": {status: "goblin"}, **card}, *others, is_early=is_early)


@pytest.mark.parametrize(("face", "status"), list(enumerate(IN_THE_BOOKS_ORDER.split(), 1)))
def test_a_random_status_is_a_d20_and_only_lost_and_poisoned_outlast_the_fight(face, status):
    table = fight("1 beam-lord", {}, {}, is_early=None).play(12, 1, "defend", 1, face, 3)
    assert list(table.hero.statuses) == [status]
    table.play("flee").win()
    assert list(table.hero.statuses) == [status] * (status in ("lost", "poisoned"))
    assert table.play("camp").hero.statuses == {}


def test_tilt_of_4_avoids_a_status_or_ends_it_and_none_stacks():
    table = fight("1 wild-goblin", is_early=False).play(1, 4)
    assert table.hero.statuses == {}
    table.play("defend", 1, 3, "tilt:grappled", 3, 1)
    assert (table.topic, list(table.hero.statuses)) == ("turn", ["grappled"])
    assert table.play("tilt:grappled", 4).hero.statuses == {}


def test_bleeding_and_burning_hurt_each_turn_whatever_the_defense():
    assert suffering("bleeding", expert=["defense"]).play("defend", 1).sync == 98
    table = suffering("burning", expert=["defense"])
    assert (table.dice, table.play(5).sync) == ("d6", 95)


def test_a_blinded_attack_needs_rng_of_4_or_is_wasted():
    assert suffering("blinded").play("attack:1", 3).topic == "strike"
    assert suffering("blinded").play("attack:1", 4).topic == "attack"


@pytest.mark.parametrize("status", ["charmed", "paralyzed", "sleeping"])
def test_some_heroes_may_only_roll_tilt(status):
    assert suffering(status, items=["firebomb"]).legal() == {f"tilt:{status}"}


@pytest.mark.parametrize("status", ["charmed", "paralyzed", "sleeping"])
def test_a_tank_who_may_only_roll_tilt_cannot_block(status):
    table = fight("1 goblin", {}, {"role": "tank", "statuses": {status: ""}}, is_early=False)
    assert (table.play(4).topic, table.sync) == ("turn", 96)


def test_the_charmers_first_strike_adds_the_heros_build_die():
    table = suffering("charmed", {}, is_early=False).play((1, 2))
    assert (table.dice, table.play(10).sync) == ("d20", 87)


def test_a_confused_hero_fumbles_every_lost_contest():
    assert suffering("confused").play("attack:1", 1, 4).sync == 94
    assert suffering("confused").play("flee", 1, 4).sync == 94


def test_the_deafened_cannot_parley_and_the_silenced_cannot_cast():
    assert suffering("deafened").why_not("parley:goblin") == "deafened"
    table = suffering("silenced", skills=["magic"], items=["buff", "firebomb"])
    assert (table.why_not("use:buff"), table.legal("use")) == ("silenced", {"use:firebomb"})


def test_drowning_ends_on_tilt_or_forces_a_respawn_or_costs_a_d6():
    table = suffering("drowning").play(4)
    assert (table.topic, table.hero.statuses) == ("turn", {})
    table = suffering("drowning", {}, respawns=1).play(3)
    assert (table.asked, table.hero.respawns) == (("turn", 1), 0)
    table = suffering("drowning").play(3)
    assert (table.dice, table.play(6).sync, table.topic) == ("d6", 94, "turn")


def test_a_frightened_hero_cannot_attack_the_type_that_caused_it():
    table = suffering("frightened", mobs="1 goblin, 1 skeleton")
    assert table.legal("attack") == {"attack:2"}
    assert table.play("idea", "skill:melee").win().mobs == ["d4"]


def test_a_grappled_hero_cannot_flee_or_shoot():
    assert suffering("grappled").why_not("flee") == "grappled"
    assert suffering("grappled").legal("attack")
    assert not suffering("grappled", items=["bow"]).legal("attack")


def test_strikes_skip_an_invisible_hero_until_they_attack():
    table = suffering("invisible").play("defend")
    assert (table.topic, table.view.fight.round) == ("turn", 2)
    assert table.play("attack:1").win().topic == "strike"


def test_a_lost_party_needs_rng_of_4_or_goes_to_a_random_neighbor():
    def arrivals(*faces):
        table = Table("hex-6", {"statuses": {"lost": ""}})
        return table.play("go:1,0", *faces).view.page

    assert arrivals(4) == "hex-4"
    assert sorted(arrivals(3, face) for face in range(1, 7)) == ["hex-3"] * 3 + ["hex-4"] * 3


@pytest.mark.parametrize(("status", "is_kept"), [("paralyzed", True), ("sleeping", False)])
def test_the_helpless_take_double_before_defense_and_a_hit_wakes_a_sleeper(status, is_kept):
    table = suffering(status, is_early=False, skills=["defense"]).play(4)
    assert (table.sync, status in table.hero.statuses) == (93, is_kept)


def test_a_poisoned_hero_contests_with_tilt_and_a_loss_forces_a_respawn_if_any_is_left():
    table = suffering("poisoned", {}, respawns=1, skills=["melee"]).play("attack:1")
    assert table.dice == "d6+2"
    assert (table.play(1, 4).sync, table.hero.respawns, table.hero.statuses) == (100, 0, {})
    assert suffering("poisoned").play("attack:1", 1, 4).sync == 97


def test_a_raging_hero_must_attack_or_roll_tilt():
    assert suffering("rage", mobs="1 goblin").legal() == {"attack:1", "tilt:rage"}


def test_a_sickened_hero_has_minus_1():
    assert suffering("sickened").play("attack:1").dice == "d20−1"


def test_a_slowed_hero_acts_last():
    table = suffering("slowed", {}, is_early=None).play(12, 1, (1, 1))
    assert (table.asked, table.play("defend").asked) == (("turn", 1), ("turn", 0))


def test_a_stunned_hero_misses_one_turn():
    table = suffering("stunned")
    assert (table.topic, table.hero.statuses, table.play(1).topic) == ("strike", {}, "turn")


def test_a_tripped_hero_takes_2_more_until_the_end_of_their_next_turn():
    table = suffering("tripped", is_early=False).play(1, "attack:1", 1, 2)
    assert (table.sync, table.play(1).sync) == (94, 93)

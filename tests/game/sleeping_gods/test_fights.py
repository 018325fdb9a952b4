"""Combat. The bunny is H! over *H, and the crab is !A! over H.H over -*-."""

import pytest

from game.sleeping_gods.fight_events import Countered, Pounced, TokenGiven
from tests.game.sleeping_gods.script import CREW, card, covering, fighting, ill, only, swing

TOP_ROW, STAR_AND_HEART = covering((0, 0), (1, 0)), covering((0, 1), (1, 1))
WALL_STAR = covering((1, 0), (2, 0))


def armed(weapon):
    return {"weapons": [weapon]}


def test_a_mop_hits_the_bunny_on_fate_two_but_cannot_reach_both_hearts():
    table = fighting("bunny", fate=[2]).play(*swing("bram"))
    assert table.legal("cover") == {"0,0,0", "0,1,0", "0,0,1", "0,1,1"}
    assert table.play("cover:0,0,0").why_not("cover:0,1,1") == "apart"
    assert (table.play("cover:0,1,0").wounds, table.topic) == ({"bram": 1}, "fight")


def test_a_miss_deals_nothing_and_is_still_counterattacked():
    table = fighting("bunny", fate=[1]).play(*swing("bram"))
    assert (table.view.fight.enemies[0].covered, table.wounds) == ([], {"bram": 2})


def test_three_damage_along_the_crabs_hearts_wins_with_no_counterattack():
    table = fighting("crab", bram=armed("slingshot"), fate=[2])
    table.play(*swing("bram", "slingshot"), *covering((0, 1), (1, 1), (2, 1)))
    assert (table.read, table.wounds, table.view.fight) == (["won"], {}, None)


def test_two_damage_on_the_crabs_bang_and_ability_leaves_three_and_spares_the_ship():
    table = fighting("crab", players=1, fate=[4]).play(*swing("bram"), *TOP_ROW)
    assert table.wounds == {"bram": 3}
    table.play("waive", "crew:juno")
    assert (table.wounds, table.view.ship_damage) == ({"bram": 3, "juno": 3}, 0)
    assert (table.topic, table.view.fight.round) == ("fight", 2)


def test_an_untouched_crab_pounces_for_four_unblocked_and_damages_the_ship():
    table = fighting("crab", players=1, command=[1], bram=armed("bolster"), pip={"health": 0})
    assert table.play("waive").legal("crew") == set(CREW) - {"pip"}
    table.play("crew:bram", "room:hull")
    assert (table["bram"].damage, table.view.damage) == (4, {"hull": 1})


@pytest.mark.parametrize(
    ("players", "active", "tokens"),
    [(1, 0, [4]), (2, 1, [2, 2]), (3, 0, [2, 1, 1]), (3, 2, [1, 1, 2]), (4, 3, [1, 1, 1, 1])],
)
def test_four_action_tokens_are_dealt_from_the_active_player(players, active, tokens):
    table = fighting("bunny", players=players, active=active)
    assert (table.view.fight.tokens, table.request.seat) == (tokens, active)


def test_a_round_is_four_attacks_and_at_most_two_by_one_crew_member():
    table = fighting("bunny", players=1, fate=[1] * 4).play(*swing("bram"), *swing("bram"))
    assert table.why_not("fighter:bram") == "busy"
    assert table.play(*swing("juno"), *swing("ida")).topic == "victim"
    assert "bram" in table.play("crew:otto").legal("fighter")
    assert table.view.fight.tokens == [4]


def test_tokens_are_used_in_any_order_or_given_away():
    table = fighting("bunny", players=4, fate=[1, 1]).play(*swing("pip"))
    assert (table.view.fight.tokens, table.happened(TokenGiven)) == ([1, 0, 1, 1], [])
    assert table.play(*swing("pip")).happened(TokenGiven) == [TokenGiven(0, 1)]
    assert (table.view.fight.tokens, table.request.seat) == ([0, 0, 1, 1], 2)


def test_waiving_gives_up_only_that_players_tokens_and_stepping_back_none():
    table = fighting("bunny").play("fighter:bram", "back")
    assert table.view.fight.tokens == [2, 2]
    assert (table.play("waive").view.fight.tokens, table.request.seat) == ([0, 2], 1)


def test_fatigue_neither_bars_fighting_nor_comes_of_it():
    table = fighting("bunny", bram={"fatigue": 2}, pip={"health": 0}, fate=[1, 1])
    assert table.why_not("fighter:pip") == "down"
    assert table.play(*swing("bram"), *swing("juno")).fatigue == {"bram": 2}


def test_an_attack_is_no_skill_challenge():
    bram = ill("madness", "low-morale", "weakened")
    table = fighting("bunny", bram=bram, fate=[2]).play(*swing("bram"), *TOP_ROW)
    assert table.wounds == {"bram": 1}
    table = fighting("bunny", command=[1], hands=[[card("strength")]], fate=[1])
    assert (table.play(*swing("bram")).topic, table.legal("boost")) == ("fate", set())


def test_an_attacker_picks_any_enemy_and_the_mop_or_a_weapon_of_their_own():
    table = fighting("bunny, crab", bram=armed("anchor"), juno=armed("bolster"))
    table.play("fighter:bram")
    assert {it.id: it.chance for it in table.request.options if it.verb == "attack"} == {
        "attack:0,mop": pytest.approx(54 / 60),
        "attack:0,anchor": pytest.approx(42 / 60),
        "attack:1,mop": pytest.approx(30 / 60),
        "attack:1,anchor": pytest.approx(18 / 60),
    }


def test_gentle_defenses_are_one_lower():
    assert fighting("crab", is_gentle=True, fate=[3]).play(*swing("bram")).topic == "cover"
    assert fighting("crab", fate=[3]).play(*swing("bram")).topic == "fight"


def test_each_square_is_beside_any_one_from_the_same_attack():
    table = fighting("crab", bram=armed("anchor"), fate=[5])
    table.play(*swing("bram", "anchor"), *covering((0, 0), (0, 1)))
    assert table.legal("cover") == {"0,1,0", "0,1,1"}


def test_a_later_attack_starts_anywhere_and_cannot_cross_covered_squares():
    table = fighting("crab", fate=[4, 4]).play(*swing("bram"), *covering((1, 0), (1, 1)))
    assert len(table.play(*swing("juno")).legal("cover")) == 5
    assert table.play("cover:0,0,1").legal("cover") == {"0,0,0"}


def test_damage_with_nowhere_to_go_is_lost():
    table = fighting("islands, bunny", bram=armed("anchor"), fate=[6])
    table.play(*swing("bram", "anchor"), "cover:0,0,0")
    assert [it.covered for it in table.view.fight.enemies] == [[(0, 0)], []]
    assert (table.topic, table.wounds) == ("fight", {"bram": 1})


@pytest.mark.parametrize(("weapon", "taken"), [("mop", 4), ("boathook", 3), ("bolster", 2)])
def test_only_the_weapon_used_blocks(weapon, taken):
    table = fighting("crab", bram={"weapons": ["boathook", "bolster"]}, fate=[1])
    assert table.play(*swing("bram", weapon)).wounds == {"bram": taken}


def test_too_much_block_heals_nothing():
    table = fighting("islands", bram=armed("bolster") | {"damage": 1}, fate=[1])
    assert table.play(*swing("bram", "bolster")).happened(Countered) == [Countered(0)]
    assert table.wounds == {"bram": 1}


@pytest.mark.parametrize(("source", "taken"), [("bram", 2), ("blanket", 1), ("music-box", 0)])
def test_command_softens_or_stops_one_counterattack(source, taken):
    table = fighting("crab", command=[1], totems=["blanket", "music-box"], fate=[1, 1])
    table.play(*swing("juno"), "accept", f"use:{source}")
    assert table["juno"].damage == taken
    assert table.play(*swing("otto"))["otto"].damage == 4


def test_someone_about_to_fall_can_be_healed_first():
    table = fighting("crab", command=[0, 1], cards=["bandage"], juno={"health": 3}, fate=[1])
    assert table.play(*swing("juno"), "use:bandage")["juno"].health == 1


def test_pip_adds_two_accuracy_to_anyones_attack():
    table = fighting("crab", command=[0, 1], fate=[2]).play(*swing("bram"), "use:pip")
    assert (table.topic, table.command) == ("cover", [0, 0])


def test_fate_may_be_redrawn_for_an_attack():
    table = fighting("crab", command=[1], fate=[1, 4]).play(*swing("bram"), "use:ida")
    assert table.topic == "cover"


def test_juno_adds_one_damage_even_after_the_rest_is_placed():
    table = fighting("crab", command=[1], fate=[4]).play(*swing("bram"), *covering((0, 1), (1, 1)))
    assert table.topic == "harder"
    assert table.play("use:juno", "cover:0,2,1").read == ["won"]


def test_a_second_level_card_adds_one_damage():
    table = fighting("crab", bram={"level": 2}, fate=[4]).play(*swing("bram"))
    assert table.view.fight.attack.damage == 3


def test_covering_a_star_lets_the_attacker_give_their_synergy_token_to_another():
    table = fighting("bunny", pip={"health": 0}, fate=[2]).play(*swing("bram"), *STAR_AND_HEART)
    assert table.legal("crew") == set(CREW) - {"bram", "pip"}
    assert table.play("keep").view.fight.synergy == {}


def test_a_damage_token_adds_two_for_its_holder_once():
    table = fighting("wall", players=1, fate=[2] * 3).play(*swing("bram"), *WALL_STAR, "crew:juno")
    assert not table.play(*swing("otto")).legal("synergy")
    table.play(*covering((2, 3), (3, 3)), *swing("juno"), "synergy:bram")
    assert (table.view.fight.attack.damage, table.legal("synergy")) == (4, set())


def test_an_accuracy_token_adds_two():
    table = fighting("wall, crab", fate=[2, 2]).play(*swing("ida"), *WALL_STAR, "crew:juno")
    assert table.play(*swing("juno", at=1), "synergy:ida").topic == "cover"


def test_a_block_token_adds_two():
    table = fighting("wall", fate=[2, 1]).play(*swing("otto"), *WALL_STAR, "crew:juno")
    assert table.play(*swing("juno"), "synergy:otto")["juno"].damage == 1


def test_a_token_that_is_away_cannot_be_given_again():
    table = fighting("wall", fate=[2, 2]).play(*swing("bram"), *WALL_STAR, "crew:juno")
    table.play(*swing("bram"), *covering((1, 1), (2, 1)))
    assert (table.topic, table.view.fight.synergy) == ("fight", {"bram": "juno"})


def test_synergy_tokens_do_not_outlast_the_fight():
    table = fighting("bunny", fate=[2, 2]).play(*swing("bram"), *STAR_AND_HEART, "crew:pip")
    table.play(*swing("juno"), "cover:0,0,0", "explore:11", "do:1")
    assert table.view.fight.synergy == {}


def test_each_survivor_strikes_at_the_end_of_the_round_and_a_status_goes_to_its_victim():
    table = fighting("bunny, wasp, crab", players=1, bram=armed("anchor"), fate=[6])
    table.play(*swing("bram", "anchor", at=2), *covering((0, 1), (1, 1), (2, 1), at=2))
    table.play("waive", "crew:otto", "crew:pip")
    assert table.happened(Pounced) == [Pounced(0, "otto", 2), Pounced(1, "pip", 1)]
    assert table.statuses == {"pip": ["venom"]}
    assert table.play("waive", "crew:otto", "crew:pip").statuses == {"pip": ["venom"]}


def test_each_enemy_gives_one_xp_and_the_fight_lasts_until_all_have_popped():
    table = fighting("wasp, wasp", seen=["11"], bram=armed("slingshot"), fate=[2, 2])
    row = (0, 0), (1, 0), (2, 0)
    table.play(*swing("bram", "slingshot"), *covering(*row), "fighter:bram")
    assert (table.view.xp, table.legal("attack")) == (1, {"1,mop", "1,slingshot"})
    table.play("attack:1,slingshot", *covering(*row, at=1))
    assert (table.view.xp, table.read) == (2, ["won"])


def test_a_fight_that_nobody_can_join_still_ends():
    assert fighting("bunny", **only("bram", **ill("frightened"))).view.defeats == 1


def test_the_players_may_keep_their_command_and_take_what_comes():
    table = fighting("crab", command=[2], fate=[4]).play(*swing("otto"), *TOP_ROW)
    assert table.play("enough").topic == "counter"
    assert (table.play("take").wounds, table.command) == ({"otto": 3}, [2, 0])

"""Skill challenges, fatigue and the five statuses."""

import pytest

from game.sleeping_gods.crew_events import HealthChanged
from game.sleeping_gods.fate_events import ChallengeSettled, FateDrawn
from game.sleeping_gods.numbers import skill_of
from game.sleeping_gods.traits import Skill
from tests.game.sleeping_gods.script import Table, card, challenged, fighting, ill, suffering

SAVVY, MORE_SAVVY, CRAFT = card("savvy"), card("savvy", 1), card("craft")


def test_the_skill_of_those_who_help_is_added_to_fate_and_a_tie_passes():
    helpers = "join:bram", "join:juno", "draw"
    assert challenged("strength: 8", fate=[3]).play(*helpers).read == ["yes"]
    assert challenged("strength: 8", fate=[2]).play(*helpers).read == ["no"]


def test_a_challenge_may_use_no_crew():
    table = challenged("savvy: 5", fate=[5]).play("draw")
    assert (table.read, table.fatigue) == (["yes"], {})


@pytest.mark.parametrize("fate", [1, 6])
def test_each_helper_gets_one_fatigue_pass_or_fail(fate):
    table = challenged("savvy: 6", fate=[fate], noor={"fatigue": 1})
    assert table.play("join:noor", "join:bram", "draw").fatigue == {"noor": 2, "bram": 1}


def test_two_fatigue_or_no_health_keeps_someone_out():
    table = challenged("savvy: 5", noor={"fatigue": 2}, ida={"health": 0})
    assert (table.why_not("join:noor"), table.why_not("join:ida")) == ("exhausted", "down")


def test_another_player_pays_one_command_for_any_number_of_their_crew():
    table = challenged("savvy: 5", command=[0, 1], fate=[6])
    assert table.play("join:moss", "join:pip", "join:wen", "join:noor", "draw").command == [0, 0]
    assert challenged("savvy: 5", command=[5, 0]).why_not("join:moss") == "fee"


def test_each_other_player_pays_for_themselves_and_nobody_for_the_captain():
    table = challenged("savvy: 5", players=4, active=2, command=[2, 2, 2, 2], fate=[6])
    table.play("join:ida", "join:bram", "join:pip", "join:noor", "draw")
    assert table.command == [1, 1, 2, 2]


def test_nothing_is_paid_for_crew_who_drop_out_or_on_going_back():
    table = challenged("savvy: 5", command=[0, 1], fate=[6]).play("join:moss", "back")
    assert (table.topic, table.command, table.fatigue) == ("story", [0, 1], {})
    table.play("do:1", "join:moss", "drop:moss", "draw")
    assert (table.command, table.fatigue) == ([0, 1], {})


def test_command_spent_while_picking_cannot_pay_the_fee_too():
    table = challenged("savvy: 5", command=[0, 1]).play("join:moss", "use:fitz")
    assert table.why_not("draw") == "fee"
    assert table.play("drop:moss").legal("draw")


def test_the_chance_of_passing_comes_from_the_cards_left():
    table = challenged("savvy: 6")
    assert table.request.offer("draw").chance == pytest.approx(6 / 60)
    assert table.request.offer("join:noor").chance == pytest.approx(30 / 60)
    assert table.play("join:noor", "join:ida").request.offer("draw").chance == pytest.approx(0.7)
    no_ones = challenged("savvy: 5", discards=list(range(6)))
    assert no_ones.request.offer("draw").chance == pytest.approx(18 / 54)
    assert challenged("savvy: 7").request.offer("draw").chance == 0


def test_the_fate_card_is_discarded():
    table = challenged("savvy: 5", fate=[6]).play("draw")
    assert table.view.discards == [table.happened(FateDrawn)[0].card]


def test_after_fate_anyone_discards_matching_cards_for_one_each():
    table = challenged("savvy: 5", hands=[[SAVVY, CRAFT], [MORE_SAVVY]], fate=[3])
    assert not table.legal("boost")
    assert table.play("draw").legal("boost") == {str(SAVVY), str(MORE_SAVVY)}
    assert table.play(f"boost:{MORE_SAVVY}").topic == "fate"
    assert (table.play(f"boost:{SAVVY}").read, table.hands) == (["yes"], [[CRAFT], []])


def test_the_players_may_accept_a_failure_and_keep_their_cards():
    table = challenged("savvy: 5", hands=[[SAVVY]], fate=[4]).play("draw", "accept")
    assert (table.read, table.hands[0]) == (["no"], [SAVVY])


@pytest.mark.parametrize("source", ["ida", "lucky-stamp"])
def test_a_redraw_replaces_fate_even_with_a_worse_one(source):
    table = challenged("savvy: 6", command=[2], cards=["lucky-stamp"], fate=[5, 2])
    table.play("draw", f"use:{source}")
    assert (table.request.prompt.blanks["n"], len(table.view.discards)) == (4, 2)


def test_a_redraw_keeps_the_crew_and_the_cards_played():
    table = challenged("savvy: 7", command=[1], hands=[[SAVVY]], fate=[1, 4])
    table.play("join:noor", "draw", f"boost:{SAVVY}", "use:ida")
    assert (table.read, table.fatigue) == (["yes"], {"noor": 1})


@pytest.mark.parametrize(
    ("skill", "source", "bonus"),
    [
        ("strength", "work-gloves", 2),
        ("perception", "spyglass", 2),
        ("savvy", "almanac", 2),
        ("craft", "wrench", 2),
        ("cunning", "false-mustache", 2),
        ("strength", "bear", 3),
        ("perception", "night-light", 3),
        ("savvy", "storybook", 3),
        ("craft", "bed-sock", 3),
    ],
)
def test_a_tool_or_totem_adds_to_its_own_skill(skill, source, bonus):
    held = {"cards" if bonus == 2 else "totems": [source], "command": [2], "fate": [1]}
    table = challenged(f"{skill}: 9", **held).play("draw", f"use:{source}")
    assert (table.request.prompt.blanks["n"], table.command) == (8 - bonus, [1, 0])
    other = "savvy" if skill != "savvy" else "craft"
    assert source not in challenged(f"{other}: 9", **held).play("draw").legal("use")


def test_gentle_targets_are_one_lower():
    assert challenged("savvy: 5", is_gentle=True, fate=[4]).play("draw").read == ["yes"]
    assert challenged("savvy: 5", is_gentle=True, fate=[3]).play("draw").read == ["no"]


def test_the_players_share_out_lost_health_among_those_who_helped():
    table = challenged("savvy: 9", "{health: -3}", fate=[1]).play("join:noor", "join:ida", "draw")
    assert table.legal("crew") == {"noor", "ida"}
    assert table.play("crew:ida", "crew:noor", "crew:ida").wounds == {"ida": 2, "noor": 1}


def test_what_the_helpers_cannot_take_goes_to_the_rest():
    table = challenged("savvy: 9", "{health: -7}", fate=[1]).play("join:noor", "draw")
    assert table.play("crew:pip").wounds == {"noor": 6, "pip": 1}
    table = challenged("savvy: 9", "{fatigue: 2}", fate=[1]).play("join:noor", "draw")
    assert table.play("crew:pip").fatigue == {"noor": 2, "pip": 1}


def test_sharing_evenly_spares_the_weakest():
    table = challenged("savvy: 9", "{health: -4}", fate=[1], noor={"health": 1})
    table.play("join:noor", "join:bram", "draw", "evenly")
    assert (table["noor"].health, table["bram"].health) == (1, 5)


def test_a_status_goes_to_a_helper_first_and_never_stacks():
    failure = "savvy: 9", "{status: venom}"
    assert challenged(*failure).play("join:noor", "draw").statuses == {"noor": ["venom"]}
    table = challenged(*failure, noor=ill("venom")).play("join:noor", "draw")
    assert "noor" not in table.legal("crew")
    assert table.play("crew:pip").statuses == {"noor": ["venom"], "pip": ["venom"]}


def test_with_no_helpers_anyone_standing_may_suffer():
    table = suffering("{health: -1}", pip={"health": 0})
    assert len(table.legal("crew")) == 8 and "pip" not in table.legal("crew")


def test_venom_bites_at_the_start_of_every_players_turn():
    table = Table(pip=ill("venom")).play("wait", "wait")
    assert (table.view.active, table.wounds) == (1, {"pip": 1})
    table.play("room:bridge", "wait", "wait")
    assert (table.view.active, table.wounds, table.statuses) == (0, {"pip": 2}, {"pip": ["venom"]})


def test_the_frightened_cannot_attack_but_can_help():
    assert fighting("bunny", bram=ill("frightened")).why_not("fighter:bram") == "frightened"
    assert "bram" in challenged("savvy: 5", bram=ill("frightened")).legal("join")


def test_weakened_lowers_each_skill_by_two_to_no_less_than_nothing():
    table = Table(bram=ill("weakened"), otto=ill("weakened", equipped=[CRAFT, card("craft", 1)]))
    assert [skill_of(table["bram"], it) for it in Skill] == [1, 0, 0, 0, 0]
    assert [skill_of(table["otto"], it) for it in Skill] == [0, 0, 0, 1, 0]


def test_madness_hurts_a_helper_after_the_result():
    table = challenged("savvy: 5", noor=ill("madness", health=1), pip=ill("madness"), fate=[3])
    table.play("join:noor", "draw")
    kinds = [type(it) for it in table.events]
    assert kinds.index(ChallengeSettled) < kinds.index(HealthChanged)
    assert (table.read, table.wounds) == (["yes"], {"noor": 6})


def test_low_morale_costs_its_player_one_more_command_for_each():
    glum = {it: ill("low-morale") for it in ("noor", "moss", "pip")}
    assert challenged("savvy: 5", **glum).why_not("join:noor") == "fee"
    table = challenged("savvy: 5", command=[1, 2], fate=[6], **glum).play("join:noor", "join:moss")
    assert table.why_not("join:pip") == "fee"
    assert table.play("join:wen", "draw").command == [0, 0]

"""Command, and the abilities, cards and totems that it is spent on."""

from collections import Counter

import pytest

from game.sleeping_gods.cast import ability_deck
from game.sleeping_gods.crew_events import Reshuffled
from game.sleeping_gods.numbers import draw_pile, skill_of
from game.sleeping_gods.traits import Skill
from tests.game.sleeping_gods.script import Table, card, challenged, fighting, ill

CRAFT, SAVVY, CUNNING = map(card, ("craft", "savvy", "cunning"))


def test_the_ability_deck_has_sixty_cards_with_skills_in_rotation():
    deck = ability_deck()
    assert Counter(it.fate for it in deck) == {1: 6, 2: 12, 3: 12, 4: 12, 5: 12, 6: 6}
    assert [it.fate for it in deck] == sorted(it.fate for it in deck)
    assert [it.skill for it in deck] == ["strength", "perception", "savvy", "craft", "cunning"] * 12


def test_an_empty_deck_is_made_again_from_the_discards():
    table = Table("ship", hands=[[0]], pip={"equipped": [1]}, discards=list(range(2, 60)))
    table.play("room:bridge")
    assert table.happened(Reshuffled)
    assert (table.hands[0], draw_pile(table.view)) == ([0, 2], list(range(3, 60)))


def test_skipping_an_action_gains_one_command():
    table = Table().play("wait")
    assert (table.command, table.view.actions) == ([1, 0], 1)


def test_there_are_only_fourteen_command_counting_those_on_cards():
    table = Table("ship", command=[5, 6], spent={"noor": 2}).play("room:sick-bay", "wait")
    assert table.command == [6, 6]


def test_a_fourth_card_in_hand_is_discarded_or_equipped():
    full = {"hands": [[CRAFT, SAVVY, CUNNING]], "fate": ["strength"]}
    table = Table("ship", **full).play("room:bridge", f"discard:{SAVVY}")
    assert (table.hands[0], table.view.discards) == ([CRAFT, CUNNING, card("strength")], [SAVVY])
    table = Table("ship", **full).play("room:bridge", f"equip:{SAVVY}", "back")
    assert table.topic == "hand"
    table.play(f"equip:{SAVVY}", "crew:ida")
    assert (len(table.hands[0]), table["ida"].equipped, table.topic) == (3, [SAVVY], "action")


def test_equipping_costs_two_and_adds_one_to_a_skill():
    table = Table(command=[3], hands=[[CRAFT, SAVVY]]).play(f"equip:{CRAFT}", "crew:wen")
    assert (skill_of(table["wen"], Skill.CRAFT), skill_of(table["wen"], Skill.SAVVY)) == (4, 0)
    assert (table.command, table.hands[0], table.view.actions) == ([1, 0], [SAVVY], 2)
    assert table.why_not(f"equip:{SAVVY}") == "price"


def test_a_player_equips_on_anothers_turn_with_their_own_command():
    table = Table(command=[5, 2], hands=[[], [CRAFT]]).play(f"equip:{CRAFT}")
    assert table.request.seat == 1
    assert table.play("crew:pip").command == [5, 0]


def test_a_third_equipped_card_replaces_one():
    table = Table(command=[2], hands=[[CRAFT]], wen={"equipped": [SAVVY, CUNNING]})
    table.play(f"equip:{CRAFT}", "crew:wen", "back")
    assert (table.command[0], table.hands[0]) == (2, [CRAFT])
    table.play(f"equip:{CRAFT}", "crew:wen", f"replace:{SAVVY}")
    assert (table["wen"].equipped, table.view.discards) == ([CUNNING, CRAFT], [SAVVY])


def test_nothing_is_equipped_in_a_challenge_or_a_fight():
    ready = {"command": [4, 1], "hands": [[CRAFT], [0, 1]], "fate": [1]}
    assert not challenged("savvy: 5", **ready).legal("equip")
    assert not challenged("savvy: 5", **ready).play("draw").legal("equip")
    table = fighting("bunny", **ready)
    assert not table.legal("equip")
    assert (table.play("use:fitz").topic, table.legal("equip")) == ("hand", set())


def test_an_ability_keeps_its_command_and_is_used_once():
    table = Table(command=[4], bram={"damage": 8}).play("use:noor")
    assert (table.wounds, table.command, table.view.spent) == ({"bram": 5}, [2, 0], {"noor": 2})
    assert table.why_not("use:noor") == "spent"
    assert table.play("wait", "wait").why_not("use:noor") == "spent"


def test_only_a_crew_members_player_pays_for_their_ability():
    assert Table(command=[9, 1], damage={"deck": 2}).why_not("use:wen") == "price"
    table = Table(command=[9, 2], damage={"deck": 2}).play("use:wen")
    assert (table.command, table.view.damage) == ([9, 0], {"deck": 1})


def test_the_active_player_runs_the_captain():
    table = challenged("savvy: 5", command=[1, 1], active=1, fate=[1, 6]).play("draw", "use:ida")
    assert (table.command, table.read) == ([1, 0], ["yes"])


def test_crew_with_no_health_do_nothing_until_healed():
    table = Table(command=[3], hands=[[CRAFT]], noor={"health": 0}, cards=["bandage"])
    assert table.why_not("use:noor") == "down"
    assert table.play(f"equip:{CRAFT}").why_not("crew:noor") == "down"
    assert table.play("back", "use:bandage", "use:noor")["noor"].health == 5


def test_otto_removes_two_fatigue_from_anyone():
    table = Table(command=[2], pip={"fatigue": 2}, bram={"fatigue": 1})
    table.play("use:otto", "crew:pip", "crew:bram")
    assert (table.fatigue, table.command) == ({"pip": 1}, [0, 0])


def test_granny_moss_cures_one_status():
    table = Table(command=[0, 1], bram=ill("venom", "madness")).play("use:moss", "cure:bram,venom")
    assert (table.statuses, table.command) == ({"bram": ["madness"]}, [0, 0])


def test_fitz_draws_two_cards_for_his_player():
    table = Table(command=[0, 1]).play("use:fitz")
    assert (list(map(len, table.hands)), table.command) == ([0, 2], [0, 0])


@pytest.mark.parametrize(
    ("kind", "source", "wounds", "fatigue"),
    [
        ("cards", "cocoa", 5, 1),
        ("cards", "bandage", 3, 2),
        ("totems", "cup", 2, 2),
        ("totems", "kiss", 5, 0),
    ],
)
def test_a_card_or_totem_is_used_for_one_command(kind, source, wounds, fatigue):
    table = Table(command=[2], bram={"damage": 5, "fatigue": 2}, **{kind: [source]})
    bram = table.play(f"use:{source}")["bram"]
    assert (bram.damage, bram.fatigue, table.view.spent) == (wounds, fatigue, {source: 1})
    assert source not in table.legal("use")


def test_any_player_may_pay_for_a_card():
    tired = {"cards": ["cocoa"], "bram": {"fatigue": 1}}
    assert Table(command=[1, 3], **tired).play("use:cocoa").command == [0, 3]
    assert Table(command=[0, 3], **tired).play("use:cocoa").command == [0, 2]
    assert Table(command=[0, 0], **tired).why_not("use:cocoa") == "price"


def test_command_is_not_wasted_on_what_nobody_needs_or_owns():
    table = Table(command=[5, 5])
    assert table.legal("use") == {"fitz"}
    assert table.request.offer("use:cocoa") is None


def test_weapons_change_hands_freely_outside_fights():
    table = Table(bram={"weapons": ["anchor"]}).play("give:bram,anchor", "crew:pip")
    assert (table["bram"].weapons, table["pip"].weapons, table.view.actions) == ([], ["anchor"], 2)
    assert not fighting("bunny", bram={"weapons": ["anchor"]}).legal("give")

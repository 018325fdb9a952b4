"""The ship action, its five rooms, and damage to the ship."""

from collections import Counter
from unittest.mock import patch

import pytest
from msgspec.structs import astuple, replace

from game.sleeping_gods.cast import cast
from game.sleeping_gods.events import FigureMoved
from tests.game.sleeping_gods.script import ALMOST_SUNK, ROOMS, Table, card, suffering

ONE_COIN, ONE_MATERIAL, THREE_COINS, TWO_MATERIALS = 0, 2, 4, 6


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("room", "for_few", "for_many"),
    [
        ("bridge", (1, 2), (1, 3)),
        ("galley", (1, 2), (2, 3)),
        ("deck", (0, 2), (0, 3)),
        ("quarters", (1, 3), (1, 4)),
        ("sick-bay", (1, 2), (1, 3)),
    ],
)
def test_a_room_gives_the_active_player_cards_and_command(room, for_few, for_many, players):
    table = Table("ship", players=players, active=players - 1).play(f"room:{room}")
    gains = list(zip(map(len, table.hands), table.command, strict=True))
    assert gains == [(0, 0)] * (players - 1) + [for_few if players <= 2 else for_many]


def test_the_figure_must_move_to_a_new_room_that_works():
    table = Table("ship", figure="deck", damage={"galley": 2, "bridge": 1})
    assert table.legal("room") == {"bridge", "quarters", "sick-bay"}
    reasons = [table.why_not(f"room:{it}") for it in ("deck", "galley", "hull")]
    assert reasons == ["same-room", "wrecked", "hull"]
    assert table.play("room:bridge").view.figure == "bridge"


def test_with_no_legal_room_the_ship_action_is_skipped():
    table = Table("ship", figure="deck", damage=ALMOST_SUNK | {"deck": 0})
    assert not table.happened(FigureMoved)
    assert (table.topic, table.view.events_gone, table.command) == ("action", 1, [0, 0])


def test_the_bridge_returns_all_used_command_to_the_supply():
    spent = {"noor": 2, "pip": 1, "cocoa": 1, "bear": 1}
    table = Table("ship", spent=spent, cards=["cocoa"], totems=["bear"]).play("room:bridge")
    assert (table.view.spent, table.command, table.view.supply) == ({}, [2, 0], 12)


def test_what_the_bridge_clears_can_be_gained_at_once():
    table = Table("ship", command=[0, 12], spent={"noor": 2}).play("room:bridge")
    assert table.command == [2, 12]


@pytest.mark.parametrize(("players", "left"), [(2, {"noor": 1, "wen": 2}), (3, {"wen": 2})])
def test_the_quarters_clear_two_or_three_command(players, left):
    table = Table("ship", players=players, spent={"pip": 1, "noor": 2, "wen": 2})
    assert table.play("room:quarters", "clear:pip", "clear:noor").view.spent == left


def test_a_half_cleared_ability_is_still_used():
    table = Table("ship", spent={"pip": 1, "noor": 2}, bram={"damage": 1})
    assert table.play("room:quarters", "clear:pip").why_not("use:noor") == "spent"


def test_the_galley_swaps_one_card_for_one_fatigue():
    table = Table("ship", hands=[[card("craft")]], pip={"fatigue": 2}).play("room:galley")
    table.play(f"discard:{card('craft')}")
    assert (table.fatigue, len(table.hands[0]), table.topic) == ({"pip": 1}, 1, "action")


def test_the_galleys_swap_is_optional():
    table = Table("ship", pip={"fatigue": 2}).play("room:galley", "skip")
    assert (table.fatigue, len(table.hands[0])) == ({"pip": 2}, 1)


def test_the_sick_bay_heals_one_of_anyones_crew():
    table = Table("ship", bram={"damage": 3}, pip={"health": 0}).play("room:sick-bay")
    assert table.legal("crew") == {"bram", "pip"}
    assert table.play("crew:pip").wounds == {"bram": 3, "pip": 4}


def test_there_are_two_of_each_search_token():
    kinds = [(1, 0, 0), (0, 1, 0), (3, 0, 1), (0, 2, 1)]
    assert Counter(map(astuple, cast().search)) == dict.fromkeys(kinds, 2)


def test_a_search_keeps_one_reward_and_all_the_damage():
    table = Table("ship", coins=0, picks=[THREE_COINS, ONE_COIN, TWO_MATERIALS])
    table.play("room:deck", "search", "search", "search")
    assert not table.legal("search")
    view = table.play("keep:2", "room:hull", "room:galley").view
    assert (view.coins, view.materials, view.damage) == (0, 2, {"hull": 1, "galley": 1})


def test_a_search_may_stop_after_any_token_or_before_the_first():
    table = Table("ship", picks=[ONE_MATERIAL]).play("room:deck", "search")
    assert not table.legal("skip")
    assert (table.play("keep:0").view.materials, table.topic) == (1, "action")
    assert Table("ship").play("room:deck", "skip").topic == "action"


def test_search_tokens_are_drawn_singly_and_then_go_back():
    table = Table("ship").play("room:deck", "search", "search", "search")
    assert len(set(table.view.finds)) == 3
    assert table.play("keep:0").view.finds == []


def test_a_search_that_sinks_the_ship_leaves_no_hand_over_the_limit():
    generous = {"deck": replace(cast().rooms["deck"], cards=(1, 1))}
    damage = ALMOST_SUNK | {"deck": 1, "hull": 1}
    table = Table("ship", hands=[[7, 8, 9]], damage=damage, picks=[THREE_COINS])
    with patch.dict(cast().rooms, generous):
        table.play("room:deck", "discard:7", "search", "keep:0")
    assert (table.view.defeats, len(table.hands[0])) == (1, 3)


def test_the_players_place_damage_two_to_a_room_and_one_to_the_hull():
    table = suffering("{ship: -4}").play("room:hull", "room:deck", "room:deck")
    assert table.legal("room") == set(ROOMS) - {"deck"}
    assert table.play("room:bridge").view.damage == {"hull": 1, "deck": 2, "bridge": 1}


def test_the_players_choose_what_is_repaired():
    table = suffering("{ship: 2}", damage={"deck": 2, "hull": 1, "galley": 1})
    assert table.legal("room") == {"deck", "hull", "galley"}
    assert table.play("room:hull", "room:deck").view.damage == {"deck": 1, "hull": 0, "galley": 1}

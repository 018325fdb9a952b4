"""Defeat, the finale, the endings and the score."""

from unittest.mock import patch

import pytest

from game.sleeping_gods.atlas import regions
from game.sleeping_gods.cast import cast
from game.sleeping_gods.events import Defeated
from game.sleeping_gods.looks import stage_of
from game.sleeping_gods.numbers import team_score
from tests.game.sleeping_gods.script import (
    ALMOST_SUNK,
    CREW,
    Table,
    covering,
    fighting,
    ill,
    only,
    suffering,
    swing,
)

TOTEMS = list(cast().totems)
HEARTS = [(0, 0), (2, 0), (4, 0), (0, 2), (2, 2), (4, 2), (3, 1), (4, 1)]


def beaten(**table):
    return suffering("{health: -99}", **table)


def wrecked_in(region, **table):
    return Table("event", region=region, story="mild-1: {effects: {ship: -11}}", **table)


def finale(totems, **table):
    return Table("event", passes=2, events_gone=18, totems=TOTEMS[:totems], **table)


def test_the_crew_are_defeated_only_when_the_last_of_their_health_goes():
    assert suffering("{health: -57}").play("evenly").view.defeats == 0
    assert suffering("{health: -58}").happened(Defeated) == [Defeated("crew")]


def test_the_ship_is_defeated_by_its_eleventh_damage():
    assert suffering("{ship: -1}", damage=ALMOST_SUNK | {"deck": 1}).topic == "dent"
    table = suffering("{ship: -1}", damage=ALMOST_SUNK)
    assert table.happened(Defeated) == [Defeated("ship")]


def test_a_crew_defeat_clears_wounds_fatigue_and_statuses_but_not_the_ship():
    table = beaten(pip=ill("venom", fatigue=2), damage={"deck": 2})
    assert (table.wounds, table.fatigue, table.statuses) == ({}, {}, {})
    assert (table.view.ship_damage, table.view.defeats) == (2, 1)


def test_a_ship_defeat_clears_the_ship_fatigue_and_statuses_but_not_wounds():
    table = wrecked_in("1e", pip=ill("venom", fatigue=2, damage=3))
    assert (table.wounds, table.fatigue, table.statuses) == ({"pip": 3}, {}, {})
    assert (table.view.ship_damage, table.view.defeats) == (0, 1)


def test_a_defeat_starts_the_next_players_turn_and_takes_nothing_that_was_won():
    table = beaten(coins=7, totems=["bear"], keywords=["wool"], command=[2, 3])
    view = table.view
    assert (table.topic, view.active, view.turn) == ("room", 1, 2)
    assert (view.coins, view.totems, view.keywords) == (7, ["bear"], ["wool"])
    assert table.command == [2, 3]


@pytest.mark.parametrize(("region", "port"), [("1d", "1e"), ("1c", "3f"), ("2f", "2e")])
def test_the_ship_is_towed_to_the_nearest_port(region, port):
    assert wrecked_in(region).view.region == port


def test_the_players_choose_between_ports_that_are_as_near():
    assert wrecked_in("1d").topic == "room"
    second_port = regions("campaign")["1a"]._replace(has_port=True, places=("10",))
    with patch.dict(regions("campaign"), {"1a": second_port}):
        table = wrecked_in("1d")
        assert table.legal("go") == {"1a", "1e"}
        assert table.play("go:1a").view.region == "1a"


@pytest.mark.parametrize(
    ("table", "before", "after"),
    [({}, 3, 9), ({}, 15, 18), ({"mode": "short"}, 3, 6), ({"is_gentle": True}, 3, 3)],
)
def test_a_defeat_discards_events_but_only_from_this_pass(table, before, after):
    view = beaten(events_gone=before, **table).view
    assert (view.events_gone, view.passes) == (after, 0)


def test_a_defeat_never_skips_a_reading():
    assert beaten(events_gone=17).play("room:bridge").read[0] == "r1"


def test_a_lost_fight_is_abandoned_and_can_be_tried_afresh():
    table = fighting("bunny", fate=[2], **only("bram", health=1))
    table.play(*swing("bram"), *covering((0, 0), (1, 0)))
    assert ("won" in table.read, table.view.fight, table.view.retry) == (False, None, ["11"])
    table.play("room:bridge", "explore:11", "do:1")
    assert table.view.fight.enemies[0].covered == []


def test_venom_can_defeat_the_crew_as_a_turn_starts():
    table = Table(players=3, **only("bram", **ill("venom", health=1))).play("wait", "wait")
    assert (table.view.defeats, table.topic, table.view.active) == (1, "room", 2)


def test_a_brutal_defeat_loses_the_campaign():
    for table in (beaten(is_brutal=True, totems=TOTEMS), wrecked_in("1e", is_brutal=True)):
        assert (table.request, table.view.result) == (None, "lost")


def test_the_finale_clears_wounds_fatigue_and_statuses_before_the_bad_dream():
    table = finale(0, pip=ill("venom", health=0, fatigue=2))
    assert (table.wounds, table.fatigue, table.statuses) == ({}, {}, {})
    assert not table.legal("leave")
    assert [it.kind for it in table.play("do:1").view.fight.enemies] == ["bad-dream"]
    assert table.topic == "fight"


def test_each_totem_first_covers_any_one_square():
    table = finale(3).play("do:1")
    assert (table.topic, len(table.legal("cover"))) == ("totem", 15)
    table.play(*covering(*HEARTS[:3]))
    assert (table.topic, table.view.fight.enemies[0].covered) == ("fight", HEARTS[:3])


@pytest.mark.parametrize(
    ("totems", "ending", "result"),
    [
        (0, "e1", "lost"),
        (3, "e1", "lost"),
        (4, "e2", "won"),
        (6, "e2", "won"),
        (7, "e3", "won"),
        (8, "e3", "won"),
    ],
)
def test_after_the_bad_dream_the_totems_decide_the_ending(totems, ending, result):
    anchors = {it: {"weapons": ["anchor"]} for it in CREW}
    table = finale(totems, players=1, fate=[5] * 12, **anchors)
    while table.request:
        table.play(table.request.options[0].id)
    assert table.view.defeats == 0
    assert (table.request, table.view.result) == (None, result)
    assert {"e1", "e2", "e3"} & set(table.read) == {ending}


@pytest.mark.parametrize("is_gentle", [False, True])
def test_a_defeat_in_the_finale_is_the_first_ending_whatever_the_totems(is_gentle):
    table = finale(8, players=1, is_gentle=is_gentle).play("do:1", *covering(*HEARTS))
    while table.request:
        table.play(table.request.options[-1].id)
    assert (table.read[-1], table.view.result) == ("e1", "lost")


@pytest.mark.parametrize(
    ("totems", "title", "result"),
    [(0, "Up All Night", "lost"), (1, "Hush", "won"), (2, "Morning", "won")],
)
def test_the_short_voyage_ends_on_its_totems_with_no_fight(totems, title, result):
    table = Table("event", mode="short", events_gone=12, totems=TOTEMS[:totems])
    assert (table.request, table.view.result, stage_of(table.view).title) == (None, result, title)


def test_the_score_counts_totems_locations_levels_defeats_and_a_win():
    deeds = {"totems": TOTEMS[:2], "seen": ["10", "11", "12"], "defeats": 1}
    deeds |= {"ida": {"level": 2}, "pip": {"level": 1}, "mode": "short"}
    assert team_score(Table(**deeds).view) == 20 + 3 + 6 - 5
    assert team_score(Table("event", events_gone=12, **deeds).view) == 24 + 20


def test_a_finale_that_names_no_ending_still_ends_the_campaign():
    table = finale(8, story="F1: {text: Nothing happens.}")
    assert (table.request, table.view.result) == (None, "lost")

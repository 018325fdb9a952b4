"""The order of a turn, the event deck's passes, and ongoing events."""

import pytest

from game.sleeping_gods.events import EventDrawn
from tests.game.sleeping_gods.script import EVENTS, Table, exploring

LEAK = "mild-12"  # costs a coin each turn, until a material is paid
TIERS = ["mild"] * 6 + ["perilous"] * 6 + ["deadly"] * 6


def idle_turns(table, count):
    """Give the event or the first paragraph of each turn."""
    heard = []
    for _ in range(count):
        table.play("room:bridge" if "bridge" in table.legal("room") else "room:quarters")
        if table.topic == "hand":
            table.play(table.request.options[0].id)
        heard.append(table.read[0])
        if not table.request or table.topic != "action":
            break
        table.play("wait", "wait")
    return heard


def test_a_turn_is_a_ship_action_an_event_and_two_actions():
    table = Table("ship")
    assert (table.topic, table.view.events_gone) == ("room", 0)
    assert len(table.play("room:bridge").happened(EventDrawn)) == 1
    assert [table.topic, table.play("wait").topic] == ["action", "action"]
    assert (table.play("wait").topic, table.view.turn) == ("room", 2)


@pytest.mark.parametrize(("players", "seats"), [(1, [0, 0]), (3, [1, 2, 0]), (4, [1, 2, 3, 0])])
def test_the_captain_passes_to_the_left(players, seats):
    table = Table("ship", players=players)
    for seat in seats:
        idle_turns(table, 1)
        assert table.request.seat == table.view.seat_of(table["ida"]) == seat


def test_a_campaign_is_three_passes_of_six_a_tier_with_unseen_events_first():
    table = Table("ship")
    assert table.view.turns_left == 56
    heard = idle_turns(table, 57)
    assert heard[18::19] == ["r1", "r2", "f1"]
    passes = [heard[start : start + 18] for start in (0, 19, 38)]
    for events in passes:
        assert [EVENTS[it].tier for it in events] == TIERS
        assert len(set(events)) == 18
    assert set(passes[0] + passes[1]) == set(EVENTS)


def test_the_short_voyage_is_one_pass_of_six_mild_and_six_perilous():
    table = Table("ship", mode="short")
    *events, last = idle_turns(table, 13)
    assert [EVENTS[it].tier for it in events] == TIERS[:12]
    assert (last, table.request) == ("s1", None)


def test_a_reading_replaces_the_event_and_the_turn_goes_on():
    table = Table("event", events_gone=18)
    assert (table.read[0], table.happened(EventDrawn)) == ("r1", [])
    assert (table.topic, table.view.actions, table.view.passes) == ("action", 2, 1)


def test_an_event_cannot_be_ignored():
    story = "mild-1: {choices: [{label: Go on, goto: mild-2}]}"
    table = Table("event", story=story)
    assert (table.topic, table.legal("do"), table.legal("leave")) == ("story", {"1"}, set())


def test_an_ongoing_event_strikes_at_the_start_of_every_later_turn():
    table = Table("event", coins=5, picks=[LEAK])
    assert (table.view.ongoing, table.view.coins) == ([LEAK], 5)
    assert table.play("wait", "wait").view.coins == 4
    assert table.play("room:bridge", "wait", "wait").view.coins == 3


def test_paying_discards_an_ongoing_event_and_takes_no_action():
    assert Table(ongoing=[LEAK]).why_not(f"end:{LEAK}") == "price"
    view = Table(ongoing=[LEAK], materials=1).play(f"end:{LEAK}").view
    assert (view.ongoing, view.materials, view.actions) == ([], 0, 2)


def test_an_ongoing_event_goes_when_the_pass_ends():
    assert Table("event", ongoing=[LEAK], events_gone=18).view.ongoing == []


def test_what_has_been_drawn_or_read_cannot_be_undone():
    assert not Table("ship").play("room:deck", "search").match.can_undo
    assert not Table().play("travel", "draw").match.can_undo
    assert not Table().play("market").match.can_undo
    assert not exploring('"11": {text: Hello.}').match.can_undo
    assert Table().play("travel", "join:juno").match.can_undo

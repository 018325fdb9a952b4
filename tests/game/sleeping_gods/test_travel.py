"""The atlas, setting sail, and hazards."""

import pytest

from game.sleeping_gods.atlas import distances_from, regions
from game.sleeping_gods.events import Sailed
from tests.game.sleeping_gods.script import ALMOST_SUNK, Table, card, ill


def neighbors(region, mode="campaign"):
    return {key for key, steps in distances_from(mode, region).items() if steps == 1}


def sailed(table):
    return [it.region for it in table.happened(Sailed)]


def test_regions_join_by_their_sides_and_across_pages():
    assert neighbors("1e") == {"1b", "1d", "1f"}
    assert neighbors("1c") == {"1b", "1f", "2a", "3f"}
    assert neighbors("4d") == {"4a", "4e", "3f", "2a"}
    assert neighbors("1c", "short") == {"1b", "1f"}


def test_each_page_has_its_port_market_and_hazards():
    atlas = regions("campaign").values()
    assert {it.id for it in atlas if it.has_port and it.has_market} == {"1e", "2e", "3f", "4d"}
    assert {it.id: next(iter(it.hazard.test)) for it in atlas if it.hazard} == {
        "1c": "perception",
        "2a": "craft",
        "3e": "strength",
        "4b": "savvy",
        "4e": "savvy",
    }


@pytest.mark.parametrize(
    ("total", "distance"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3), (7, 3), (8, 4), (9, 4)]
)
def test_craft_and_fate_give_the_distance(total, distance):
    helmsman = ["join:wen"] * (total > 3)
    table = Table(players=1, region="1d", fate=[total - 3 * len(helmsman)])
    table.play("travel", *helmsman, "draw")
    eastward = ["1e", "1f", "2d", "2e", "2f"]
    assert [it for it in eastward if it in table.legal("go")] == eastward[:distance]
    assert table.why_not(f"go:{eastward[distance]}") == "far"


def test_one_crew_member_at_most_steers_and_is_tired_by_it():
    table = Table(command=[0, 1], fate=[1]).play("travel", "join:juno", "join:wen", "draw")
    assert (table.fatigue, table.command) == ({"wen": 1}, [0, 0])
    assert table.request.prompt.blanks["n"] == 2


def test_craft_cards_tools_and_redraws_take_the_ship_farther():
    craft, hand = card("craft"), [card("craft"), card("savvy")]
    table = Table(command=[2], hands=[hand], cards=["wrench"], fate=[3, 5]).play("travel", "draw")
    assert table.legal("boost") == {str(craft)}
    steps = f"boost:{craft}", "use:wrench", "use:ida"
    assert [table.play(it).request.prompt.blanks["n"] for it in steps] == [2, 3, 4]


def test_the_ship_may_stop_early_or_stay_for_the_same_one_action():
    for answer, region in (("go:1d", "1d"), ("stay", "1e")):
        view = Table(fate=[6]).play("travel", "draw", answer).view
        assert (view.region, view.actions) == (region, 1)


def test_going_back_before_fate_costs_nothing():
    table = Table().play("travel", "join:juno", "back")
    assert (table.topic, table.view.actions, table.fatigue) == ("action", 2, {})


def test_the_ship_crosses_a_pages_edge_region_by_region():
    assert sailed(Table(fate=[6]).play("travel", "draw", "go:2e")) == ["1f", "2d", "2e"]


def test_a_course_goes_around_a_hazard_if_it_can():
    table = Table(region="1b", fate=[4]).play("travel", "draw", "go:1f")
    assert (sailed(table), table.topic) == (["1e", "1f"], "action")


def test_a_passed_hazard_costs_nothing_but_fatigue():
    table = Table(players=1, region="1b", fate=[1, 6]).play("travel", "draw", "go:1c")
    assert (table.view.challenge.skill, table.legal("back")) == ("perception", set())
    table.play("join:pip", "draw")
    assert (table.topic, table.view.damage, table.fatigue) == ("action", {}, {"pip": 1})


def test_each_hazard_is_tested_on_entering_and_a_failure_sails_on():
    table = Table(region="1b", fate=[6, 1, 1]).play("travel", "draw", "go:2b")
    assert table.view.region == "1c"
    assert table.play("draw", "room:hull").view.region == "2a"
    view = table.play("draw", "room:deck").view
    assert (view.region, view.ship_damage, view.actions) == ("2b", 2, 1)


@pytest.mark.parametrize(("start", "hazard"), [("3d", "3e"), ("4d", "4e"), ("4a", "4b")])
def test_a_failed_hazard_on_the_far_pages_costs_two(start, hazard):
    table = Table(region=start, fate=[1, 1]).play("travel", "draw", f"go:{hazard}", "draw")
    assert (table.play("room:deck", "room:deck").topic, table.view.ship_damage) == ("action", 2)


def test_leaving_a_hazard_or_staying_in_it_needs_no_test():
    for answer in ("go:1b", "stay"):
        assert Table(region="1c").play("travel", "draw", answer).topic == "action"


def test_a_hazard_that_sinks_the_ship_ends_the_journey_there():
    table = Table(region="1b", damage=ALMOST_SUNK, fate=[6, 1])
    assert sailed(table.play("travel", "draw", "go:2b", "draw")) == ["1c", "3f"]


def test_steering_is_a_challenge_for_madness_and_low_morale():
    table = Table(command=[1], juno=ill("madness", "low-morale"))
    table.play("travel", "join:juno", "draw", "go:1d")
    assert (table.wounds, table.command) == ({"juno": 1}, [0, 0])

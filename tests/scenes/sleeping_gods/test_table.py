"""Play at the table with real mouse and key events."""

import pygame
import pytest

from game.sitting import Sitting
from game.sleeping_gods.storybook import storybook
from game.starting import new_match
from scenes.widgets import text
from scenes.widgets.frame import Frame
from tests.scenes.sleeping_gods.player import GodsPlayer
from tests.scenes.sleeping_gods.positions import set_up
from tests.scenes.sleeping_gods.tour import FULL_TABLES, full_table

SMALL = (1024, 640)


def seated(page, *answers, speed="instant", **keys):
    player = GodsPlayer(set_up(page, *answers, **keys), SMALL, speed)
    player.read_on()
    return player


@pytest.fixture
def written(monkeypatch):
    """Collect every text that is put on the screen."""
    texts, write = [], Frame.text
    monkeypatch.setattr(
        Frame, "text", lambda *given, **named: texts.append(given[1]) or write(*given, **named)
    )
    return texts


def test_the_short_voyage_is_won_by_mouse_and_the_book_never_shows_what_lies_ahead(written):
    match = new_match("gods", mode="short", seed=1)
    player = GodsPlayer(Sitting(match), SMALL)
    story = {it.text for it in storybook().paragraphs.values()}

    def watch(player):
        if shown := story.intersection(written):
            assert shown <= set(match.log())
            story.difference_update(shown)
        written.clear()

    player.play_with_mouse(watch)
    assert match.result == "won"
    assert player.find("again")


@pytest.mark.parametrize("name", FULL_TABLES)
def test_a_full_table_fits_the_smallest_window_with_large_text_and_any_option_can_be_reached(name):
    text.clipped.clear()
    player = full_table(name, SMALL, 150)
    assert list(text.clipped) == []
    window = pygame.Rect((0, 0), SMALL)
    assert [
        it.id
        for it in player.scene.targets
        if min(it.area.size) < 44 or not window.contains(it.area)
    ] == []
    if player.scene is player.table:
        request = player.table.asked
        for option in request.options:
            player.table.presenter.bring_forward(option.id)
            player.table.compose_again()
            player.tick()
            assert player.find(f"{request.topic}/{option.id}"), option.id


def test_the_figure_is_dragged_to_a_room_but_not_to_a_wrecked_one():
    player = seated("ship", ship={"galley": 2})
    player.drag("figure", "room/room:galley")
    assert "Galley" in player.scene.notice.message and not player.table.view.figure
    player.drag("figure", "room/room:bridge")
    player.settle()
    assert player.table.view.figure == "bridge"


def test_dragging_crew_into_a_challenge_shows_the_chance_before_fate_is_drawn(written):
    player = seated("10", "do:1")  # Strength 5
    assert "30%" in written  # 18 of the 60 cards show a 5 or a 6
    player.pick("join:bram")
    player.settle()
    assert "90%" in written  # with his 3, all but the six 1s
    assert player.table.view.challenge.card is None


def test_the_total_is_not_shown_until_the_fate_card_has_turned(written):
    player = seated("10", "do:1", "join:bram", "join:juno", "join:otto", speed="normal")
    player.click("crew/draw")
    while player.table.view.challenge.card is None:
        player.tick()
    totals = {str(6 + fate) for fate in range(1, 7)} - {str(player.table.view.coins)}
    written.clear()
    player.wait(0.1)
    assert not totals.intersection(written)
    player.wait(0.5)
    assert len(totals.intersection(written)) == 1


def test_the_ship_is_dragged_over_the_edge_of_a_page():
    player = seated("sea", region="1f")
    player.drag("ship", "edge:2")
    player.settle()
    player.click("helmsman/draw")
    player.settle()
    assert player.table.view.region == "2d"  # any fate sails one region


def test_the_ship_is_refused_a_region_that_fate_does_not_reach():
    player = seated("sea", "travel", "draw")
    player.drag("ship", "sail/go:4c")
    assert "7 regions away" in player.scene.notice.message
    assert player.table.view.region == "1e"


def test_a_card_is_dragged_onto_a_crew_member_to_equip_it():
    player = seated("sea", heroes=[{"command": 2, "hand": ["craft"]}])
    (card,) = player.table.view.players[0].hand
    player.drag(f"action/equip:{card}", "crew:wen")
    player.settle()
    assert player.table.view.crew["wen"].equipped == [card]
    assert player.table.view.players[0].command == 0


def test_damage_is_placed_square_by_square_and_only_side_by_side():
    player = seated("42", "do:3", "do:1", crew={"juno": {"weapons": ["slingshot"]}})
    player.drag("fight/fighter:juno", "enemy:1")  # accuracy 3 can't miss defense 3
    player.settle()
    player.drag("plaster", "cover/cover:1,0,0")
    player.settle()
    player.click("cover/cover:1,1,1")
    assert "beside" in player.scene.notice.message
    player.click("cover/cover:1,1,0")
    player.settle()
    assert player.table.view.fight.enemies[1].covered == [(0, 0), (1, 0)]


@pytest.mark.parametrize(
    ("page", "answers", "title"),
    [
        ("42", ("do:3", "do:1"), "Fights"),
        ("10", ("do:1",), "Challenges"),
        ("sea", ("give:bram,anchor",), "Cards and Weapons"),
    ],
)
def test_help_gives_the_rules_of_the_question(page, answers, title, written):
    player = seated(page, *answers, crew={"bram": {"weapons": ["anchor"]}})
    player.key(pygame.K_F1)
    assert title in written


def test_the_icons_of_a_fight_have_tooltips():
    player = full_table("three-enemies", SMALL)
    tips = {it.words.split(".")[0].split(":")[0] for it in player.scene.frame().tooltips}
    assert {"Defense 3", "Venom", "Anchor", "Accuracy 3", "2 fatigue"} <= tips
    assert {"Team Bram’s action token", "Team Bram plays Otto", "12 XP"} <= tips
    assert {"Cover every heart, and it pops", "Attack 2, counting each open bang"} <= tips


@pytest.mark.parametrize("is_motion_reduced", [False, True])
def test_the_atlas_zooms_out_to_sail_unless_motion_is_reduced(is_motion_reduced):
    player = seated("sea", speed="normal")
    player.app.preferences.reduces_motion = is_motion_reduced
    player.click("action/travel")
    player.settle(0.05)
    layouts = set()
    for _ in range(6):
        player.tick(0.1)
        layouts.add(tuple(box for _, box, _ in player.scene.frame().layers))
    assert len(layouts) == 1 if is_motion_reduced else len(layouts) > 3


@pytest.mark.parametrize("key", [pygame.K_h, pygame.K_SPACE, pygame.K_ESCAPE])
def test_a_crew_sheet_over_an_unread_page_gives_way_and_the_page_is_still_there(key):
    player = GodsPlayer(Sitting(new_match("gods", seed=1)), SMALL)
    player.choose("do:1")
    player.click("crew:bram")
    player.key(key)
    assert player.find("read-on") and player.table.view.paragraph == "start.1"


def test_rooms_and_counters_are_labeled_in_the_smallest_window(written):
    text.clipped.clear()
    size = (1024, 641)  # which no other test has drawn, so nothing comes from a cache
    GodsPlayer(set_up("ship", heroes=[{}] * 4), size, text_percent=150).read_on()
    assert {"Clear all used command.", "Heal 1.", "Materials", "Events"} <= set(written)
    assert list(text.clipped) == []


def test_a_crew_with_every_totem_is_not_sent_looking_for_quests(written):
    seated("sea", options={"mode": "short"}, region="1c", totems=["blanket", "night-light"])
    assert any("Every totem" in it for it in written)
    assert not any("No quests" in it for it in written)


def test_the_banner_asks_for_a_helmsman_only_if_fate_alone_may_fall_short():
    player = seated("sea", "travel")
    for region, advice in (("1d", "sure to get there"), ("1a", "Pick someone")):
        player.click(f"region:{region}")
        assert advice in player.table.presenter.sea.instruction(player.table.asked)

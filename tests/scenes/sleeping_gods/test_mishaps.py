"""Nothing is spent, sailed or given away by accident."""

import pygame

from game.sitting import Sitting
from game.starting import new_match
from scenes.widgets.frame import Frame
from tests.scenes.sleeping_gods.player import GodsPlayer
from tests.scenes.sleeping_gods.positions import set_up

SMALL = (1024, 640)


def seated(page, *answers, speed="instant", **keys):
    player = GodsPlayer(set_up(page, *answers, **keys), SMALL, speed)
    player.read_on()
    return player


def test_a_tile_is_held_up_to_be_read_and_only_its_button_spends():
    player = seated("sea", heroes=[{"command": 1}])
    player.click("action/use:fitz")
    player.click("power:fitz")
    player.click("action/use:fitz")
    assert player.table.match.view().players[0].command == 1
    player.click("action/use:fitz")  # the button has taken the tile's id
    assert player.table.match.view().players[0].command == 0


def test_an_ongoing_event_is_ended_from_the_chest():
    player = seated("sea", heroes=[{"command": 9}], coins=9, materials=9, ongoing=["earworm"])
    player.click("action/end:earworm")
    assert player.table.match.view().ongoing == ["earworm"]
    player.click("action/end:earworm")
    assert player.table.match.view().ongoing == []


def test_a_ship_dropped_on_a_place_in_its_own_region_explores_nothing():
    player = seated("sea")
    player.drag("ship", "place:10")
    assert player.table.match.view().actions == 2


def test_a_heading_that_was_undone_is_not_sailed_to():
    player = seated("sea")
    player.drag("ship", "region:1d")
    player.settle()
    player.click("undo")
    player.choose("travel")
    player.choose("draw")
    assert (player.table.asked.topic, player.table.view.region) == ("sail", "1e")


def test_space_does_not_draw_fate_with_nobody_helping():
    player = seated("10", "do:1")
    player.key(pygame.K_SPACE)
    assert player.table.match.view().challenge.card is None
    player.key(pygame.K_RETURN)
    assert player.table.match.view().discards


def test_the_wares_stay_where_they_are_when_one_is_sold():
    player = seated("market", coins=30)
    before = player.find("market/buy:6").area
    player.choose(next(it.id for it in player.table.asked.options if it.price == 3))
    if player.table.asked.topic == "holder":
        player.choose("crew:bram")
    assert player.find("market/buy:6").area == before


def test_the_ticker_does_not_tell_fate_until_the_card_has_turned(monkeypatch):
    player, names, write = seated("10", "do:1", speed="normal"), [], Frame.name
    monkeypatch.setattr(Frame, "name", lambda *it, **by: names.append(it[1]) or write(*it, **by))
    player.click("crew/draw")
    while player.table.view.challenge.card is None:
        player.tick()
    player.wait(0.2)
    assert not any("Fate is" in it for it in names)
    player.wait(0.4)
    assert any("Fate is" in it for it in names)


def test_a_bot_waits_for_a_page_to_be_read_before_it_picks_from_it():
    match = new_match("gods", players=2, bots=1, seed=1, mode="short")
    while not (match.request.seat == 0 and match.view().turn == 1 and match.view().actions == 1):
        match.let_bot_answer()
    player, waits = GodsPlayer(Sitting(match, is_resumed=True), SMALL), 0
    while match.view().turn < 3:
        player.settle()
        waits += match.is_bots_turn and match.request.topic == "story"
        player.act_with_mouse()
    assert waits

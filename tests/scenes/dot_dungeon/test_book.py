"""The guide, played with real mouse and key events."""

import pygame
import pytest

from game.dot_dungeon.atlas import book
from game.dot_dungeon.captions import Foes, dice_faced, foes_of
from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from scenes.dot_dungeon.book.ending import keepsakes_of
from scenes.dot_dungeon.screens import SCREENS
from scenes.studio.studio import Studio
from scenes.widgets import text
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, played_until, set_up
from tests.scenes.player import Player

SMALL = (1024, 640)


def at(page, heroes=1, text_percent=100, **keys):
    match = set_up(page, *([FIGHTER, ARCHER] * 3)[:heroes], **keys)
    player = Player(Sitting(match), SMALL, "instant", text_percent)
    player.read_on()
    return player


def guide(player):
    return player.table.presenter.book


def test_logging_in_asks_for_nothing_real():
    player = Player(Sitting(new_match("dot", players=1, seed=1)), SMALL)
    player.settle()
    assert [it.id for it in player.scene.targets if it.typing] == ["name"]
    player.type("Zoë 2000")
    player.key(pygame.K_RETURN)
    player.settle()
    assert player.table.view.heroes[0].name == "Zoë 2000"


def test_the_fullest_page_keeps_its_cards_and_its_map_in_the_smallest_window():
    text.clipped.clear()
    player = at("hex-6", heroes=5, text_percent=150, bytes=100)
    offers = [it for it in player.table.asked.offers if it.verb != "pack"]
    targets = [player.find(f"page/{it.id}") for it in offers]
    cards = [target for it, target in zip(offers, targets, strict=True) if it.verb != "go"]
    assert all(targets)
    assert [it.number for it in cards] == [1, 2, 3, 4, 5, 6]
    assert all(min(it.area.size) >= 44 for it in cards)
    assert not text.clipped


def test_news_says_why_and_an_undo_takes_it_back():
    match = set_up("room-11", {"items": ["firebomb"], "name": "Pip"})
    player = Player(Sitting(match), SMALL)
    player.choose("do:bomb")
    assert [it.text for it in guide(player).news.notices] == ["Pip gives up the Firebomb."]
    player.click("undo")
    assert not guide(player).news.notices


def test_a_page_with_nothing_being_said_tells_how_things_stand():
    player = at("hex-5")
    player.choose(player.table.asked.options[0].id)
    player.choose("leave")
    assert not player.table.playback.narration.text
    assert guide(player).telling.text == book()["hex-5"].text


def test_story_is_read_before_its_picture_goes():
    player = at("room-11", keywords=["key"])
    player.choose("do:unlock")
    table = player.table
    assert table.playback.narration.text == book()["room-11.open"].text
    assert (table.playback.pause, table.view.region) == ("turn-page", "tutorial")


def test_the_ending_needs_no_click_and_offers_the_ways_out():
    player = at("room-11", keywords=["key"], sync=37, options={"mode": "tutorial"})
    player.choose("do:unlock")
    assert player.table.playback.pause is None
    assert all(map(player.find, ("again", "print", "shelf")))
    assert ("dot/sync", "37", "Sync left") in keepsakes_of(player.table.view)


def test_a_saved_game_says_where_and_when():
    sitting = Sitting(set_up("hex-3", day=4))
    assert SCREENS.glance(sitting).place == "Day 4 of 20 · Hex 3: The flat market"


@pytest.mark.parametrize(("difficulty", "goblins"), [("standard", "14"), ("gentle", "8")])
def test_cards_name_the_foes_and_the_dice(difficulty, goblins):
    match = set_up("room-6", *[FIGHTER] * 5, options={"difficulty": difficulty})
    view, offer = match.view(), match.request.offer
    assert foes_of(view, offer("do:fight")) == [Foes("goblin", goblins)]
    assert dice_faced(view, offer("do:sneak")) == (12,)


def test_the_third_click_from_the_shelf_reaches_a_choice_in_the_story():
    player = Player(None, SMALL, "instant")
    for target in ("box:dot", "start", "read-on"):
        player.click(target)
    player.settle()
    assert all(player.find(f"page/do:{way}") for way in ("shove", "fix", "ask"))


def test_a_hero_of_ones_own_starts_blank_and_goes_to_the_studio():
    player = Player(None, SMALL, "instant")
    routes.to_party_setup(player.app, "dot")
    player.tick()
    player.click("kind:0:own")
    player.click("start")
    player.settle()
    assert player.table.view.heroes[0].figure == "blank"
    player.key(pygame.K_RETURN)
    assert isinstance(player.scene, Studio)


def test_a_prize_can_be_dropped_on_a_hero_in_the_picture():
    sitting = played_until(lambda view, request: request.topic == "taker" and view.page == "room-8")
    player = Player(sitting, SMALL, "instant")
    player.read_on()
    player.drag("prize", "figure:1")
    player.settle()
    assert "heal" in player.table.view.heroes[1].items


def test_an_undo_leaves_some_story_on_the_page():
    player = at("room-6", heroes=3)
    player.choose("do:sneak")
    player.click("undo")
    player.table.playback.narration.clear()
    assert guide(player).telling.text == book()["room-6"].text


def test_beaten_mobs_stay_away_when_a_game_is_resumed_at_the_loot():
    sitting = played_until(lambda view, request: request.topic == "loot" and view.page == "room-4")
    assert guide(Player(sitting, SMALL, "instant")).telling.guests == []


def test_the_key_leaves_room_for_the_name_of_sync():
    text.clipped.clear()
    at("room-11", keywords=["key"])
    assert not text.clipped

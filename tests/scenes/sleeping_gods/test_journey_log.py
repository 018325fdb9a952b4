"""The journey log keeps itself, and takes the players' notes and doodles."""

import pygame
import pytest
from pygame import Vector2

from game.sitting import resume
from scenes.sleeping_gods.log.entries import keyword_entries, place_entries, quest_entries
from tests.scenes.sleeping_gods.player import GodsPlayer
from tests.scenes.sleeping_gods.positions import set_up


@pytest.fixture
def player():
    player = GodsPlayer(set_up("sea"), (1024, 640))
    player.read_on()
    player.click("journey-log")
    return player


def saved_page(player, page="1"):
    sitting = player.table.sitting
    player.app.quit()
    return resume(sitting.path).drawings[f"atlas:{page}"]


def scribble(player, region):
    middle = player.spot(f"region:{region}")
    player.drag(middle - Vector2(30, 0), middle + Vector2(30, 20))


def test_it_lists_the_places_seen_the_quests_and_where_they_lead():
    view = set_up("12", "do:3").match.view()  # coffee for the last sheep
    assert [it.title for it in place_entries(view)] == ["Sheep Leap (12), in 1d"]
    assert [it.title for it in quest_entries(view)] == ["Knitting Reef (14), in 1a"]
    assert [it.title for it in keyword_entries(view)] == ["COUNTED"]


def test_a_note_is_kept_as_typed_without_anyone_pressing_save(player):
    player.click("region:1b")
    player.type("Ducks & {pirates}, 2 h")
    assert saved_page(player).notes == (("1b", "Ducks & {pirates}, 2 h"),)


def test_a_doodle_is_kept_on_its_own_page_where_it_was_drawn(player):
    for click in ("page:later", "tool:red"):
        player.click(click)
    scribble(player, "2f")
    (stroke,) = saved_page(player, "2").marks
    assert all(600 < x < 900 and 300 < y < 600 for x, y in stroke.points)


def test_what_was_erased_comes_back_with_undo(player):
    player.click("tool:blue")
    scribble(player, "1a")
    drawn = player.table.sitting.drawings["atlas:1"]
    player.click("tool:eraser")
    scribble(player, "1a")
    assert player.table.sitting.drawings["atlas:1"].marks == ()
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert saved_page(player) == drawn


def test_the_keyboard_can_ring_a_region(player):
    player.click("tool:green")
    player.scene.focus.show("region:1a")
    player.key(pygame.K_RETURN)
    (ring,) = saved_page(player).marks
    assert all(100 < Vector2(it).distance_to((150, 150)) < 150 for it in ring.points)


def test_a_doodle_is_kept_if_the_release_never_comes(player):
    player.click("tool:red")
    player.press("region:1a")
    player.carry("region:1b")
    assert saved_page(player).marks

"""Reduced motion: nothing travels, but there is still time to follow."""

import pygame
import pytest
from pygame import Rect, Vector2

from scenes.preferences import Preferences, load_preferences, save_preferences
from scenes.table.effects import pop_up, throw_confetti
from scenes.table.table import BOT_THINKING_SECONDS
from scenes.table.tray.rolling import READING_SECONDS
from tests.scenes.positions import at_page


@pytest.fixture(autouse=True)
def _reduced(home):
    save_preferences(Preferences(reduces_motion=True))


def pictures_during(player, seconds):
    """Count the different pictures that the window shows."""
    seen = set()
    for _ in range(round(seconds / 0.1)):
        player.tick(0.1)
        seen.add(hash(player.app.screen.get_buffer().raw))
    return len(seen)


def test_the_setting_is_kept(sit):
    player = sit()
    player.click("settings")
    player.click("motion:False")
    assert not load_preferences().reduces_motion


def test_dice_appear_at_rest_and_stay_to_be_read(sit):
    player = sit(at_page("boots"), speed="normal")
    player.choose("haggle")
    player.key(pygame.K_SPACE)
    assert player.table.tray.result
    assert pictures_during(player, READING_SECONDS) == 1
    assert player.table.tray.is_busy


def test_a_bot_still_takes_time_to_think(sit):
    player = sit(at_page("boots", bots=2), speed="normal")
    while player.table.request is None:
        player.tick()
    before = player.table.match.log_length
    player.wait(BOT_THINKING_SECONDS - 0.2, 0.1)
    assert player.table.match.log_length == before
    player.wait(0.4, 0.1)
    assert player.table.match.log_length > before


def test_pieces_jump_and_a_changed_number_stands_for_a_moment(sit):
    player = sit(at_page("boots"), speed="normal")
    motions, bare = player.table.motions, player.app.screen.get_buffer().raw
    motions.glide("piece", Vector2(), 1)
    assert motions.glide("piece", Vector2(5, 5), 1) == (5, 5)
    throw_confetti(motions)
    pop_up(motions, "+2", lambda: Rect(300, 300, 50, 50), is_good=True)
    assert pictures_during(player, 0.9) == 1
    assert player.app.screen.get_buffer().raw != bare
    player.wait(0.4, 0.1)
    assert player.app.screen.get_buffer().raw == bare

"""Whole games of .dungeon, in the real app."""

import weakref

import pygame

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from scenes.widgets import text
from tests.scenes.dot_dungeon.player import DotPlayer
from tests.scenes.dot_dungeon.positions import ARCHER, FIGHTER, set_up

SMALL = (1024, 640)


def finished_by_the_bot(match):
    while match.request:
        match.let_bot_answer()
    return match.view()


def test_the_tutorial_with_the_mouse_alone():
    def new_game():
        presets = Preset("frog", "Zoë"), Preset("goth", "Pizton")
        return new_match("dot", mode="tutorial", seed=1, presets=presets)

    text.clipped.clear()
    player = DotPlayer(Sitting(new_game()), SMALL)
    player.play_with_mouse()
    view = player.table.view
    player.app.quit()
    assert view == finished_by_the_bot(new_game())
    assert (view.result, len(view.visited)) == ("won", 14)
    assert not text.clipped


def test_h_then_enter_plays_the_last_days_of_summer_just_as_the_bot_would(sit):
    def new_game():
        return set_up("hex-3", FIGHTER, ARCHER, day=19, bytes=9, sync=70, seed=2)

    player = sit(Sitting(new_game()), SMALL)
    for _ in range(600):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        player.settle()
        if player.table.view.result:
            break
    assert player.table.view == finished_by_the_bot(new_game())


def test_a_table_that_is_left_is_freed_at_once(sit):
    player = sit(Sitting(set_up("hex-3")), SMALL)
    left = weakref.ref(player.table)
    routes.to_table(player.app, Sitting(set_up("hex-4")))
    player.tick()
    assert left() is None

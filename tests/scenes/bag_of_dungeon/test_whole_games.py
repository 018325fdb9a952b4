"""Whole games at the table, in the real app."""

import pygame

from game.sitting import Sitting
from tests.scenes.bag_of_dungeon.positions import new_game

SMALL = (1024, 640)


def played_by_the_bot(*heroes, seed):
    match = new_game(*heroes, seed=seed)
    while match.request:
        match.let_bot_answer()
    return match


def test_a_whole_game_with_the_mouse_alone(play):
    def check_the_camera(player):
        request, view = player.table.asked, player.table.view
        if request and request.topic in ("turn", "fight"):
            assert player.mat.viewport.contains(player.mat.square(view.heroes[request.seat].at))

    player = play(Sitting(new_game("galhorn", "duric", seed=10)), SMALL)
    player.play_with_mouse(check_the_camera)
    assert player.table.view == played_by_the_bot("galhorn", "duric", seed=10).view()


def test_h_then_enter_finishes_a_game_just_as_the_bot_would(play):
    player = play(Sitting(new_game("firkin", seed=2)), SMALL)
    for _ in range(2000):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        if player.table.view.result:
            break
    assert player.table.view == played_by_the_bot("firkin", seed=2).view()

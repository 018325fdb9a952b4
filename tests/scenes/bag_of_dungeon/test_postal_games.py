"""Whole postal games in the window."""

import pygame

from game.sitting import Sitting, new_match


def test_hint_then_enter_finishes_a_postal_game(sit):
    match = new_match("bag", players=3, bots=1, seed=1, mode="postal")
    player = sit(Sitting(match), (1024, 640))
    for _ in range(1000):
        player.settle()
        if match.result:
            break
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
    assert match.result

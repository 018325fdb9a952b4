"""Sittings in the middle of a fight."""

import pygame

from game.engine.requests import Choose
from game.sitting import Sitting
from tests.scenes.dot_dungeon.positions import set_up


def fighting(page, *heroes, until="turn", **keys):
    """Pick the page's fight, and let the bot play as far as a choice with this topic."""
    match = set_up(page, *heroes, **keys)
    while not (isinstance(match.request, Choose) and match.request.topic == until):
        is_there = isinstance(match.request, Choose) and match.request.offer("do:fight")
        match.answer("do:fight") if is_there else match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def throw_the_contest(player):
    """Throw for an attack, and wait until somebody lunges."""
    if not player.table.tray.is_busy:
        player.settle()
    for _ in range(200):
        if player.table.presenter.field.staging.duel is None:
            return
        player.key(pygame.K_SPACE)
    raise AssertionError("The contest never ended.")

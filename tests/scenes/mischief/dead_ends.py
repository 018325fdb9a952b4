"""From anywhere, Esc and then H and Enter must move the game on, or reach the title."""

import pygame

from scenes.menus.pause import Pause
from scenes.menus.title import Title
from scenes.table.table import Table

MOST_ESCAPES, MOST_HINTS = 12, 80


class DeadEnd(AssertionError):
    pass


def check_for_dead_end(player):
    _back_out(player)
    if not isinstance(player.scene, Title):
        _play_on(player)


def check_view(player):
    table = player.scene
    is_at_rest = isinstance(table, Table) and table.is_settled and not table.playback.pause
    if is_at_rest and table.view != table.match.view():
        raise AssertionError("The table shows another position than the match has.")


def _back_out(player):
    """Esc has done all it can once it opens the game's menu."""
    for _ in range(MOST_ESCAPES):
        if isinstance(player.scene, Title):
            return
        was_paused = isinstance(player.scene, Pause)
        player.escape()
        if was_paused and not isinstance(player.scene, Pause):
            return
    raise DeadEnd(f"Esc never leaves {type(player.scene).__name__}.")


def _play_on(player):
    table = player.table
    request = table.match.request
    for _ in range(MOST_HINTS):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        player.tick(0.5)
        check_view(player)
        if table not in player.app.scenes or table.match.request is not request:
            return
        if request is None and table.is_settled and player.scene is table:
            _leave(player)
            return
    topic = request.topic if request else "the end"
    raise DeadEnd(f"H and Enter never get past {topic}, in {type(player.scene).__name__}.")


def _leave(player):
    player.escape()
    player.click("home")
    if not isinstance(player.scene, Title):
        raise DeadEnd("A finished game can't be left.")

"""Resident memory after ten games in one window, against after the first. Linux only."""

import gc
import os
from itertools import cycle
from pathlib import Path

import pygame

from game.engine.errors import BadInput
from game.registry import FOLDERS
from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from tests.benchmarks.timing import FULL_HD
from tests.scenes.player import Player

GAMES = 10
_STATUS = Path("/proc/self/statm")


def _resident_megabytes():
    gc.collect()
    return int(_STATUS.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure():
    if not _STATUS.exists():
        raise BadInput("Memory is measured only on Linux.")
    player, sizes = Player(size=FULL_HD), []
    for seed, game_id in zip(range(GAMES), cycle(FOLDERS)):
        routes.to_table(player.app, Sitting(new_match(game_id, seed=seed)))
        player.tick()
        while not (player.table.is_settled and player.table.match.result):
            player.key(pygame.K_h)
            player.key(pygame.K_RETURN)
            player.settle()
        sizes.append(_resident_megabytes())
    player.app.quit()
    return sizes[-1], sizes[0], "MB"

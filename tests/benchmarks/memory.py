"""Resident memory after ten games in one window, against after the first. Linux only."""

import gc
import os
from pathlib import Path

from game.engine.errors import BadInput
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
    for seed in range(GAMES):
        routes.to_table(player.app, Sitting(new_match("cloud", seed=seed)))
        player.tick()
        player.play_with_mouse()
        sizes.append(_resident_megabytes())
    player.app.quit()
    return sizes[-1], sizes[0], "MB"

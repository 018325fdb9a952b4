import os

import pygame
import pytest

from game.registry import FOLDERS
from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from scenes.app import App
from tests.scenes.monkey import Monkey

ACTIONS = int(os.environ.get("MONKEY_ACTIONS", "250"))


@pytest.mark.parametrize("game", FOLDERS)
@pytest.mark.parametrize(("seed", "speed"), [(1, "instant"), (2, "normal"), (3, "fast")])
def test_after_random_input_the_game_can_still_be_played_on(sit, monkeypatch, game, seed, speed):
    match = new_match(game, players=seed + 1, bots=seed - 1, seed=seed, real_dice=seed == 3)
    player = sit(Sitting(match), (1024, 640), speed)
    monkey = Monkey(player, seed)
    with monkeypatch.context() as patch:
        # Keep the monkey at this table, and away from the system's PDF viewer.
        for owner, name in ((App, "quit"), (App, "toggle_fullscreen")):
            patch.setattr(owner, name, lambda app: None)
        for name in ("to_title", "to_print"):
            patch.setattr(routes, name, lambda *arguments: None)
        for _ in range(ACTIONS):
            monkey.act()
    player.post(pygame.WINDOWFOCUSLOST)
    while player.scene is not player.table:
        player.escape()
    player.app.speed = "instant"
    player.read_on()
    assert player.table.view == match.view()
    assert player.table.asked is match.request

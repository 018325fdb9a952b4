"""Every game can be played with no pointer."""

import pygame
import pytest

from game.sitting import Sitting
from game.starting import new_match
from tests.scenes.player import HUMAN_PAUSE, Player

MOVES = 10


class Typist(Player):
    def post(self, kind, **facts):
        assert kind == pygame.KEYDOWN
        super().post(kind, **facts)

    def enter(self):
        self.app.now += HUMAN_PAUSE
        self.key(pygame.K_RETURN)

    def click(self, where):
        focus = self.scene.focus
        for _ in self.scene.targets:
            if not (focus.is_visible and focus.id == where):
                self.key(pygame.K_TAB)
        assert focus.id == where
        self.enter()

    def pick(self, option_id):
        """The hint brings out an option that takes several steps, such as turning a tile."""
        request = self.table.asked
        if self.find(target_id := f"{request.topic}/{option_id}"):
            self.click(target_id)
        else:
            self.key(pygame.K_h)
            self.enter()
        if self.table.asked is request:  # it was held up to be read first
            self.enter()
        assert self.table.asked is not request


@pytest.mark.parametrize("game", ["cloud", "crawl", "bag", "dot", "gods"])
def test_the_keys_play_the_opening(game):
    match = new_match(game, seed=2, players=2)
    lines = len(match.log())
    player = Typist(Sitting(match), (1024, 640))
    try:
        for _ in range(MOVES):
            player.settle()
            player.act_with_mouse()
    finally:
        player.app.quit()
    assert len(match.log()) > lines + 2

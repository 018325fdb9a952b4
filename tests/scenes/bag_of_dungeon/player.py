"""Play Bag of Dungeon with the mouse, dragging wherever the table invites it."""

import pygame

from game.bag_of_dungeon.laying import doors_of
from tests.scenes.player import Player


class BagPlayer(Player):
    @property
    def mat(self):
        return self.table.presenter.mat

    @property
    def standee(self):
        return f"standee:{self.table.asked.seat}"

    def rest(self):
        """Wait for the camera and the standees to stop."""
        self.tick()
        if self.app.pace:
            self.wait(0.8, 0.2)

    def pick(self, option_id):
        request = self.table.asked
        option, target_id = request.offer(option_id), f"{request.topic}/{option_id}"
        self.rest()
        if option.verb == "lay":
            self.turn_to(doors_of(self.table.view.held_tile, option))
            self.drag("held-tile", self.reach(target_id))
        elif option.verb in ("move", "escape"):
            self.reach(target_id)
            if self.is_on_top(self.standee):
                self.drag(self.standee, target_id)
            else:
                self.click(target_id)
        else:
            self.click(self.reach(target_id))

    def turn_to(self, doors):
        for _ in range(4):
            if self.table.presenter.laying.doors == doors:
                return
            self.click("turn-tile")
        raise AssertionError("The tile never came round.")

    def is_on_top(self, target_id):
        target = self.find(target_id)
        if target is None:
            return False
        at = self.spot(target_id)
        return next((it for it in reversed(self.scene.targets) if it.covers(at)), None) is target

    def reach(self, target_id):
        """Have an option's target brought forward, as a hint does, if it is not in plain view."""
        if not self.is_on_top(target_id):
            self.table.presenter.bring_forward(target_id.partition("/")[2])
            self.post(pygame.WINDOWEXPOSED)
            self.rest()
        return target_id

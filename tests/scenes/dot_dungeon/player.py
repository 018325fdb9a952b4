"""Play .dungeon with the mouse alone, dragging whatever the table invites a player to drag."""

from scenes.dot_dungeon.maps.board import STANDEE
from tests.scenes.player import Player


class DotPlayer(Player):
    def pick(self, option_id):
        request = self.table.asked
        verb, _, target = option_id.partition(":")
        target_id = f"{request.topic}/{option_id}"
        if verb == "place":
            stat, _, sides = target.partition(",")
            self.drag(f"stat-die:{sides}", self.spot(f"stat:{stat}"))
        elif verb == "go":
            self.drag(STANDEE, target_id)
        elif verb == "attack":
            self.drag(f"standee:{request.seat}", target_id)
        elif verb == "weapon":
            self.drag(target_id, "wielder")
        else:
            self._look_for(target_id)
            self.click(target_id)

    def _look_for(self, target_id):
        """Click through the shelves, pages or slots that might hold an option."""
        drawers = ("more-tokens", "shelf:", "slot:")
        for drawer in [it.id for it in self.scene.targets if it.id.startswith(drawers)] * 3:
            if self.find(target_id):
                return
            self.click(drawer)

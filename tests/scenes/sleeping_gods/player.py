"""Play Sleeping Gods with the mouse alone, dragging whatever the table invites a player to drag."""

from scenes.sleeping_gods.fight import PLASTER
from scenes.sleeping_gods.sea import SHIP_PIECE
from scenes.sleeping_gods.ship_board import FIGURE
from tests.scenes.player import Player

_DRAGGED = {("room", "room"): FIGURE, ("sail", "go"): SHIP_PIECE, ("cover", "cover"): PLASTER}


class GodsPlayer(Player):
    def pick(self, option_id):
        request, verb = self.table.asked, option_id.partition(":")[0]
        target_id = f"{request.topic}/{option_id}"
        self._look_for(target_id, request.offer(option_id))
        if piece := _DRAGGED.get((request.topic, verb)):
            self.drag(piece, target_id)
        elif verb == "join":
            self.drag_to(target_id, "stage" if request.topic == "crew" else "wheel")
        elif verb == "fighter":
            foe = next(it.id for it in self.scene.targets if it.accepts == "crew")
            self.drag(target_id, foe)
        else:
            self.click(target_id)
            if self.table.asked is request and verb in ("use", "end"):  # a tile is held up first
                self.click(target_id)

    def drag_to(self, start, end):
        """Drag to a target that is there only while something is being carried."""
        self.app.now += 0.5
        self.press(start)
        self.move(self.at - (0, 12))
        self.carry(end)
        self.release()

    def _look_for(self, target_id, option):
        """Open the door, sheet or page that holds an option."""
        drawers = [f"door:{option.verb}", *[f"crew:{option.piece}"] * (option.verb == "give")]
        for drawer in [*drawers, *["desk:later", "chest:more", "sheet:later"] * 12]:
            if self.find(target_id):
                return
            if self.find(drawer):
                self.click(drawer)

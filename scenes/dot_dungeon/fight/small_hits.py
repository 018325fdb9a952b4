"""Take a fight's small hits without asking each time, once the players have said so."""

from game.engine.requests import Choose
from scenes.dot_dungeon.fight.advice import LOW_SYNC
from scenes.dot_dungeon.part import Part

WORTH_ASKING = 4  # Sync


class SmallHits(Part):
    _waved_through: object = None  # the fight; an undo brings another, and the question back

    def is_small(self, request: Choose) -> bool:
        """When Sync is low, no hit is."""
        if request.topic != "hit":
            return False
        price = request.options[0].price
        return price < WORTH_ASKING and self.view.sync - price > LOW_SYNC

    def take_them_all(self) -> None:
        self._waved_through = self.view.fight
        self.table.answer("take")

    def update(self) -> None:
        request, fight = self.choice_of("hit"), self.view.fight
        if request and fight and fight is self._waved_through and self.is_small(request):
            self.table.answer("take")

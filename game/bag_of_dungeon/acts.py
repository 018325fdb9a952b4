"""One thing that a hero does. Options at the table and steps of postal orders both become these."""

from typing import NamedTuple

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import DIRECTIONS, Direction
from game.engine.words import Words, phrase

GEAR_VERBS = ("equip", "unequip", "drop", "take", "give")


class Act(NamedTuple):
    verb: str
    item: str = ""
    way: Direction | None = None
    hero: str = ""  # the id of the one it is done to

    @property
    def id(self) -> str:
        """Give the option's id, such as `give:sword,duric`."""
        details = ",".join(filter(None, self[1:]))
        return f"{self.verb}:{details}" if details else self.verb

    @staticmethod
    def of(option_id: str) -> "Act":
        """Read back the id of an option that is no move and lays no tile."""
        verb, _, rest = option_id.partition(":")
        details = rest.split(",")
        item_id = details.pop(0) if verb in (*GEAR_VERBS, "use", "shoot") else ""
        way = next((way for way in DIRECTIONS if [way] == details[:1]), None)
        return Act(verb, item_id, way, "".join(details[bool(way) :]))

    def label(self, name: str = "") -> Words:
        """`name` is that of the hero it is done to."""
        key = "shoot-hero" if self.verb == "shoot" and self.hero else self.verb
        key = "aim" if key == "shoot" and not self.way else key
        return phrase(
            f"option.{key}",
            item=item(self.item).name if self.item else "",
            way=phrase(f"direction.{self.way}") if self.way else "",
            name=name,
        )

    def name_in(self, state: BagState) -> str:
        return state.hero(self.hero).name if self.hero else ""

"""The heroes' cards along the bottom, with their items."""

from pygame import Rect

from scenes.bag_of_dungeon.part import Part
from scenes.widgets.frame import Frame


class PartyCards(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        frame.panel(area, "#fffaf0")

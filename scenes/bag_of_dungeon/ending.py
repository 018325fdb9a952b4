"""The end: the scores, and the best to beat."""

from pygame import Rect

from scenes.bag_of_dungeon.part import Part
from scenes.widgets.frame import Frame


class Ending(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        frame.panel(area, "#fffaf0")

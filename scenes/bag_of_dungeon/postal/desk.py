"""Where the table hands over to sealed orders and turn reports."""

from pygame import Rect

from scenes.bag_of_dungeon.part import Part
from scenes.widgets.frame import Frame


class PostalDesk(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        frame.panel(area, "#fffaf0")

"""The map of the region that the party is in."""

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.widgets.frame import Frame


class Chart(Part):
    def compose(self, frame: Frame, area: Rect) -> None:
        """Fit the map into any area of at least 300 by 170 pixels."""
        frame.panel(area, theme.FELT)

    def zoom(self, by: int) -> None:
        pass

"""The fight: who is in it, how it stands, and what the fighter can do."""

from pygame import Rect

from scenes.bag_of_dungeon.part import Part
from scenes.widgets.frame import Frame


class FightPanel(Part):
    def compose(self, frame: Frame, side: Rect) -> None:
        self.table.tray.compose(frame, side, self.mat.viewport)

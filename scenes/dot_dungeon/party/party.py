"""The heroes' cards, and what the party shares."""

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.part import Part
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_bottom, take_top


class Party(Part):
    def take_cards_area(self, frame: Frame, area: Rect) -> Rect:
        return take_bottom(area, min(frame.m.roomy(150), area.height * 0.22), frame.m.px(14))

    def take_stores_area(self, frame: Frame, side: Rect) -> Rect:
        return take_top(side, min(frame.m.roomy(190), side.height * 0.33), frame.m.px(10))

    def compose(self, frame: Frame, cards: Rect, stores: Rect, middle: Rect) -> None:
        """It comes last, so a pack or a question may lie over the `middle`."""
        frame.panel(cards, theme.PAPER)
        frame.panel(stores, theme.PAPER)

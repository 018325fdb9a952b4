"""The open book."""

from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.part import Spread
from scenes.table.option_cards import compose_choice
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_top


class Book(Spread):
    @property
    def is_open(self) -> bool:
        return True

    def compose(self, frame: Frame, area: Rect) -> None:
        frame.panel(area, theme.PAPER)
        frame.text(self.table.playback.narration.text, take_top(area, frame.m.px(130)), theme.STORY)
        compose_choice(frame, area, self.table)

"""The parts of this game's table, and those among them that can fill its middle."""

from pygame import Rect

from game.dot_dungeon.state import DotState
from scenes.table.part import TablePart
from scenes.widgets.frame import Frame

Part = TablePart[DotState]


class Spread(Part):
    """The middle of the table shows the first of these that is open."""

    word_room = 45  # of narration

    @property
    def is_open(self) -> bool:
        raise NotImplementedError

    def compose(self, frame: Frame, area: Rect) -> None:
        """Show the narration too, and `compose_choice` while the playback is paused."""
        raise NotImplementedError

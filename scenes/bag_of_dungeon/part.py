"""One part of the table, which can reach the mat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.bag_of_dungeon.state import BagState
from scenes.table.part import TablePart

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.mat import Mat
    from scenes.table.table import Table


class Part(TablePart[BagState]):
    def __init__(self, table: Table, mat: Mat) -> None:
        super().__init__(table)
        self.mat = mat

"""Tell the dice tray what this game's rolls come to."""

from scenes.table.referee import Referee
from scenes.table.table import Table


class DotReferee(Referee):
    def __init__(self, table: Table) -> None:
        self._table = table

"""A match's log, and how far into it the players have heard."""

from collections.abc import Iterable
from typing import cast

from game.engine.record import Snapshot
from game.engine.words import Texts, Words


class Log:
    """Lines are spelled only when someone reads them, which a simulation never does."""

    def __init__(self, texts: Texts, lines: Iterable[str] = ()) -> None:
        self._texts = texts
        self.lines: list[Words] = list(lines)
        self._spelled = len(self.lines)  # this many are text already
        self.heard = 0  # how long it was when a person last answered
        self.chapter = 0  # where the latest chapter opened

    def read(self, start: int = 0) -> list[str]:
        self.lines[self._spelled :] = map(self._texts.spell, self.lines[self._spelled :])
        self._spelled = len(self.lines)
        return cast(list[str], self.lines[start:])

    def mark_heard(self) -> None:
        self.heard = len(self.lines)

    def open_chapter(self) -> None:
        self.chapter = len(self.lines)

    def rewind(self, snapshot: Snapshot) -> None:
        del self.lines[snapshot.log_length :]
        self._spelled = min(self._spelled, len(self.lines))
        self.heard, self.chapter = snapshot.heard, snapshot.chapter

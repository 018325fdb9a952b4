"""The voice of a step's rules."""

from typing import ClassVar

from game.engine.events import Emit, Said
from game.engine.words import Phrase, Words


class Narrator:
    remark_prefix: ClassVar[str] = "happened."  # of the keys of its remarks

    def __init__(self, emit: Emit, first_remark: int = 0) -> None:
        """Take `first_remark` from the state, so that a replay says the same."""
        self.emit = emit
        self._remarks = first_remark

    def say(self, key: str, /, **blanks: Words | int) -> None:
        """Say something that waits to be read."""
        self.emit(Said(Phrase(key, blanks)))

    def remark(self, key: str, /, **blanks: Words | int) -> None:
        """Say a passing line, taking its alternatives in turn."""
        self.emit(Said(Phrase(self.remark_prefix + key, blanks, self._remarks), is_remark=True))
        self._remarks += 1

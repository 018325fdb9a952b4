"""The window's words for a game that keeps a file for each part of its table."""

from game.engine.content import load_texts
from game.engine.words import Words


class GameWords:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def __call__(self, key: str, /, **blanks: Words | int) -> str:
        """Look up `part.rest` in that part's file."""
        part, _, rest = key.partition(".")
        return load_texts(f"{self._folder}/window/{part}")(rest, **blanks)

"""The window's words for this game, in a file for each part of the table."""

from game.engine.content import load_texts
from game.engine.words import Words


def words(key: str, /, **blanks: Words | int) -> str:
    """Look up `part.rest` in that part's file."""
    part, _, rest = key.partition(".")
    return load_texts(f"sleeping_gods/window/{part}")(rest, **blanks)

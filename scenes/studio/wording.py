"""The studio's words."""

from game.engine.content import load_texts


def say(key: str, /, **blanks: str | int) -> str:
    return load_texts("studio")(key, **blanks)

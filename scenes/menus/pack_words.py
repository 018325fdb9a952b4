"""The window's words about packs."""

from game.engine.content import load_texts


def say(key: str, /, **blanks: str | int) -> str:
    return load_texts("pack_shelf")(key, **blanks)

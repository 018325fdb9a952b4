"""Sentences that only paper needs."""

from game.engine.content import load_texts


def paper(key: str, /, **blanks: str | int) -> str:
    return load_texts("dot_dungeon/paper")(f"paper.{key}", **blanks)

"""Sentences that only paper needs."""

from game.engine.content import load_texts


def paper(key: str, /, **blanks: str | int) -> str:
    return load_texts("bag_of_dungeon/paper")(f"paper.{key}", **blanks)

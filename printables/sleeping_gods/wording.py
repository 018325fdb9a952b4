"""Sentences that only paper needs, and the game's own words."""

from game.engine.content import load_texts
from game.engine.words import Words
from game.sleeping_gods.wording import texts


def paper(key: str, /, **blanks: str | int) -> str:
    return load_texts("sleeping_gods/paper")(f"paper.{key}", **blanks)


def spell(words: Words) -> str:
    return texts().spell(words)

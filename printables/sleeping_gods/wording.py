"""Sentences that only paper needs, and the game's own words."""

from game.engine.words import Words
from game.sleeping_gods.wording import texts
from printables.wording import paper_of

paper = paper_of("sleeping_gods")


def spell(words: Words) -> str:
    return texts().spell(words)

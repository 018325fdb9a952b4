"""Sentences that only paper needs, and how squares are named in them."""

from collections.abc import Iterable

from game.dungeon_crawl.content import texts
from game.engine.requests import Cell
from printables.wording import paper_of

paper = paper_of("dungeon_crawl")


def squares(cells: Iterable[Cell]) -> str:
    return texts().join([paper("square", x=x, y=y) for x, y in cells])

"""Sentences that only paper needs."""

from printables.wording import paper_of

paper = paper_of("bag_of_dungeon")

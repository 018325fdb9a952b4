"""The kinds of entry that a pack can add, and what a new one starts as.

A game lists its `data` files, and its `kinds` by their nouns, in `assets/<game>/for_packs.yaml`.
A kind has the keys of `Kind`, and is `at` some places: each is a data file's name and the keys
that lead to the entries, joined by dots. In a file's name `*` is any ending, and as the second
key it is any entry.
"""

from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from yaml import Node

from game.engine.spelling import as_id, slug
from game.packs.layout import SCENARIOS, data_files, for_packs, is_scenario
from game.registry import FOLDERS

ANY = "*"


class Kind(NamedTuple):
    noun: str
    defaults: tuple[tuple[Node, Node], ...] = ()  # what a new entry has until its pack says more
    title_key: str = "name"  # takes the entry's key, as it was typed
    art_key: str = "art"  # takes the pack's picture of the same name, if there is one
    letter_key: str = ""  # takes the first letter of the entry's id
    id_key: str = ""  # takes the file's name and the entry's id

    @property
    def is_paragraph(self) -> bool:
        return self.noun == "paragraph"

    @property
    def id_of(self) -> Callable[[str], str]:
        return as_id if self.is_paragraph else slug  # a paragraph's id may have dots


def kind_at(name: str, keys: tuple[str, ...]) -> Kind | None:
    """Give the kind of the entries directly under these keys of a file."""
    file = SCENARIOS if is_scenario(name) else name
    general = (keys[0], ANY, *keys[2:]) if len(keys) > 1 else keys
    return _by_place().get((file, *general))


def kind_called(noun: str, name: str) -> Kind:
    """Give a kind of the game that has this content file."""
    return _kinds(name.partition("/")[0])[noun][0]


@cache
def _kinds(folder: str) -> dict[str, tuple[Kind, list[str]]]:
    """Give each of a game's kinds by its noun, with its places."""
    kinds = {}
    for noun, described in for_packs(folder)["kinds"].value:
        given = {key.value.replace("-", "_"): node.value for key, node in described.value}
        places, defaults = given.pop("at", ()), tuple(given.pop("defaults", ()))
        kinds[noun.value] = Kind(noun.value, defaults, **given), [it.value for it in places]
    return kinds


@cache
def _by_place() -> dict[tuple[str, ...], Kind]:
    return {
        (file, *keys): kind
        for folder in FOLDERS.values()
        for kind, places in _kinds(folder).values()
        for pattern, *keys in (place.split(".") for place in places)
        for file in (*data_files(), SCENARIOS)
        if fnmatchcase(file, f"{folder}/{pattern}")
    }

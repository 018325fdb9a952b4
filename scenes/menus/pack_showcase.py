"""Find what a pack adds to a game that has a picture to show."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from assets import art_names, content_path
from game.engine.overlay import Overlay
from game.engine.spelling import as_id, picture_id
from game.engine.words import capitalized
from game.packs import Pack
from game.registry import folder_of

_DUNGEON = "props/door"


class Exhibit(NamedTuple):
    name: str
    art: str


def showcase(pack: Pack, overlay: Overlay, game_id: str) -> tuple[Exhibit, ...]:
    """Take from each file in turn, so that a hundred rats don't hide the one hero."""
    own_files = set(map(_file_of, pack.files.values()))
    by_file = [
        _exhibits(pack, own_files, tree)
        for name in pack.files
        if name.startswith(f"{folder_of(game_id)}/")
        and (tree := overlay.trees.get(content_path(name)))
    ]
    return tuple(dict.fromkeys(it for turn in zip_longest(*by_file) for it in turn if it))


def _exhibits(pack: Pack, own_files: set[str], node: Node) -> Iterator[Exhibit]:
    """Search a merged file for entries whose name or picture comes from the pack."""
    if isinstance(node, SequenceNode):
        for entry in node.value:
            yield from _exhibits(pack, own_files, entry)
    elif isinstance(node, MappingNode):
        entries = {as_id(str(key.value)): value for key, value in node.value}
        label = entries.get("name") or entries.get("text")
        picture = entries.get("art") or entries.get("stickers")
        is_new = label and picture and {_file_of(label), _file_of(picture)} & own_files
        if is_new and (art := _picture(pack, _first_word(picture))):
            yield Exhibit(capitalized(_first_word(label)), art)
        elif {"title", "map"} <= entries.keys() and _file_of(entries["map"]) in own_files:
            yield Exhibit(_first_word(entries["title"]), _DUNGEON)
        for entry in entries.values():
            yield from _exhibits(pack, own_files, entry)


def _file_of(node: Node) -> str:
    return str(node.start_mark.name)


def _first_word(node: Node | None) -> str:
    if isinstance(node, SequenceNode):
        node = next(iter(node.value), None)
    return node.value.strip() if isinstance(node, ScalarNode) else ""


def _picture(pack: Pack, written: str) -> str:
    spelled = picture_id(written)
    plain = spelled.removesuffix(".svg")
    built_in = (name for name in (plain, f"stickers/{plain}") if name in art_names())
    return pack.pictures.get(spelled) or next(built_in, "")

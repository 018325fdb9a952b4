"""Find files, keys and lines in content, as the packs in use leave it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from yaml import MappingNode, Node, ScalarNode

from game.engine.content import entries_of
from game.engine.errors import BadFile
from game.engine.overlay import nodes_of, overlay_in_use
from game.engine.spelling import as_id
from game.engine.yaml_file import place


def files_in(folder: Path) -> list[Path]:
    """List a content folder's files as the packs in use leave them, the built-in ones first."""
    trees = overlay_in_use().trees
    paths = [*sorted(folder.glob("*.yaml")), *(path for path in trees if path.parent == folder)]
    return [path for path in dict.fromkeys(paths) if trees.get(path, True)]


def keys_of(path: Path, *keys: str) -> list[str]:
    """List the keys under some keys of a file, however wrong their values are."""
    return keys_in(nodes_of(path), *keys)


def keys_in(tree: Node, *keys: str | int) -> list[str]:
    *_, (_, node) = steps = list(_steps(tree, keys))
    is_there = len(steps) > len(keys) and isinstance(node, MappingNode)
    return [as_id(key.value) for key, _ in node.value] if is_there else []


def place_of(path: Path, *keys: str | int, below: int = 0) -> str:
    """Give the `file:line` of an entry by its keys and indexes, or of the nearest that is there.

    `below` counts lines into a block of text. In a merged file, a pack's lines come first.
    """
    overlay = overlay_in_use()
    steps = list(_steps(nodes_of(path), keys))
    label, node = ([step for step in steps if overlay.wrote(step[0])] or steps)[-1]
    if removal := overlay.removals.get((path, *keys)):
        return place(removal)
    is_block = node is steps[-1][1] and isinstance(node, ScalarNode) and node.style == "|"
    return place(node, below) if is_block and below else place(label)


@contextmanager
def blaming(path: Path, *keys: str | int) -> Iterator[None]:
    """Turn a ValueError into a BadFile that points at this entry's line."""
    try:
        yield
    except ValueError as error:
        raise BadFile(f"{place_of(path, *keys)}: {error}") from None


def _steps(node: Node, keys: Iterable[str | int]) -> Iterator[tuple[Node, Node]]:
    """Follow keys as far as they go, giving each step's key, or entry, and its value."""
    yield node, node
    for key in keys:
        if isinstance(key, int):
            found = [(entry, entry) for entry in entries_of(node)[key : key + 1]]
        else:
            pairs, wanted = node.value if isinstance(node, MappingNode) else [], as_id(key)
            found = [pair for pair in pairs if pair[0].value == key]
            found = found or [pair for pair in pairs if as_id(str(pair[0].value)) == wanted]
        if not found:
            return
        node = found[0][1]
        yield found[0]

"""Small helpers for reading and making YAML nodes. Nodes are shared, so none is ever changed."""

from collections.abc import Iterable, Iterator

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.engine.errors import quoted
from game.engine.spelling import as_id
from game.packs.pack import Findings

Pairs = dict[str, tuple[Node, Node]]  # each key's node and its value, by the key as an id


def pairs_of(node: Node | None) -> Pairs:
    """Read a mapping that has been checked already. Anything else has no pairs."""
    if not isinstance(node, MappingNode):
        return {}
    return {as_id(key.value): (key, value) for key, value in node.value}


def checked_pairs(node: MappingNode, findings: Findings) -> Iterator[tuple[str, Node, Node]]:
    """Read a pack's mapping, refusing keys that are not words or that come twice."""
    lines: dict[str, int] = {}
    for key_node, value in node.value:
        key = as_id(key_node.value) if isinstance(key_node, ScalarNode) else ""
        if not key:
            findings.refuse(key_node, "a key should be a word; put quotes around text with `{`.")
        elif key == "<<":
            findings.refuse(key_node, "`<<` is not supported; to copy an entry, use `like: ID`.")
        elif key in lines:
            findings.refuse(key_node, f"duplicate key {quoted(key)} (see line {lines[key]}).")
        else:
            lines[key] = key_node.start_mark.line + 1
            yield key, key_node, value


def is_word(node: Node, word: str) -> bool:
    return isinstance(node, ScalarNode) and not node.style and as_id(node.value) == word


def scalar(text: str, at: Node) -> ScalarNode:
    return ScalarNode("", text, at.start_mark, at.end_mark, style='"')


def sequence(entries: Iterable[Node], at: Node) -> SequenceNode:
    return SequenceNode("", list(entries), at.start_mark, at.end_mark)


def mapping(pairs: Iterable[tuple[Node, Node]], at: Node) -> MappingNode:
    return MappingNode("", list(pairs), at.start_mark, at.end_mark)

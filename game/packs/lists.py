"""Change part of a list: by `add` and `remove`, by a place in it, or by a quirk's two dice."""

import re

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.engine.content import entries_of
from game.engine.errors import quoted, suggest
from game.engine.spelling import as_id, as_whole_number
from game.packs.kinds import kind_called
from game.packs.nodes import checked_pairs, is_word, mapping, pairs_of, scalar, sequence
from game.packs.pack import Findings

QUIRKS = "cloud_dungeon/quirks"
_TWO_DICE = re.compile(r"([1-6])\W*(?:and\W*)?([1-6])")


def edit_list(base: SequenceNode, edits: MappingNode, findings: Findings) -> Node:
    entries: list[Node] = list(base.value)
    holds_words = all(isinstance(entry, ScalarNode) for entry in entries)
    for key, key_node, value in checked_pairs(edits, findings):
        position = as_whole_number(key)
        if key == "add":
            entries += entries_of(value, holds_ids=holds_words and _is_short(value))
        elif key == "remove" and holds_words:
            entries = _without(entries, entries_of(value, holds_ids=True), findings)
        elif position is not None and 1 <= position <= len(entries):
            entries[position - 1] = value
        else:
            ways = "`add:`, `remove:`" if holds_words else "`add:`"
            findings.refuse(
                key_node,
                f"unknown key {quoted(key)} in a list; give the whole list in [brackets], "
                f"or use {ways} or a place from 1 to {len(entries)}.",
            )
    return sequence(entries, edits)


def edit_quirks(table: SequenceNode, edits: MappingNode, findings: Findings) -> Node:
    rows = [entries_of(row) for row in table.value]
    lines: dict[tuple[int, int], int] = {}
    for key, key_node, value in checked_pairs(edits, findings):
        if not (dice := _TWO_DICE.fullmatch(key)):
            cause = f"{quoted(key)} is not two dice; on a line of its own, write `3,5: has a tail`."
            findings.refuse(key_node, cause)
            continue
        row, column = int(dice[1]) - 1, int(dice[2]) - 1
        if (row, column) in lines:
            findings.refuse(key_node, f"duplicate key `{key}` (see line {lines[row, column]}).")
        elif is_word(value, "remove"):
            findings.refuse(key_node, "every roll needs a quirk; replace this one instead.")
        elif row < len(rows) and column < len(rows[row]):
            rows[row][column] = _quirk(rows[row][column], key_node, value, findings)
        lines[row, column] = key_node.start_mark.line + 1
    return sequence((sequence(row, edits) for row in rows), edits)


def _quirk(old: Node, key: Node, new: Node, findings: Findings) -> Node:
    """New words don't keep the old quirk's stickers, which would show something else."""
    if not isinstance(new, MappingNode):
        new = mapping([(scalar("text", key), new)], key)
    given = {name: (at, value) for name, at, value in checked_pairs(new, findings)}
    start = mapping(kind_called("quirk", QUIRKS).defaults, key) if "text" in given else old
    return mapping((pairs_of(start) | given).values(), key)


def _without(entries: list[Node], unwanted: list[Node], findings: Findings) -> list[Node]:
    ids = [_id(entry) for entry in entries]
    known = set(ids)
    for node in unwanted:
        if _id(node) not in known:
            hint = suggest(_id(node), ids)
            findings.refuse(node, f"there is no {quoted(_id(node))} to remove; {hint}")
    gone = set(map(_id, unwanted))
    return [entry for entry, entry_id in zip(entries, ids, strict=True) if entry_id not in gone]


def _id(node: Node) -> str:
    return as_id(node.value) if isinstance(node, ScalarNode) else ""


def _is_short(node: Node) -> bool:
    """Whether commas in it part ids, and not the clauses of a sentence."""
    return isinstance(node, ScalarNode) and not node.value.rstrip('”"').endswith((".", "!", "?"))

"""Lay a pack's texts over the built-in ones. A text may use only the blanks that it is given."""

from collections.abc import Collection, Iterator, Mapping

from yaml import MappingNode, Node, ScalarNode

from assets import content_path
from game.engine.content import entries_of
from game.engine.errors import quoted, suggest
from game.engine.words import blanks_in
from game.engine.yaml_file import kept_built_in
from game.packs.layout import content_names, game_of, is_text_file
from game.packs.nodes import checked_pairs, is_word, mapping, scalar
from game.packs.pack import Findings

Flat = dict[str, tuple[Node, Node]]  # each text's key node and value, by dotted key
_NOT_WORDS = ("cover", "color")  # of a box


def flattened(tree: Node, findings: Findings) -> Flat:
    if not isinstance(tree, MappingNode):
        findings.refuse(tree, "the file should hold `key: value` lines.")
        return {}
    flat: Flat = {}
    for key, key_node, value in _leaves(tree, "", findings):
        if key in flat:
            line = flat[key][0].start_mark.line + 1
            findings.refuse(key_node, f"duplicate key {quoted(key)} (see line {line}).")
        flat[key] = scalar(key, key_node), value
    return flat


class Rewording:
    """The texts of the built-in files, and what packs have made of them so far."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._originals: dict[str, Flat] = {}
        self._replaced: dict[str, Flat] = {}

    def replace(self, name: str, texts: Flat, optional: Mapping[str, Collection[str]]) -> None:
        """`optional` are the keys that the file may gain, each with its blanks."""
        original = self._original(name)
        for key, (key_node, value) in texts.items():
            if name.endswith("/box") and key in _NOT_WORDS:
                self._findings.refuse(key_node, f"a pack can't change a box's `{key}`.")
            elif key not in original and key not in optional:
                advice = self._advice(name, key, optional)
                self._findings.refuse(key_node, f"unknown text {quoted(key, 80)}; {advice}")
            else:
                blanks = _blanks(original[key][1]) if key in original else optional[key]
                if self._is_sound(key_node, value, blanks):
                    self._replaced.setdefault(name, {})[key] = key_node, value

    def trees(self) -> Iterator[tuple[str, Node]]:
        for name, texts in self._replaced.items():
            pairs = list((self._original(name) | texts).values())
            yield name, mapping(pairs, pairs[0][0])

    def _original(self, name: str) -> Flat:
        if name not in self._originals:
            self._originals[name] = flattened(kept_built_in(content_path(name)), self._findings)
        return self._originals[name]

    def _advice(self, name: str, key: str, optional: Collection[str]) -> str:
        if inner := [it for it in self._original(name) if it.startswith(f"{key}.")]:
            return f"it is a group of texts, such as `{inner[0]}`."
        for other in filter(is_text_file, content_names().values()):
            if game_of(other) in (game_of(name), None) and key in self._original(other):
                return f"it belongs in `{other}.yaml`."
        return suggest(key, [*self._original(name), *optional])

    def _is_sound(self, key: Node, value: Node, blanks: Collection[str]) -> bool:
        known = sorted(blanks)
        before = len(self._findings.problems)
        if not entries_of(value) or is_word(value, "remove"):
            self._findings.refuse(key, f"{quoted(key.value, 80)} needs some words.")
        for text in entries_of(value):
            if not isinstance(text, ScalarNode):
                cause = "this should be plain words; put quotes around text with `: ` or `{`."
                self._findings.refuse(text, cause)
            elif not text.value.strip():
                self._findings.refuse(text, f"{quoted(key.value, 80)} needs some words.")
            elif unknown := sorted(blanks_in(text.value).difference(known)):
                hint = suggest(unknown[0], known) if known else "this text has no blanks."
                self._findings.refuse(text, f"unknown blank {quoted(f'{{{unknown[0]}}}')}; {hint}")
        return len(self._findings.problems) == before


def _leaves(node: MappingNode, prefix: str, findings: Findings) -> Iterator[tuple[str, Node, Node]]:
    for key, key_node, value in checked_pairs(node, findings):
        if isinstance(value, MappingNode):
            yield from _leaves(value, f"{prefix}{key}.", findings)
        else:
            yield prefix + key, key_node, value


def _blanks(value: Node) -> set[str]:
    return {blank for text in entries_of(value) for blank in blanks_in(text.value)}

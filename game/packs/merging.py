"""Lay one of a pack's data files over what is there, key by key."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.engine.errors import nearest, quoted, suggest
from game.engine.spelling import as_id, picture_id, slug
from game.engine.yaml_file import is_blank
from game.packs.kinds import Kind, kind_at
from game.packs.layout import LONGEST_ID
from game.packs.lists import QUIRKS, edit_list, edit_quirks
from game.packs.nodes import Pairs, checked_pairs, is_word, mapping, pairs_of, scalar
from game.packs.pack import Findings, Pack

REMOVE, LIKE = "remove", "like"
_MOST_COMPARED = 50  # past this many entries, a new id that resembles another is no surprise

Verb = Literal["adds", "changes", "removes"]
Keys = tuple[str, ...]


class Change(NamedTuple):
    file: str  # its content name
    verb: Verb
    noun: str
    id: str
    node: Node
    keys: Keys = ()  # that lead to it


@dataclass
class Merger:
    pack: Pack
    name: str  # of the content file
    findings: Findings
    changes: list[Change]

    def merge(self, base: Node | None, new: Node, keys: Keys = ()) -> Node:
        if isinstance(base, SequenceNode) and isinstance(new, MappingNode):
            if self.name != QUIRKS:
                return edit_list(base, new, self.findings)
            return edit_quirks(base, new, self.findings)
        if isinstance(new, MappingNode):
            return self._mapping(pairs_of(base), new, keys)
        if not isinstance(base, MappingNode):
            return new
        if not is_blank(new):
            what = quoted(keys[-1]) if keys else "the file"
            self.findings.refuse(new, f"{what} should hold `key: value` lines, indented below it.")
        return base

    def fresh(self, kind: Kind, key: Node) -> Node:
        """Make a new entry, with all that it has by default."""
        typed = " ".join(key.value.split())
        words = typed.replace("-", " ").replace("_", " ").split()
        title = " ".join(map(str.capitalize, words)) if typed.islower() else typed
        own = {kind.title_key: title}
        if picture := next(filter(self.pack.pictures.__contains__, _picture_names(typed)), None):
            own[kind.art_key] = picture
        own[kind.letter_key] = slug(typed)[:1]
        own[kind.id_key] = f"{self.name.rpartition('/')[2]}-{slug(typed)}"
        pairs = {name.value: (name, value) for name, value in kind.defaults}
        pairs |= {it: (scalar(it, key), scalar(text, key)) for it, text in own.items() if it}
        return mapping(pairs.values(), key)

    def _mapping(self, pairs: Pairs, new: MappingNode, keys: Keys) -> Node:
        kind = kind_at(self.name, keys)
        seen: dict[str, Node] = {}
        for key, key_node, value in checked_pairs(new, self.findings):
            if kind and not (key := self._entry_id(kind, key_node, seen)):
                continue
            base = pairs[key][1] if key in pairs else None
            if is_word(value, REMOVE):
                self._remove(pairs, key, key_node, kind, keys)
            elif self.name == QUIRKS and not keys and base is None:
                self.findings.refuse(
                    key_node, f"unknown table {quoted(key)}; {suggest(key, pairs)}"
                )
            elif kind:
                if entry := self._entry(pairs, key, key_node, value, kind, keys):
                    self._note("changes" if base else "adds", kind, keys, key, key_node)
                    pairs[key] = scalar(key, key_node), entry
            else:
                if not kind_at(self.name, (*keys, key)):
                    self._note("changes", None, keys, key, key_node)
                pairs[key] = scalar(key, key_node), self.merge(base, value, (*keys, key))
        return mapping(pairs.values(), new)

    def _entry_id(self, kind: Kind, key: Node, seen: dict[str, Node]) -> str:
        entry_id = kind.id_of(key.value)
        if not 0 < len(entry_id) <= LONGEST_ID:
            cause = f"{quoted(key.value)} can't be an id; use 1 to {LONGEST_ID} letters or digits."
        elif (first := seen.setdefault(entry_id, key)) is not key:
            cause = f"duplicate key {quoted(entry_id)} (see line {first.start_mark.line + 1})."
        else:
            return entry_id
        self.findings.refuse(key, cause)
        return ""

    def _remove(self, pairs: Pairs, key: str, at: Node, kind: Kind | None, keys: Keys) -> None:
        if pairs.pop(key, None):
            self._note("removes", kind, keys, key, at)
        else:
            self.findings.refuse(at, f"there is no {quoted(key)} to remove; {suggest(key, pairs)}")

    def _entry(
        self, pairs: Pairs, key: str, key_node: Node, value: Node, kind: Kind, keys: Keys
    ) -> Node | None:
        if not isinstance(value, MappingNode) and not is_blank(value):
            advice = f"if this line is part of the {kind.noun} above, indent it further"
            if isinstance(value, ScalarNode) and ":" in value.value:
                advice = "put a space after each key's colon"
            cause = f"the {kind.noun} {quoted(key)} should hold `key: value` lines, or be `remove`"
            self.findings.refuse(key_node, f"{cause}; {advice}.")
            return None
        given = list(value.value) if isinstance(value, MappingNode) else []
        like = next((pair for pair in given if _is_key(pair[0], LIKE)), None)
        if like:
            given.remove(like)
            base = self._copy(pairs, like[1], kind, key_node)
        elif key in pairs:
            base = pairs[key][1]
        else:
            base = self.fresh(kind, key_node)
            if not any(_is_key(name, kind.title_key) for name, _ in given):
                self._remark_if_misspelled(pairs, key, key_node, kind)
        return self.merge(base, mapping(given, key_node), (*keys, key))

    def _copy(self, pairs: Pairs, like: Node, kind: Kind, key: Node) -> Node:
        """Start from another entry, under this one's own name and picture."""
        fresh = self.fresh(kind, key)
        model = kind.id_of(like.value) if isinstance(like, ScalarNode) else ""
        if model not in pairs:
            self.findings.refuse(
                like, f"unknown {kind.noun} {quoted(model)}; {suggest(model, pairs)}"
            )
            return fresh
        own = {
            it: pair for it, pair in pairs_of(fresh).items() if pair[0].start_mark is key.start_mark
        }
        return mapping((pairs_of(pairs[model][1]) | own).values(), key)

    def _remark_if_misspelled(self, pairs: Pairs, key: str, at: Node, kind: Kind) -> None:
        if kind.is_paragraph and key[-1].isdigit():
            return  # numbered paragraphs all resemble each other
        if len(pairs) <= _MOST_COMPARED and (hint := nearest(key, pairs, cutoff=0.8)):
            self.findings.remark(at, f"{quoted(key)} is a new {kind.noun}; or {hint}")

    def _note(self, verb: Verb, kind: Kind | None, keys: Keys, key: str, at: Node) -> None:
        """Keep the outermost changes, for the summary, and every removal."""
        is_in_entry = any(kind_at(self.name, keys[:depth]) for depth in range(len(keys)))
        if verb == "removes" or (not is_in_entry and (kind or not keys)):
            self.changes.append(Change(self.name, verb, kind.noun if kind else "", key, at, keys))


def _is_key(node: Node, key: str) -> bool:
    return isinstance(node, ScalarNode) and as_id(node.value) == key


def _picture_names(typed: str) -> tuple[str, str]:
    return picture_id(typed), slug(typed)

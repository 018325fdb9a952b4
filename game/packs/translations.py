"""Tell a translation from a pack that changes the rules."""

import re
from collections.abc import Iterator

from yaml import MappingNode, Node, ScalarNode

from assets import content_path
from game.engine.content import entries_of
from game.engine.yaml_file import kept_built_in
from game.packs.building import Stack
from game.packs.layout import content_names, is_text_file
from game.packs.nodes import pairs_of

# What these keys hold is only ever read by players, however it is spelled.
_WORD_KEYS = frozenset({"name", "plural", "title", "label", "note", "text", "foods", "towns"})
# Elsewhere a capital tells words from ids, numbers, keywords and the signs of a map.
_SENTENCE = re.compile(r"[A-Z] ?[a-z]|^\+\d [a-z]")
_SIGN_KEYS = ("map", "tiles")


def rule_changes(stack: Stack) -> Iterator[Node]:
    """Give each place where packs change more than words. Saves and scores must note those."""
    for pack in stack.packs:
        for name, own in pack.files.items():
            if is_text_file(name):
                continue
            merged = stack.overlay.trees.get(content_path(name))
            if merged is None or name not in content_names().values():
                yield own
            else:
                for node in _changes(kept_built_in(content_path(name)), merged, ""):
                    yield node if stack.overlay.wrote(node) else own


def _changes(old: Node, new: Node, key: str) -> Iterator[Node]:
    if isinstance(old, MappingNode) and isinstance(new, MappingNode):
        before, after = pairs_of(old), pairs_of(new)
        for name, (key_node, value) in after.items():
            if name in before:
                yield from _changes(before[name][1], value, key if key in _SIGN_KEYS else name)
            elif name not in _WORD_KEYS or isinstance(value, MappingNode):
                yield key_node
        if not before.keys() <= after.keys():
            yield new
    elif isinstance(old, MappingNode) or isinstance(new, MappingNode):
        yield new
    elif key in _WORD_KEYS:
        return
    elif isinstance(old, ScalarNode) and isinstance(new, ScalarNode):
        is_prose = key not in _SIGN_KEYS and _SENTENCE.search(old.value)
        if not is_prose and old.value.split() != new.value.split():
            yield new
    else:
        olds, news = (entries_of(it, holds_ids=True) for it in (old, new))
        if len(olds) != len(news):
            yield new
        else:
            for pair in zip(olds, news, strict=True):
                yield from _changes(*pair, key)

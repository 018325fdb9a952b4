"""Turn YAML into typed structs, listing every problem with its file and line.

Values are converted by the type they are meant to have, not by how they look,
so a hero named `No` or `007` keeps that name and `"7"` is a fine strength.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import inspect
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from assets import art_names, content_path
from game.engine.errors import BadFile, quoted, suggest
from game.engine.words import Texts
from game.engine.yaml_file import is_blank, read_nodes

T = TypeVar("T")
Vocabularies = Mapping[str, Collection[str]]

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,15}(\.0*)?")
MAX_PROBLEMS = 50


def one_of(vocabulary: str) -> msgspec.Meta:
    """Annotate a string that must be one of the ids passed to `load` under this name."""
    return msgspec.Meta(extra={"one_of": vocabulary})


Picture = Annotated[str, one_of("picture")]
StickerName = Annotated[str, one_of("sticker")]


def load(path: Path, shape: type[T], vocabularies: Vocabularies | None = None) -> T:
    reader = _Reader(path, {**_art_vocabularies(), **(vocabularies or {})})
    value = reader.convert(read_nodes(path), inspect.type_info(shape), "the file")
    reader.raise_problems()
    return cast(T, value)


def line_of(path: Path, *keys: str | int) -> int:
    """Find the line of an entry by its keys and indexes, or of the nearest one that is there."""
    node, line = read_nodes(path), 0
    for key in keys:
        if isinstance(node, SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, MappingNode):
            for name, value in node.value:
                if as_id(name.value) == as_id(str(key)):
                    node, line = value, name.start_mark.line
    return line + 1


@cache
def load_texts(name: str) -> Texts:
    """Read a tree of texts into dotted keys. A list holds alternatives."""
    path = content_path(name)
    reader = _Reader(path, {})
    entries = dict(reader.flatten(read_nodes(path), ""))
    reader.raise_problems()
    return Texts(entries)


@cache
def _art_vocabularies() -> Vocabularies:
    stickers = {n.removeprefix("stickers/") for n in art_names() if n.startswith("stickers/")}
    return {"picture": art_names(), "sticker": stickers}


def as_id(text: str) -> str:
    """Spell an id or key the one way we compare it: `Nail board` is `nail-board`."""
    plain = unicodedata.normalize("NFKC", text)  # input methods type full-width letters
    return "-".join(plain.casefold().replace("_", " ").split())


def as_whole_number(text: str) -> int | None:
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    return int(plain.partition(".")[0]) if _WHOLE_NUMBER.fullmatch(plain) else None


class _Reader:
    def __init__(self, path: Path, vocabularies: Vocabularies) -> None:
        self._path = path
        self._vocabularies = vocabularies
        self._problems: list[str] = []

    def raise_problems(self) -> None:
        if self._problems:
            raise BadFile("\n".join(self._problems))

    def _complain(self, node: Node, message: str) -> Any:
        self._problems.append(f"{self._path}:{node.start_mark.line + 1}: {message}")
        if len(self._problems) >= MAX_PROBLEMS:
            self.raise_problems()

    def flatten(self, node: Node, prefix: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        if isinstance(node, MappingNode):
            for key, _, value in self._pairs(node):
                yield from self.flatten(value, f"{prefix}.{key}" if prefix else key)
        else:
            yield prefix, self.convert(node, inspect.VarTupleType(inspect.StrType()), prefix)

    def convert(self, node: Node, shape: inspect.Type, name: str) -> Any:
        if isinstance(shape, inspect.UnionType):
            return None if is_blank(node) else self.convert(node, shape.types[0], name)
        if isinstance(shape, inspect.ListType | inspect.VarTupleType):
            return self._sequence(node, shape, name)
        if isinstance(shape, inspect.StructType | inspect.DictType):
            if not isinstance(node, MappingNode):
                return self._complain(node, f"{name} should hold `key: value` lines.")
            if isinstance(shape, inspect.StructType):
                return self._struct(node, shape, name)
            return {
                self.convert(key_node, shape.key_type, name): self.convert(
                    value, shape.value_type, f"`{key}`"
                )
                for key, key_node, value in self._pairs(node)
            }
        if not isinstance(node, ScalarNode):
            return self._complain(node, f"{name} should be a single value.")
        return self._scalar(node, shape, name)

    def _pairs(self, node: MappingNode) -> Iterator[tuple[str, Node, Node]]:
        lines: dict[str, int] = {}
        for key_node, value in node.value:
            key = as_id(key_node.value) if isinstance(key_node, ScalarNode) else ""
            if not key:
                self._complain(key_node, "a key should be a word.")
            elif key in lines:
                self._complain(key_node, f"duplicate key {quoted(key)} (see line {lines[key]}).")
            else:
                lines[key] = key_node.start_mark.line + 1
                yield key, key_node, value

    def _sequence(
        self, node: Node, shape: inspect.ListType | inspect.VarTupleType, name: str
    ) -> Any:
        nodes = _entries(node, holds_ids=isinstance(shape.item_type, inspect.Metadata))
        least, most = shape.min_length or 0, shape.max_length
        if len(nodes) < least or (most is not None and len(nodes) > most):
            self._complain(node, f"{name} has {len(nodes)} entries; {_allowed(least, most)}.")
        items = [self.convert(item, shape.item_type, name) for item in nodes]
        return items if isinstance(shape, inspect.ListType) else tuple(items)

    def _struct(self, node: MappingNode, shape: inspect.StructType, name: str) -> Any:
        fields = {as_id(field.name): field for field in shape.fields}
        problems_before = len(self._problems)
        values = {}
        for key, key_node, value in self._pairs(node):
            if key not in fields:
                self._complain(key_node, f"unknown key {quoted(key)}; {suggest(key, fields)}")
            elif fields[key].required or not is_blank(value):
                values[fields[key].name] = self.convert(value, fields[key].type, f"`{key}`")
        for key, field in fields.items():
            if field.required and field.name not in values:
                self._complain(node, f"{name} needs the key `{key}`.")
        if len(self._problems) > problems_before:
            return None
        try:
            return shape.cls(**values)
        except ValueError as error:
            return self._complain(node, str(error))

    def _scalar(self, node: ScalarNode, shape: inspect.Type, name: str) -> Any:
        text = node.value.strip()
        if isinstance(shape, inspect.Metadata):
            vocabulary = (shape.extra or {})["one_of"]
            known = self._vocabularies[vocabulary]
            return text if text in known else self._pick(node, known, vocabulary)
        if isinstance(shape, inspect.EnumType):
            known_word = self._pick(node, [member.value for member in shape.cls], name)
            return known_word and shape.cls(known_word)
        if isinstance(shape, inspect.BoolType):
            return BOOLEANS.get(self._pick(node, BOOLEANS, name))
        if isinstance(shape, inspect.IntType):
            return self._number(node, shape, name)
        if isinstance(shape, inspect.StrType):
            return text
        raise TypeError(f"Content can't hold a {shape}.")

    def _pick(self, node: ScalarNode, known: Collection[str], name: str) -> Any:
        for word in known:
            if as_id(word) == as_id(node.value):
                return word
        hint = suggest(node.value, sorted(known) if isinstance(known, set | frozenset) else known)
        return self._complain(node, f"unknown {name.strip('`')} {quoted(node.value)}; {hint}")

    def _number(self, node: ScalarNode, shape: inspect.IntType, name: str) -> Any:
        if (number := as_whole_number(node.value)) is None:
            text = quoted(node.value.strip())
            return self._complain(node, f"{name} should be a whole number, not {text}.")
        least, most = shape.ge, shape.le
        if (least is not None and number < least) or (most is not None and number > most):
            self._complain(node, f"{name} is {number}; {_allowed(least, most)}.")
        return number


def _entries(node: Node, *, holds_ids: bool) -> list[Node]:
    """Read a list, forgiving missing brackets round one entry or round ids with commas."""
    if isinstance(node, SequenceNode):
        return list(node.value)
    if isinstance(node, ScalarNode) and holds_ids and not is_blank(node):
        words = filter(str.strip, node.value.split(","))
        return [ScalarNode(node.tag, word.strip(), node.start_mark) for word in words]
    return [] if is_blank(node) else [node]


def _allowed(least: int | None, most: int | None) -> str:
    if least == most:
        return f"it should be {least}"
    if most is None:
        return f"it should be at least {least}"
    return f"it should be at most {most}" if least is None else f"it should be {least} to {most}"

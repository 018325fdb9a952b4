"""Turn YAML into typed structs, listing every problem with its file and line.

Values are converted by the type they are meant to have, not by how they look,
so a hero named `No` or `007` keeps that name and `"7"` is a fine strength.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import inspect
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from assets import art_names, content_cache, content_path
from game.engine.errors import BadFile, nearest, quoted, suggest
from game.engine.overlay import nodes_of, overlay_in_use
from game.engine.requests import MAX_NAME_LENGTH, tidy_name
from game.engine.spelling import as_id, as_whole_number, picture_id, slug
from game.engine.words import Texts
from game.engine.yaml_file import is_blank, place

T = TypeVar("T")
Vocabularies = Mapping[str, Collection[str]]

BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CURLY_QUOTED = re.compile("[“„‘]([^“”]*)[”“’]")  # editors curl the quotes that people type
MAX_PROBLEMS = 100


def one_of(vocabulary: str) -> msgspec.Meta:
    """Annotate a string that must be one of the ids passed to `load` under this name."""
    return msgspec.Meta(extra={"one_of": vocabulary})


def spelled(tidy: Callable[[str], str]) -> msgspec.Meta:
    """Annotate a string that is read as `tidy` spells it, which may refuse with ValueError."""
    return msgspec.Meta(extra={"spelled": tidy})


Picture = Annotated[str, one_of("picture")]
StickerName = Annotated[str, one_of("sticker")]
HeroName = Annotated[str, spelled(tidy_name)]  # as a player might type it, or blank
# Text that has to fit on a card. Each is read as one line.
Name = Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Title = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
Note = Annotated[str, msgspec.Meta(max_length=200)]


def load(path: Path, shape: type[T], vocabularies: Vocabularies | None = None) -> T:
    """Read a file. One of the built-in ones is read as the packs in use make it."""
    return convert(nodes_of(path), shape, vocabularies)


def convert(tree: Node, shape: type[T], vocabularies: Vocabularies | None = None) -> T:
    reader = _Reader({**_art_vocabularies(), **(vocabularies or {})})
    value = reader.convert(tree, inspect.type_info(shape), "the file")
    reader.raise_problems()
    return cast(T, value)


@content_cache
def load_texts(name: str) -> Texts:
    """Read a tree of texts into dotted keys. A list holds alternatives."""
    path = content_path(name)
    reader = _Reader({})
    entries = dict(reader.flatten(nodes_of(path), ""))
    reader.raise_problems()
    return Texts(entries)


def load_game_texts(folder: str, *names: str) -> Texts:
    """Read the texts that all games share, and over them these files of one game's."""
    texts = load_texts("common")
    for name in names:
        texts |= load_texts(f"{folder}/{name}")
    return texts


@content_cache
def _art_vocabularies() -> Vocabularies:
    pictures = sorted(name for name in art_names() if "packs/" not in name)
    stickers = [name.removeprefix("stickers/") for name in pictures if name.startswith("stickers/")]
    return {"picture": dict.fromkeys(pictures), "sticker": dict.fromkeys(stickers)}


class _Reader:
    def __init__(self, vocabularies: Vocabularies) -> None:
        self._vocabularies = vocabularies
        self._problems: list[str] = []

    def raise_problems(self) -> None:
        if self._problems:
            raise BadFile("\n".join(self._problems))

    def _complain(self, node: Node, message: str) -> Any:
        self._problems.append(f"{place(node)}: {message}")
        if len(self._problems) >= MAX_PROBLEMS:
            self._problems[-1] += " (There may be more.)"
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
                return self._complain(node, f"{name} should hold {_pairs_for(node, shape)}.")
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
        nodes = entries_of(node, holds_ids=isinstance(shape.item_type, inspect.Metadata))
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
        is_prose = isinstance(shape, inspect.StrType) and name != "`name`"
        if not is_prose and (inside := _CURLY_QUOTED.fullmatch(node.value.strip())):
            node = ScalarNode(node.tag, inside[1], node.start_mark)
        text = node.value.strip()
        if isinstance(shape, inspect.Metadata):
            if (vocabulary := (shape.extra or {}).get("one_of")) is None:
                try:
                    return (shape.extra or {})["spelled"](text)
                except ValueError as error:
                    return self._complain(node, str(error))
            known = self._vocabularies[vocabulary]
            if vocabulary in ("picture", "sticker") and overlay_in_use().wrote(node):
                return self._picture(node, known, vocabulary)
            return text if text in known else self._pick(node, known, vocabulary)
        if isinstance(shape, inspect.EnumType):
            known_word = self._pick(node, [member.value for member in shape.cls], name)
            return known_word and shape.cls(known_word)
        if isinstance(shape, inspect.BoolType):
            return BOOLEANS.get(self._pick(node, BOOLEANS, name))
        if isinstance(shape, inspect.IntType):
            return self._number(node, shape, name)
        if isinstance(shape, inspect.StrType):
            return text if shape.max_length is None else self._line(node, shape, name)
        raise TypeError(f"Content can't hold a {shape}.")

    def _pick(self, node: ScalarNode, known: Collection[str], name: str) -> Any:
        wanted = as_id(node.value)
        for spelling in (wanted, slug(wanted)):
            if spelling in known:
                return spelling
        for word in known:
            if as_id(word) == wanted:
                return word
        hint = suggest(node.value, known)
        return self._complain(node, f"unknown {name.strip('`')} {quoted(node.value)}; {hint}")

    def _picture(self, node: ScalarNode, built_in: Collection[str], what: str) -> Any:
        """Find a picture that a pack names: its own, or else a built-in one."""
        own, wanted = overlay_in_use().pictures[node.start_mark.name], picture_id(node.value)
        if wanted in own or wanted.removesuffix(".svg") in built_in:
            return own.get(wanted) or wanted.removesuffix(".svg")
        if re.search(r"^[/~]|^\w:|(^|/)\.\.(/|$)", wanted):
            hint = "a pack can't reach outside its folder; put the picture in it."
        elif not (hint := nearest(wanted, own) or nearest(wanted, built_in)):
            hint = "put an SVG or PNG of that name in the pack."
        return self._complain(node, f"missing {what} {quoted(node.value)}; {hint}")

    def _line(self, node: ScalarNode, shape: inspect.StrType, name: str) -> Any:
        text = unicodedata.normalize("NFC", " ".join(node.value.split()))
        least, most = shape.min_length or 0, shape.max_length or len(text)
        if not least <= len(text) <= most:
            self._complain(
                node, f"{name} has {len(text)} letters; {_allowed(least or None, most)}."
            )
        return text

    def _number(self, node: ScalarNode, shape: inspect.IntType, name: str) -> Any:
        if (number := as_whole_number(node.value)) is None:
            text = quoted(node.value.strip())
            return self._complain(node, f"{name} should be a whole number, not {text}.")
        least, most = shape.ge, shape.le
        if (least is not None and number < least) or (most is not None and number > most):
            self._complain(node, f"{name} is {number}; {_allowed(least, most)}.")
        return number


def entries_of(node: Node, *, holds_ids: bool = False) -> list[Node]:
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


def _pairs_for(node: Node, shape: inspect.Type) -> str:
    """Show a bare word as the value of the one key that is needed, where there is just one."""
    fields = shape.fields if isinstance(shape, inspect.StructType) else ()
    needed = [as_id(field.name) for field in fields if field.required]
    if len(needed) == 1 and isinstance(node, ScalarNode) and not is_blank(node):
        return f"`key: value` lines, such as {quoted(f'{{{needed[0]}: {node.value}}}')}"
    return "`key: value` lines"

"""Turn plain data into a Plan by the types in `orders.py`, noting all that doesn't fit them.

What doesn't fit gets a stand-in, so that the rest of the orders can still be checked.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.orders import (
    ANYONE,
    Call,
    Combat,
    Deed,
    Facts,
    Plan,
    Reflex,
    Sighting,
    Span,
)
from game.bag_of_dungeon.orders_checks import Place, Problem, fault
from game.engine.content import BOOLEANS, MAX_PROBLEMS
from game.engine.errors import quoted, suggest
from game.engine.spelling import as_id, as_whole_number
from game.engine.yaml_file import MAX_DEPTH

# For each type, its key under `wanted` in faults.yaml, and an example.
_EXAMPLES: dict[type, tuple[str, str]] = {
    Plan: ("pairs", "{actions: [{move: [north]}]}"),
    Deed: ("step", "{equip: sword}"),
    Combat: ("pairs", "{weapon: sword}"),
    Call: ("call", "{who: sirrus}"),
    Reflex: ("reflex", "{escape: back}"),
    Facts: ("condition", "{health: {min: 7}}"),
    Span: ("range", "{min: 2, max: 5}"),
    Sighting: ("sighting", f"{{who: {ANYONE}, at: [north]}}"),
}
_TEXTS = ("press", "whisper")
_HERO_KEYS = ("hero", "to", "heal", "attack", "who", "caller")
_LINE_BREAKS = re.compile("[\t\n\r\x85\u2028\u2029]+")


class Pairs(list[tuple[Any, Any]]):
    """A mapping as it was written, so that a repeated key can be named."""


@cache
def _plan_type() -> inspect.Type:
    return inspect.type_info(Plan)


class Shaper:
    """`is_typed` data is from JSON. YAML's is all text, and may leave out a list's brackets."""

    def __init__(self, ids_by_name: Mapping[str, str], *, is_typed: bool) -> None:
        self.problems: list[Problem] = []
        # Where each entry was written: its position at each level of the data.
        self.positions: dict[Place, tuple[int, ...]] = {(): ()}
        self._ids_by_name = ids_by_name
        self._is_typed = is_typed

    def plan_of(self, data: object) -> Plan:
        plan: Plan = self._convert(data, _plan_type(), ())
        return plan

    def _convert(self, data: Any, shape: inspect.Type, place: Place) -> Any:
        if isinstance(shape, inspect.UnionType):
            shape = self._likeliest(data, shape)
        if len(place) > MAX_DEPTH:
            self._complain(place, fault("too-deep.anything", most=MAX_DEPTH))
        if len(place) > MAX_DEPTH or len(self.problems) >= MAX_PROBLEMS:
            return _stand_in(shape)
        match shape:
            case inspect.StructType() if _is_mapping(data):
                return self._struct(data, shape, place)
            case inspect.DictType() if _is_mapping(data):
                return self._whispers(data, shape, place)
            case inspect.VarTupleType() if _is_list(data) or not self._is_typed:
                return self._sequence(data, shape, place)
            case inspect.LiteralType() if isinstance(data, str):
                return self._word(data, shape, place)
            case inspect.StrType() if isinstance(data, str):
                return self._string(data, place)
            case inspect.BoolType() if (truth := self._truth(data)) is not None:
                return truth
            case inspect.IntType() if (number := self._number(data)) is not None:
                return number
        cause = fault("wrong-type", name=_name(place), wanted=_wanted(shape), given=_spell(data))
        self._complain(place, cause)
        return _stand_in(shape)

    def _likeliest(self, data: object, union: inspect.UnionType) -> inspect.Type:
        for shape in union.types:
            if isinstance(shape, inspect.BoolType) and self._truth(data) is not None:
                return shape
            if isinstance(shape, inspect.LiteralType) and isinstance(data, str):
                return shape
        return union.types[0]

    def _struct(self, data: Any, shape: inspect.StructType, place: Place) -> Any:
        fields = {field.encode_name: field for field in shape.fields}
        values: dict[str, Any] = {}
        problems_before = len(self.problems)
        for key, value in self._entries(data, place):
            if key not in fields:
                if len(self.problems) < MAX_PROBLEMS:
                    is_cut_off = value is None and "press" in values
                    cause = _unknown_key(key, fields)
                    cause = fault("commas", fault=cause) if is_cut_off else cause
                    self._complain((*place, key), cause)
            elif value is not None:
                values[fields[key].name] = self._convert(value, fields[key].type, (*place, key))
        is_sound = len(self.problems) == problems_before
        for key, field in fields.items():
            if field.required and field.name not in values:
                if is_sound:  # or the key is probably there, misspelled
                    self._complain(place, fault("key.missing", name=_name(place), key=key))
                values[field.name] = _stand_in(field.type)
        return shape.cls(**values)

    def _whispers(self, data: Any, shape: inspect.DictType, place: Place) -> dict[str, str]:
        whispers = {}
        for hero, text in self._entries(data, place):
            if text is not None:
                whispers[hero] = self._convert(text, shape.value_type, (*place, hero))
            elif hero not in cast().heroes:
                cause = fault("unknown.listener", word=quoted(hero))
                self._complain((*place, hero), fault("commas", fault=cause))
        return whispers

    def _entries(self, data: Any, place: Place) -> list[tuple[str, Any]]:
        found: dict[str, Any] = {}
        for index, (word, value) in enumerate(data if isinstance(data, Pairs) else data.items()):
            key = as_id(word) if isinstance(word, str) else ""
            key = self._hero(key) if place == ("whisper",) else key.replace("-", "_")
            if key and key not in found:
                found[key] = value
                self.positions[(*place, key)] = (*self.positions[place], index)
            else:
                stray = (*place, f"(key {index + 1})")
                self.positions[stray] = (*self.positions[place], index)
                cause = fault("key.repeated", key=quoted(key)) if key else fault("key.no-word")
                self._complain(stray, cause)
        return list(found.items())

    def _sequence(self, data: Any, shape: inspect.VarTupleType, place: Place) -> tuple[Any, ...]:
        entries = data if _is_list(data) else [data]
        if isinstance(data, str) and isinstance(shape.item_type, inspect.LiteralType):
            entries = data.replace(",", " ").split()
        for index in range(len(entries)):
            self.positions[(*place, index)] = (*self.positions[place], *[index] * _is_list(data))
        converted = (
            self._convert(it, shape.item_type, (*place, n)) for n, it in enumerate(entries)
        )
        return tuple(converted)

    def _word(self, text: str, shape: inspect.LiteralType, place: Place) -> Any:
        known = [str(word) for word in shape.values]
        if as_id(text) in known:
            # The type's own string, as msgspec knows a default by its identity.
            return shape.values[known.index(as_id(text))]
        if "drink" in known:
            cause = fault("unknown.step", word=quoted(text), example="move: [north]")
        else:
            key = "unknown.direction" if "north" in known else "unknown.value"
            cause = fault(key, key=place[-1], word=quoted(text), hint=suggest(text, known))
        self._complain(place, cause)
        return _stand_in(shape)

    def _string(self, text: str, place: Place) -> str:
        if place[0] in _TEXTS:
            return _LINE_BREAKS.sub(" ", text if self._is_typed else text.strip())
        return self._hero(as_id(text)) if place[-1] in _HERO_KEYS else as_id(text)

    def _hero(self, word: str) -> str:
        return self._ids_by_name.get(word, word)

    def _truth(self, data: object) -> bool | None:
        if isinstance(data, str) and not self._is_typed:
            return BOOLEANS.get(as_id(data))
        return data if isinstance(data, bool) else None

    def _number(self, data: object) -> int | None:
        if isinstance(data, str) and not self._is_typed:
            return as_whole_number(data)
        return data if type(data) is int else None

    def _complain(self, place: Place, cause: str) -> None:
        self.problems.append(Problem(place, cause))


def _is_mapping(data: object) -> bool:
    return isinstance(data, Pairs | Mapping)


def _is_list(data: object) -> bool:
    return isinstance(data, list | tuple) and not isinstance(data, Pairs)


def _stand_in(shape: inspect.Type) -> Any:
    match shape:
        case inspect.StructType():
            return shape.cls(**{it.name: _stand_in(it.type) for it in shape.fields if it.required})
        case inspect.LiteralType():
            return shape.values[0]
        case inspect.DictType():
            return {}
        case inspect.VarTupleType():
            return ()
        case inspect.StrType():
            return ""
    return False


def _unknown_key(key: str, known: Mapping[str, object]) -> str:
    if key in ("drink", "leave"):
        return fault("step.colon", key=key)
    return fault("unknown.key", word=quoted(key), hint=suggest(key, known))


def _name(place: Place) -> str:
    if not place:
        return fault("name.orders")
    is_entry = isinstance(place[-1], int)
    return fault("name.entry", name=_name(place[:-1])) if is_entry else quoted(place[-1])


def _wanted(shape: inspect.Type) -> str:
    match shape:
        case inspect.StructType():
            key, example = _EXAMPLES[shape.cls]
            return fault(f"wanted.{key}", example=example)
        case inspect.LiteralType():
            return fault("wanted.word", words=", ".join(map(str, shape.values)))
        case inspect.DictType():
            return fault("wanted.whispers")
        case inspect.VarTupleType():
            return fault("wanted.list")
        case inspect.StrType():
            return fault("wanted.text")
    return fault("wanted.truth" if isinstance(shape, inspect.BoolType) else "wanted.number")


def _spell(data: object) -> str:
    if _is_mapping(data) or _is_list(data):
        return fault("given.mapping" if _is_mapping(data) else "given.list")
    if isinstance(data, str):
        return fault("given.text", text=quoted(data))
    return fault("given.nothing") if data is None else quoted(json.dumps(data, default=str))

"""Decode the JSON files that the program keeps, each of which names its `format`."""

import re
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.engine.errors import BadFile, trouble

T = TypeVar("T")

MAX_DEPTH = 30

_FIRST_LOOK = 1_000_000  # bytes, in which most faults show without a wait for the rest
_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


class _Header(Struct):
    format: Annotated[int, Meta(ge=1)] = 1


def decode_versioned(path: Path, data: bytes, shape: type[T], newest: int) -> T:
    """Raises BadFile if a file's `format` is too new, or else one of DAMAGE."""
    if not data:
        raise ValueError("it is empty")
    check_depth(data)
    version = msgspec.json.decode(data, type=_Header).format
    if version > newest:
        raise BadFile(trouble("file.newer", path=path, format=version))
    return msgspec.json.decode(data, type=shape)


def check_depth(data: bytes) -> None:
    """Raises ValueError for JSON that is nested too deeply. Other faults are the decoder's."""
    if len(data) > _FIRST_LOOK:
        check_depth(data[:_FIRST_LOOK])
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"") if b"\\" in data else data
    marks = unescaped.translate(_AS_BRACKETS, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = re.sub(rb'"[^"]*"?', b"", marks)
    if b"[" * (MAX_DEPTH + 1) not in brackets:
        for _ in range(MAX_DEPTH):
            brackets = brackets.replace(b"[]", b"")  # the innermost level
            if b"[]" not in brackets:
                return
    raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")

"""Read one line of the JSON protocol as an answer, or say what is wrong with it."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from game.engine.errors import BadAnswer, quoted

MAX_LINE_BYTES = 65_536

_EXAMPLES = {
    "choose": '{"choose": "ID"}',
    "roll": '{"roll": [3, 4]}',
    "text": '{"text": "Pizton"}',
    "orders": '{"orders": {"actions": [{"move": ["north"]}]}}',
    "undo": '{"undo": true}',
    "bot": '{"bot": "sensible"}',
}


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Give each line, but of an overlong one only enough to tell that it is."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES + 1)
        yield line


def parse_answer(line: bytes, ask: str) -> tuple[str, Any]:
    """Give the key and value of an answer to this kind of request. Raises BadAnswer."""
    answer = _parse_json(line)
    if not isinstance(answer, dict):
        raise BadAnswer(f"An answer is a JSON object like {_EXAMPLES[ask]}, not {_spell(answer)}.")
    if len(answer) != 1:
        raise BadAnswer(f"An answer has one key, like {_EXAMPLES[ask]}; this has {len(answer)}.")
    ((key, value),) = answer.items()
    if key not in (ask, "undo", "bot"):
        raise BadAnswer(f"This request takes `{ask}`, `undo` or `bot`, not {quoted(key)}.")
    _check_value(key, value)
    return key, value


def _parse_json(line: bytes) -> Any:
    if len(line) > MAX_LINE_BYTES:
        raise BadAnswer(f"The line is longer than {MAX_LINE_BYTES:,} bytes.")
    try:
        text = line.decode("utf-8-sig")  # Windows shells put a byte-order mark first
    except UnicodeDecodeError:
        raise BadAnswer("The line is not valid UTF-8.") from None
    if not text.strip():
        raise BadAnswer("The line is empty; an answer is a JSON object.")
    try:
        return json.loads(text.rstrip("\r\n"), object_pairs_hook=_without_duplicates)
    except json.JSONDecodeError as error:
        raise BadAnswer(f"The line is not JSON ({error.msg}: column {error.colno}).") from None
    except RecursionError:
        raise BadAnswer("The line is nested too deeply.") from None
    except ValueError:
        raise BadAnswer("The line holds a number with too many digits.") from None


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadAnswer(f"The key {quoted(key)} is given twice.")
        found[key] = value
    return found


def _check_value(key: str, value: Any) -> None:
    wanted, fits = {
        "choose": ("an option's id as a string", isinstance(value, str)),
        "roll": ("a list of numbers", isinstance(value, list)),
        "text": ("a string", isinstance(value, str)),
        "orders": ("an object", isinstance(value, dict)),
        "undo": ("true", value is True),
        "bot": ('"sensible"', value == "sensible"),
    }[key]
    if not fits:
        raise BadAnswer(f"`{key}` takes {wanted}, not {_spell(value)}.")
    for face in value if key == "roll" else ():
        if type(face) is not int:
            raise BadAnswer(f"A die shows a whole number, not {_spell(face)}.")


def _spell(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return quoted(json.dumps(value, ensure_ascii=False))

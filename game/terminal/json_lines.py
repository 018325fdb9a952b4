"""Play through JSON lines: one request a line out, one answer a line in, always UTF-8."""

import io
import json
import sys
from typing import Any

from game.engine.errors import BadAnswer
from game.sitting import Sitting
from game.terminal.console import writing_out
from game.terminal.host import Host
from game.terminal.json_answers import parse_answer, read_lines
from game.terminal.json_requests import describe_request


def play_json(sitting: Sitting) -> None:
    """Play to the end of the game or of standard input."""
    with Host(sitting) as host:
        _play(host)


def _play(host: Host) -> None:
    host.play_on()
    request = _describe(host)
    write_line(request)
    lines = read_lines(sys.stdin.buffer if sys.stdin else io.BytesIO())
    while host.match.request is not None and (line := next(lines, None)):
        try:
            _obey(host, *parse_answer(line, request["ask"]))
            request = _describe(host)
        except BadAnswer as error:
            write_line({"error": str(error)})
        write_line(request)


def write_line(message: dict[str, Any]) -> None:
    if sys.stdout:
        with writing_out():
            sys.stdout.buffer.write(json.dumps(message, ensure_ascii=False).encode() + b"\n")
            sys.stdout.buffer.flush()


def _describe(host: Host) -> dict[str, Any]:
    request = describe_request(host.match)
    request["said"] = [*host.take_notices(), *request["said"]]
    if host.problem:
        request["unsaved"] = host.problem
    if standing := host.settle_score():
        request |= {"score": standing.score, "to_beat": standing.to_beat}
    return request


def _obey(host: Host, key: str, value: object) -> None:
    if key == "undo":
        host.act(host.match.undo)
    elif key == "bot":
        host.act(host.match.let_bot_answer)
    else:
        host.act(lambda: host.match.answer(value))

"""A program that played a released game gets the same requests, keys and ending today."""

import json
import re
from pathlib import Path

import pytest

import game
from tests.game.playthroughs import keys_in, path_of

MODES = [(name, mode) for name, modes in game.games().items() for mode in modes]
PROTOCOL = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
KEYED_BY_ID = re.compile(r"\.(room_damage|spent|press|skills|dice)\.[^.]+$")
WORDING = {"name"}  # a pack, or a better translation, may change it

every_mode = pytest.mark.parametrize(("name", "mode"), MODES)


def recorded(name, mode):
    return json.loads(path_of(name, mode).read_text(encoding="utf-8"))


def only_what_was(now, then):
    """Leave out the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        kept = then.keys() & now.keys()
        return {k: then[k] if k in WORDING else only_what_was(now[k], then[k]) for k in kept}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(only_what_was, now, then))
    return now


@every_mode
def test_the_recorded_answers_still_play_the_same_game(name, mode):
    recording = recorded(name, mode)
    match, missing = game.start(name, **recording["start"]), set(recording["keys"])
    for number, (page, seat, answer) in enumerate(recording["moves"]):
        request = match.request
        assert (request["page"], request["seat"]) == (page, seat), f"move {number}"
        missing.difference_update(keys_in(request))
        match.answer(answer)
    assert only_what_was(match.request, recording["end"]) == recording["end"]
    assert missing.difference(keys_in(match.request)) == set()


@every_mode
def test_every_recorded_key_is_documented(name, mode):
    places = {key.partition(": ")[0] for key in recorded(name, mode)["keys"]}
    last_keys = {it.rpartition(".")[2].rstrip("[]") for it in places if not KEYED_BY_ID.search(it)}
    assert [it for it in sorted(last_keys) if it and not re.search(f'[`"]{it}[`"]', PROTOCOL)] == []


def test_a_key_may_be_added_but_not_lost_or_changed():
    then = {"heroes": [{"gold": 1}]}
    assert only_what_was({"heroes": [{"gold": 1, "hat": 2}], "new": 3}, then) == then
    for now in ({"heroes": [{"coins": 1}]}, {"heroes": [{"gold": 2}]}, {"heroes": []}, {}):
        assert only_what_was(now, then) != then

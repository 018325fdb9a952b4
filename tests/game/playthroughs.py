"""`python -m tests.game.playthroughs GAME MODE` records a game as an outside program sees it.

A recording stands for programs that are already written. Make one for a new game or mode, and
make one again only when a wrong result has been corrected.
"""

import argparse
import json
from random import Random

import game
from tests.samples import SAMPLES

FOLDER = SAMPLES / "playthroughs"
WHIMS = 0.1  # of choices, so that the recording sees more than the bot's favorites


def path_of(name, mode):
    return FOLDER / f"{name}-{mode}.json"


def keys_in(value, place=""):
    """Name each place in some JSON with what it holds, as in `options[].id: str`."""
    yield f"{place or '.'}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys_in(inner, f"{place}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys_in(inner, f"{place}[]")


def record(name, mode):
    players = min(3, game.games()[name][mode][-1])
    options = {"mode": mode, "players": players, "seed": 7, "dice": "real"}
    match, luck = game.start(name, **options), Random(7)
    moves, keys = [], set()
    while True:
        request = match.request
        keys.update(keys_in(request))
        if match.result:
            break
        moves.append([request["page"], request["seat"], _answer(match, request, luck)])
        match.answer(moves[-1][-1])
    end = {"result": request["result"], "state": request["state"]}
    return {"start": options, "moves": moves, "end": end, "keys": sorted(keys)}


def _answer(match, request, luck):
    if request["ask"] == "roll":
        return {"roll": [luck.randint(1, sides) for sides in request["dice"]]}
    if request["ask"] == "choose" and luck.random() < WHIMS:
        return {"choose": luck.choice(request["options"])["id"]}
    return match.hint()


def as_text(recording):
    """Give each move and key a line, so that a change shows as a diff."""

    def spell(value):
        if not isinstance(value, list):
            return json.dumps(value, ensure_ascii=False)
        return "[\n" + ",\n".join(json.dumps(it, ensure_ascii=False) for it in value) + "\n]"

    return "{\n" + ",\n".join(f'"{key}": {spell(it)}' for key, it in recording.items()) + "\n}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.game.playthroughs", description=__doc__)
    parser.add_argument("game", choices=game.games())
    parser.add_argument("mode")
    asked = parser.parse_args()
    try:
        text = as_text(record(asked.game, asked.mode))
    except KeyError:
        parser.error(f"{asked.game} has the modes {', '.join(game.games()[asked.game])}")
    path_of(asked.game, asked.mode).write_text(text, encoding="utf-8")

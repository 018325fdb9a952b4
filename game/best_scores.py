"""The best team score of each game, mode, party size and difficulty."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.match import Match
from game.engine.saves import damaged, decode_versioned
from game.engine.settings import Settings
from game.engine.storage import DAMAGE, home, make_folder, read_whole, write_whole

FORMAT = 1


class _Best(Struct):
    score: int
    seed: int  # of the game that set it, which is known again when its save is opened
    beat: int | None = None  # the best before it


class _Scores(Struct):
    format: int
    best: dict[str, _Best]


def best_score(settings: Settings) -> int | None:
    """Raises BadFile."""
    best = _read().best.get(_key(settings))
    return best.score if best else None


def record_score(match: Match[Any]) -> int | None:
    """Keep a finished game's score if it is the best. Give the score it had to beat.

    Raises BadFile, and then leaves the file as it was.
    """
    settings, scores = match.settings, _read()
    assert match.game.team_score and match.result
    score, best = match.game.team_score(match.view()), scores.best.get(_key(settings))
    if best and (best.score, best.seed) == (score, settings.seed):
        return best.beat
    to_beat = best.score if best else None
    if score > (to_beat or 0) and len(settings.bots) < settings.players:
        scores.best[_key(settings)] = _Best(score, settings.seed, to_beat)
        make_folder(home())
        write_whole(_path(), msgspec.json.format(msgspec.json.encode(scores)))
    return to_beat


def _key(settings: Settings) -> str:
    return f"{settings.game} {settings.mode} {settings.players} {settings.difficulty}"


def _path() -> Path:
    return home() / "scores.json"


def _read() -> _Scores:
    data = read_whole(_path(), if_missing=b"")
    try:
        return decode_versioned(_path(), data, _Scores, FORMAT) if data else _Scores(FORMAT, {})
    except DAMAGE as error:
        raise damaged(_path(), error) from None

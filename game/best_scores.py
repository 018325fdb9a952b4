"""The best team score of each game, mode, party size, difficulty and list of packs."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from game.engine.errors import Damaged, trouble
from game.engine.folder_lock import taking_turns
from game.engine.match import Match
from game.engine.settings import Settings
from game.engine.storage import DAMAGE, clear_drafts, home, make_folder, read_whole, write_whole
from game.engine.versioned import decode_versioned

FORMAT = 1
MAX_BYTES = 5_000_000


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
    make_folder(home())
    with taking_turns(_path()):
        return _record(match)


def _record(match: Match[Any]) -> int | None:
    settings, scores = match.settings, _read()
    assert match.game.team_score and match.result
    score, best = match.game.team_score(match.view()), scores.best.get(_key(settings))
    if best and (best.score, best.seed) == (score, settings.seed):
        return best.beat
    to_beat = best.score if best else None
    if score > (to_beat or 0) and len(settings.bots) < settings.players:
        scores.best[_key(settings)] = _Best(score, settings.seed, to_beat)
        clear_drafts(_path())
        write_whole(_path(), msgspec.json.format(msgspec.json.encode(scores)))
    return to_beat


def _key(settings: Settings) -> str:
    packs = "".join(f" +{pack.id}" for pack in settings.packs)
    return f"{settings.game} {settings.mode} {settings.players} {settings.difficulty}{packs}"


def _path() -> Path:
    return home() / "scores.json"


def _read() -> _Scores:
    data = read_whole(_path(), if_missing=b"", limit=MAX_BYTES)
    try:
        return decode_versioned(_path(), data, _Scores, FORMAT) if data else _Scores(FORMAT, {})
    except DAMAGE as error:
        raise Damaged(trouble("file.damaged", path=_path()), str(error)) from None

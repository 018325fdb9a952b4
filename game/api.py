"""The public API: a match in the JSON protocol's plain data. Add to it, but never change it."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any, Literal

from game.best_scores import best_score
from game.engine.errors import BadAnswer, BadFile, BadSettings, quoted, suggest, trouble
from game.engine.overlay import NO_PACKS, use_overlay
from game.engine.requests import Orders, Roll
from game.engine.save_file import SaveFile
from game.engine.settings import DIFFICULTIES
from game.engine.storage import check_creatable
from game.registry import FOLDERS, find_game
from game.sitting import Sitting, new_sitting, resume
from game.starting import new_match
from game.terminal.host import Host
from game.terminal.json_answers import parse_answer
from game.terminal.json_requests import describe_request

File = str | os.PathLike[str]

_DICE = ("screen", "real")


class Match:
    """One playing of a game, from `start` or `load`. Bots and seeded dice move by themselves."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._match = sitting, sitting.match
        self._own_files = {os.path.realpath(it.path): it for it in [sitting.file] if it}
        self._host = Host(sitting)
        self._host.play_on()
        self._take_stock()

    @property
    def request(self) -> dict[str, Any]:
        """What is asked now, as `--json` writes it. The copy is the caller's to change."""
        request: dict[str, Any] = json.loads(self._described)
        return request

    @property
    def result(self) -> Literal["won", "lost"] | None:
        """How the game ended, or None while it goes on."""
        return self._match.result if self._match.request is None else None

    @property
    def can_undo(self) -> bool:
        return self.result is None and self._match.can_undo

    def answer(self, answer: Mapping[str, Any]) -> None:
        """Give one of the protocol's answers, such as `{"choose": "pay"}`. Raises BadAnswer."""
        if self.result:
            raise BadAnswer(trouble("answer.over"))
        key, value = parse_answer(_as_line(answer), self._ask)
        moves = {"undo": self._match.undo, "bot": self._match.let_bot_answer}
        self._host.act(moves[key] if key in moves else lambda: self._match.answer(value))
        self._take_stock()

    def undo(self) -> None:
        """Return to the last request that a person answered. Raises BadAnswer."""
        self.answer({"undo": True})

    def hint(self) -> dict[str, Any]:
        """Give the sensible bot's answer, without playing it. Raises BadAnswer at the end."""
        if self.result:
            raise BadAnswer(trouble("answer.over"))
        if isinstance(self._match.request, Roll):
            return {"bot": "sensible"}
        hint = self._match.hint() or ""
        is_json = isinstance(self._match.request, Orders)
        return {self._ask: json.loads(hint) if is_json else hint}

    def save(self, file: File, *, overwrite: bool = False) -> Path:
        """Write the game, and say where: to a copy, if someone else has played on in the file.

        Another game's file needs `overwrite`. Raises BadFile.
        """
        path = _as_path("file", file, BadFile).absolute()
        place = os.path.realpath(path)
        kept = None if overwrite else self._own_files.get(place)
        if not os.path.lexists(path):
            check_creatable(path)
            kept = None
        elif not (kept or overwrite):
            raise BadFile(f"{path} already exists. Pick another name, or pass overwrite=True.")
        kept = kept or SaveFile(path)
        sitting = copy(self._sitting)  # ours goes on saving where it did
        sitting.path, sitting.file = kept.path, kept
        sitting.save()
        self._own_files[place] = kept
        return kept.path

    def _take_stock(self) -> None:
        if self.result:
            self._host.finish()
        request = self._describe()
        self._ask: str = request["ask"]
        self._described = json.dumps(request)

    def _describe(self) -> dict[str, Any]:
        request = describe_request(self._match)
        request["said"] = [*self._host.take_notices(), *request["said"]]
        if self._host.problem:
            request["unsaved"] = self._host.problem
        if self.result and (team_score := self._match.game.team_score):
            # The best scores are the family's: a script reads them, and never sets one.
            request |= {"score": team_score(self._match.view()), "to_beat": None}
            with suppress(BadFile):
                request["to_beat"] = best_score(self._match.settings)
        return request


def games() -> dict[str, dict[str, list[int]]]:
    """List each game's own modes, the default first, with the numbers of players each takes."""
    use_overlay(NO_PACKS)
    found = map(find_game, FOLDERS)
    return {it.id: {mode: list(it.players_of(mode)) for mode in it.modes} for it in found}


def start(
    game: str,
    *,
    players: int | None = None,
    bots: int = 0,
    seed: int | None = None,
    difficulty: Literal["gentle", "standard"] | None = None,
    mode: str | None = None,
    dice: Literal["screen", "real"] = "screen",
    setup: File | None = None,
    packs: Iterable[File] = (),
    save: File | None = None,
) -> Match:
    """Start a game with the options of `cutout-quest play`. Raises BadSettings or BadFile."""
    _check_kinds(str, game=game, dice=dice)
    _check_kinds(int, bots=bots)
    _check_kinds(str, may_be_none=True, difficulty=difficulty, mode=mode)
    _check_kinds(int, may_be_none=True, players=players, seed=seed)
    for name, value, known in (("dice", dice, _DICE), ("difficulty", difficulty, DIFFICULTIES)):
        if value is not None and value not in known:
            raise BadSettings(f"`{name}` can't be {quoted(value)}; {suggest(value, known)}")
    match = new_match(
        game,
        players=players,
        bots=bots,
        seed=seed,
        difficulty=difficulty,
        mode=mode,
        setup=None if setup is None else _as_path("setup", setup),
        real_dice=dice == "real",
        packs=_as_folders(packs),
    )
    path = None if save is None else _as_path("save", save).absolute()
    return Match(new_sitting(match, path))


def load(file: File, *, packs: Iterable[File] = ()) -> Match:
    """Open a save, which stays as it is until `save` is called. Raises BadFile."""
    sitting = resume(_as_path("file", file, BadFile).absolute(), _as_folders(packs))
    sitting.path = None
    return Match(sitting)


def _as_line(answer: object) -> bytes:
    """Send an answer the way of a line of JSON, so that both are checked alike."""
    try:
        plain = dict(answer) if isinstance(answer, Mapping) else answer
        return json.dumps(plain, ensure_ascii=False).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise BadAnswer(f"An answer holds only what JSON can ({error}).") from None


def _check_kinds(kind: type, may_be_none: bool = False, **options: object) -> None:
    wanted = "a whole number" if kind is int else "a string"
    for name, value in options.items():
        is_wrong = not isinstance(value, kind) or isinstance(value, bool)
        if is_wrong and not (may_be_none and value is None):
            raise BadSettings(f"`{name}` takes {wanted}, not {quoted(repr(value))}.")


def _as_path(name: str, file: object, refusal: type[Exception] = BadSettings) -> Path:
    text = os.fspath(file) if isinstance(file, os.PathLike) else file
    if not isinstance(text, str) or not text or "\0" in text:
        raise refusal(f"`{name}` takes a path, not {quoted(repr(file))}.")
    return Path(text)


def _as_folders(packs: object) -> tuple[Path, ...]:
    if isinstance(packs, str | os.PathLike) or not isinstance(packs, Iterable):
        raise BadSettings(f"`packs` takes a list of folders, not {quoted(repr(packs))}.")
    return tuple(_as_path("packs", folder) for folder in packs)

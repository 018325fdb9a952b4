"""A match together with its drawings and the file it is saved in."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.engine.definition import Game
from game.engine.drawings import Drawing
from game.engine.errors import BadFile, BadSettings, quoted, suggest
from game.engine.journal import discard_journal
from game.engine.lost_stickers import Lost, with_lost, without_lost
from game.engine.match import Match
from game.engine.record import Bookmark
from game.engine.saves import FORMAT, Save, damaged, encode_save, read_save
from game.engine.settings import DIFFICULTIES, Difficulty, Preset, Settings
from game.engine.storage import DAMAGE, check_creatable, write_whole
from game.registry import find_game

DEFAULT_PLAYERS = 2
SEED_LIMIT = 2**63


@dataclass
class Sitting:
    match: Match[Any]
    path: Path | None = None
    drawings: dict[str, Drawing] = field(default_factory=dict)
    is_resumed: bool = False
    was_rewound: bool = False  # the rules changed since it was saved, so the page starts over
    bookmark: Bookmark | None = None  # where the table was in the story, when it was left
    lost: dict[str, Lost] = field(default_factory=dict)  # left out of `drawings`, by subject

    def drawings_to_save(self) -> dict[str, Drawing]:
        return {
            subject: with_lost(drawing, self.lost.get(subject, ()))
            for subject, drawing in self.drawings.items()
        }

    def as_save(self) -> Save:
        return Save(FORMAT, self.match.settings, self.match.record(), self.drawings_to_save())

    def save(self) -> None:
        """Write the game to its file, if it has one. Raises BadFile."""
        if self.path:
            write_whole(self.path, encode_save(self.as_save()))
            discard_journal(self.path)


def new_match(
    game_id: str,
    *,
    players: int | None = None,
    bots: int | tuple[int, ...] = 0,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    mode: str | None = None,
    setup: Path | None = None,
    real_dice: bool = False,
    presets: tuple[Preset, ...] = (),
    switches: tuple[str, ...] = (),
) -> Match[Any]:
    """Start a game. `bots` is how many of the last seats, or which. Raises BadInput."""
    game = find_game(game_id)
    wanted, state = players, None
    mode = game.modes[0] if mode is None else mode
    _check_known(game, "mode", mode, game.modes)
    players = max(DEFAULT_PLAYERS, game.players_of(mode)[0]) if wanted is None else wanted
    _check_players(game, mode, players)
    if setup is not None:
        state, players = game.read_setup(setup, players, mode)
        if wanted not in (None, players):
            raise BadSettings(f"{setup} sets the number of players to {players}, not {wanted}.")
    if isinstance(bots, int):
        if not 0 <= bots <= players:
            raise BadSettings(f"Bots count as players: there can be 0 to {players}, not {bots}.")
        bots = tuple(range(players - bots, players))
    settings = Settings(
        game=game.id,
        players=players,
        seed=secrets.randbelow(10**9) if seed is None else seed,
        difficulty=difficulty or game.default_difficulty,
        mode=mode,
        bots=bots,
        dice="real" if real_dice else "screen",
        presets=presets,
        switches=switches,
    )
    _check_settings(game, settings)
    return Match(game, settings, state)


def new_sitting(match: Match[Any], path: Path | None) -> Sitting:
    """Sit down to a new match, to be saved in a file that isn't there yet. Raises BadFile."""
    if path is not None:
        try:
            check_creatable(path)
        except FileExistsError:
            raise BadFile(
                f"{path} already exists. Go on with it using `resume {path}`, or pick another name."
            ) from None
    return Sitting(match, path)


def resume(path: Path) -> Sitting:
    """Open a save at the request where it stopped. Raises BadFile."""
    save = read_save(path)
    try:
        game = find_game(save.settings.game)
        _check_settings(game, save.settings)
        state = game.read_snapshot(save.record.snapshot.state, save.settings)
    except BadSettings as error:
        raise BadFile(f"{path} can't be played. {error}") from None
    except DAMAGE as error:
        raise damaged(path, error) from None
    match = Match(game, save.settings, state)
    is_exact = match.restore(save.record)
    sitting = Sitting(match, path, is_resumed=True, was_rewound=not is_exact)
    sitting.bookmark = save.record.bookmark
    for subject, drawing in save.drawings.items():
        sitting.drawings[subject], sitting.lost[subject] = without_lost(drawing)
    return sitting


def _check_players(game: Game[Any], mode: str, players: int) -> None:
    allowed = game.players_of(mode)
    if players not in allowed:
        name = f"`{game.id}`" if allowed == game.players else f"`{game.id}` in {mode} mode"
        raise BadSettings(f"{name} is for {allowed[0]} to {allowed[-1]} players, not {players}.")


def _check_known(game: Game[Any], name: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        raise BadSettings(f"`{game.id}` has no {name} {quoted(value)}; {suggest(value, known)}")


def _check_settings(game: Game[Any], settings: Settings) -> None:
    _check_known(game, "mode", settings.mode, game.modes)
    _check_players(game, settings.mode, settings.players)
    for switch in settings.switches:
        _check_known(game, "optional rule", switch, game.switches.get(settings.mode, ()))
    _check_known(game, "difficulty", settings.difficulty, DIFFICULTIES)
    if abs(settings.seed) >= SEED_LIMIT:
        raise BadSettings("The seed is too large; use at most 18 digits.")
    seats = set(settings.bots)
    if len(seats) < len(settings.bots) or not seats <= set(range(settings.players)):
        raise BadSettings(f"Bots need different seats, from 0 to {settings.players - 1}.")

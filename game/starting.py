"""Start a match, and check the settings of one that is to be played."""

import secrets
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from game.engine.definition import Game
from game.engine.errors import BadFile, BadSettings, quoted, suggest, trouble
from game.engine.match import Match
from game.engine.overlay import use_overlay, without_packs
from game.engine.settings import DIFFICULTIES, Difficulty, PackUsed, Preset, Settings
from game.registry import find_game, folder_of

DEFAULT_PLAYERS = 2
SEED_LIMIT = 2**63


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
    packs: tuple[Path, ...] = (),
) -> Match[Any]:
    """Start a game. `bots` is how many of the last seats, or which. Raises BadInput."""
    folder_of(game_id)
    packs_used = _use_packs(packs)
    game = find_game(game_id)
    wanted, state = players, None
    mode = game.modes[0] if mode is None else mode
    _check_known(game, "mode", mode, game.modes)
    players = max(DEFAULT_PLAYERS, game.players_of(mode)[0]) if wanted is None else wanted
    check_players(game, mode, players)
    if setup is not None:
        state, players = game.read_setup(setup, players, mode)
        if wanted not in (None, players):
            raise BadSettings(trouble("start.setup", path=setup, n=players, asked=wanted))
    if isinstance(bots, int):
        if not 0 <= bots <= players:
            raise BadSettings(trouble("start.bots", most=players, asked=bots))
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
        packs=packs_used,
    )
    _check_settings(game, settings)
    return Match(game, settings, state)


def game_for(settings: Settings, packs: tuple[Path, ...] = ()) -> tuple[Game[Any], Settings]:
    """Get ready to play by saved settings. `packs` are more places to look. Raises BadSettings."""
    folder_of(settings.game)
    saved = settings.packs
    settings = structs.replace(settings, packs=_use_packs_again(saved, packs))
    game = find_game(settings.game)
    _check_settings(game, settings)
    as_saved = {(pack.id, pack.digest) for pack in saved}
    edited = tuple(pack.name for pack in settings.packs if (pack.id, pack.digest) not in as_saved)
    return (replace(game, edited_packs=edited) if edited else game), settings


def _use_packs_again(
    saved: tuple[PackUsed, ...], offered: tuple[Path, ...]
) -> tuple[PackUsed, ...]:
    if not saved:
        return _use_packs(())
    from game.packs import find_again

    try:
        return _use_packs(find_again(saved, offered))
    except BadFile as error:
        raise BadSettings(trouble("pack.broken", problems=error)) from None


def _use_packs(folders: tuple[Path, ...]) -> tuple[PackUsed, ...]:
    """Put packs in use, and note how to find them again."""
    if not folders:
        use_overlay(without_packs())
        return ()
    from game.packs import note_of, use_folders

    return tuple(map(note_of, use_folders(folders)))


def check_players(game: Game[Any], mode: str, players: int) -> None:
    """A blank `mode` stands for any. Raises BadSettings."""
    allowed = game.players_of(mode)
    if players not in allowed:
        key = "start.players" if allowed == game.players else "start.mode-players"
        least, most = allowed[0], allowed[-1]
        raise BadSettings(trouble(key, game=game.id, mode=mode, least=least, most=most, n=players))


def _check_known(game: Game[Any], key: str, value: str, known: tuple[str, ...]) -> None:
    if value not in known:
        hint = suggest(value, known)
        raise BadSettings(trouble(f"start.{key}", game=game.id, word=quoted(value), hint=hint))


def _check_settings(game: Game[Any], settings: Settings) -> None:
    _check_known(game, "mode", settings.mode, game.modes)
    check_players(game, settings.mode, settings.players)
    for switch in settings.switches:
        _check_known(game, "switch", switch, game.switches.get(settings.mode, ()))
    _check_known(game, "difficulty", settings.difficulty, DIFFICULTIES)
    if abs(settings.seed) >= SEED_LIMIT:
        raise BadSettings(trouble("start.seed"))
    seats = set(settings.bots)
    if len(seats) < len(settings.bots) or not seats <= set(range(settings.players)):
        raise BadSettings(trouble("start.bot-seats", last=settings.players - 1))

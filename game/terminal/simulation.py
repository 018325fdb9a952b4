"""Let a bot play many games, and count how they went."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.content import load_texts
from game.engine.events import PageTurned
from game.engine.match import Match
from game.engine.random_bot import RandomBot
from game.engine.settings import Difficulty, Settings
from game.starting import SEED_LIMIT, new_match
from game.terminal.console import show
from game.terminal.json_lines import write_line

_PUBLIC_KEYS = ("games", "won", "lost", "unfinished", "steps", "seconds", "pages")


@dataclass
class Tally:
    settings: Settings
    bot: str
    pages: dict[str, int]  # how many games reached each
    games: int = 0
    won: int = 0
    lost: int = 0
    unfinished: int = 0
    steps: int = 0
    seconds: float = 0.0


def simulate(
    game_id: str,
    *,
    games: int,
    players: int | None = None,
    seed: int | None = None,
    bot: str = "sensible",
    difficulty: Difficulty | None = None,
    mode: str | None = None,
    packs: tuple[Path, ...] = (),
) -> Tally:
    """Play `games` games, the same ones for the same seed. Raises BadInput."""
    model = new_match(
        game_id, players=players, seed=seed, difficulty=difficulty, mode=mode, packs=packs
    )
    settings = replace(model.settings, bots=tuple(range(model.settings.players)))
    tally = Tally(settings, bot, dict.fromkeys(model.game.pages_of(settings.mode), 0))
    # Seeds are drawn, not counted up, so that runs with seeds 1 and 2 share no games.
    seeds = Chance(settings.seed)
    started = time.perf_counter()
    for _ in range(games):
        _play(Match(model.game, replace(settings, seed=seeds.below(SEED_LIMIT))), tally)
    tally.seconds = round(time.perf_counter() - started, 4)
    return tally


def _play(match: Match[Any], tally: Tally) -> None:
    answer = (
        RandomBot(match.settings.seed).answer if tally.bot == "random" else Match.let_bot_answer
    )
    pages = {match.opening.page, *(e.page for e in match.events if isinstance(e, PageTurned))}
    for _ in range(match.game.longest):
        if match.request is None:
            break
        pages.update([event.page for event in answer(match) if isinstance(event, PageTurned)])
        tally.steps += 1
    tally.games += 1
    tally.won += match.result == "won"
    tally.lost += match.result == "lost"
    tally.unfinished += match.result is None
    for page in pages:
        tally.pages[page] += 1


def report(tally: Tally, *, as_json: bool) -> None:
    totals = {key: getattr(tally, key) for key in _PUBLIC_KEYS}
    if as_json:
        write_line(totals)
        return
    totals |= {
        "seconds": f"{tally.seconds:.1f}",
        "percent": f"{100 * tally.won / tally.games:.1f}",
        "players": tally.settings.players,
        "difficulty": tally.settings.difficulty,
        "seed": tally.settings.seed,
        "bot": tally.bot,
    }
    show(load_texts("terminal")("terminal.simulated", **totals))
    width = max(map(len, tally.pages))
    for page, games in tally.pages.items():
        show(f"  {page:<{width}}  {games:>{len(str(tally.games))}}")

"""Print the sensible bot's win rates: `python -m tests.game.dungeon_crawl.win_rates MODE GAMES`."""

import sys

from game.engine.settings import DIFFICULTIES, Preset
from game.starting import new_match
from tests.game.dungeon_crawl.script import HEROES

PARTIES = [*((hero,) for hero in HEROES), HEROES[:2], HEROES[:3], HEROES]
MOST_REQUESTS = 5000


def win_rate(party, difficulty, games, mode="tomb"):
    """Give the percent won. Every game must finish."""
    table = {"players": len(party), "bots": len(party), "presets": tuple(map(Preset, party))}
    won = 0
    for seed in range(games):
        match = new_match("crawl", seed=seed, difficulty=difficulty, mode=mode, **table)
        for _ in range(MOST_REQUESTS):
            if match.request is None:
                break
            match.let_bot_answer()
        assert match.result, f"seed {seed} never finished"
        won += match.result == "won"
    return 100 * won / games


if __name__ == "__main__":
    for party in PARTIES:
        # A solo game is the same at both difficulties.
        for difficulty in DIFFICULTIES[: 1 if len(party) == 1 else None]:
            rate = win_rate(party, difficulty, int(sys.argv[2]), sys.argv[1])
            print(f"{rate:5.1f}%  {difficulty:8}  {', '.join(party)}", flush=True)

"""How many totems the bots find, and how their voyages end.

python -m tests.game.sleeping_gods.results MODE GAMES
"""

import sys
from random import Random
from statistics import mean

from game.engine.random_bot import RandomBot
from game.starting import new_match

BEST = {"campaign": 7, "short": 2}  # totems, for the happiest ending
# The share of answers that are random, and the difficulty.
CREWS = {
    "sensible": (0, "standard"),
    "sensible, gentle": (0, "gentle"),
    "one answer in five at random": (0.2, "standard"),
    "one in five at random, gentle": (0.2, "gentle"),
    "random": (1, "standard"),
}


def sail(mode, seed, folly, difficulty):
    match = new_match("gods", players=seed % 4 + 1, seed=seed, mode=mode, difficulty=difficulty)
    bot, luck = RandomBot(seed), Random(seed)
    for _ in range(match.game.longest):
        if match.request is None:
            break
        bot.answer(match) if luck.random() < folly else match.let_bot_answer()
    return match.view()


def main(mode, games):
    print("| Crew | Finished | Totems | Won | Happiest ending | Defeats |")
    for name, crew in CREWS.items():
        views = [sail(mode, seed, *crew) for seed in range(int(games))]
        won = [it for it in views if it.result == "won"]
        happiest = [it for it in won if len(it.totems) >= BEST[mode]]
        print(
            f"| {name} | {sum(it.result is not None for it in views):,} "
            f"| {mean(len(it.totems) for it in views):.2f} | {len(won) / len(views):.0%} "
            f"| {len(happiest) / len(views):.0%} | {mean(it.defeats for it in views):.2f} |"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])

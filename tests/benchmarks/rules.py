"""A step of random play in the slowest game and mode, against OpenSpiel's Python tic-tac-toe."""

import random
import time

from game.engine.errors import BadInput
from game.engine.random_bot import RandomBot
from game.registry import FOLDERS, find_game
from game.starting import new_match

GAMES_AT_EACH_SIZE, BASELINE_GAMES = 60, 4000


def _ours(game_id, mode):
    game = find_game(game_id)
    new_match(game_id)  # loads the content
    steps, start = 0, time.process_time()
    for players in game.players_of(mode):
        for seed in range(GAMES_AT_EACH_SIZE):
            match, bot = new_match(game_id, players=players, seed=seed, mode=mode), RandomBot(seed)
            while match.request:
                bot.answer(match)
                steps += 1
    return (time.process_time() - start) / steps


def _baseline():
    try:
        import open_spiel.python.games.tic_tac_toe  # noqa: F401  (registers the game)
        import pyspiel
    except ImportError:
        raise BadInput('The baseline needs OpenSpiel: pip install ".[benchmarks]"') from None
    game, chooser = pyspiel.load_game("python_tic_tac_toe"), random.Random(0)
    steps, start = 0, time.process_time()
    for _ in range(BASELINE_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chooser.choice(state.legal_actions()))
            steps += 1
    return (time.process_time() - start) / steps


def measure():
    baseline = _baseline()
    steps = [_ours(game_id, mode) for game_id in FOLDERS for mode in find_game(game_id).modes]
    return 1e6 * max(steps), 1e6 * baseline, "µs"

"""Postal games of Bag of Dungeon, played as far as a report needs."""

import json

from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match

HEROES = ("duric", "sirrus", "alendra")


def postal_game(turns=0, seed=1, path=None):
    presets = tuple(map(Preset, HEROES))
    match = new_match("bag", players=len(HEROES), seed=seed, mode="postal", presets=presets)
    while match.request and (match.view().round <= turns or match.view().page != "orders"):
        match.let_bot_answer()
    return Sitting(match, path, is_resumed=True)


def play_turn(sitting, *plans):
    match = sitting.match
    turn = match.view().round
    for plan in (*plans, *[{}] * (len(HEROES) - len(plans))):
        match.answer(json.dumps(plan))
    while match.request and match.view().round == turn:
        match.let_bot_answer()
    return sitting

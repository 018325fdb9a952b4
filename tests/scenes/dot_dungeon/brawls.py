"""Sittings in the middle of a fight."""

from game.engine.requests import Choose
from game.sitting import Sitting
from tests.scenes.dot_dungeon.positions import set_up


def fighting(page, *heroes, until="turn", **keys):
    """Pick the page's fight, and let the bot play as far as a choice with this topic."""
    match = set_up(page, *heroes, **keys)
    while not (isinstance(match.request, Choose) and match.request.topic == until):
        is_there = isinstance(match.request, Choose) and match.request.offer("do:fight")
        match.answer("do:fight") if is_there else match.let_bot_answer()
    return Sitting(match, is_resumed=True)

from collections import Counter

import pytest

from game.engine.events import Chose
from game.engine.random_bot import RandomBot
from game.engine.settings import Preset
from game.starting import new_match


def test_a_verb_with_eight_targets_is_picked_as_often_as_one_with_none():
    bot, picked = RandomBot(0), []
    for _ in range(800):
        match = new_match("crawl", players=1, presets=(Preset("chunk"),))
        picked += [event.option for event in bot.answer(match) if isinstance(event, Chose)]
    verbs = Counter(option.verb for option in picked)
    assert verbs == pytest.approx(dict.fromkeys(("move", "search", "treasure", "end"), 200), abs=50)
    assert len({option.id for option in picked if option.verb == "move"}) == 8

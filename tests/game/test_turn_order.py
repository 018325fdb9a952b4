"""Whoever falls, and whatever phase begins, each hero has one turn a round."""

from copy import deepcopy

import pytest

from game.starting import new_match
from tests.game.test_conformance import moves


@pytest.mark.parametrize(("game", "mode"), [("crawl", "tomb"), ("bag", "table")])
def test_turns_go_round_the_table_and_pass_over_only_those_who_are_out(game, mode):
    passed_over = 0
    for seed in range(6):
        match = new_match(game, players=4, seed=seed, mode=mode, difficulty="standard")
        view, last = deepcopy(match.opening), -1
        for events in moves(match, seed):
            for event in events:
                event.apply(view)
                if type(event).__name__ == "TurnBegan" and event.seat is not None:
                    following = [view.heroes[(last + step) % 4] for step in range(1, 5)]
                    assert event.seat == next(hero.seat for hero in following if hero.at)
                    passed_over += following[0].at is None
                    last = event.seat
            if passed_over >= 8:
                return
    pytest.fail("Too few heroes fell to tell.")

"""The best team score of each kind of game."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.best_scores import best_score, record_score
from game.engine.errors import BadFile
from game.engine.settings import PackUsed, Settings

SAMPLE = Path(__file__).parents[1] / "samples" / "scores-1.json"


def settings(seed=1, **changes):
    usual = {"game": "bag", "players": 2, "difficulty": "standard", "mode": "table"}
    return Settings(seed=seed, **usual | changes)


def finished(score, seed=1, **changes):
    game = SimpleNamespace(team_score=lambda view: view)
    return SimpleNamespace(
        game=game, settings=settings(seed, **changes), result="won", view=lambda: score
    )


def test_only_a_higher_score_replaces_the_best():
    assert best_score(settings()) is None
    had_to_beat = [record_score(finished(n, seed)) for seed, n in enumerate((80, 60, 80, 95, 90))]
    assert had_to_beat == [None, 80, 80, 80, 95]
    assert best_score(settings()) == 95


def test_opening_the_record_game_again_still_tells_what_it_beat():
    record_score(finished(80, seed=1))
    assert [record_score(finished(95, seed=2)) for _ in range(2)] == [80, 80]


@pytest.mark.parametrize("other", [{"players": 3}, {"mode": "postal"}, {"difficulty": "gentle"}])
def test_each_mode_party_size_and_difficulty_has_its_own_best(other):
    record_score(finished(80))
    assert record_score(finished(20, **other)) is None
    assert (best_score(settings()), best_score(settings(**other))) == (80, 20)


def test_a_game_with_packs_has_its_own_best_wherever_the_packs_are_kept():
    record_score(finished(80))
    assert record_score(finished(500, packs=(PackUsed("easy", "Easy", "/here"),))) is None
    assert best_score(settings(packs=(PackUsed("easy", "Easy", "/there"),))) == 500
    assert best_score(settings()) == 80


def test_games_that_end_at_once_all_keep_their_scores():
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(record_score, [finished(n, players=n) for n in range(1, 21)]))
    assert [best_score(settings(players=n)) for n in range(1, 21)] == list(range(1, 21))


def test_a_lost_game_and_a_game_of_bots_alone_set_no_best():
    record_score(finished(0))
    record_score(finished(200, bots=(0, 1)))
    assert best_score(settings()) is None
    record_score(finished(70, bots=(1,)))
    assert best_score(settings()) == 70


def test_scores_of_format_1_still_open(home):
    shutil.copy(SAMPLE, home / "scores.json")
    assert best_score(settings(mode="postal", players=3, difficulty="gentle")) == 212
    assert record_score(finished(140, seed=907)) == 95
    assert record_score(finished(150)) == 140
    assert best_score(settings(mode="postal", players=3, difficulty="gentle")) == 212


@pytest.mark.parametrize(
    "text", ['{"format": 1, "best"', '{"format": 1, "best": []}', '{"format": 99, "best": {}}']
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(home, text):
    (home / "scores.json").write_text(text)
    for attempt in (lambda: record_score(finished(80)), lambda: best_score(settings())):
        with pytest.raises(BadFile, match=r"scores\.json"):
            attempt()
    assert (home / "scores.json").read_text() == text

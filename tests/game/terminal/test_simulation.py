import json
from dataclasses import replace

import pytest

from game.registry import find_game


@pytest.fixture
def simulate(run_command):
    def simulate(*options):
        status, out, err = run_command("simulate", "cloud", "--games", 12, "--json", *options)
        assert (status, err) == (0, "")
        return json.loads(out)

    return simulate


def test_the_totals_count_every_game_and_page(simulate):
    totals = simulate("--seed", 1)
    assert list(totals) == ["games", "won", "lost", "unfinished", "steps", "seconds", "pages"]
    assert (totals["games"], totals["won"] + totals["lost"], totals["unfinished"]) == (12, 12, 0)
    assert tuple(totals["pages"]) == find_game("cloud").pages
    # The sensible bot is never asked anything on `pits`, and `creation` is turned to twice.
    assert totals["pages"]["pits"] == totals["pages"]["creation"] == 12


@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_the_seed_decides_the_totals(simulate, bot):
    first, again, other = (simulate("--seed", s, "--bot", bot) | {"seconds": 0} for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    "option", [("--bot", "random"), ("--players", 1), ("--difficulty", "standard")]
)
def test_each_option_changes_the_games(simulate, option):
    changed, usual = (simulate("--seed", 1, *extra) | {"seconds": 0} for extra in (option, ()))
    assert changed != usual


def test_a_game_that_runs_too_long_is_unfinished(simulate, monkeypatch):
    short = replace(find_game("cloud"), longest=5)
    monkeypatch.setattr("game.starting.find_game", lambda game_id: short)
    totals = simulate()
    assert (totals["unfinished"], totals["won"], totals["lost"], totals["steps"]) == (12, 0, 0, 60)
    assert totals["pages"]["dragon"] == 0


def test_the_plain_report_gives_the_same_totals(simulate, run_command):
    out = run_command("simulate", "cloud", "--games", 12, "--seed", 1).out
    assert f"Won {simulate('--seed', 1)['won']} " in out and "seed 1" in out and "dragon" in out

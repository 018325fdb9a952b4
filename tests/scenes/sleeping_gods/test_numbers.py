"""The table shows the numbers that the question needs, and says what they are."""

import pytest

from scenes.sleeping_gods.side.board_numbers import numbers_of, skills_at_stake
from tests.scenes.sleeping_gods.positions import set_up

ARMED = {"juno": {"weapons": ["bolster"], "level": 2}}


@pytest.mark.parametrize(
    ("page", "answers", "crew_id", "shown"),
    [
        ("sea", (), "noor", {"savvy": 2}),
        ("10", (), "noor", {"perception": 1}),  # Strength or Perception
        ("10", ("do:1",), "noor", {}),
        ("10", ("do:1",), "bram", {"strength": 3}),
        ("sea", ("travel",), "otto", {"craft": 1}),
        ("42", ("do:3", "do:1"), "bram", {"accuracy": 1, "damage": 2}),
        ("42", ("do:3", "do:1"), "juno", {"accuracy": 1, "damage": 4, "block": 2}),
    ],
)
def test_a_board_shows_only_what_is_at_stake(page, answers, crew_id, shown):
    match = set_up(page, *answers, crew=ARMED).match
    view = match.view()
    numbers = numbers_of(view, view.crew[crew_id], skills_at_stake(view, match.request))
    assert {it.about: it.value for it in numbers} == shown

"""Simulated games, against the finish rates that the house rules aim for."""

from game.terminal.simulation import simulate

ROOMS = {f"room-{n}" for n in range(1, 15)}
HEXES = {f"hex-{n}" for n in range(1, 13)}


def unvisited(tally):
    return {page for page, games in tally.pages.items() if not games}


def test_a_sensible_party_of_any_size_completes_the_tutorial_80_to_95_times_in_100(is_thorough):
    """A rate from 80 games has a standard error of about 4, and is allowed twice that."""
    games, slack = (200, 0) if is_thorough else (80, 8)
    rates = []
    for players in range(1, 6):
        tally = simulate("dot", games=games, players=players, seed=1, mode="tutorial")
        assert (tally.unfinished, set(tally.pages), unvisited(tally)) == (0, ROOMS, set())
        rates.append(100 * tally.won / games)
    assert all(80 - slack <= rate <= 95 + slack for rate in rates), rates
    assert 80 <= sum(rates) / len(rates) <= 95


def test_a_gentle_tutorial_is_all_but_certain():
    tally = simulate("dot", games=30, players=3, seed=1, mode="tutorial", difficulty="gentle")
    assert tally.won == 30


def test_island_games_finish_and_between_them_visit_every_place():
    tally = simulate("dot", games=50, players=2, seed=1)
    assert tally.unfinished == 0
    assert set(tally.pages) > ROOMS | HEXES and unvisited(tally) == set()


def test_random_choices_finish_too_and_seldom_win():
    tally = simulate("dot", games=20, players=2, seed=1, bot="random")
    assert tally.unfinished == 0 and tally.won <= 2

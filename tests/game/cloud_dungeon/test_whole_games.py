"""Games from creation to an ending, against win rates from a separate model of the rules."""

import random

import pytest

from game.engine.events import PageTurned
from game.engine.requests import Choose
from game.starting import new_match
from tests.game.cloud_dungeon.script import request_words

PAGES = """
    creation boots traveler rats armor weapons sign entrance bunnies wall top trapped
    criminal moat beasts pits market pit bones throne dragon
"""
PARTY_SIZES = range(1, 7)
GENTLE_WINS = dict(zip(PARTY_SIZES, (88, 83, 84, 88, 87, 85), strict=True))
STANDARD_WINS = dict(zip(PARTY_SIZES, (55, 56, 59, 62, 64, 59), strict=True))


def sensibly(match, _luck):
    return match.let_bot_answer()


def at_random(match, luck):
    if isinstance(match.request, Choose):
        return match.answer(luck.choice(match.request.options).id)
    return match.let_bot_answer()


def play(answer, players, seed, difficulty="gentle"):
    match = new_match("cloud", players=players, bots=players, seed=seed, difficulty=difficulty)
    luck = random.Random(seed)
    for _ in range(match.game.longest):
        answer(match, luck)
        if match.request is None:
            return match
    pytest.fail(f"Seed {seed} never ends.")


def percent_won(answer, players, games, difficulty):
    results = [play(answer, players, seed, difficulty).result for seed in range(games)]
    assert set(results) <= {"won", "lost"}
    return 100 * results.count("won") / games


@pytest.mark.parametrize("players", PARTY_SIZES)
def test_gentle_games_all_finish_and_the_sensible_bot_wins_its_share(players, is_thorough):
    # The standard error of 300 games is 2 points.
    games = 1000 if is_thorough else 300
    assert percent_won(sensibly, players, games, "gentle") == pytest.approx(
        GENTLE_WINS[players], abs=5
    )


@pytest.mark.parametrize("players", PARTY_SIZES)
def test_the_sensible_bot_wins_its_share_of_standard_games(players):
    # The standard error of 150 games is 4 points; this allows three of them.
    assert percent_won(sensibly, players, 150, "standard") == pytest.approx(
        STANDARD_WINS[players], abs=12
    )


@pytest.mark.parametrize("players", PARTY_SIZES)
@pytest.mark.parametrize("difficulty", ["gentle", "standard"])
def test_random_choices_almost_never_win(players, difficulty):
    # At the model's 2%, five wins in 50 would come once in 300 samples.
    assert percent_won(at_random, players, 50, difficulty) < 10


def test_games_reach_every_page_between_them_in_the_books_order():
    book, reached = PAGES.split(), {"creation"}

    def noting_pages(match, luck):
        page = match.page
        for event in at_random(match, luck):
            if isinstance(event, PageTurned):
                is_shortcut = (page, event.page) == (
                    "market",
                    "bones",
                ) and "B2" in match.view().marks
                assert is_shortcut or book.index(event.page) == book.index(page) + 1
                page = event.page
                reached.add(page)

    for seed in range(20):
        play(noting_pages, 3, seed)
    assert reached == set(book)


@pytest.mark.parametrize("players", PARTY_SIZES)
def test_in_random_games_every_position_is_sound_and_every_sentence_can_be_told(players):
    def checking(match, luck):
        for words in request_words(match.request):
            assert "{" not in match.texts.spell(words)
        at_random(match, luck)
        match.game.check(match.view(), match.settings)

    for seed in range(5):
        assert not any("{" in line for line in play(checking, players, seed).log())

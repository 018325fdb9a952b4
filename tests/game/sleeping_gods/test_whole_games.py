"""Whole voyages, played by the two bots."""

from statistics import mean

import pytest

from game.engine.random_bot import RandomBot
from game.sleeping_gods.events import EventDrawn, Read
from game.sleeping_gods.storybook import storybook
from game.starting import new_match
from tests.scenes.inspection.pseudo_language import spoken, write_pseudo_pack

TOTEMS = {"campaign": 8, "short": 2}


def sail(mode, seed, bot="sensible", **options):
    """Give the last view, and everything that happened."""
    match = new_match("gods", players=seed % 4 + 1, seed=seed, mode=mode, **options)
    answer, events = RandomBot(seed).answer, [*match.events]
    for _ in range(10_000):
        if match.request is None:
            return match.view(), events
        events += answer(match) if bot == "random" else match.let_bot_answer()
    pytest.fail("The voyage never ended.")


@pytest.mark.parametrize(("mode", "games"), [("campaign", 4), ("short", 12)])
def test_every_voyage_ends_and_the_sensible_bot_finds_far_more_totems(mode, games):
    found = {
        bot: mean(len(sail(mode, seed, bot)[0].totems) for seed in range(games))
        for bot in ("sensible", "random")
    }
    assert found["sensible"] >= TOTEMS[mode] * 3 / 4
    assert found["random"] <= TOTEMS[mode] / 4


def test_a_gentle_campaign_deals_three_whole_passes_with_a_reading_after_each():
    _, events = sail("campaign", 1, difficulty="gentle")
    deal = ["mild"] * 6 + ["perilous"] * 6 + ["deadly"] * 6
    drawn = [
        storybook().events[it.id].tier if isinstance(it, EventDrawn) else it.id
        for it in events
        if isinstance(it, EventDrawn) or (isinstance(it, Read) and it.id in ("r1", "r2", "f1"))
    ]
    assert drawn == [*deal, "r1", *deal, "r2", *deal, "f1"]


def test_the_hint_reads_no_further_than_the_page_that_is_open(monkeypatch):
    match, paragraphs, peeks = new_match("gods", seed=2, mode="short"), storybook().paragraphs, []

    class Watched(dict):
        def __getitem__(self, key):
            peeks.append(key)
            return super().__getitem__(key)

    while match.request:
        with monkeypatch.context() as patch:
            patch.setattr(type(storybook()), "paragraphs", Watched(paragraphs))
            hint = match.hint()
        assert set(peeks) <= {match.view().paragraph}
        peeks.clear()
        match.answer(hint)


def test_the_bot_sails_the_same_voyage_in_another_language(tmp_path):
    def voyages():
        return [sail("short", seed)[0] for seed in range(4)]

    in_english = voyages()
    with spoken(write_pseudo_pack(tmp_path, ["gods"])):
        assert storybook().places["10"].title != "Lastpost"
        assert voyages() == in_english

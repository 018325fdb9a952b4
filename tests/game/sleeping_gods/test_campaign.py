"""The built-in campaign is as large, as readable and as forgiving as it is meant to be."""

from collections import Counter
from random import Random

import pytest

from game.engine.story_checks import links_of
from game.packs.report import check_game
from game.sleeping_gods.atlas import places_in
from game.sleeping_gods.cast import cast
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.totems import totems_in

CHAINS = {
    "blanket": ("12", "wool", "14", "sail", "16"),
    "night-light": ("11", "fanmail", "18", "singer", "17"),
    "bear": ("22", "patience", "26", "button", "24"),
    "cup": ("41", "boo", "23", "fizz", "29"),
    "storybook": ("31", "sorry", "32", "page", "35"),
    "music-box": ("27", "lullaby", "36", "key", "38"),
    "bed-sock": ("25", "lefty", "47", "ember", "48"),
    "kiss": ("39", "moonbeam", "46", "pass", "49"),
}


def test_it_has_four_pages_forty_locations_and_twelve_events_a_tier():
    book = storybook()
    assert (len(book.pages), len(book.places), len(dreams()), len(cast().totems)) == (4, 40, 20, 8)
    assert len(book.paragraphs) >= 150
    tiers = dict.fromkeys(("mild", "perilous", "deadly"), 12)
    assert Counter(it.tier for it in book.events.values()) == tiers
    assert Counter(it.tier for it in book.events.values() if it.pay) == dict.fromkeys(tiers, 2)


def test_check_proves_that_all_of_it_can_be_reached():
    paragraphs = len(storybook().paragraphs)
    keywords = len(storybook().quests) + len(storybook().notes)
    assert check_game("gods") == [
        "Sleeping Gods is ready to play.",
        f"Trial voyages of Sleeping Gods reached {paragraphs} of {paragraphs} paragraphs, "
        f"7 of 7 endings, {keywords} of {keywords} keywords, 8 of 8 totems.",
    ]


def test_the_short_voyage_is_one_page_with_two_totems():
    assert places_in("short") == tuple(map(str, range(10, 20)))
    assert set(totems_in("short")) == {"blanket", "night-light"}


def test_every_enemy_and_keepsake_turns_up():
    paragraphs = storybook().paragraphs.values()
    assert {it for p in paragraphs for choice in p.choices for it in choice.fight} == set(dreams())
    keepsakes = {key for key, it in cast().cards.items() if not it.price} - {"mop"}
    assert {it.effects.card for it in paragraphs if it.effects} - {""} == keepsakes


def test_no_paragraph_is_long_or_starts_like_another():
    texts = [it.text.split() for it in storybook().paragraphs.values()]
    assert max(map(len, texts)) <= 48
    assert [it for it, n in Counter(tuple(it[:7]) for it in texts).items() if n > 1] == []


def test_every_location_offers_a_choice_whose_ways_end_differently():
    book = storybook().paragraphs
    for place in storybook().places:
        outcomes = {book[it.goto or it.pass_].effects for it in book[place].choices}
        assert len(outcomes) > 1, place


def visit(place, held, pick):
    """Read a location with these keywords, letting `pick` choose among the ways on."""
    key, gained = place, []
    while key:
        paragraph = storybook().paragraphs[key]
        if turn := next((it for it in paragraph.redirect if it.is_open(held.__contains__)), None):
            key = turn.goto
            continue
        if effects := paragraph.effects:
            gained += [*effects.gain, *filter(None, [effects.totem, effects.card])]
            held.difference_update(effects.lose)
            held.update(gained)
        ways = [it for it in links_of(paragraph) if it.keys[0] == "choices"]
        ways = [it for it in ways if it.gate.is_open(held.__contains__)]
        key = pick(ways).to if ways else paragraph.goto
    return gained


def free_success(ways):
    return next(it for it in ways if it.keys[-1] != "fail" and not it.gate.pay)


@pytest.mark.parametrize("totem", CHAINS)
def test_a_quest_names_the_next_location_and_no_mishap_closes_its_chain(totem):
    places, quests, luck = CHAINS[totem][::2], CHAINS[totem][1::2], Random(1)
    assert [storybook().quests[it].to for it in quests] == list(places[1:])
    for _ in range(100):
        held = set()
        for _ in range(luck.randrange(8)):
            visit(luck.choice(places), held, luck.choice)
        for place in places:
            visit(place, held, free_success)
        assert totem in held
        assert not held & set(quests)


def test_no_location_gives_a_keyword_or_a_keepsake_twice():
    luck = Random(2)
    for _ in range(20):
        held, gained = set(), []
        for place in luck.choices(places_in("campaign"), k=300):
            gained += visit(place, held, luck.choice)
        assert len(gained) == len(set(gained))

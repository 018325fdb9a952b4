"""A sample of the sweep: the menus, and a busy table of each game, at each size and party."""

import pytest

from game.registry import FOLDERS
from game.sitting import Sitting
from game.starting import new_match
from tests.scenes import tours
from tests.scenes.inspection.pseudo_language import spoken, write_pseudo_pack
from tests.scenes.inspection.sweep import ALLOWED, SIZES, faults_on, fewest_and_most

SMALL, USUAL, HUGE = SIZES
BUSY_TOPICS = {
    "cloud": "dragon.turn",
    "crawl": "turn",
    "bag": "turn",
    "dot": "turn",
    "gods": "action",
}


def busy_table(game, players):
    match = new_match(game, players=players, seed=3)
    while match.request.topic != BUSY_TOPICS[game]:
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def faults(player, writings, is_pseudo=False):
    return [it for it in faults_on(player, writings, is_pseudo) if it.kind not in ALLOWED]


def test_the_menus(writings):
    found = {}
    tours.tour_menus(
        lambda name, player: found.update({name: faults(player, writings)}), SMALL, 100
    )
    assert len(found) > 10
    assert {name: it for name, it in found.items() if it} == {}


@pytest.mark.parametrize("game", FOLDERS)
def test_a_table_of_the_fewest_and_of_the_most(sit, writings, game):
    sizes = HUGE if game == "crawl" else USUAL, SMALL
    for players, size in zip(fewest_and_most(game), sizes, strict=True):
        player = sit(busy_table(game, players), size)
        player.settle()
        assert faults(player, writings) == [], size
        player.app.quit()


@pytest.fixture(scope="module")
def pseudo_pack(tmp_path_factory):
    return write_pseudo_pack(tmp_path_factory.mktemp("pseudo"))


@pytest.mark.parametrize("game", FOLDERS)
def test_a_table_in_the_pseudo_language(sit, writings, pseudo_pack, game):
    with spoken(pseudo_pack):
        player = sit(busy_table(game, 2), SMALL)
        player.settle()
        assert faults(player, writings, is_pseudo=True) == []


def test_a_table_without_the_pack_is_reported_as_english(sit, writings):
    player = sit(busy_table("crawl", 1), SMALL)
    assert {it.kind for it in faults(player, writings, is_pseudo=True)} == {"english"}

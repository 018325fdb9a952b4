"""In a language that is a third longer, nothing is left in English, and everything fits."""

import pytest

from game.packs.stacking import open_stack
from game.packs.translations import rule_changes
from game.registry import FOLDERS
from game.sitting import Sitting
from game.starting import new_match
from tests.scenes import tours
from tests.scenes.inspection.pseudo_language import spoken, write_pseudo_pack
from tests.scenes.inspection.sweep import ALLOWED, SIZES, faults_on

SMALL = SIZES[0]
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


@pytest.fixture(scope="module")
def pseudo_pack(tmp_path_factory):
    return write_pseudo_pack(tmp_path_factory.mktemp("pseudo"))


def test_a_full_translation_is_accepted_as_a_language(pseudo_pack):
    assert list(rule_changes(open_stack([pseudo_pack]))) == []


def test_the_menus_in_the_pseudo_language(writings, pseudo_pack):
    found = {}

    def look(name, player):
        found[name] = faults(player, writings, is_pseudo=True)

    with spoken(pseudo_pack):
        tours.tour_menus(look, SMALL, 100)
    assert len(found) > 10
    assert {name: it for name, it in found.items() if it} == {}


@pytest.mark.parametrize("game", FOLDERS)
def test_a_table_in_the_pseudo_language(sit, writings, pseudo_pack, game):
    with spoken(pseudo_pack):
        player = sit(busy_table(game, 2), SMALL)
        player.settle()
        assert faults(player, writings, is_pseudo=True) == []


def test_a_table_without_the_pack_is_reported_as_english(sit, writings):
    player = sit(busy_table("crawl", 1), SMALL)
    assert {it.kind for it in faults(player, writings, is_pseudo=True)} == {"english"}

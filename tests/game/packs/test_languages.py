"""A translation lies beneath all packs, and no save or score depends on it."""

import pytest

from game.best_scores import best_score, record_score
from game.cloud_dungeon.content import content
from game.engine.overlay import overlay_in_use
from game.packs.finding import installed_languages
from game.packs.stacking import open_pack, open_stack, use_language
from game.packs.translations import rule_changes
from game.sitting import Sitting, resume
from game.starting import new_match
from tests.stress_pack import write_pack

FRENCH = {
    "window": {"title.play": "Jouer"},
    "crawl/cast": {"monsters": {"goblin": {"name": "Gobelin"}}},
    "cloud/rats": {"drip": {"name": "Goutte"}},
}


@pytest.fixture
def french(home):
    yield open_pack(write_pack(home / "packs" / "french", FRENCH))
    use_language(None)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cloud/rats", "drip: {bounty: 9}"),
        ("cloud/rats", "drip: {is-always-dealt: yes}"),
        ("cloud/rats", "fluffy:"),
        ("cloud/rats", "name:"),
        ("cloud/rats", "um: remove"),
        ("cloud/dragon", "hearts: {2: 31}"),
        ("cloud/items", "armor: {remove: helmet}"),
        ("crawl/scenarios/cake", "remove"),
    ],
)
def test_a_pack_that_changes_a_rule_is_no_translation(tmp_path, file, text):
    path = tmp_path / f"{file}.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert next(rule_changes(open_stack([tmp_path]))).start_mark.name == str(path)


def test_only_packs_that_reword_the_window_are_listed(french, home):
    write_pack(home / "packs" / "rich", {"cloud/rats": {"drip": {"bounty": 9}}})
    assert installed_languages() == [home / "packs" / "french"]
    assert not list(rule_changes(open_stack([french.folder])))


def test_a_language_lies_beneath_a_games_own_packs_and_is_not_among_them(french, tmp_path):
    use_language(french)
    rich = write_pack(tmp_path / "rich", {"cloud/rats": {"drip": {"bounty": 9}}})
    match = new_match("cloud", packs=(rich,))
    assert [pack.id for pack in match.settings.packs] == ["rich"]
    assert (content().rats["drip"].name, content().rats["drip"].bounty) == ("Goutte", 9)
    assert overlay_in_use().language == french.digest


@pytest.mark.parametrize("is_saved_in_french", [True, False])
def test_a_save_goes_on_exactly_in_another_language(french, tmp_path, is_saved_in_french):
    use_language(french if is_saved_in_french else None)
    match = new_match("crawl", players=1, seed=2)
    while not any(it.kind == "goblin" for it in match.view().monsters):
        match.let_bot_answer()
    Sitting(match, tmp_path / "game.json").save()
    use_language(None if is_saved_in_french else french)
    back = resume(tmp_path / "game.json")
    assert not back.was_rewound
    assert back.match.record().answers == match.record().answers


def test_a_best_score_counts_in_every_language(french):
    use_language(french)
    match = new_match("bag", players=1, seed=1, difficulty="gentle")
    while match.request:
        match.let_bot_answer()
    record_score(match)
    use_language(None)
    english = new_match("bag", players=1, difficulty="gentle")
    assert best_score(english.settings) == match.game.team_score(match.view()) > 0

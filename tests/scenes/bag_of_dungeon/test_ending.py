"""The last screen: scores, winners and the best to beat."""

import pytest

from game.bag_of_dungeon.cast import cast
from game.best_scores import best_score
from scenes.menus.party_setup import PartySetup
from scenes.menus.printing import PrintDialog
from scenes.menus.title import Title
from scenes.widgets import text
from scenes.widgets.frame import Frame
from tests.scenes.bag_of_dungeon.fight_positions import played_until


@pytest.fixture(autouse=True)
def nothing_clipped_yet():
    text.clipped.clear()


def ended(result, **options):
    return played_until(lambda match: match.result == result, **options)


def words_on_show(player, monkeypatch):
    written, write = [], Frame.text

    def spy(frame, words, *arguments, **options):
        written.append(words)
        return write(frame, words, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Frame, "text", spy)
        patch.setattr(Frame, "still", lambda frame, draw, area, *facts: draw(frame, area, *facts))
        player.table.frame()
    return written


def points(hero):
    monsters = sum(cast().monsters[it].health for it in hero.slain)
    return monsters + 10 * hero.lives + 25 * hero.has_ring if hero.has_escaped else 0


def test_a_won_game_shows_every_score_and_the_winner_and_sets_the_best(sit, monkeypatch):
    sitting = ended("won", players=4)
    player = sit(sitting, (1024, 640), text_percent=150)
    player.read_on()
    scores = sorted(map(points, sitting.match.view().heroes), reverse=True)
    shown = words_on_show(player, monkeypatch)
    assert [it for it in shown if it.startswith("= ")] == [f"= {n}" for n in scores]
    best = max(sitting.match.view().heroes, key=points)
    assert shown[shown.index("The winner!") - 1] == best.name
    assert shown[shown.index("Team score") + 1] == str(sum(scores))
    assert best_score(sitting.match.settings) == sum(scores)
    assert not text.clipped


def test_equal_scores_share_the_win(sit, monkeypatch):
    player = sit(ended("won", players=2))
    player.read_on()
    for hero, slain in zip(player.table.view.heroes, ([], ["orc", "golem"]), strict=True):
        hero.has_escaped, hero.lives, hero.slain, hero.has_ring = True, 2, slain, not slain
    assert words_on_show(player, monkeypatch).count("Shares the win!") == 2  # 25 = 10 + 15


@pytest.mark.parametrize(
    ("best", "remark"), [(1, "A new best! The old one was 1."), (999, "The best to beat is 999.")]
)
def test_the_team_score_is_set_against_the_best(sit, home, monkeypatch, best, remark):
    entry = f'"bag table 2 standard": {{"score": {best}, "seed": 0}}'
    (home / "scores.json").write_text(f'{{"format": 1, "best": {{{entry}}}}}')
    player = sit(ended("won", players=2))
    assert remark in words_on_show(player, monkeypatch)


def test_damaged_best_scores_are_named_and_left_alone(sit, home):
    (home / "scores.json").write_text("{")
    player = sit(ended("won", players=2))
    assert "scores.json" in player.scene.notice.message
    assert (home / "scores.json").read_text() == "{"
    assert player.find("again")


@pytest.mark.parametrize(
    ("button", "scene"), [("again", PartySetup), ("print", PrintDialog), ("shelf", Title)]
)
def test_a_lost_game_sets_no_best_and_leads_on(sit, button, scene):
    sitting = ended("lost", players=1)
    player = sit(sitting, (1024, 640))
    player.read_on()
    assert best_score(sitting.match.settings) is None
    assert not text.clipped
    player.click(button)
    assert isinstance(player.scene, scene)

"""Whole games in the real app, from the title or the command line's first request."""

import pygame
import pytest

from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.menus.title import Title
from tests.scenes.positions import at_page, ready_made

SMALL = (1024, 640)


def played_by_the_bot(**options):
    match = new_match("cloud", **options)
    while match.request:
        match.let_bot_answer()
    return match


def test_a_whole_game_with_the_mouse_alone(sit, home):
    player = sit(size=SMALL)
    for target in ("play", "kind:0:own", "start"):
        player.click(target)
    player.play_with_mouse()
    match = player.table.match
    assert player.table.view == match.view()
    player.click("shelf")
    assert isinstance(player.scene, Title)
    (save,) = (home / "saves").glob("*.json")
    assert resume(save).match.result == match.result
    assert match.result in ("won", "lost")


def test_h_then_enter_finishes_a_game_just_as_the_bot_would(sit):
    options = {"players": 2, "seed": 11, "mode": "prologue"}
    player = sit(Sitting(new_match("cloud", **options)), SMALL)
    for _ in range(2000):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
        if player.table.view.result:
            break
    assert player.table.view == played_by_the_bot(**options).view()


@pytest.mark.parametrize("seed", range(3))
def test_every_option_picked_at_random_can_be_picked_with_the_mouse(sit, seed):
    player = sit(Sitting(new_match("cloud", players=seed + 1, seed=seed)), SMALL)
    player.play_with_mouse(seed=seed)
    assert player.table.view == player.table.match.view()


def test_bots_play_to_the_end_with_nobody_at_the_table(sit):
    options = {"players": 2, "bots": 2, "seed": 4}
    player = sit(Sitting(new_match("cloud", **options)), SMALL)
    player.settle(step=0.2)
    assert player.table.view == played_by_the_bot(**options).view()


def test_the_game_is_the_same_at_any_speed_and_frame_rate(sit):
    logs = []
    for speed, frame in (("instant", 0.1), ("fast", 1 / 30), ("normal", 0.1)):
        sitting = at_page("throne", {"strength": 11, "health": 20}, seed=3)
        player = sit(sitting, SMALL, speed)
        while not player.table.view.result:
            player.act_with_mouse()
            player.settle(frame)
        logs.append(sitting.match.log())
    assert logs[0] == logs[1] == logs[2]
    assert len(logs[0]) > 20


def test_the_first_story_decision_is_three_clicks_from_the_title(sit):
    player = sit()
    for target in ("play", "start", "read-on"):
        player.click(target)
    player.settle()
    assert player.table.asked.topic == "boots"


@pytest.mark.parametrize(
    ("game", "topic"), [("crawl", "turn"), ("bag", "turn"), ("dot", "page"), ("gods", "story")]
)
def test_every_other_games_first_decision_is_within_three_clicks(sit, game, topic):
    player = sit()
    player.click(f"box:{game}")
    player.click("start")
    player.settle()
    if player.find("read-on"):
        player.click("read-on")
        player.settle()
    assert player.table.asked.topic == topic
    assert len(player.table.asked.options) > 1


def test_continue_returns_to_the_same_request(sit):
    match = new_match("cloud", seed=2, presets=ready_made(2))
    first = sit(Sitting(match))
    first.choose("haggle")
    first.click("throw")
    first.app.quit()
    second = sit()
    second.click("continue")
    second.settle()
    assert second.table.asked == match.request
    assert second.table.view == match.view()


def test_a_resumed_page_shows_none_of_the_page_before(sit):
    match = new_match("cloud", players=1, seed=3)
    while match.page != "beasts":
        match.let_bot_answer()
    moat, *beasts = (match.texts.spell(said.words) for said in match.narration)
    assert "wades" in moat
    player = sit(Sitting(match, is_resumed=True))
    assert list(player.table.playback.narration.lines) == beasts

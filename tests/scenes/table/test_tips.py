import shutil
from pathlib import Path

import pygame
import pytest

from assets import art_names
from game.registry import FOLDERS
from game.sitting import Sitting
from game.starting import new_match
from scenes.table.seen_tips import SeenTips
from scenes.table.tips import tips_of, triggers_of
from scenes.widgets.frame import Frame
from scenes.widgets.text import clipped, written
from tests.scenes.positions import at_page, ready_made
from tests.scenes.sleeping_gods.tour import full_table
from tests.scenes.widgets.finger import tap

SAMPLE = Path(__file__).parents[2] / "samples" / "tips-1.json"
SMALL = (1024, 640)


@pytest.fixture(autouse=True)
def _tips_on(monkeypatch):
    monkeypatch.setattr("scenes.table.seen_tips.IS_ON_AT_FIRST", True)


def at_the_boots(sit, **options):
    player = sit(at_page("boots", **options), SMALL)
    player.read_on()
    player.tick()
    return player


def shown(player):
    player.wait(0.3, 0.1)
    tips = player.table.tips
    return tips.area and tips.tip.trigger


@pytest.mark.parametrize("game", FOLDERS)
def test_every_tip_is_short_has_an_icon_and_comes_up_in_play(game):
    tips = tips_of(game)
    assert 8 <= len({tip.id for tip in tips}) == len(tips) <= 24
    assert [tip.id for tip in tips if len(tip.words.split()) > 22] == []
    assert {tip.icon for tip in tips} <= set(art_names())
    unmet = {tip.trigger for tip in tips}
    for seed in (1, 2, 3):
        match = new_match(game, players=3, seed=seed)
        while unmet and match.request:
            if not match.is_bots_turn:
                unmet -= triggers_of(match.request)
            match.let_bot_answer()
    assert not unmet


@pytest.mark.parametrize("game", FOLDERS)
def test_a_first_tip_fits_a_small_window_and_covers_no_option(sit, game):
    match, triggers = new_match(game, players=2, seed=1), {it.trigger for it in tips_of(game)}
    while not (triggers & triggers_of(match.request) and hasattr(match.request, "offers")):
        match.let_bot_answer()
    clipped.clear()
    player = sit(Sitting(match, is_resumed=True), SMALL, text_percent=150)
    player.read_on()
    assert shown(player)
    note = player.table.tips.area
    options = [it.area for it in player.scene.targets if it.is_final]
    assert options and note.collidelist(options) < 0
    assert player.app.screen.get_rect().contains(note) and not clipped


def test_a_tip_moves_nothing_rests_and_goes_with_its_request_for_good(sit):
    player = at_the_boots(sit)
    assert shown(player) == "boots"
    targets = [(it.id, it.area) for it in player.scene.targets if it.id != "tip"]
    assert not player.scene.tick()
    player.choose("haggle")
    player.read_on()
    assert shown(player) == "roll/under"
    player.app.quit()

    player = at_the_boots(sit)
    assert not shown(player)
    assert [(it.id, it.area) for it in player.scene.targets] == targets


def test_pressing_a_tip_puts_it_away_and_answers_nothing(sit):
    player = at_the_boots(sit)
    request = player.table.asked
    assert shown(player)
    tap(player, "tip")
    assert not shown(player) and player.table.asked is request


def test_looking_for_a_tips_place_is_spread_over_frames_and_finds_the_same_one(sit, monkeypatch):
    player = at_the_boots(sit)
    assert shown(player)
    at_once = player.table.tips.area
    SeenTips().start_over()
    monkeypatch.setattr("scenes.table.tips.SEARCH_SECONDS_A_FRAME", 0)
    player, frames = sit(at_page("boots"), SMALL, "normal"), 0
    player.read_on()
    while player.table.tips.area is None and frames < 500:
        player.tick()
        frames += 1
    assert frames > 50 and player.table.tips.area == at_once


def test_a_tip_waits_for_the_page_to_turn_and_keeps_off_its_story(sit):
    sitting = Sitting(new_match("cloud", players=2, seed=1, presets=ready_made(2)))
    player = sit(sitting, (1174, 660), "normal")
    player.read_on()
    player.wait(3, 0.05)
    frame = Frame(player.app.metrics)
    note = player.table.tips.area
    player.table._compose_table(frame)
    assert note and note.collidelist([box for it, box, _ in frame.layers if it in written]) < 0


def test_a_tip_is_lifted_while_the_dice_are_in_hand(sit):
    player = at_the_boots(sit)
    player.choose("haggle")
    player.read_on()
    player.press("dice")
    player.carry(player.at + pygame.Vector2(-80, 0))
    assert not shown(player)
    player.post(pygame.WINDOWFOCUSLOST)
    assert shown(player) == "roll/under"


def test_real_dice_and_bots_get_no_tip_that_is_not_for_them(sit):
    match = at_page("top").match
    assert {"roll/on-screen", "roll/together"} <= triggers_of(match.request)
    assert triggers_of(match.request, has_real_dice=True) == {"top.roll", "roll/under"}
    player = sit(at_page("top", bots=2), SMALL, "normal")
    player.table.skip()
    player.wait(0.5, 0.1)
    assert player.table.tips.tip is None and "cloud roll/under" not in SeenTips()


def test_settings_switch_tips_off_and_bring_them_back(sit):
    player = at_the_boots(sit)

    def press_in_settings(target):
        for it in ("menu", "gear", target, "close"):
            player.click(it)
        player.escape()

    press_in_settings("tips:False")
    assert not shown(player) and not SeenTips().is_on
    press_in_settings("tips-again")
    assert shown(player) == "boots" and SeenTips().is_on


def test_the_sample_opens_and_two_windows_both_add_to_it(home):
    shutil.copy(SAMPLE, home / "tips.json")
    one, other = SeenTips(), SeenTips()
    one.add("bag lay")
    other.add("dot camp")
    assert all(it in SeenTips() for it in ("cloud boots", "bag lay", "dot camp"))


def test_a_damaged_file_is_kept_aside(home):
    (home / "tips.json").write_text('{"format": 1, "seen": ["clo')
    SeenTips().add("bag lay")
    assert "bag lay" in SeenTips()
    assert (home / "tips.json.damaged").read_text() == '{"format": 1, "seen": ["clo'


def test_a_newer_file_is_left_alone(home):
    (home / "tips.json").write_text('{"format": 2}')
    seen = SeenTips()
    seen.add("bag lay")
    assert "bag lay" in seen and (home / "tips.json").read_text() == '{"format": 2}'


def test_play_goes_on_when_the_file_cannot_be_written(sit, home):
    (home / "tips.json").mkdir()
    player = at_the_boots(sit)
    assert shown(player) == "boots" and player.scene.notice is None
    player.choose("haggle")
    player.table.undo()
    player.read_on()
    assert player.table.asked.topic == "boots" and not shown(player)


def test_a_tip_moves_off_words_that_appear_under_it():
    player = full_table("sea", (1600, 900))
    assert shown(player)
    before = player.table.tips.area
    player.click("crew:juno")
    assert shown(player)
    note = player.table.tips.area
    texts = [box for image, box, _ in player.app._layers() if image in written]
    player.app.quit()
    others = [it for it in texts if not note.contains(it)]
    assert before.collidelist(others) >= 0
    assert note != before and note.collidelist(others) < 0

"""The title, party setup and settings."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.album import Album
from game.box import read_box
from game.engine.settings import Preset
from game.registry import FOLDERS
from scenes import routes
from scenes.launch import start_app
from scenes.menus import title
from scenes.menus.lineup import Lineup
from scenes.preferences import Preferences, load_preferences
from scenes.widgets import text
from scenes.widgets.caching import clear_caches
from scenes.window import first_size
from tests.scenes.positions import at_page
from tests.scenes.widgets.finger import tap

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(autouse=True)
def nothing_clipped_yet():
    text.clipped.clear()


def test_every_box_says_what_it_holds_and_starts_its_game_with_no_hover(sit, words_on):
    for game_id in FOLDERS:
        player, box = sit(size=(1024, 640)), read_box(game_id)
        tag = (box.tagline, "Players", box.players, "Length", box.length, "Age", box.age)
        assert " | ".join(tag) in words_on(player)
        tap(player, f"box:{game_id}")
        assert box.credit in words_on(player)
        tap(player, "start")
        assert player.table.match.game.id == game_id


def test_only_the_very_first_frame_goes_without_the_covers(monkeypatch):
    covers = []
    monkeypatch.setattr(title, "draw_box", lambda *facts: covers.append(facts[-1]))
    app = start_app(size=(1024, 640))
    app.tick(0)
    app.tick(0)
    assert covers == [False] * len(FOLDERS) + [True] * len(FOLDERS)
    clear_caches()
    routes.to_title(app)
    app.tick(0)
    assert covers[2 * len(FOLDERS) :] == [True] * len(FOLDERS)
    app.quit()


def test_party_setup_starts_the_game_that_it_shows(sit):
    player = sit()
    clicks = ("play", "add", "figure:0:1", "kind:2:bot", "difficulty:standard", "dice:real")
    for target in (*clicks, "name:1"):
        player.click(target)
    player.key(pygame.K_BACKSPACE, pygame.KMOD_LCTRL)
    player.type("Zoë")
    player.click("start")
    settings, heroes = player.table.match.settings, player.table.match.view().heroes
    assert (settings.bots, settings.difficulty, settings.dice) == ((2,), "standard", "real")
    assert [hero.figure for hero in heroes] == ["rogue", "wizard", "barbarian"]
    assert heroes[0].name == "Zoë"


def test_a_party_has_one_to_six_players(sit):
    player = sit()
    player.click("play")
    while player.find("add"):
        player.click("add")
    assert len({seat.name.text for seat in player.scene.lineup.seats}) == 6
    while player.find("remove:0"):
        player.click("remove:0")
    assert len(player.scene.lineup.seats) == 1


def test_starting_a_new_game_leaves_the_unfinished_one_within_reach(sit):
    older = at_page("moat")
    sit(older).app.quit()
    os.utime(older.path, (1, 1))
    sit(at_page("sign")).app.quit()
    player = sit()
    player.click("saves")
    player.click("game:2")
    assert player.table.view.page == "moat"


def test_a_damaged_save_is_named_on_the_title_and_left_alone(sit, home):
    save = home / "saves" / "broken.json"
    save.parent.mkdir()
    save.write_text('{"format": 1')
    player = sit()
    assert "broken.json" in player.scene.notice[0]
    assert player.find("play")
    assert save.read_text() == '{"format": 1'


def test_settings_take_effect_and_are_kept(sit):
    player = sit()
    for target in ("settings", "text:150", "speed:fast", "quieter", "mute"):
        player.click(target)
    assert player.app.metrics.font(20) == 24  # 20 at 0.8 of the design size, half as large again
    assert player.app.speaker.is_muted
    assert load_preferences() == Preferences(1, 150, "fast", 60, True)


def test_the_rules_are_read_aloud_a_sheet_at_a_time(sit):
    player, said = sit(at_page("moat"), (1024, 640), text_percent=150), []
    player.key(pygame.K_F1)
    player.app.voice = SimpleNamespace(is_available=True, say=said.append, hush=said.clear)
    player.app.preferences.reads_aloud = True
    player.tick()
    rules = player.table.match.texts("rules.moat").split("\n")[0]
    assert said.count(rules) == 1
    player.click("later")
    assert said and rules not in said


def test_settings_of_format_1_still_open(home):
    shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")
    assert load_preferences() == Preferences(1, 125, "fast", 40, True)


def test_with_no_speaker_the_settings_still_open(sit, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = sit()
    player.click("settings")
    assert player.find("speed:fast")
    assert not player.find("mute")


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (3840, 2160)])
def test_the_first_window_fits_the_desktop_and_fills_most_of_it(desktop):
    for length, room in zip(first_size(desktop), desktop, strict=True):
        assert 0.8 * room < length < 0.9 * room


def setting_up(sit, box, *clicks, **options):
    player = sit(**options)
    for target in (f"box:{box}", *clicks):
        player.click(target)
    return player


def test_a_mode_for_three_seats_a_bot_and_says_why_nobody_can_leave(sit):
    player = setting_up(sit, "bag", "mode:postal")
    assert "computer joins" in player.scene.notice.message
    player.click("remove:0")
    assert player.scene.notice.message == "Postal needs at least 3 players."
    player.click("start")
    settings = player.table.match.settings
    assert (settings.mode, settings.players, settings.bots) == ("postal", 3, (2,))


def test_an_optional_rule_is_on_only_if_chosen_where_it_applies(sit, monkeypatch):
    started = []
    monkeypatch.setattr(routes, "to_table", lambda _, sitting: started.append(sitting))
    player = setting_up(sit, "bag")
    for clicks, switches in (
        ((), ()),
        (("switch:betrayal",), ("betrayal",)),
        (("switch:betrayal",), ()),
        (("switch:betrayal", "difficulty:gentle"), ()),
        (("difficulty:standard",), ("betrayal",)),
        (("mode:postal",), ()),
    ):
        for target in (*clicks, "start"):
            player.click(target)
        assert started.pop().match.settings.switches == switches, clicks


def test_an_optional_rule_with_no_effect_says_so(sit):
    player = setting_up(sit, "bag", "difficulty:gentle", "switch:betrayal")
    assert "never fight each other" in player.scene.notice.message


def test_party_setup_shows_the_best_score_for_the_game_as_it_is_set_up(sit, home):
    shutil.copy(SAMPLES / "scores-1.json", home / "scores.json")
    player = setting_up(sit, "bag", size=(1024, 640), text_percent=150)
    bests = [player.scene.score_to_beat()]
    for target in ("mode:postal", "difficulty:gentle"):
        player.click(target)
        bests.append(player.scene.score_to_beat())
    assert bests == [140, None, 212]
    assert not text.clipped


def test_damaged_best_scores_are_named_and_a_game_still_starts(sit, home):
    (home / "scores.json").write_text("{")
    player = setting_up(sit, "bag")
    assert "scores.json" in player.scene.notice.message
    player.click("start")
    assert player.table.match.game.id == "bag"


@pytest.mark.parametrize("text_percent", [100, 150])
def test_five_boxes_fit_the_smallest_shelf(sit, text_percent):
    player = sit(size=(1024, 640), text_percent=text_percent)
    boxes = [target.area for target in player.scene.targets if target.id.startswith("box:")]
    assert [len(box.collidelistall(boxes)) for box in boxes] == [1] * 5
    assert all(player.app.screen.get_rect().contains(box) for box in boxes)
    assert not text.clipped


def test_typing_replaces_a_dealt_name_and_then_adds_to_itself(sit):
    player = sit()
    for target in ("box:cloud", "name:1"):
        player.click(target)
    player.type("Mi")
    player.type("a")
    for target in ("rename:1", "name:2"):
        player.click(target)
    player.key(pygame.K_BACKSPACE)
    player.type("Dad")
    player.click("start")
    assert [it.name for it in player.table.match.settings.presets] == ["Mia", "Dad"]


@pytest.mark.parametrize(
    ("figure", "stand_in"),
    [
        ("figures/hero-elf", "elf"),
        ("crawl/hero-smackalot", "barbarian"),
        ("crawl/hero-chunk", "dwarf"),
        ("crawl/hero-fleming", "wizard"),
        ("crawl/hero-facepunch", "cleric"),
        ("bag/hero-fighter", "knight"),
    ],
)
def test_an_album_hero_from_another_game_gets_the_figure_that_fits_its_drawing(figure, stand_in):
    lineup = Lineup("cloud")
    lineup.seats[0].kind, lineup.seats[0].from_album = "album", Album().create("Mia", figure)
    assert lineup.sit_down((), ()).match.settings.presets[0] == Preset(stand_in, "Mia")

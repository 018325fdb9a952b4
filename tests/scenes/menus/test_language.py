"""A translation pack, chosen once in the settings."""

import json
import shutil

import pygame
import pytest

from game.engine.overlay import NO_PACKS, overlay_in_use
from game.engine.storage import saves_folder
from game.registry import find_game
from game.sitting import Sitting
from game.starting import new_match
from scenes import launch, routes
from scenes.language import ENGLISH, speak
from scenes.preferences import load_preferences
from tests.scenes.packs.helpers import click, pdf_pages
from tests.scenes.tours import wait_for_preview
from tests.stress_pack import write_pack

FRENCH = {
    "pack": {"name": "Français"},
    "window": {"title.play": "Jouer", "menu.settings": "Réglages", "setup.start": "En route"},
    "studio": {"done": "Fini !"},
    "cloud/rats": {"drip": {"name": "Goutte"}},
    "crawl/window": {"gold": "{n} écus"},
}


@pytest.fixture
def french(home):
    yield write_pack(home / "packs" / "fr", FRENCH)
    speak(ENGLISH)


@pytest.fixture
def chosen(french, home):
    (home / "settings.json").write_text(json.dumps({"language": "fr"}))
    return french


def test_a_language_is_offered_once_installed_and_is_then_remembered(sit, words_on, french):
    player = sit()
    click(player, "settings")
    assert "Français" in words_on(player)
    click(player, "language:fr")
    assert "Réglages" in words_on(player)
    speak(ENGLISH)  # as in a new process
    player = sit()
    assert "Jouer" in words_on(player)
    click(player, "settings", "language:", "close")
    assert "Jouer" not in words_on(player) and load_preferences().language == ENGLISH
    shutil.rmtree(french)
    click(player, "settings")
    assert not player.find("language:")


def test_it_reaches_games_with_packs_the_studio_and_kits_but_no_save(sit, words_on, chosen):
    player = sit()
    click(player, "box:crawl", "packs")
    assert not player.find("pack:fr")
    click(player, "pack:bath-time", "done")
    assert "En route" in words_on(player)
    click(player, "start")
    player.read_on()
    assert "0 écus" in words_on(player)
    assert [pack.id for pack in player.table.match.settings.packs] == ["bath-time"]
    click(player, "card:0")
    assert "Fini !" in words_on(player)
    click(player, "done", "menu", "gear")
    assert "on the game shelf" in words_on(player) and not player.find("language:")
    click(player, "close", "home")
    routes.to_print(player.app, "cloud", parts=("rats",))
    wait_for_preview(player)
    assert "Goutte" in " ".join(pdf_pages(player.scene.job.pdf.data))


def test_an_english_save_goes_on_in_the_language_from_the_command_line(
    sit, words_on, chosen, run_command, monkeypatch
):
    match, path, players = new_match("crawl", seed=3), saves_folder() / "game.json", []
    while match.request.topic != "turn":
        match.let_bot_answer()
    Sitting(match, path).save()
    run_command("resume", path, "--text")
    assert overlay_in_use() is NO_PACKS
    monkeypatch.setattr(launch, "open_window", lambda sitting, _: players.append(sit(sitting)))
    run_command("resume", path)
    players[0].read_on()
    assert "0 écus" in words_on(players[0]) and not players[0].table.sitting.was_rewound


def test_a_language_that_is_gone_gives_a_note_until_english_is_picked(sit, words_on, chosen):
    shutil.rmtree(chosen)
    player = sit()
    assert "“fr” is gone" in player.scene.notice.message and "Play" in words_on(player)
    click(player, "settings", "language:")
    assert sit().scene.notice is None


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"album": {"titel": "Album"}}, "fr/album.yaml:1: unknown text `titel`"),
        ({"cloud/rats": {"drip": {"bounty": 9}}}, "rats.yaml:1: a language may change only words"),
    ],
)
def test_a_faulty_language_gives_english_and_says_what_to_fix(sit, words_on, chosen, fault, cause):
    write_pack(chosen, fault)
    player = sit()
    assert "needs fixing" in player.scene.notice.message
    assert find_game("cloud").overlay is NO_PACKS
    click(player, "settings", "language:fr")
    assert cause in words_on(player).replace("\\", "/")
    assert load_preferences().language == "fr"  # so that it is back once it is fixed


def test_the_last_of_many_languages_can_be_picked_by_keyboard(sit, french, home):
    for name in ("de", "es", "日本語"):
        write_pack(home / "packs" / name, {"window": {"title.play": name}})
    player = sit(size=(1024, 640), text_percent=150)
    player.escape()
    for target in ("more-languages", "language:日本語"):
        player.scene.focus.show(target)
        player.key(pygame.K_RETURN)
    assert load_preferences().language == "日本語"
    assert player.scene.focus.id == "language:日本語" and player.find("language:日本語")

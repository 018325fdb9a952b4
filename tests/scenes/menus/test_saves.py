"""Saved games in the window: the list, the trash, a failing disk and unexpected errors."""

import errno
import os
import shutil
from datetime import datetime

import pygame
import pytest

from game.album import Album
from game.dungeon_crawl.content import scenarios
from game.engine.errors import BadFile
from game.engine.match import Match
from game.engine.overlay import NO_PACKS, overlay_in_use
from game.engine.storage import saves_folder
from game.save_shelf import list_saves
from game.sitting import Sitting, resume
from game.starting import new_match
from scenes import routes
from scenes.menus import game_list, saved_games, title
from scenes.menus.mishap import Mishap
from scenes.menus.saved_games import look_at, spell_date
from scenes.menus.title import Title
from scenes.safekeeping import RETRY_SECONDS
from scenes.theme import RED
from scenes.widgets import text
from scenes.widgets.frame import Frame
from tests.game.marks import doodle
from tests.game.saving.games import act, broken_disk, files, keep, position, started
from tests.scenes.positions import at_page, in_the_tomb


def shelve(name, sitting, saved_at):
    sitting.path = saves_folder() / f"{name}.json"
    sitting.save()
    os.utime(sitting.path, (saved_at, saved_at))
    return sitting.path


def at_the_list(sit, **options):
    player = sit(**options)
    player.click("saves")
    player.wait(0.15)
    return player


def written(player):
    for keeper in player.app.safekeeping.keepers:
        keeper.writer.wait()
    player.tick()


def is_warning_shown(player):
    screen = player.app.screen
    return screen.get_at((screen.width // 2, screen.height - 1)) == pygame.Color(RED)


# The list


@pytest.mark.parametrize("text_percent", [100, 150])
def test_finished_mended_and_unopenable_games_are_listed_and_no_file_changes(sit, text_percent):
    over = started(None)
    while over.match.request:
        over.match.let_bot_answer()
    shelve("over", over, 4000)
    shelve("mended", at_page("moat"), 3000).unlink()
    os.utime(saves_folder() / "mended.json.backup", (3000, 3000))
    (saves_folder() / "newer.json").write_text('{"format": 9}')
    before = files(saves_folder())
    text.clipped.clear()
    player = at_the_list(sit, size=(1024, 640), text_percent=text_percent)
    newer, finished, mended = (player.scene.opened[it] for it in player.scene.shown)
    assert "newer.json was saved by a newer" in str(newer)
    assert (finished.title, finished.result) == ("Dungeon Crawl", over.match.result)
    assert (mended.names, mended.scenery) == (("Pizton", "Waffleby"), "scenery/moat")
    assert mended.was_recovered and files(saves_folder()) == before
    player.click("game:1")
    assert "newer" in player.scene.story and not text.clipped


def test_long_names_are_counted_and_not_cut(sit, words_on):
    names = [f"Lady Wilhelmina the {n}" for n in range(6)]
    shelve("game", at_page("moat", *({"name": name} for name in names)), 1000)
    player = sit(size=(1024, 640), text_percent=150)
    for _ in ("the title", "the list"):
        assert " more" in words_on(player)
        assert any("the 5" in it.words for it in player.scene.frame().tooltips)
        routes.to_game_list(player.app)
        player.wait(0.05)


def test_a_deleted_game_comes_back_whole_by_undo_and_after_a_restart(sit, monkeypatch):
    monkeypatch.setattr("game.engine.save_file.SMALL_BYTES", 0)
    sitting = started(saves_folder() / "game.json")
    for number in range(3):
        act(sitting, number)
        keep(sitting)
    before = files(saves_folder())
    player = at_the_list(sit)
    player.scene.focus.show("game:1")
    player.key(pygame.K_DELETE)
    assert not files(saves_folder())
    player.key(pygame.K_z, pygame.KMOD_LCTRL)
    assert files(saves_folder()) == before
    player.click("delete:1")
    player.click("close")
    assert not player.find("continue")
    player = at_the_list(sit)
    for target in ("trash", "back:1", "game:1"):
        player.click(target)
    assert position(player.table.sitting) == position(sitting)


def test_the_trash_and_the_list_never_overwrite_a_game_of_the_same_name(sit):
    shelve("game", at_page("moat"), 1000)
    player = at_the_list(sit)
    player.click("delete:1")
    shelve("game", at_page("sign"), 2000)
    player.click("undo")
    assert [resume(it.path).match.page for it in list_saves(saves_folder())] == ["sign", "moat"]


def test_only_the_saves_on_show_are_opened(sit, monkeypatch):
    first, opened = shelve("game", at_page("moat"), 1000), []
    for number in range(200):
        shutil.copy(first, first.with_name(f"{number}.json"))
    for module in (title, game_list):
        monkeypatch.setattr(module, "look_at", lambda path: opened.append(path) or look_at(path))
    player = at_the_list(sit)
    assert len(opened) == 1 + 6
    player.key(pygame.K_PAGEDOWN)
    player.wait(0.2)
    assert (len(opened), len(player.scene.opened)) == (1 + 12, 6)


def test_a_save_that_breaks_the_rules_code_is_listed_and_the_title_opens(sit, monkeypatch):
    shelve("odd", at_page("moat"), 1000)
    monkeypatch.setattr(Match, "restore", lambda *_: 1 / 0)
    (problem,) = at_the_list(sit).scene.opened.values()
    assert isinstance(problem, BadFile) and "odd.json" in str(problem)


def test_a_thumbnail_that_cannot_be_drawn_does_not_close_the_title(sit, monkeypatch):
    shelve("game", at_page("moat"), 1000)
    monkeypatch.setattr(saved_games, "thumbnail", lambda *_: 1 / 0)
    assert sit().find("continue")


def test_a_pack_is_in_use_only_at_its_games_table(sit, tmp_path):
    (tmp_path / "cloud").mkdir()
    (tmp_path / "cloud" / "box.yaml").write_text("title: The Moon Dungeon")
    shelve("game", Sitting(new_match("cloud", packs=(tmp_path,))), 1000)
    player = at_the_list(sit)
    assert [it.title for it in player.scene.opened.values()] == ["The Moon Dungeon"]
    assert overlay_in_use() is NO_PACKS
    player.click("game:1")
    assert overlay_in_use() is not NO_PACKS
    player.click("menu")
    player.click("home")
    assert overlay_in_use() is NO_PACKS


def test_a_thumbnail_shows_the_heroes_as_drawn_and_nothing_of_sealed_orders():
    sitting = Sitting(new_match("bag", mode="postal", seed=1), drawings={"hero:0": doodle(1)})
    before = look_at(shelve("game", sitting, 1000))
    sitting.match.let_bot_answer()
    assert sitting.match.view().sealed
    assert look_at(shelve("game", sitting, 1000)) == before
    assert before.looks[0].drawing == doodle(1)


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (datetime(2026, 3, 1, 0, 5), "Today, 12:05 am"),
        (datetime(2026, 2, 28, 12, 30), "Yesterday, 12:30 pm"),
        (datetime(2026, 2, 27, 23, 59), "Feb 27, 2026"),
    ],
)
def test_dates_are_spelled_for_a_child(then, words):
    assert spell_date(then.timestamp(), datetime(2026, 3, 1, 9)) == words


# Going on


def test_continue_falls_back_to_the_last_good_copy_and_says_so(sit):
    shelve("game", at_page("moat"), 1000).write_bytes(b"{")
    player = sit()
    player.click("continue")
    assert player.table.view.page == "moat" and "last good copy" in player.scene.notice.message
    written(player)
    assert files(saves_folder())["game.json.damaged"] == b"{"


def test_the_second_window_to_move_goes_on_in_a_copy_and_says_so(sit):
    first = sit(at_page("trapped"))
    first.read_on()
    written(first)
    second, path = sit(), first.table.sitting.path
    second.click("continue")
    second.read_on()
    for player, choice in ((second, None), (first, "calm"), (second, "panic")):
        if choice:
            player.choose(choice)
        written(player)
    assert first.scene.notice is None and "in a copy" in second.scene.notice.message
    assert resume(path).match.log() == first.table.match.log()
    assert resume(second.table.sitting.path).match.log() == second.table.match.log()


def test_a_window_that_only_looked_leaves_the_others_drawing_in_the_album(sit):
    sitting = at_page("trapped")
    sitting.drawings["hero:0"] = doodle(1)
    path = shelve("game", sitting, 1000)
    looking, drawing = sit(resume(path)), sit(resume(path))
    written(looking)
    drawing.table.artwork._autosave.draw("hero:0", doodle(1, 2))
    drawing.app.quit()
    looking.app.quit()
    assert [hero.drawing for hero in Album().heroes()] == [doodle(1, 2)]
    assert [resume(it.path).drawings for it in list_saves(path.parent)] == [
        {"hero:0": doodle(1, 2)}
    ]


def is_revealing(table):
    return any(event.reveals for event in table.match.events) and not table.is_settled


@pytest.mark.parametrize(
    "is_the_moment",
    [
        lambda table: table.match.is_bots_turn and table.is_settled,
        lambda table: table.tray.is_tumbling,
        is_revealing,
    ],
    ids=["a bot's turn", "a throw", "a reveal"],
)
def test_quitting_in_the_middle_of_things_resumes_to_a_playable_table(sit, is_the_moment):
    sitting = in_the_tomb("chunk", "fleming", bots=(1,))
    player = sit(sitting, size=(1024, 640), speed="fast")
    for _ in range(2000):
        if is_the_moment(player.table):
            break
        if player.table.asked or player.table.playback.pause:
            player.key(pygame.K_h)
            player.key(pygame.K_RETURN)
        else:
            player.tick(0.1)
    assert is_the_moment(player.table)
    player.post(pygame.QUIT)
    again = sit(resume(sitting.path))
    again.read_on()
    while not sitting.match.needs_person and sitting.match.is_bots_turn:
        sitting.match.let_bot_answer()
    assert again.table.view == sitting.match.view()
    assert again.table.asked == sitting.match.request


# A disk that fails


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "no space"), (errno.EROFS, "read-only")]
)
def test_the_warning_stays_while_play_goes_on_and_saving_resumes_by_itself(sit, code, cause):
    with broken_disk(code):
        player = sit(at_page("trapped"))
        player.choose("calm")
        player.wait(30, step=5)
        written(player)
        assert is_warning_shown(player)
        player.escape()
        assert is_warning_shown(player)
        assert cause in player.app.safekeeping.problem
    player.tick(RETRY_SECONDS)
    written(player)
    assert not is_warning_shown(player)
    assert resume(player.table.sitting.path).match.view().marks == ["B3"]


def test_the_pause_menu_claims_that_the_game_is_saved_only_when_it_is(sit, monkeypatch):
    shown, real = [], Frame.text
    monkeypatch.setattr(Frame, "text", lambda f, t, *a, **k: shown.append(t) or real(f, t, *a, **k))
    with broken_disk():
        player = sit(at_page("trapped"))
        written(player)
        player.escape()
    assert "Not saved yet" in str(shown) and "saves itself" not in str(shown)
    player.tick(RETRY_SECONDS)
    written(player)
    assert "saves itself" in str(shown)


@pytest.mark.parametrize(
    ("way", "answer"),
    [("home", "unsaved.retry"), ("quit", "unsaved.leave"), ("the window's X", "unsaved.retry")],
)
def test_leaving_an_unsaved_game_warns_first(sit, way, answer):
    sitting = at_page("trapped")
    with broken_disk():
        player = sit(sitting, size=(1024, 640))
        player.escape()
        player.click(way) if player.find(way) else player.post(pygame.QUIT)
        player.click("unsaved.retry")
        assert "no space left" in player.scene.story
        if answer == "unsaved.leave":
            player.click(answer)
    if answer == "unsaved.retry":
        player.click(answer)
    assert sitting.path.exists() == (answer == "unsaved.retry")
    assert [type(scene) for scene in player.app.scenes] == ([Title] if way == "home" else [])


# Errors that nobody expected


def run_until_the_apology(player, monkeypatch):
    """Let the real loop run, and stop it with the window still open."""
    app, tick = player.app, player.app.tick

    def tick_until_sorry(seconds):
        tick(seconds)
        if isinstance(app.scene, Mishap) or app.now > 100:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(app, "tick", tick_until_sorry)
        patch.setattr(app, "quit", lambda: None)
        app.run()


def test_an_error_in_mid_step_keeps_the_last_whole_move_and_leads_back(sit, home, monkeypatch):
    def half_a_step(match, _answer):
        match._state.marks.append("A1")
        raise ZeroDivisionError

    sitting = at_page("trapped")
    player = sit(sitting, size=(1024, 640), text_percent=150)
    player.read_on()
    player.table.artwork._autosave.draw("hero:0", doodle(1))
    text.clipped.clear()
    with monkeypatch.context() as patch:
        patch.setattr(Match, "_run", half_a_step)
        with pytest.raises(ZeroDivisionError):
            player.key(pygame.K_1)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_1, mod=0, scancode=0))
        run_until_the_apology(player, monkeypatch)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert player.scene.outcome == "saved" and not text.clipped
    player.click("shelf")
    player.click("continue")
    back = player.table.sitting
    assert (back.match.view().marks, back.drawings["hero:0"]) == ([], doodle(1))
    assert not (back.was_rewound or back.was_recovered)


def test_an_error_on_the_writers_thread_is_not_swallowed(sit, home, monkeypatch):
    player = sit(at_page("trapped"))
    written(player)
    monkeypatch.setattr(Sitting, "write", lambda *_, **__: 1 / 0)
    player.table.artwork._autosave.save()
    run_until_the_apology(player, monkeypatch)
    assert player.scene.outcome == "not-saved"
    assert "ZeroDivisionError" in next((home / "logs").iterdir()).read_text()


def test_a_cake_robbery_shows_its_own_room_and_its_own_ending():
    match, cake = new_match("crawl", players=1, seed=3, mode="cake"), scenarios()["cake"]
    while match.request.topic != "turn":
        match.let_bot_answer()
    begun = look_at(shelve("begun", Sitting(match), 1000))
    while match.request:
        match.let_bot_answer()
    ended = look_at(shelve("ended", Sitting(match), 2000))
    assert begun.scenery in [room.scenery for room in cake.rooms.values()]
    assert ended.scenery == cake.endings[match.result]

from itertools import combinations

import pygame
import pytest

from game.album import Album
from scenes.album.album import AlbumScene
from scenes.studio.studio import Studio
from scenes.widgets.text import clipped
from tests.game.marks import doodle
from tests.scenes.player import Player


@pytest.fixture
def open_album():
    players = []

    def open_album(*names, on_pick=None, **window):
        """Open an album that has these heroes too, the first on top. Each one's id is its name."""
        album = Album()
        for name in reversed(names):
            album.keep(name, name, "figures/hero-elf", doodle(1))
        album.finish()
        players.append(player := Player(**window))
        player.app.push(AlbumScene(player.app, on_pick))
        player.tick()
        return player

    yield open_album
    for player in players:
        player.app.quit()


def photos(player):
    return [t.id.removeprefix("hero:") for t in player.scene.targets if t.id.startswith("hero:")]


def names_on_disk():
    return [hero.name for hero in Album().heroes()]


def press_by_keys(player, target_id):
    for _ in range(len(player.scene.targets) + 1):
        player.key(pygame.K_TAB)
        if player.scene.focus.id == target_id:
            return player.key(pygame.K_RETURN)
    pytest.fail(f"Tab never reaches {target_id}.")


def scribble(player):
    middle = pygame.Vector2(player.app.screen.get_rect().center)
    player.drag(middle, middle + pygame.Vector2(60, 40))


def test_a_new_hero_opens_in_the_studio_and_keeps_what_is_drawn_though_the_window_closes(
    open_album,
):
    player = open_album()
    player.click("first")
    player.click("figures/hero-robot")
    assert isinstance(player.scene, Studio)
    scribble(player)
    player.post(pygame.QUIT)
    (hero,) = Album().heroes()
    assert (hero.figure, len(hero.drawing.marks)) == ("figures/hero-robot", 1)
    assert [file.suffix for file in Album().folder.iterdir()] == [".json"]


def test_the_album_shows_and_picks_what_was_just_drawn(open_album):
    picked = []
    player = open_album("Ada", "Bo", on_pick=picked.append)
    player.click("hero:Bo")
    player.click("draw")
    scribble(player)
    player.click("done")
    player.click("play")
    assert [(hero.name, len(hero.drawing.marks)) for hero in picked] == [("Bo", 2)]
    assert not isinstance(player.scene, AlbumScene)


def test_there_is_no_playing_without_a_game_to_pick_for(open_album):
    player = open_album("Ada")
    assert player.find("draw") and not player.find("play")


@pytest.mark.parametrize("name", ["Zoë", "Łukasz", "Маша", "ليلى", "<b>&", "{name}"])
def test_any_name_can_be_typed(open_album, name):
    player = open_album("Ada")
    player.click("rename")
    player.type(name)
    player.key(pygame.K_RETURN)
    assert names_on_disk() == [name]
    player.click("copy")
    assert names_on_disk() == [f"{name} 2", name]


@pytest.mark.parametrize(("typed", "key"), [("Bo", pygame.K_ESCAPE), ("  ", pygame.K_RETURN)])
def test_a_canceled_or_blank_name_changes_nothing(open_album, typed, key):
    player = open_album("Ada")
    player.click("rename")
    player.type(typed)
    player.key(key)
    assert (names_on_disk(), photos(player)) == (["Ada"], ["Ada"])


def test_pages_turn_by_button_key_and_wheel_and_stop_at_the_ends(open_album):
    player = open_album(*"ABCDEFGHIJKL")
    player.key(pygame.K_PAGEUP)
    assert photos(player) == [*"ABCDE"]
    player.click("later")
    assert (photos(player), player.scene.browsing.selected.id) == ([*"FGHIJK"], "F")
    for _ in range(2):
        player.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert photos(player) == ["L"]
    player.click("delete")
    assert photos(player) == [*"FGHIJK"]


def test_a_double_click_deletes_one_hero_and_each_undo_brings_one_back(open_album):
    player = open_album(*"ABC")
    player.click("delete")
    player.click("delete", pause=0)
    assert photos(player) == ["B", "C"]
    player.key(pygame.K_DELETE)
    player.click("undo")
    assert photos(player) == ["B", "C"]
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (names_on_disk(), player.find("undo")) == ([*"ABC"], None)


def test_deleting_everyone_loses_nobody_even_after_a_restart_and_needs_no_mouse(open_album):
    player = open_album(*"ABC")
    for _ in range(3):
        press_by_keys(player, "delete")
    player.post(pygame.QUIT)
    player = open_album()
    assert photos(player) == []
    for target_id in ("trash", "hero:B", "bring-back"):
        press_by_keys(player, target_id)
    assert photos(player) == ["B"]
    for target_id in ("trash", "bring-all"):
        press_by_keys(player, target_id)
    assert photos(player) == names_on_disk() == [*"ABC"]


def test_exporting_says_where_the_picture_went_or_why_it_did_not(open_album, home):
    player = open_album("Маша")
    (home / "pictures").touch()
    player.click("export")
    assert "pictures can't be made" in player.scene.story
    player.click("got-it")
    (home / "pictures").unlink()
    player.click("export")
    assert player.scene.story.split("\n")[::2] == ["Маша.png", str(home / "pictures")]
    assert (home / "pictures" / "Маша.png").exists()


def test_a_failed_write_shows_its_cause_and_the_hero_stays_until_it_works(open_album, home):
    player = open_album("Ada")
    (home / "album").rename(home / "away")
    (home / "album").touch()
    player.click("copy")
    assert "album can't be made" in player.scene.story
    player.click("got-it")
    assert [hero.name for hero in player.scene.browsing.heroes] == ["Ada 2", "Ada"]
    assert player.find("why")
    player.click("close")
    (home / "album").unlink()
    (home / "away").rename(home / "album")
    player.click("unsaved.retry")
    assert (len(player.app.scenes), names_on_disk()) == (1, ["Ada 2", "Ada"])


def test_a_damaged_file_is_named_and_the_others_show(open_album, home):
    (home / "album").mkdir()
    (home / "album" / "torn.json").write_text("{")
    player = open_album("Ada")
    assert photos(player) == ["Ada"]
    player.click("why")
    assert "torn.json is damaged" in player.scene.story


@pytest.mark.parametrize(
    ("size", "text_percent"),
    [((1024, 640), 100), ((1024, 640), 150), ((1100, 1300), 150), ((1920, 1080), 150)],
)
def test_every_view_fits_with_targets_for_a_finger(open_album, size, text_percent):
    clipped.clear()
    player = open_album("W" * 24, "Bo", on_pick=print, size=size, text_percent=text_percent)
    for step in ("new", "close", "rename", "close", "trash", "trash", "delete", "delete", "trash"):
        player.click(step)
        areas = [target.area for target in player.scene.targets]
        assert all(player.app.screen.get_rect().contains(a) and min(a.size) >= 44 for a in areas)
        assert not any(one.colliderect(other) for one, other in combinations(areas, 2))
    assert not clipped

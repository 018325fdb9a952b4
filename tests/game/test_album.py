import shutil
import subprocess
import sys

import pytest

from assets import ROOT
from game.album import Album, AlbumHero
from game.engine.drawings import Drawing
from tests.game.marks import MUSTACHE, RETIRED, doodle, plus
from tests.samples import ALBUM

ELF = "figures/hero-elf"


@pytest.fixture
def album():
    album = Album()
    yield album
    album.finish()


def names(heroes):
    return [hero.name for hero in heroes]


def reopened(album):
    album.finish()
    return Album()


def work(album):
    return {(hero.name, hero.drawing) for hero in album.heroes()}


def test_heroes_are_listed_newest_first_and_updating_one_keeps_its_place(album):
    album.keep("game:0", "Zoë", ELF, doodle(1))
    album.keep("game:1", "Маша", ELF, Drawing())
    album.keep("game:0", "ليلى", "figures/hero-robot", doodle(1, 2))
    assert reopened(album).heroes() == [
        AlbumHero("game:1", "Маша", ELF, Drawing()),
        AlbumHero("game:0", "ليلى", "figures/hero-robot", doodle(1, 2)),
    ]


@pytest.mark.parametrize("hero_id", ["../up", "C:\\saves\\a.json:0", ".hidden", "50%2F", "Маша 1"])
def test_any_id_is_one_file_inside_the_album(album, home, hero_id):
    album.keep(hero_id, "Ada", ELF, Drawing())
    assert [hero.id for hero in reopened(album).heroes()] == [hero_id]
    assert [file.parent for file in home.rglob("*") if file.is_file()] == [album.folder]


def test_strokes_are_journaled_so_a_kill_keeps_them_and_finishing_folds_them_in(album):
    first = doodle(1)
    album.keep("a", "Ada", ELF, first)
    album.heroes()
    written = (album.folder / "a.json").read_bytes()
    album.keep("a", "Ada", ELF, plus(first, 2))
    album.heroes()
    assert (album.folder / "a.json").read_bytes() == written
    assert work(Album()) == {("Ada", doodle(1, 2))}
    assert work(reopened(album)) == {("Ada", doodle(1, 2))}
    assert [file.name for file in album.folder.iterdir()] == ["a.json"]


def test_a_copy_goes_its_own_way(album):
    album.keep("a", "Ada", ELF, doodle(1))
    copy = album.copy("a")
    album.draw(copy.id, plus(copy.drawing, 2))
    album.rename(copy.id, "  <b>&  ")
    assert work(reopened(album)) == {("Ada", doodle(1)), ("<b>&", doodle(1, 2))}


def test_every_deleted_hero_can_be_brought_back_after_a_restart(album):
    for number, name in enumerate("ABC"):
        album.keep(name, name, ELF, doodle(number))
    before = album.heroes()
    for name in "BCA":
        album.delete(name)
    later = reopened(album)
    assert (later.heroes(), names(later.trash())) == ([], ["A", "C", "B"])
    for hero in later.trash():
        later.bring_back(hero.id)
    assert (reopened(later).heroes(), later.trash()) == (before, [])


def test_a_deleted_hero_comes_back_only_when_drawn_on_in_its_game(album):
    album.keep("a", "Ada", ELF, doodle(1))
    album.delete("a")
    album.keep("a", "Ada", ELF, doodle(1))
    assert album.heroes() == []
    album.keep("a", "Ada", ELF, doodle(1, 2))
    assert names(album.heroes()) == ["Ada"]


def test_a_resumed_game_updates_its_hero_but_not_a_name_given_in_the_album(album):
    album.keep("a", "Ada", ELF, doodle(1, 2))
    album.rename("a", "Bo")
    table = reopened(album)
    table.keep("a", "Ada", ELF, doodle(3))
    assert work(reopened(table)) == {("Bo", doodle(3))}


def test_a_resumed_game_does_not_wipe_out_what_was_drawn_in_the_album(album):
    album.keep("a", "Ada", ELF, doodle(1))
    album.draw("a", doodle(1, 2))
    table = reopened(album)
    for drawing in (doodle(1, 3), doodle(1, 3, 4)):
        table.keep("a", "Ada", ELF, drawing)
        table.finish()
    assert work(Album()) == {("Ada", doodle(1, 2)), ("Ada", doodle(1, 3, 4))}


def test_two_windows_keep_each_others_heroes_and_each_others_strokes(album):
    album.keep("a", "Ada", ELF, doodle(1))
    other = reopened(album)
    other.keep("b", "Bo", ELF, Drawing())
    other.keep("a", "Ada", ELF, doodle(1, 2))
    other.finish()
    album.keep("a", "Ada", ELF, doodle(1, 3))
    assert work(album) == {("Ada", doodle(1, 2)), ("Ada", doodle(1, 3)), ("Bo", Drawing())}


def test_a_name_given_in_another_window_is_not_lost_to_a_stroke(album):
    album.keep("a", "Ada", ELF, doodle(1))
    other = reopened(album)
    other.rename("a", "Bo")
    other.finish()
    album.keep("a", "Ada", ELF, doodle(1, 2))
    assert work(album) == {("Bo", doodle(1)), ("Ada", doodle(1, 2))}


def test_renaming_takes_in_what_another_window_drew(album):
    album.keep("a", "Ada", ELF, doodle(1))
    other = reopened(album)
    other.draw("a", doodle(1, 2))
    other.finish()
    album.rename("a", "Bo")
    assert work(reopened(album)) == {("Bo", doodle(1, 2))}


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"format":1,"na', "damaged"), (b'{"format":2}', "newer"), (b"", "damaged")],
)
def test_an_unreadable_file_costs_one_hero_and_is_never_overwritten(album, data, cause):
    album.keep("a", "Ada", ELF, Drawing())
    album.finish()
    (album.folder / "b.json").write_bytes(data)
    assert names(album.heroes()) == ["Ada"]
    assert [cause in problem for problem in album.damaged()] == [True]
    album.keep("b", "Bo", ELF, Drawing())
    assert names(reopened(album).heroes()) == ["Bo", "Ada"]
    assert data in [file.read_bytes() for file in album.folder.iterdir()]


def test_art_that_no_longer_exists_is_hidden_and_stays_in_the_files(album):
    album.keep("a", "Ada", "figures/hero-gone", doodle(RETIRED, 1))
    later = reopened(album)
    copy = later.copy("a")
    assert (copy.figure, copy.drawing) == ("figures/hero-blank", doodle(1))
    for hero_id in ("a", copy.id):
        later.draw(hero_id, doodle(2))
    later.finish()
    texts = [file.read_text() for file in later.folder.iterdir()]
    assert [RETIRED.art in text and "hero-gone" in text for text in texts] == [True, True]


def test_what_cannot_be_written_stays_in_the_album_until_it_can(album):
    album.folder.touch()
    hero = album.create("Ada", ELF)
    album.draw(hero.id, doodle(1))
    assert work(album) == {("Ada", doodle(1))}
    assert "can't be made" in album.problem
    album.folder.unlink()
    assert (work(reopened(album)), album.problem) == ({("Ada", doodle(1))}, "")


def test_a_format_1_album_keeps_loading(album):
    shutil.copytree(ALBUM, album.folder)
    assert album.heroes() == [AlbumHero("cloud-1:0", "Zoë", ELF, doodle(MUSTACHE, 1, 2))]
    assert names(album.trash()) == ["ليلى"]


def test_a_hero_from_a_pack_keeps_its_figure_in_a_run_that_has_read_no_pack():
    album, figure = Album(), "packs/bath-time/duck"
    album.keep("duck", "Quackers", figure, Drawing())
    album.finish()
    program = "from game.album import Album; print(Album().heroes()[0].figure)"
    shown = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT.parent, text=True)
    assert shown.strip() == figure

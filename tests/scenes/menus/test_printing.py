"""The Print dialog."""

import pypdfium2
import pytest

from game.sitting import Sitting
from game.starting import new_match
from scenes import routes
from scenes.menus import printing
from tests.printables.postal_games import postal_game
from tests.scenes.positions import at_page
from tests.scenes.tours import wait_for_preview


@pytest.fixture
def opened(monkeypatch):
    paths = []
    monkeypatch.setattr(printing, "open_on_desktop", paths.append)
    return paths


@pytest.fixture
def printer(sit):
    player = sit(at_page("moat", {"name": "Łukasz"}, {"name": "<b>&"}))
    player.click("menu")
    player.click("print")
    wait_for_preview(player)
    return player


def test_it_prints_the_familys_heroes_on_the_paper_picked(printer, opened):
    printer.click("paper:letter")
    wait_for_preview(printer)
    printer.click("open")
    document = pypdfium2.PdfDocument(opened[0].read_bytes())
    assert len(document) == printer.scene.job.pdf.pages
    assert [round(length) for length in document[0].get_size()] == [612, 792]
    text = document[0].get_textpage().get_text_range()
    assert "Łukasz" in text
    assert "<b>&" in text


def test_the_preview_follows_the_options(printer):
    def is_colorful():
        wait_for_preview(printer)
        screen = printer.app.screen
        page = printer.find("earlier").area.union(printer.find("later").area).move(0, -330)
        dots = [screen.get_at((x, page.top)) for x in range(page.left + 40, page.right - 40)]
        return any(max(dot[:3]) - min(dot[:3]) > 60 for dot in dots)

    assert is_colorful()
    printer.click("ink:lineart")
    assert not is_colorful()


def test_an_earlier_pdf_is_never_overwritten(printer, opened):
    printer.click("open")
    printer.click("part:rats")
    wait_for_preview(printer)
    printer.click("open")
    assert opened[0].read_bytes() != opened[1].read_bytes()


def test_with_nothing_picked_it_says_so(printer, opened):
    for target in ("part:cards", "part:standees", "open"):
        printer.click(target)
    assert printer.scene.notice[0] == "Pick something to print."
    assert opened == []


def test_a_folder_that_cannot_be_written_is_named(printer, opened, home):
    (home / "prints").write_text("in the way")
    printer.click("open")
    assert "prints" in printer.scene.notice[0]
    assert opened == []


def test_the_ending_offers_a_souvenir_page_for_each_hero(sit, opened):
    player = sit(at_page("moat", {"health": 1, "smarts": 2}, {"health": 0}))
    for choice in ("hop", "wade"):
        player.choose(choice)
    player.play_with_mouse()
    player.click("before-after")
    player.click("souvenir")
    wait_for_preview(player)
    player.click("open")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(opened[0])]
    assert len(pages) == 2
    assert "Pizton" in pages[0]
    assert "haunts the dragon" in pages[0]


def test_a_postal_report_is_saved_by_itself_under_its_turns_number(sit, opened):
    sitting, player = postal_game(2), sit(None)
    for _ in range(2):
        routes.to_party_print(player.app, sitting)
        wait_for_preview(player)
        player.click("part:report")
        wait_for_preview(player)
        player.click("open")
    names = ["bag-of-dungeon-turn-2.pdf", "bag-of-dungeon-turn-2-copy-2.pdf"]
    assert [path.name for path in opened] == names
    pages = pypdfium2.PdfDocument(opened[0].read_bytes())
    assert all("Report on turn 2" in page.get_textpage().get_text_range() for page in pages)


def test_a_table_game_is_offered_no_report(sit):
    player = sit(None)
    routes.to_party_print(player.app, Sitting(new_match("bag", players=3, seed=1)))
    wait_for_preview(player)
    assert player.find("part:tiles")
    assert not player.find("part:report")

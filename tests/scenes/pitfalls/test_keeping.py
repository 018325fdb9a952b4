"""Drawings are kept unasked, and sealed orders are kept to themselves."""

import pytest

from game.album import Album
from game.engine.drawings import hero_subject
from game.engine.overlay import NO_PACKS, overlay_in_use
from game.engine.settings import Preset
from game.sitting import Sitting, resume
from game.starting import new_match
from scenes.menus.saved_games import look_at
from tests.scenes.bag_of_dungeon.positions import new_game
from tests.scenes.bag_of_dungeon.postal_tour import at_alendras_orders, click
from tests.scenes.mischief.openings import EXAMPLE_PACKS
from tests.scenes.pitfalls.sights import SMALL, pixels
from tests.scenes.positions import at_page, in_the_tomb


@pytest.mark.parametrize(
    ("start", "portrait"),
    [
        (lambda: at_page("boots"), "card:0"),
        (lambda: in_the_tomb("chunk"), "card:0"),
        (lambda: Sitting(new_game("duric")), "portrait:0"),
    ],
    ids=["cloud", "crawl", "bag"],
)
def test_a_stroke_reaches_the_disk_with_the_studio_still_open(sit, start, portrait):
    player = sit(start(), SMALL)
    player.read_on()
    player.click(portrait)
    player.drag("card", player.find("card").area.move(40, 20).center)
    player.table._autosave.finish()  # waits for the thread that writes
    assert len(resume(player.table.sitting.path).drawings[hero_subject(0)].marks) == 1


def test_a_packs_hero_is_kept_on_the_way_back_to_the_shelf(sit):
    presets = (Preset("duck", "Quackers", is_ready_made=True),)
    match = new_match("cloud", players=1, seed=1, presets=presets, packs=EXAMPLE_PACKS)
    player = sit(Sitting(match), SMALL)
    player.read_on()
    player.click("card:0")
    player.drag("card", player.find("card").area.move(40, 20).center)
    click(player, "done", "menu", "home")
    assert [hero.name for hero in Album().heroes()] == ["Quackers"]
    assert overlay_in_use() is NO_PACKS


def test_no_cover_report_log_or_thumbnail_depends_on_what_was_sealed(sit):
    def sights(orders):
        sitting = at_alendras_orders()
        sitting.match.answer(orders)
        player = sit(sitting, SMALL)
        seen = [hash(pixels(player))]
        for way in (("report-done",), ("menu", "log")):
            click(player, *way)
            seen.append(hash(pixels(player)))
        player.app.quit()
        saved = look_at(sitting.path)
        return seen, saved.scenery, saved.looks

    secrets = {"inventory": [{"equip": "sword"}], "press": "Hi", "whisper": {"duric": "Turnips"}}
    assert sights(secrets) == sights({})

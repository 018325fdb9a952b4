"""What Bath Time adds is really on screen and on paper."""

import shutil

from game.cloud_dungeon.content import content
from game.engine.settings import Preset
from game.packs.stacking import open_stack
from game.sitting import Sitting
from game.starting import new_match
from scenes.widgets.text import clipped
from tests.scenes.packs.helpers import EXAMPLE, asked_for, dots_of, dots_on_paper, pdf_pages

SUDS, CLOG, CRAYON = "#41bdb2", "#9a70d4", "#4a9be8"


def test_check_has_nothing_to_say_about_it():
    assert open_stack([EXAMPLE]).remarks == []


def test_it_is_no_part_of_a_game_without_it():
    assert new_match("crawl").game.modes == ("tomb", "cake")
    assert len(content().rats) == 14


def test_the_cloud_dungeon_shows_it(sit, words_on):
    sitting = asked_for("rats.flip", "cloud", EXAMPLE, presets=(Preset("duck", "Puddles", True),))
    match = sitting.match
    while "suds" not in [card.rat for card in match.view().rats]:
        match.let_bot_answer()
    player = sit(sitting)
    assert "Suds" in words_on(player)
    assert dots_of(SUDS, player.app.screen, player.table.spots["stage"]) > 300
    for topic, words in (("weapons.buy", "Plunger"), ("wall.side", "The drainpipe")):
        player.app.quit()
        player = sit(asked_for(topic, "cloud", EXAMPLE), (1600, 900))
        player.read_on()
        assert words in words_on(player)
    assert not clipped


def test_the_clog_stands_in_its_lair(sit):
    match = new_match("crawl", players=1, seed=1, mode="drain", packs=(EXAMPLE,))
    while match.page != "hairy-lair":
        match.let_bot_answer()
    player = sit(Sitting(match, is_resumed=True))
    assert dots_of(CLOG, player.app.screen, player.find("board").area) > 100


def meeting_the_shark(seed):
    match = new_match("bag", players=1, seed=seed, presets=(Preset("quackers"),), packs=(EXAMPLE,))
    while not match.result and not match.view().fight:
        match.let_bot_answer()
    return match if any("Tub Shark" in line for line in match.log()) else None


def test_sir_quackers_meets_the_crayon_shark(sit, words_on):
    match = next(filter(None, map(meeting_the_shark, range(200))))
    player = sit(Sitting(match, is_resumed=True), (1600, 900))
    player.read_on()
    assert "Tub Shark" in words_on(player)
    assert "Sir Quackers" in words_on(player)
    assert dots_of(CRAYON, player.app.screen, player.table.presenter.fight.area, 25) > 1000


def printed(run_command, tmp_path, *arguments):
    outcome = run_command("print", *arguments, "-o", tmp_path / "kit.pdf")
    assert outcome.status == 0, outcome.err
    return (tmp_path / "kit.pdf").read_bytes()


def test_the_kits_show_it(run_command, tmp_path):
    parts = "standees,quirks,rats,weapons,walls,book"
    cloud = printed(run_command, tmp_path, "cloud", "--pack", EXAMPLE, "--only", parts)
    text = " ".join(pdf_pages(cloud))
    for words in ("Rubber Duck", "bubble beard", "Plunger", "drainpipe", "Paid by the splash"):
        assert words in text
    assert "the cards you deal include Suds" in text
    assert dots_on_paper(SUDS, cloud, "Suds") > 300
    bag = printed(run_command, tmp_path, "bag", "--pack", EXAMPLE, "--only", "monsters,standees")
    assert "Sir Quackers" in " ".join(pdf_pages(bag))
    assert dots_on_paper(CRAYON, bag, "Tub Shark", 25) > 1000


def test_a_saved_party_prints_with_its_pack_even_after_a_move(run_command, tmp_path):
    pack, save = shutil.copytree(EXAMPLE, tmp_path / "tub"), tmp_path / "save.json"
    Sitting(new_match("crawl", mode="drain", packs=(pack,)), save).save()
    order = ("crawl", "--party", save, "--only", "drain-story")
    assert "The Hairy Lair" in " ".join(pdf_pages(printed(run_command, tmp_path, *order)))
    moved = pack.rename(tmp_path / "moved")
    assert run_command("print", *order).status == 2
    again = printed(run_command, tmp_path, *order, "--pack", moved)
    assert "The Hairy Lair" in " ".join(pdf_pages(again))

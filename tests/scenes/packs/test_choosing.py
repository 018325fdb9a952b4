"""Packs in party setup and the Print dialog."""

import shutil

from game.sitting import Sitting
from game.starting import new_match
from scenes.menus.pack_shelf import PackShelf
from scenes.menus.printing import PrintDialog
from scenes.widgets.text import clipped
from tests.scenes.packs.helpers import EXAMPLE, asked_for, click, pdf_pages
from tests.scenes.tours import wait_for_preview
from tests.stress_pack import scenario, write_pack


def pack_ids(player):
    return [pack.id for pack in player.table.match.settings.packs]


def test_packs_are_off_until_ticked_and_then_bring_their_hero(sit, words_on):
    player = sit(None, (1024, 640), text_percent=150)
    click(player, "box:cloud", "start")
    assert pack_ids(player) == []
    click(player, "menu", "home", "box:cloud", "packs")
    assert all(it in words_on(player) for it in ("Bath Time", "Suds", "Rubber Duck", "Plunger"))
    click(player, "pack:bath-time", "done", "start")
    assert pack_ids(player) == ["bath-time"]
    assert player.table.match.view().heroes[0].figure == "duck"
    assert not clipped


def test_unticking_takes_away_the_packs_hero_and_scenario(sit, words_on):
    player = sit()
    click(player, "box:crawl", "packs", "pack:bath-time", "done")
    assert "Down the Drain" in words_on(player)
    click(player, "packs", "pack:bath-time", "done")
    assert "Down the Drain" not in words_on(player)
    click(player, "back", "box:bag", "packs", "pack:bath-time", "done")
    assert "Sir Quackers" in words_on(player)
    click(player, "packs", "pack:bath-time", "done")
    assert "Sir Quackers" not in words_on(player)


def test_every_scenario_can_be_reached(sit, home):
    quests = {f"crawl/scenarios/quest-{n}": scenario(n, 1) for n in range(7)}
    write_pack(home / "packs" / "quests", quests)
    player = sit(None, (1024, 640), text_percent=150)
    click(player, "box:crawl", "packs", "pack:quests", "done")
    modes = set()
    for _ in range(9):
        modes.add(player.scene.lineup.mode)
        player.click("mode:later")
    assert modes == {"tomb", "cake", *(f"quest-{n}" for n in range(7))}
    assert not clipped


def test_only_packs_for_this_game_are_offered(sit, home):
    write_pack(home / "packs" / "rich", {"cloud/rats": {"drip": {"bounty": 9}}})
    player = sit()
    click(player, "box:cloud", "packs")
    assert player.find("pack:rich")
    click(player, "done", "back", "box:bag", "packs")
    assert not player.find("pack:rich")


def test_a_pack_that_breaks_shows_why_and_comes_back_when_fixed(sit, home, words_on):
    player = sit()
    click(player, "box:cloud", "packs", "starter", "done")
    rats = home / "packs" / "my-pack" / "cloud" / "rats.yaml"
    rats.write_text("fluffy:\n  bounti: 3\n")
    player.click("start")
    assert isinstance(player.scene, PackShelf)
    player.click("broken:1")
    assert "rats.yaml:2: unknown key `bounti`; did you mean `bounty`?" in words_on(player)
    rats.write_text("fluffy:\n  bounty: 3\n")
    click(player, "done", "look-again", "done", "start")
    assert pack_ids(player) == ["my-pack"]


def test_a_hero_deleted_just_before_start_gives_up_the_seat(sit, home):
    folder = write_pack(home / "packs" / "ours", {"cloud/heroes": {"heroes": {"gran": {}}}})
    player = sit()
    click(player, "box:cloud", "packs", "pack:ours", "done")
    write_pack(folder, {"cloud/heroes": {"health": 9}})
    player.click("start")
    assert [hero.figure for hero in player.table.match.view().heroes] == ["knight", "wizard"]


def test_a_second_starter_leaves_the_first_alone(sit, home, opened):
    player = sit()
    click(player, "box:cloud", "packs", "starter")
    rats = home / "packs" / "my-pack" / "cloud" / "rats.yaml"
    rats.write_text("ours: {}")
    click(player, "starter", "folder")
    assert rats.read_text() == "ours: {}"
    assert [path.name for path in opened] == ["my-pack", "my-pack-2", "packs"]


def finished_crawl(pack):
    match = new_match("crawl", players=1, seed=1, mode="drain", packs=(pack,))
    while not match.result:
        match.let_bot_answer()
    return Sitting(match, is_resumed=True)


def test_play_again_keeps_a_pack_from_anywhere(sit, tmp_path):
    player = sit(finished_crawl(shutil.copytree(EXAMPLE, tmp_path / "elsewhere")))
    player.read_on()
    click(player, "again", "packs")
    assert player.find("pack:elsewhere")
    click(player, "done", "start")
    assert pack_ids(player) == ["elsewhere"]


def test_backing_out_of_play_again_returns_to_the_games_own_packs(sit, words_on):
    player = sit(finished_crawl(EXAMPLE))
    player.read_on()
    click(player, "again", "packs", "pack:bath-time", "done", "back")
    assert "Down the Drain" in words_on(player)


def test_a_packs_words_stay_in_its_own_game(sit, tmp_path, words_on):
    changed = {"crawl/box": {"title": "Sock Hunt"}, "crawl/window": {"gold": "{n} socks"}}
    pack = write_pack(tmp_path / "socks", changed)
    player = sit(asked_for("turn", "crawl", pack, players=2))
    assert "0 socks" in words_on(player)
    click(player, "menu", "home")
    titles = words_on(player).split(" | ")
    assert "Dungeon Crawl" in titles
    assert titles.count("Sock Hunt") == 1  # on the saved game, which is the pack's
    click(player, "box:crawl", "packs", "pack:socks", "done", "start")
    player.read_on()
    assert "0 gold" in words_on(player)
    assert "socks" not in words_on(player)


def test_the_print_dialog_follows_the_packs_ticked_in_it(sit):
    player = sit()
    click(player, "print", "game:bag", "all", "part:monsters", "packs", "pack:bath-time", "done")
    assert isinstance(player.scene, PrintDialog)
    wait_for_preview(player)
    assert "Tub Shark" in " ".join(pdf_pages(player.scene.job.pdf.data))
    click(player, "packs", "pack:bath-time", "done")
    wait_for_preview(player)
    assert "Tub Shark" not in " ".join(pdf_pages(player.scene.job.pdf.data))


def test_printing_from_a_game_uses_its_packs(sit):
    player = sit(finished_crawl(EXAMPLE))
    player.read_on()
    player.click("print")
    wait_for_preview(player)
    assert "The Clog" in " ".join(pdf_pages(player.scene.job.pdf.data))
    assert not player.find("packs")

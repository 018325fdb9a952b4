"""Screens and kits hold a pack with too much of everything."""

from itertools import combinations

import pygame
import pytest

from game.engine.settings import Preset
from game.packs import use_folders
from printables import packing
from printables.document import lay_out
from printables.kits import Order, parts_in
from printables.pieces import HEIGHT, WIDTH, Piece
from scenes.widgets.text import clipped
from tests.printables.reading import Printed
from tests.scenes.packs.helpers import asked_for
from tests.stress_pack import STORY, name, stress_pack

SMALL = {"size": (1024, 640), "text_percent": 150}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return stress_pack(tmp_path_factory.mktemp("stress"), count=12, scenarios=8)


def offered(player, topic):
    return [it for it in player.scene.targets if it.id.startswith(f"{topic}/")]


@pytest.mark.parametrize(
    ("game", "topic", "arrow"),
    [
        ("cloud", "creation.hero", "cards"),
        ("cloud", "weapons.buy", "shelves"),
        ("cloud", "wall.side", "cards"),
        ("crawl", "party", "cards"),
    ],
)
def test_leafing_reaches_every_option_and_a_hint_turns_to_its_own(sit, pack, game, topic, arrow):
    player = sit(asked_for(topic, game, pack, players=4), **SMALL)
    player.read_on()
    wanted, seen = {f"{topic}/{it.id}" for it in player.table.asked.offers}, set()
    for _ in wanted:
        targets = offered(player, topic)
        assert all(min(it.area.size) >= 44 for it in targets)
        assert not any(a.area.colliderect(b.area) for a, b in combinations(targets, 2))
        assert [it.number for it in targets if it.number][:1] == [1]
        if (seen := seen | {it.id for it in targets}) == wanted:
            break
        player.click(f"{arrow}:later")
    assert seen == wanted
    player.key(pygame.K_h)
    assert player.find(f"{topic}/{player.table.match.hint()}")
    assert not clipped


@pytest.mark.parametrize(
    ("game", "topic"),
    [("cloud", "rats.fight"), ("cloud", "wall.turn"), ("cloud", "dragon.turn"), ("crawl", "turn")],
)
def test_long_names_and_large_numbers_fit(sit, pack, game, topic):
    presets = tuple(Preset(f"hero-{n}", is_ready_made=True) for n in range(4))
    player = sit(asked_for(topic, game, pack, players=4, presets=presets), **SMALL)
    player.read_on()
    assert player.table.asked.topic == topic
    assert not clipped


def test_a_long_story_can_be_read_to_its_end(sit, pack, words_on):
    sitting = asked_for("traveler", "cloud", pack)
    player = sit(sitting, **SMALL)
    while STORY not in player.table.playback.narration.text:
        player.settle()
        player.act_with_mouse()
        player.settle()
    player.tick()
    snails = words_on(player).count("snail")
    player.click("story:later")
    while "| 1/" not in words_on(player):
        snails += words_on(player).count("snail")
        player.click("story:later")
    assert snails == 12


@pytest.mark.parametrize("game", ["cloud", "crawl", "bag"])
def test_every_kit_can_be_laid_out(pack, game):
    use_folders([pack])
    order = Order(game, 4)
    leaves = lay_out(order, parts_in(order))
    sheets = [leaf.content for leaf in leaves if isinstance(leaf.content, packing.Sheet)]
    assert name("Hero", 11) in {it.piece.name for sheet in sheets for it in sheet.placed}


def test_a_story_longer_than_a_page_loses_no_line_and_stays_on_the_paper(pack):
    use_folders([pack])
    kit = Printed(Order("crawl", 2, parts=("start", "quest-0-story")))
    # Two snails a line: 20 lines in the intro, each room and the win; one in the loss and prize.
    assert kit.text().count("snail") == 2 * (4 * 20 + 2)
    assert all(line.box.bottom < 285 for n in kit.numbers for line in kit.lines(n))


def test_a_large_wall_is_joined_from_parts_and_not_shrunk(pack):
    use_folders([pack])
    order = Order("cloud", 2, parts=("walls",))
    names = [
        it.piece.name for leaf in lay_out(order, parts_in(order)) for it in leaf.content.placed
    ]
    assert "The front of the wall, part D" in names
    assert "The back of the wall" in names


def test_packing_looks_at_a_few_sheets_for_each_card(monkeypatch):
    looks, take = [], packing.Sheet.take
    monkeypatch.setattr(packing.Sheet, "take", lambda *given: looks.append(1) or take(*given))
    card = Piece("rat", WIDTH / 4, HEIGHT / 2, lambda pen, box: None)
    assert len(packing.pack([("rats", card)] * 1000)) == 125
    assert len(looks) < 2000

"""Dungeon Crawl's story pages, tooltips and help."""

import pytest

from game.dungeon_crawl.looks import scenery_of
from game.engine.settings import Preset
from game.sitting import Sitting
from game.starting import new_match
from scenes.dungeon_crawl.board_marks import free_side
from tests.scenes.positions import in_the_tomb
from tests.scenes.widgets.finger import hold, point_at


def square(player, x, y):
    return player.table.presenter.board.square((x, y)).center


def test_each_room_opens_on_a_page_that_waits_to_be_read(sit):
    player = sit(Sitting(new_match("crawl", players=1, presets=(Preset("chunk"),))))
    table = player.table
    for scenery, words in (("entrance", "gym bag"), ("hallway", "sandwich")):
        player.settle()
        assert table.presenter.storybook.is_open and not player.find("board")
        assert scenery_of(table.view) == f"scenery/crawl-{scenery}"
        assert words in table.playback.narration.text
        player.click("read-on")
        player.settle()
        assert table.asked.topic == "turn"
        player.click(square(player, 3, 12))


def test_treasure_has_a_page_and_an_empty_room_has_none(sit):
    sitting = in_the_tomb("smackalot")
    player = sit(sitting)
    player.choose("treasure")
    assert not player.table.presenter.storybook.is_open

    sitting = in_the_tomb("smackalot", page="dining-hall")
    while sitting.match.hint() != "treasure":
        sitting.match.let_bot_answer()
    player = sit(sitting)
    player.choose("treasure")
    assert player.table.presenter.storybook.is_open
    assert "two Healing Potions" in player.table.playback.narration.text


def test_pieces_squares_and_numbers_say_what_they_are(sit):
    player = sit(in_the_tomb("smackalot", page="hallway"), (1600, 900))
    player.read_on()
    before = player.table.match.view()
    goblin = "Goblin 1: 1 health, 1 attack die, 2 defense dice."
    assert point_at(player, square(player, 1, 10)).startswith(goblin)
    assert hold(player, square(player, 1, 10)).startswith(goblin)
    assert point_at(player, square(player, 5, 7)).startswith("A closed door")
    assert point_at(player, square(player, 4, 12)) == "Smackalot: 7 of 7 health."
    tips = " ".join(it.words for it in player.scene.frame().tooltips)
    for words in ("weapon throws 4 dice", "2 dice to block", "2 rages left", "Life Potion"):
        assert words in tips
    assert player.table.match.view() == before


@pytest.mark.parametrize(
    ("topic", "rule"),
    [("turn", "Search:"), ("attack", "blocks one"), ("trap", "stops"), ("terror", "half its dice")],
)
def test_f1_gives_the_rule_at_hand(sit, topic, rule):
    table = sit(in_the_tomb("smackalot", "chunk", until=topic)).table
    page = table.presenter.help_page(table.view.page)
    assert rule in table.match.texts(f"rules.{page}")
    assert table.match.texts(f"{page}.title")


def test_the_arrow_on_whoever_acts_never_lies_on_a_neighbor():
    view = in_the_tomb("smackalot", "chunk").match.view()
    assert [hero.at for hero in view.heroes] == [(5, 12), (5, 11)]
    assert [free_side(view, hero) for hero in view.heroes] == [(-1, 0), (0, -1)]

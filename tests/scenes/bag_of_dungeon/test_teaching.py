"""Tooltips, F1, and the paper under the mat."""

from typing import get_args

import pytest
from pygame import Rect

from game.bag_of_dungeon.cast import texts
from game.bag_of_dungeon.tiles import Tile, TileKind
from game.sitting import Sitting
from scenes.bag_of_dungeon.arena import Fighter, tabs_of
from scenes.bag_of_dungeon.explaining import tile_tip
from scenes.bag_of_dungeon.postal.page import Page
from scenes.bag_of_dungeon.presenter import HELP_TOPICS
from tests.game.bag_of_dungeon.script import Table, at
from tests.scenes.bag_of_dungeon.positions import new_game
from tests.scenes.widgets.finger import hold, point_at

SMALL = (1024, 640)


def resumed(play, table):
    return play(Sitting(table.match, is_resumed=True), SMALL)


def test_every_kind_of_tile_has_words_of_its_own_before_and_after_use():
    tips = [tile_tip(Tile("", kind, 1)) for kind in get_args(TileKind)]
    tips += [tile_tip(Tile("", it, 1, is_spent=True)) for it in ("lair", "item", "spikes", "rocks")]
    assert len(set(tips)) == 12


def test_standees_tiles_and_things_on_the_floor_say_what_they_are(play):
    table = Table("S . orc ^ .", duric=0, rill=1, floor={(4, 0): ["sword"]})
    player = resumed(play, table)
    spots, square = player.table.spots, player.mat.square
    assert point_at(player, spots["figure", 1].center) == "Rill the Healer has 9 of 9 health."
    assert hold(player, spots["monster", (2, 0)].center) == "Orc: 10 health, rolls 2 dice plus 2"
    assert point_at(player, square((3, 0)).center).startswith("Spikes: roll 3 or more")
    assert point_at(player, square((4, 0)).center) == "Sword: +2 in combat."
    assert player.table.view.heroes[0].at == (0, 0)


def test_a_heros_summary_is_found_by_pointing_at_their_name(play):
    player = resumed(play, Table("S", duric=0, rill=0))
    large, small = (player.table.presenter.cards.layouts[seat].name.center for seat in (0, 1))
    assert point_at(player, large).startswith("Duric the Dwarf has 12 of 12 health.\nDwarf: ")
    assert point_at(player, small).startswith("Rill the Healer has 9 of 9 health.\n30 points")


def test_a_walk_is_told_by_the_compass_and_takes_one_line_under_the_mat(play):
    player = resumed(play, Table("S . . .", duric=0))
    player.pick("move:2,0")
    player.rest()
    assert "Duric: Move 2 east." in player.table.match.log(0)
    lines = [line for line, _ in player.table.presenter.story.lines()]
    assert [it for it in lines if "moves" in it] == [
        "Duric moves east, and has 2 action points left."
    ]


@pytest.mark.parametrize(
    ("health", "full", "rows"),
    [
        (3, 4, [(3, 4)]),
        (9, 11, [(7, 7), (2, 4)]),
        (8, 20, [(8, 10), (0, 10)]),
        (25, 30, [(25, 30)]),
    ],
)
def test_a_fighters_tabs_add_up_to_their_health(health, full, rows):
    area, fighter = Rect(0, 0, 140, 40), Fighter("Orc", "#ff0000", "", health, full, 2, 0)
    shared = tabs_of(fighter, area, 2)
    assert [(tabs.left, tabs.full) for _, tabs in shared] == rows
    assert all(area.contains(row) for row, _ in shared)


def test_a_narrow_card_keeps_its_icons_large_and_names_what_it_leaves_out(play):
    loaded = at(0, worn=["sword", "iron-shield"], pack=["potion", "bow", "bomb", "dagger"])
    player = resumed(play, Table("S", duric=0, rill=loaded, sirrus=0, firkin=0))
    items = player.table.presenter.cards.layouts[1].items
    tooltips = [it for it in player.scene.frame().tooltips if items.contains(it.area)]
    assert min(min(it.area.size) for it in tooltips) >= 22
    for name in ("Sword", "Iron Shield", "Potion", "Bow", "Bomb", "Dagger"):
        assert name in " ".join(it.words for it in tooltips)


def test_f1_has_rules_for_every_request_and_every_page_of_the_form(play):
    match, topics = new_game("rill", "galhorn", seed=3), set()
    while match.request:
        topics.add(match.request.topic)
        match.let_bot_answer()
    assert topics - HELP_TOPICS.keys() == {"turn", "ring"}  # which their pages explain
    for topic in (*HELP_TOPICS.values(), *(it.help_topic for it in Page.__subclasses__())):
        assert f"about.{topic}.title" in texts() and f"rules.about.{topic}" in texts()
    in_a_fight = resumed(play, Table("S orc", duric=1))
    assert in_a_fight.table.presenter.help_page("explore") == "about.fights"


def test_resuming_repeats_a_remark_only_while_it_is_news(play):
    table = Table("S rat . .", duric=1).fight([6, 6], [1]).play("end")
    table.play("move:3,0", "move:2,0")
    assert table.match.narration
    lines = resumed(play, table).table.presenter.story.lines()
    assert lines == (("Duric moves west, and has 1 action point left.", False),)
    just_won = Table("S rat", duric=1).fight([6, 6], [1])
    assert resumed(play, just_won).table.presenter.story.lines()[0][1]

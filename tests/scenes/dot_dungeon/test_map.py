"""Traveling on .dungeon's maps."""

import pygame
import pytest
from pygame import Vector2

from game.sitting import Sitting
from scenes.dot_dungeon.maps.survey import survey_region
from scenes.dot_dungeon.maps.unfolded import UnfoldedMap
from scenes.widgets.text import clipped
from tests.scenes.dot_dungeon.map_positions import setting_out, with_the_world_charted
from tests.scenes.dot_dungeon.positions import FIGHTER, set_up

SMALL, STANDEE = (1024, 640), "standee:party"


def seated(sit, sitting, **options):
    player = sit(sitting, SMALL, **options)
    player.read_on()
    return player


def cell_of(player):
    return player.table.match.view().cell


def sites_of(view):
    return {site.cell: site for site in survey_region(view).sites}


def test_the_plan_shows_rooms_next_door_face_down_and_keeps_the_secret_one_off():
    view = setting_out("room-7").match.view()
    view.keywords = [it for it in view.keywords if it != "secret-door"]
    sites = sites_of(view)
    assert sites[1, 1].title == "The royal bedroom"
    assert (sites[2, 2].title, sites[2, 2].art) == ("", "dot/plan-unknown")
    assert (1, 2) not in sites and (3, 2) not in sites
    view.keywords.append("secret-door")
    assert (1, 2) in sites_of(view)


def test_the_loremaster_names_the_whole_island():
    for keywords, named in (([], 1), (["loremaster"], 12)):
        sites = sites_of(setting_out("hex-1", keywords=keywords).match.view()).values()
        assert sorted(int(it.number) for it in sites) == list(range(1, 13))
        assert sum(bool(it.title) for it in sites) == sum(not it.is_pale for it in sites) == named
        assert [it.number for it in sites if "ferry" in it.pins] == ["6"]


def test_a_locked_door_gives_its_reason_and_an_undone_walk_brings_the_standee_back(sit):
    player = seated(sit, setting_out("room-11"))
    assert [it.end for it in survey_region(player.table.view).corridors if it.is_locked] == [(4, 1)]
    player.drag(STANDEE, "page/go:4,1")
    assert player.scene.notice.message == "The crack is too thin to squeeze through."
    assert cell_of(player) == (4, 2)
    home = player.spot(STANDEE)
    player.drag(STANDEE, "page/go:3,2")
    player.settle()
    assert cell_of(player) == (3, 2)
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.read_on()
    assert player.spot(STANDEE) == home


def test_a_hex_two_steps_away_is_refused(sit):
    player = seated(sit, setting_out("hex-1"))
    player.drag(STANDEE, "site:2,-1")
    assert "one step" in player.scene.notice.message
    assert cell_of(player) == (0, 0)


def test_the_standee_waits_on_an_unknown_hex_until_the_dice_have_charted_it(sit):
    player = seated(sit, setting_out("waystation", options={"real_dice": True}))
    player.drag(STANDEE, "page/go:1,0")
    player.settle()
    assert player.table.asked.topic == "hex"
    assert player.find("site:1,0").tip == "You haven’t been here yet."
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    player.read_on()
    assert player.spot(STANDEE) == player.spot("site:0,0")


def test_a_large_world_follows_the_party_with_every_way_in_reach(sit):
    clipped.clear()
    player = seated(sit, with_the_world_charted(), text_percent=150)
    ways = [it for it in player.scene.targets if it.id.startswith("page/go:")]
    assert len(ways) == 6 and not player.find("site:4,0")
    for way in ways:
        assert min(way.area.size) >= 44
        assert player._top_at(Vector2(way.area.center)) == way.id
    assert not clipped


@pytest.mark.parametrize("is_unfolded", [False, True])
def test_a_portal_reaches_the_far_side_of_the_world(sit, is_unfolded):
    sitting = with_the_world_charted()
    for answer in ("pack:0", "use:liminalis"):
        sitting.match.answer(answer)
    player = seated(sit, sitting)
    if is_unfolded:
        player.key(pygame.K_m)
        assert isinstance(player.scene, UnfoldedMap)
        player.drag(STANDEE, "portal/go:-4,4")
    else:
        player.table.presenter.bring_forward("go:-4,4")
        player.move((2, 2))
        player.click("portal/go:-4,4")
    assert player.scene is player.table
    assert cell_of(player) == (-4, 4)


def test_the_unfolded_map_takes_a_click_and_folds_away_with_m(sit):
    player = seated(sit, setting_out("hex-1"))
    player.click("unfold-map")
    player.key(pygame.K_m)
    assert player.scene is player.table
    player.key(pygame.K_m)
    player.click("page/go:0,1")
    assert player.scene is player.table and player.table.match.view().moves == 2


def test_in_a_dungeon_the_standee_is_carried_one_room_deeper(sit):
    match = set_up("flying-castle", FIGHTER)
    while not any(it.id == "delve" for it in getattr(match.request, "options", ())):
        match.let_bot_answer()
    match.answer("delve")
    player = seated(sit, Sitting(match, is_resumed=True))
    assert "guardian" in player.find("site:1,1").tip
    player.drag(STANDEE, "trail:deeper")
    player.settle()
    assert match.view().hex_at((1, 0)).depth == 1

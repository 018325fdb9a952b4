"""The mat, the bag and the standees, by mouse and by keyboard."""

from itertools import combinations

import pygame
import pytest
from pygame import Vector2

from game.bag_of_dungeon.table_events import SecretDoorOpened
from game.bag_of_dungeon.tiles import DOOR, FACING, direction_to, turned, turnings
from game.sitting import Sitting
from scenes.bag_of_dungeon.standees import line_up
from tests.scenes.bag_of_dungeon.positions import (
    legal,
    new_game,
    offering,
    played_until,
    with_all_tiles_out,
)

SMALL = (1024, 640)
FOUR = ("galhorn", "marria", "firkin", "rill")
CORNER = 3  # doors north and east


def holding_a_corner():
    return played_until(lambda it: legal(it, "lay") and it.view().held_tile.doors == CORNER)


def spots(player):
    return [it for it in player.scene.targets if it.id.startswith("lay/")]


def hero_of(player):
    return player.table.view.heroes[player.table.asked.seat]


def bare_spot(player):
    area = player.mat.viewport
    dots = (Vector2(x, area.centery) for x in range(area.left + 5, area.right, 10))
    return next(at for at in dots if player._top_at(at) == "board")


def undo(player):
    player.key(pygame.K_z, pygame.KMOD_LCTRL)
    player.settle()


# The bag


@pytest.mark.parametrize("way", ["bag", "doorway", "standee"])
def test_a_tile_is_pulled_for_one_action_point(play, way):
    player = play(Sitting(new_game("duric")), SMALL)
    if way == "standee":
        player.drag("standee:0", "doorway:1,0")
    else:
        player.click("turn/draw" if way == "bag" else "doorway:0,-1")
    player.settle()
    view = player.table.view
    assert (player.table.asked.topic, view.tiles_left, view.heroes[0].ap) == ("lay", 37, 3)
    assert len(spots(player)) == 4


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_one_drag_takes_a_tile_from_the_bag_to_its_place(play, speed):
    player = play(Sitting(new_game("duric")), SMALL, speed)
    player.settle()
    player.rest()
    player.drag("turn/draw", player.mat.square((-1, 0)).center)
    player.settle()
    assert player.table.view.floor.exits[0, 0] == [(-1, 0)]


def test_a_triple_click_on_a_doorway_pulls_a_tile_and_does_not_lay_it(play):
    player = play(Sitting(new_game("duric")), SMALL)
    at = player.spot("doorway:1,0")
    for _ in range(3):
        player.click(at, pause=0)
    assert player.table.asked.topic == "lay"


def test_the_bag_says_why_it_gives_no_tile(play):
    def is_far_from_a_doorway(match):
        return legal(match, "move") and match.view().tile_bag and not legal(match, "draw")

    player = play(played_until(is_far_from_a_doorway), SMALL)
    player.click("turn/draw")
    assert player.table.notice.message == "Walk to a door that leads nowhere yet."


# Laying


def test_the_button_the_key_and_a_tap_each_turn_the_tile_clockwise(play):
    player = play(holding_a_corner(), SMALL)
    laying, seen = player.table.presenter.laying, []
    for turn in (
        lambda: player.click("turn-tile"),
        lambda: player.key(pygame.K_r),
        lambda: player.click("held-tile"),
        lambda: player.key(ord("к"), scancode=pygame.KSCAN_R),
    ):
        turn()
        seen.append(laying.doors)
    assert seen == [6, 12, 9, 3]


def test_r_turns_the_tile_without_ending_the_drag(play):
    player = play(holding_a_corner(), SMALL)
    player.press("held-tile")
    player.carry(spots(player)[0].id)
    player.key(pygame.K_r)
    assert player.table.hand.is_dragging
    assert player.table.presenter.laying.doors == turned(CORNER, 1)


def test_a_tile_is_laid_as_it_is_held_or_else_turned_to_fit(play):
    player = play(holding_a_corner(), SMALL)
    cell, here = player.table.asked.options[0].cell, hero_of(player).at
    door = FACING[direction_to(here, cell)]
    for doors in turnings(CORNER):
        player.turn_to(doors)
        player.drag("held-tile", player.mat.square(cell).center)
        player.settle()
        laid = player.table.view.tile(cell).doors
        assert laid == doors if doors & door else laid & door
        undo(player)


def test_the_keyboard_reaches_every_way_to_lay_a_tile(play):
    player = play(holding_a_corner(), SMALL)
    reached = set()
    for _ in player.scene.targets:
        player.key(pygame.K_TAB)
        for _ in range(2 * player.table.focus.id.startswith("lay/")):
            player.key(pygame.K_r)
            reached.add(player.find(player.table.focus.id).id)
    assert reached == {f"lay/{option.id}" for option in player.table.asked.options}


def test_a_tile_dropped_on_nothing_is_still_to_lay(play):
    player = play(holding_a_corner(), SMALL)
    request = player.table.asked
    player.drag("held-tile", bare_spot(player))
    assert player.table.asked is request
    assert player.table.notice.message == "Drop it on a lit spot."


# Walking


def test_every_tile_in_reach_gives_the_same_move_by_drag_click_and_keyboard(play):
    def has_safe_moves(match):
        return len(safe_moves(match)) >= 3

    def safe_moves(match):
        view = match.view()
        safe = {it.at for it in view.tiles if it.kind in ("plain", "start")}
        return [option for option in legal(match, "move") if safe.issuperset(option.path)]

    def by_clicks(target):
        player.click(player.standee)
        player.click(target)

    def by_keys(target):
        for _ in player.scene.targets:
            if player.table.focus.is_visible and player.table.focus.id == target:
                break
            player.key(pygame.K_TAB)
        player.key(pygame.K_RETURN)

    player = play(played_until(has_safe_moves), SMALL)
    seat, ap = hero_of(player).seat, hero_of(player).ap
    for option in safe_moves(player.table.match):
        for move in (lambda target: player.drag(player.standee, target), by_clicks, by_keys):
            move(player.reach(f"turn/{option.id}"))
            player.settle()
            hero = player.table.view.heroes[seat]
            assert (hero.at, hero.ap) == (option.cell, ap - len(option.path))
            undo(player)


def test_a_tile_out_of_reach_refuses_the_standee_with_the_reason(play):
    def is_out_of_ap(match):
        return legal(match, "end") and not match.view().heroes[match.request.seat].ap

    player = play(played_until(is_out_of_ap), SMALL)
    here = hero_of(player).at
    player.drag(player.standee, player.mat.square(player.table.view.floor.exits[here][0]).center)
    assert hero_of(player).at == here
    assert player.table.notice.message == "There are not enough action points left."
    assert player.find("turn/end").is_default


def test_dragging_out_of_a_fight_costs_one_health(play):
    player = play(offering("escape", "duric"), SMALL, "normal")
    (option, *_), health = legal(player.table.match, "escape"), hero_of(player).health
    player.choose(option.id)
    hero = player.table.view.heroes[0]
    assert (hero.at, hero.health) == (option.cell, health - 1)


@pytest.mark.parametrize("notches", [-9, 9])
def test_the_grabbed_point_stays_under_the_pointer_at_any_zoom(play, notches):
    player = play(offering("move", "duric"), SMALL)
    player.move(player.standee)
    player.post(pygame.MOUSEWHEEL, y=notches)
    player.press(player.standee)
    player.move(player.at + Vector2(3, 3))
    assert not player.table.hand.is_dragging
    player.move(player.at + Vector2(37, 27))
    hand = player.table.hand
    assert hand.position - hand.piece.home == (40, 30)


@pytest.mark.parametrize("piece", ["standee:0", "turn/draw"])
def test_nothing_sticks_to_the_pointer_when_the_window_loses_focus(play, piece):
    player = play(Sitting(new_game("duric")), SMALL)
    player.press(piece)
    player.carry(player.mat.square((1, 0)).center)
    assert player.table.hand.is_dragging
    player.post(pygame.WINDOWFOCUSLOST)
    player.release()
    assert not player.table.hand.is_dragging
    assert len(player.table.view.tiles) == 1


def test_four_heroes_on_one_tile_can_each_be_seen_and_picked_up(play):
    player = play(Sitting(new_game(*FOUR)), SMALL)
    for first, second in combinations(line_up(player.table.view), 2):
        assert first.feet.distance_to(second.feet) > first.height * 0.66
    for seat in range(4):
        assert all(player.is_on_top(f"friend:{it}") for it in range(4) if it != seat)
        player.press(player.table.spots["figure", seat].center)
        player.carry(bare_spot(player))
        assert player.table.hand.holds(f"standee:{seat}")
        player.release()
        player.choose("end")


# Other things to do


@pytest.mark.parametrize("verb", ["disarm", "drink", "leave"])
def test_a_deed_has_its_button_on_its_tile(play, verb):
    player = play(offering(verb, "duric", "marria"), SMALL)
    option, seat = legal(player.table.match, verb)[0], hero_of(player).seat
    cell = option.cell or hero_of(player).at
    assert player.find(f"turn/{option.id}").area.colliderect(player.mat.square(cell))
    player.click(f"turn/{option.id}")
    player.read_on()
    view = player.table.view
    done = view.tile(cell).is_spent, view.heroes[seat].has_drunk, view.heroes[seat].has_escaped
    assert done[("disarm", "drink", "leave").index(verb)]


def test_a_traitor_attacks_with_the_button_that_has_the_friend_on_it(play):
    player = play(offering("attack", *FOUR, betrayal=True), SMALL)
    player.choose(legal(player.table.match, "attack")[0].id)
    assert player.table.asked.topic == "combat"


def test_ending_the_turn_on_the_ring_takes_a_second_thought(play):
    player = play(offering("take:ring"), SMALL)
    request, at = player.table.asked, player.spot("end-check")
    player.key(pygame.K_SPACE)
    player.click(at)
    player.click(at, pause=0)
    assert player.table.asked is request
    player.click(at)
    assert player.table.asked is not request


# The camera


def test_the_whole_dungeon_can_be_looked_at_with_no_tile_under_44_pixels(play):
    player = play(with_all_tiles_out(*FOUR), SMALL)
    mat = player.mat
    assert mat.viewport.contains(mat.square(hero_of(player).at))
    for _ in range(9):
        player.key(pygame.K_MINUS)
    assert mat.square((0, 0)).width == 44
    player.click("zoom-in")
    player.click("zoom-in")
    before, start = mat.square((0, 0)), bare_spot(player)
    assert before.width > 44
    player.drag(start, start + Vector2(40, 0))
    assert mat.square((0, 0)) == before.move(40, 0)
    player.key(pygame.K_RIGHT, pygame.KMOD_LSHIFT)
    assert mat.square((2, 0)) == before.move(40, 0)


def test_the_camera_comes_back_for_the_next_hero_and_then_holds_still(play):
    player = play(with_all_tiles_out(*FOUR), SMALL, "normal")
    for _ in range(12):
        player.key(pygame.K_UP, pygame.KMOD_LSHIFT)
    player.choose("end")
    player.rest()
    assert player.mat.viewport.contains(player.mat.square(hero_of(player).at))
    player.wait(1, 0.5)
    assert not player.table.update()


def test_an_undo_takes_its_line_off_the_paper(play):
    player = play(holding_a_corner(), SMALL)
    story = player.table.presenter.story
    player.choose(player.table.asked.options[0].id)
    line, _ = story.lines()[-1]
    assert " lays " in line
    undo(player)
    assert line not in dict(story.lines())


def test_a_secret_door_shows_in_the_north_wall(play):
    def northmost(match):
        return match.view().floor.northmost()

    def north_wall():
        square = player.mat.square(cell)
        return player.app.screen.get_at(square.move(0, square.height // 9).midtop)

    sitting = played_until(lambda it: legal(it, "end") and not northmost(it).doors & DOOR["north"])
    player, cell = play(sitting, SMALL, "normal"), northmost(sitting.match).at
    player.settle()
    player.mat.show(cell)
    player.post(pygame.WINDOWEXPOSED)
    player.rest()
    wall = north_wall()
    player.table.playback.add([SecretDoorOpened(cell)])
    player.wait(2, 0.25)
    assert wall.b > wall.r, "walls are purple"
    assert north_wall().r > north_wall().b, "floors are cream"

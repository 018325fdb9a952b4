"""Picking pieces up and putting them down, on the wall."""

import pygame
import pytest
from pygame import Vector2

from tests.scenes.positions import at_page, played_until

STANDEE = "standee:0"
# From 0,0 at the wall's bottom left corner, with the other hero far away.
LEGAL = {"move:0,1": (0, 1), "move:1,0": (1, 0)}


@pytest.fixture
def climber(sit):
    def start(size=(1280, 720), speed="instant", other="move:6,0"):
        player = sit(at_page("wall"), size, speed)
        for choice in ("front", "move:0,0", other):
            player.choose(choice)
        player.wait(1, 0.1)
        return player

    return start


def cell(player):
    return player.table.match.view().race.climbers[0]


def space(player, column, row):
    stage = player.table.presenter.stage
    return stage.camera.to_screen(stage.place_of((column, row)))


def by_drag(player, target):
    player.drag(STANDEE, target)


def by_two_clicks(player, target):
    player.click(STANDEE)
    assert player.table.hand.holds(STANDEE)
    player.click(target)


def by_keys(player, target):
    while player.scene.attention().focus != target:
        player.key(pygame.K_TAB)
    player.key(pygame.K_KP_ENTER)


@pytest.mark.parametrize("option", LEGAL)
@pytest.mark.parametrize("way", [by_drag, by_two_clicks, by_keys])
def test_every_way_of_moving_gives_the_same_answer(climber, way, option):
    player = climber()
    way(player, f"wall.turn/{option}")
    assert cell(player) == LEGAL[option]


def test_a_press_that_wobbles_is_a_click(climber):
    player = climber()
    player.press("wall.turn/move:0,1")
    player.move(player.at + Vector2(4, -3))
    player.release()
    assert cell(player) == (0, 1)


@pytest.mark.parametrize("notches", [0, 1, 2])
def test_the_grabbed_point_stays_under_the_pointer_at_any_zoom(climber, notches):
    player = climber()
    player.move(STANDEE)
    player.post(pygame.MOUSEWHEEL, y=notches)
    grabbed = player.spot(STANDEE) + Vector2(9, -14)
    player.press(grabbed)
    player.move(grabbed + Vector2(20, 0))
    hand = player.table.hand
    grip = hand.piece.home - grabbed
    player.carry("wall.turn/move:0,1")
    assert hand.position - player.at == grip
    player.release()
    assert cell(player) == (0, 1)


def test_a_zoomed_board_pans_but_never_leaves_the_window(climber):
    player = climber()
    whole = space(player, 6, 0).x - space(player, 0, 0).x
    player.click("zoom")
    player.click("zoom")
    assert space(player, 6, 0).x - space(player, 0, 0).x == pytest.approx(whole * 1.9, rel=0.02)
    board, before = player.find("board").area, space(player, 3, 3)
    player.drag(board.center, board.move(-60, 40).center)
    assert space(player, 3, 3) - before == Vector2(-60, 40)
    for _ in range(4):
        player.drag(board.move(-90, -90).center, board.move(200, 200).center)
    assert board.collidepoint(space(player, 0, 6))


def test_a_double_click_answers_one_request(sit):
    player = sit(at_page("market", {}, {}, {}))
    player.read_on()
    place = player.spot("market.hat/yes")
    for _ in range(3):
        player.click(place, pause=0.1)
        player.settle()
    assert [hero.items for hero in player.table.view.heroes] == [["nacho-hat"], [], []]


def test_the_menu_button_opens_the_menu_though_a_piece_is_picked_up(sit):
    player = sit(played_until("wall.turn"))
    player.read_on()
    player.click(f"standee:{player.table.asked.seat}")
    assert player.table.hand.piece
    player.click("menu")
    assert player.scene is not player.table and player.table.hand.piece is None


def test_a_tap_acts_once_though_it_comes_as_a_finger_and_a_mouse(sit):
    player = sit(at_page("market"))
    player.read_on()
    x, y = player.spot("market.hat/yes")
    player.post(pygame.FINGERDOWN, x=x / 1280, y=y / 720, finger_id=0, touch_id=1)
    player.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1, touch=True)
    player.post(pygame.FINGERUP, x=x / 1280, y=y / 720, finger_id=0, touch_id=1)
    player.post(pygame.MOUSEBUTTONUP, pos=(x, y), button=1, touch=True)
    player.settle()
    assert [hero.items for hero in player.table.view.heroes] == [["nacho-hat"], []]


@pytest.mark.parametrize(
    ("where", "reason"), [((3, 3), "too far"), ((1, 0), "Waffleby is already there")]
)
def test_an_illegal_drop_puts_the_piece_back_and_says_why(climber, where, reason):
    player = climber(other="move:1,0")
    player.drag(STANDEE, space(player, *where))
    assert reason in player.scene.notice[0]
    assert cell(player) == (0, 0)
    assert player.table.hand.piece is None


def release_outside(player):
    player.move((-40, 300))
    player.release()


def lose_focus(player):
    player.post(pygame.WINDOWFOCUSLOST)


def lose_the_release(player):
    player.is_down = False
    player.move(player.at + Vector2(1, 1))


@pytest.mark.parametrize(
    "interrupt",
    [release_outside, lose_focus, lose_the_release, lambda player: player.resize((1400, 800))],
)
def test_an_interrupted_drag_puts_the_piece_back(climber, interrupt):
    player = climber()
    player.press(STANDEE)
    player.carry("wall.turn/move:0,1")
    assert player.table.hand.is_dragging
    interrupt(player)
    assert player.table.hand.piece is None
    player.release()
    assert cell(player) == (0, 0)


def test_a_dropped_standee_settles_from_where_it_was_let_go(climber):
    player = climber(speed="normal")
    goal = player.spot("wall.turn/move:0,1")
    player.drag(STANDEE, goal + Vector2(12, 8))
    for _ in range(20):
        body = player.table.spots["hero", 0]
        assert goal.distance_to(body.center) < body.width / 2
        player.tick()

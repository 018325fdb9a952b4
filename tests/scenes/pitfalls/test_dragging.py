"""Dragging and clicking behave alike for every kind of piece in every game."""

import pygame
import pytest
from pygame import Vector2

from game.engine.requests import Choose, Roll
from game.registry import FOLDERS
from tests.scenes.pitfalls.sights import (
    ERRANDS,
    ON_BOARDS,
    SMALL,
    each_kind_of_request,
    open_table,
)

WOBBLE = Vector2(4, -4)
every_piece = pytest.mark.parametrize("start", ERRANDS.values(), ids=ERRANDS)
every_board = pytest.mark.parametrize("start", ON_BOARDS.values(), ids=ON_BOARDS)


def zoom(player, errand, notches):
    player.move(errand.goal if player.find(errand.goal) else errand.piece)
    player.post(pygame.MOUSEWHEEL, y=notches)
    player.wait(1, 0.5)


def wobble(player, target):
    player.app.now += 1
    player.press(target)
    player.move(player.at + WOBBLE)
    assert player.scene.pointer.gesture is None
    player.release()


def tab_to(player, target):
    for _ in range(len(player.scene.targets) + 1):
        player.key(pygame.K_TAB)
        if player.scene.attention().focus == target:
            return
    pytest.fail(f"Tab never reaches {target}.")


@every_board
def test_a_press_that_wobbles_is_a_click_at_every_zoom(sit, start):
    player = sit(size=SMALL)
    for notches in (-9, 1, 9):
        errand = start(player)
        zoom(player, errand, notches)
        wobble(player, errand.goal)
        assert errand.is_done(), notches


@every_piece
def test_a_wobble_on_a_piece_does_what_a_steady_click_does(sit, start):
    player, outcomes = sit(size=SMALL), []
    for click in (player.click, lambda target: wobble(player, target)):
        click(start(player).piece)
        held = getattr(player.scene, "hand", player.table.hand).piece
        outcomes.append((held and held.id, [target.id for target in player.scene.targets]))
    assert outcomes[0] == outcomes[1]


@every_piece
@pytest.mark.parametrize(("size", "notches"), [(SMALL, -9), ((1200, 900), 1)])
def test_the_grabbed_point_stays_under_the_pointer_and_the_drop_lands(sit, start, size, notches):
    player = sit(size=size)
    errand = start(player)
    zoom(player, errand, notches)
    if board := player.find("board"):
        pan = board.grab(Vector2(board.area.center))
        if pan:
            pan.release(Vector2(board.area.center) + Vector2(17, -11), Vector2())
        player.post(pygame.WINDOWEXPOSED)
    grabbed, hand = player.spot(errand.piece) + Vector2(6, -9), player.scene.hand
    player.press(grabbed)
    player.move(grabbed + Vector2(20, 0))
    grip = hand.position - player.at
    assert grip.distance_to(hand.piece.home - grabbed) <= 5  # a card rises under the pointer
    for place in (grabbed + Vector2(3, 14), errand.goal):
        player.carry(place, 2)
        assert hand.position - player.at == grip
    assert not errand.is_done()
    player.release()
    assert errand.is_done()


@every_piece
def test_two_clicks_do_what_a_drag_does(sit, start):
    player = sit(size=SMALL)
    errand = start(player)
    place = player.find(errand.goal) and player.spot(errand.goal)
    player.click(errand.piece)
    player.click(errand.goal if player.find(errand.goal) else place)  # a clicked tile has turned
    assert errand.is_done()


@every_board
def test_the_keyboard_does_what_a_drag_does(sit, start):
    player = sit(size=SMALL)
    errand = start(player)
    tab_to(player, errand.goal)
    player.key(pygame.K_KP_ENTER)
    assert errand.is_done()


def test_every_square_of_the_crawl_gives_the_same_move_by_drag_click_and_keyboard(sit):
    player = sit(size=SMALL)
    standee = ON_BOARDS["crawl-standee"](player).piece
    ways = (
        lambda target: player.drag(standee, target),
        lambda target: (player.click(standee), player.click(target)),
        lambda target: (tab_to(player, target), player.key(pygame.K_RETURN)),
    )
    moves = [option for option in player.table.asked.options if option.verb == "move"]
    assert len(moves) > 5
    for option in moves:
        for way in ways:
            way(f"turn/{option.id}")
            player.settle()
            assert player.table.view.heroes[0].at == option.cell
            player.click("undo")
            player.settle()


@every_piece
def test_no_piece_sticks_to_the_pointer_when_the_release_never_comes(sit, start):
    player = sit(size=SMALL)
    errand = start(player)
    player.press(errand.piece)
    player.move(player.at + Vector2(0, 12))
    player.carry(errand.goal)
    assert player.scene.hand.is_dragging
    player.post(pygame.WINDOWFOCUSLOST)
    player.move(player.at + Vector2(1, 1))
    assert player.scene.hand.piece is None
    player.release()
    assert not errand.is_done()
    player.drag(errand.piece, errand.goal)
    assert errand.is_done()


def tap(player, at):
    """Touch the screen, which arrives as a finger and as a mouse."""
    finger = {"x": at.x / SMALL[0], "y": at.y / SMALL[1], "finger_id": 0, "touch_id": 1}
    for touch, click in (
        (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
        (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
    ):
        pygame.event.post(pygame.Event(touch, **finger))
        player.post(click, pos=tuple(at), button=1, touch=True)


@pytest.mark.parametrize("game", FOLDERS)
def test_three_quick_taps_do_what_one_click_does_at_every_kind_of_request(sit, tmp_path, game):
    def is_wanted(match):
        return isinstance(match.request, Choose | Roll)

    player, answered = sit(size=SMALL), 0
    for kind, copy in each_kind_of_request(game, tmp_path, is_wanted):
        records = []
        for taps in (0, 3):
            open_table(player, copy())
            player.read_on()
            match, before = player.table.match, player.table.asked
            player.key(pygame.K_h)
            player.app.now += 1
            at = player.spot(player.scene.focus.id)
            if not taps:
                player.click(at)
            for _ in range(taps):
                tap(player, at)
                player.tick(0.16)
            player.settle()
            records.append(match.record())
        answered += match.request is not before
        assert records[0] == records[1], kind
    assert answered >= 5

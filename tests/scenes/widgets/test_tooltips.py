"""Every tooltip can be read with a mouse, a finger or the keyboard."""

import pygame
import pytest
from pygame import Rect

from scenes import theme
from scenes.scene import Scene
from scenes.widgets.targets import Target
from tests.scenes.player import Player
from tests.scenes.widgets.finger import hold, lift, point_at, slide, tap, tooltip, touch

CARD, HEART = Rect(100, 200, 300, 200), Rect(120, 220, 24, 24)
COIN, PLAIN, PIECE = Rect(600, 200, 24, 24), Rect(600, 400, 80, 80), Rect(800, 400, 80, 80)
WINDOW, CUT = Rect(100, 500, 100, 100), Rect(160, 520, 80, 40)


def draw_card(frame, area):
    frame.panel(area, theme.PAPER)
    frame.art("props/icon-check", HEART, tip="Health")


class Sample(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.done, self.has_paper = [], False

    def compose(self, frame):
        frame.panel(frame.area, theme.WOOD)
        frame.still(draw_card, CARD)
        frame.add(Target("card", CARD, lambda: self.done.append("card"), tip="Draw on it"))
        frame.add(Target("plain", PLAIN, lambda: self.done.append("plain")))
        frame.add(Target("piece", PIECE, tip="A rat", grab=lambda at: self, is_focusable=False))
        frame.art("props/icon-check", COIN, tip="Gold")
        with frame.clipped(WINDOW):
            frame.art("props/icon-check", CUT, tip="A door")
        if self.has_paper:
            frame.panel(COIN.inflate(200, 200), theme.PAPER)

    def move(self, to):
        pass

    def release(self, at, velocity):
        self.done.append("dropped")


@pytest.fixture(scope="module")
def window():
    player = Player(size=(1024, 640))
    yield player
    player.app.quit()


@pytest.fixture
def player(window):
    window.app.push(Sample(window.app))
    window.move((5, 5))
    return window


def test_a_mouse_reads_a_button_at_once_and_an_icon_once_it_rests(player):
    player.move(COIN.center)
    assert tooltip(player) == ""
    player.tick(0.3)
    assert tooltip(player) == "Gold"
    player.move((5, 5))
    player.move("card")
    assert tooltip(player) == "Draw on it"


def test_an_icon_on_a_card_has_its_own_tooltip_and_lets_clicks_through(player):
    assert point_at(player, HEART.center) == "Health"
    player.click(HEART.center)
    assert player.scene.done == ["card"]


def test_what_appears_where_a_click_or_a_tap_was_is_not_taken_as_pointed_at(player):
    player.click(HEART.center)
    player.tick(1)
    assert tooltip(player) == "Draw on it"
    player.scene.has_paper = True
    player.move((5, 5))
    tap(player, COIN.center)
    player.scene.has_paper = False
    player.scene.frame()
    assert tooltip(player) == ""


def test_what_is_covered_or_cut_off_has_no_tooltip(player):
    assert point_at(player, (180, 540)) == "A door"
    assert point_at(player, (220, 540)) == ""
    player.scene.has_paper = True
    assert point_at(player, COIN.center) == ""


@pytest.mark.parametrize(
    ("where", "words"),
    [("card", "Draw on it"), (HEART.center, "Health"), ("piece", "A rat"), (COIN.center, "Gold")],
)
def test_holding_a_finger_reads_a_tooltip_and_does_nothing_else(player, where, words):
    assert hold(player, where) == words
    assert player.scene.done == []
    tap(player, (5, 5))
    assert tooltip(player) == ""


def test_the_tooltip_shows_while_the_finger_is_down_and_clear_of_the_hand(player):
    touch(player, COIN.center)
    assert tooltip(player) == ""
    player.tick(0.7)
    assert tooltip(player) == "Gold"
    assert Rect(player.scene.frame().layers[-1][1]).bottom < COIN.top


def test_a_tap_near_a_small_icon_reads_it(player):
    tap(player, (COIN.right + 8, COIN.centery))
    assert tooltip(player) == "Gold"


def test_a_tap_on_a_button_presses_it_and_leaves_no_tooltip(player):
    tap(player, HEART.center)
    player.tick(1)
    assert (player.scene.done, tooltip(player)) == (["card"], "")


def test_a_slow_tap_presses_a_button_that_has_nothing_to_say(player):
    hold(player, "plain")
    assert player.scene.done == ["plain"]


def test_a_piece_that_was_held_can_still_be_dragged(player):
    touch(player, "piece")
    player.tick(0.7)
    slide(player, COIN.center)
    lift(player)
    assert (player.scene.done, tooltip(player)) == (["dropped"], "")


def test_t_leafs_through_what_the_focus_cannot_reach(player):
    read = []
    for shift in (0, 0, 0, 0, 0, pygame.KMOD_SHIFT):
        player.key(pygame.K_t, shift)
        read.append(tooltip(player))
    assert read == ["Health", "Gold", "A door", "A rat", "Health", "A rat"]
    player.key(pygame.K_TAB)
    assert tooltip(player) == "Draw on it"

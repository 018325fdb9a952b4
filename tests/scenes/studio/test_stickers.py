import pygame
import pytest
from pygame import Vector2

from assets import art_names
from game.engine.looks import Look, pin_on, wear
from scenes.studio.drawer import drawers
from tests.scenes.studio.artist import BARBARIAN, Artist

FIGURE = BARBARIAN.figure


@pytest.fixture
def artist():
    artist = Artist()
    artist.click("drawer:hats")
    artist.drag("sticker:crown", artist.on_card((0, 40)))
    return artist


def place(sticker):
    return pytest.approx((sticker.x, sticker.y), abs=1)


def test_every_sticker_is_in_a_drawer():
    artist, seen = Artist(), set()
    for name in drawers():
        artist.click(f"drawer:{name}")
        while not (page := {t.id for t in artist.scene.targets if "sticker:" in t.id}) <= seen:
            seen |= page
            artist.click("later")
    built_in = [name for name in art_names() if "stickers/" in name and "packs/" not in name]
    wanted = {name.replace("stickers/", "sticker:") for name in built_in}
    assert seen == wanted


def test_a_click_puts_a_sticker_where_it_belongs_once():
    artist = Artist()
    artist.click("sticker:mustache")
    artist.click("sticker:mustache", pause=0)
    assert artist.stickers == [pin_on(FIGURE, "stickers/mustache")]


def test_a_sticker_lands_where_it_is_dropped_and_only_on_the_card(artist):
    artist.drag("sticker:pirate-hat", "color:red")
    assert [place(sticker) for sticker in artist.stickers] == [(0, 40)]


def test_the_grabbed_point_stays_under_the_pointer(artist):
    artist.drag(artist.on_card((15, 50)), artist.on_card((215, 150)))
    assert place(artist.stickers[0]) == (200, 140)
    assert len(artist.changes) == 2


def test_lost_focus_puts_a_lifted_sticker_back(artist):
    artist.rest()
    gold = artist.color_at((-14, 52))
    artist.trace((0, 50), (200, 100))
    artist.post(pygame.WINDOWFOCUSLOST)
    artist.rest()
    assert (len(artist.changes), artist.color_at((-14, 52))) == (1, gold)
    assert gold != "#ffffff"


def test_handles_turn_and_resize_by_dragging(artist):
    middle = artist.on_card((0, 40))
    artist.drag("handle:resize", middle + (artist.spot("handle:resize") - middle) * 0.5)
    artist.drag("handle:turn", middle + Vector2(artist.spot("handle:turn") - middle).rotate(90))
    (crown,) = artist.stickers
    assert (crown.scale, crown.turn) == (pytest.approx(0.5, abs=0.02), pytest.approx(90, abs=1))


def test_handles_work_by_tapping(artist):
    for name in ("flip", "turn", "resize", "behind"):
        artist.click(f"handle:{name}")
    (crown,) = artist.stickers
    assert (crown.is_flipped, crown.turn, crown.scale, crown.is_behind) == (True, 15, 1.2, True)
    artist.click("handle:remove")
    assert artist.stickers == []


def test_a_tap_beside_a_picked_sticker_lets_go_without_a_dot(artist):
    artist.draw((250, 200))
    assert (artist.strokes, artist.find("handle:turn")) == ([], None)


def test_the_hand_picks_a_sticker_up_again_and_the_eraser_takes_it_off(artist):
    artist.click("color:blue")
    artist.click("tool:hand")
    artist.draw((0, 50), (10, 60), (20, 100))
    assert place(artist.stickers[0]) == (20, 90)
    artist.click("tool:eraser")
    artist.draw((20, 100))
    assert artist.stickers == []


def test_gear_moves_but_never_comes_off():
    gear = wear(FIGURE, (("props/helmet", ""),))
    artist, (helmet,) = Artist(Look(FIGURE, gear)), gear
    artist.click("tool:hand")
    artist.draw((helmet.x, helmet.y), (helmet.x + 110, helmet.y))
    artist.key(pygame.K_DELETE)
    assert place(artist.drawing.gear[0]) == (helmet.x + 110, helmet.y)
    assert (len(artist.changes), artist.find("handle:remove")) == (1, None)
    assert artist.color_at((helmet.x + 110, helmet.y)) != "#ffffff"


def tab_to(artist, target_id):
    for _ in range(100):
        artist.key(pygame.K_TAB)
        if artist.scene.focus.id == target_id:
            return artist.key(pygame.K_RETURN)
    raise AssertionError(f"Tab never reaches {target_id}.")


def test_keys_add_a_sticker_change_it_and_find_it_again():
    artist, home = Artist(), pin_on(FIGURE, "stickers/mustache")
    tab_to(artist, "sticker:mustache")
    for key in (pygame.K_RIGHT, pygame.K_f, pygame.K_r, pygame.K_KP_PLUS, pygame.K_RETURN):
        artist.key(key)
    (moved,) = artist.stickers
    assert (moved.x, moved.is_flipped, moved.turn) == (home.x + 6, True, 15)
    assert moved.scale > home.scale
    assert artist.scene.focus.id == "sticker:mustache"
    artist.key(pygame.K_9)
    tab_to(artist, "mark:0")
    artist.key(pygame.K_DELETE)
    assert artist.stickers == []

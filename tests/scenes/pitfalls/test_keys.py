"""Every text box takes only text, and every scene's shortcuts work on any layout."""

import pygame
import pytest

from game.album import Album
from game.sitting import Sitting
from game.starting import new_match
from tests.scenes.bag_of_dungeon.postal_tour import at_durics_orders, click, open_form
from tests.scenes.pitfalls.sights import ON_BOARDS, SMALL
from tests.scenes.positions import at_page

# Each key's code, and its position.
FRENCH = {"h": (pygame.K_h, pygame.KSCAN_H), "z": (pygame.K_z, pygame.KSCAN_W)}
RUSSIAN = {"h": (ord("р"), pygame.KSCAN_H), "z": (ord("я"), pygame.KSCAN_Z)}
SECOND = [(ord("é"), pygame.KSCAN_2), (pygame.K_KP_2, pygame.KSCAN_KP_2)]


def hero_name(sit):
    player = sit(Sitting(new_match("cloud", players=1, seed=1)), SMALL)
    player.choose("knight")
    player.choose("none")
    return player, "name"


def seat_name(sit):
    player = sit(size=SMALL)
    click(player, "box:bag", "name:1")
    return player, "name:1"


def album_name(sit):
    album = Album()
    album.create("Al", "figures/hero-elf")
    album.finish()
    player = sit(size=SMALL)
    click(player, "album", "rename")
    return player, player.scene.attention().focus


def postal(box):
    def start(sit):
        player = sit(at_durics_orders(), SMALL)
        open_form(player)
        click(player, "page:press", box)
        return player, box

    return start


BOXES = {
    "hero": hero_name,
    "seat": seat_name,
    "album": album_name,
    "press": postal("press"),
    "whisper": postal("whisper"),
}
every_box = pytest.mark.parametrize("start", BOXES.values(), ids=BOXES)


def text_in(player, box):
    return player.find(box).typing.__self__.text


@every_box
def test_in_a_text_box_shortcuts_are_only_text_and_composed_words_arrive_whole(sit, start):
    player, box = start(sit)
    scene = player.scene
    player.key(pygame.K_BACKSPACE, pygame.KMOD_LCTRL)
    for letter in "h 1r2-":
        player.key(ord(letter))
        player.type(letter)
    player.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    for key in (pygame.K_SPACE, pygame.K_BACKSPACE, pygame.K_ESCAPE, pygame.K_RETURN):
        player.key(key)
    player.type("花子")
    assert (player.scene, scene.attention().focus) == (scene, box)
    assert text_in(player, box) == "h 1r2-花子"


def test_a_word_left_half_composed_does_not_jam_its_box(sit):
    player, box = hero_name(sit)
    player.type("Al")
    player.post(pygame.TEXTEDITING, text="はな", start=0, length=2)
    click(player, "food", box)
    player.key(pygame.K_RETURN)
    assert player.table.match.view().heroes[0].name == "Al"


@pytest.mark.parametrize("layout", [FRENCH, RUSSIAN], ids=["French", "Russian"])
@pytest.mark.parametrize("piece", ["cloud-standee", "bag-tile", "crawl-standee", "postal-standee"])
def test_hint_and_undo_work_on_any_layout(sit, layout, piece):
    def press(letter, mod=0):
        player.key(layout[letter][0], mod, layout[letter][1])

    player = sit(size=SMALL)
    errand = ON_BOARDS[piece](player)
    player.click(errand.goal)
    player.settle()
    assert errand.is_done()
    press("z", pygame.KMOD_LCTRL)
    player.settle()
    assert not errand.is_done()
    press("h")
    hinted = f"{player.table.asked.topic}/{player.table.match.hint()}"
    assert player.scene.attention().focus == (hinted if player.scene is player.table else "seal")


@pytest.mark.parametrize(("key", "scancode"), SECOND, ids=["French", "keypad"])
def test_digits_turn_the_postal_forms_pages_on_any_layout(sit, key, scancode):
    player = sit(at_durics_orders(), SMALL)
    form = open_form(player)
    player.key(key, scancode=scancode)
    assert form.page.name == "fight"


def test_h_and_enter_get_past_real_dice_that_are_half_entered(sit):
    player = sit(at_page("top", real_dice=True), SMALL)
    player.read_on()
    request = player.table.asked
    player.click("face:3")
    for _ in range(2):
        player.key(pygame.K_h)
        player.key(pygame.K_RETURN)
    assert player.table.match.request is not request

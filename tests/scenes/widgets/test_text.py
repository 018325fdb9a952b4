import pygame
import pytest

from assets.fonts import Face
from scenes.theme import Metrics
from scenes.widgets.glyphs import draw_line, line_width
from scenes.widgets.text import Fit, clipped, text_block


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def ink(text):
    return pygame.image.tobytes(draw_line(text, Face.TITLE, 30, "#000000"), "RGBA")


@pytest.mark.parametrize("letters", ["ŁĞ", "ШЖ", "ΩΨ", "אב", "لم"])
def test_letters_that_the_title_font_lacks_are_not_all_the_same_box(letters):
    assert ink(letters[0]) != ink(letters[1])


def test_arabic_letters_join():
    name = "ليلى"
    apart = sum(line_width(letter, Face.BODY, 40) for letter in name)
    assert line_width(name, Face.BODY, 40) < 0.8 * apart


def block(box, text="one two three four five six"):
    return text_block(text, Face.BODY, "#000000", Fit((24, 14), box, "left", False, False))


def test_text_wraps_then_shrinks_and_only_then_is_cut():
    clipped.clear()
    assert block((400, 200)).height < 40
    assert block((120, 200)).height > 80
    assert block((120, 36)).width <= 120
    assert not clipped
    assert block((60, 16)).width <= 60
    assert len(clipped) == 1


def test_a_packs_text_is_narrowed_by_up_to_a_quarter_before_it_is_cut():
    text = "one two three four five six"
    natural = line_width(text, Face.BODY, 14)
    for share, may_narrow, is_cut in ((0.76, True, False), (0.7, True, True), (0.9, False, True)):
        clipped.clear()
        fit = Fit((24, 14), (round(natural * share), 20), "left", True, False, may_narrow)
        assert text_block(text, Face.BODY, "#000000", fit).width <= fit.box[0]
        assert bool(clipped) == is_cut
    clipped.clear()


@pytest.mark.parametrize("size", [(640, 400), (1024, 640), (1600, 900), (3840, 2160)])
def test_text_and_targets_never_fall_under_their_least_size(size):
    metrics = Metrics.of(size)
    assert metrics.font(15) >= 14
    assert metrics.target >= 44


def test_a_long_path_is_broken_over_lines_and_not_cut():
    clipped.clear()
    assert block((200, 400), "Saved in " + "/a-long-folder" * 8).width <= 200
    assert not clipped

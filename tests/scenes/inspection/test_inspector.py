"""The inspector finds each fault in a frame that was made to have it, and none without."""

import pytest
from pygame import Rect

from scenes.theme import INK, LABEL, PAPER, WHITE, YELLOW, Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.shapes import veil
from scenes.widgets.targets import Target
from scenes.window import open_display
from tests.scenes.inspection.inspector import contrast, inspect
from tests.scenes.inspection.pseudo_language import plain_words, translated

ROOM = Rect(100, 100, 300, 40)
WORDS = "The rat wants your sandwich"


@pytest.fixture
def frame(writings):
    open_display((1024, 640))
    frame = Frame(Metrics.of((1024, 640)))
    frame.panel(frame.area, WHITE)
    return frame


@pytest.fixture
def kinds(frame, writings):
    return lambda: [it.kind for it in inspect(writings, frame.layers, frame.targets, frame.area)]


def test_contrast_is_as_wcag_gives_it():
    assert contrast("#000000", WHITE) == pytest.approx(21)
    assert contrast(WHITE, "#767676") == pytest.approx(4.54, abs=0.005)


def test_a_sound_frame_has_no_faults(frame, kinds):
    frame.line(WORDS, ROOM, LABEL)
    frame.line("It has asked nicely", ROOM.move(0, 20), LABEL)
    frame.add(Target("give", Rect(0, 0, 44, 44), print))
    assert kinds() == []


def test_text_cut_short_is_clipped_each_time_it_is_shown(frame, kinds):
    frame.line(WORDS, Rect(0, 0, 60, 20), LABEL)
    frame.line(WORDS, Rect(0, 50, 60, 20), LABEL)
    assert kinds() == ["clipped", "clipped"]


def test_a_name_may_be_shortened(frame, kinds):
    frame.name(WORDS, Rect(0, 0, 60, 20), LABEL)
    assert kinds() == ["shortened"]


def test_text_past_the_windows_edge_is_clipped(frame, kinds):
    frame.line(WORDS, ROOM.move_to(left=960), LABEL)
    assert kinds() == ["clipped"]


@pytest.mark.parametrize("turn", [0, 2])
def test_two_texts_in_one_place_overlap(frame, kinds, turn):
    with frame.warped(turn):
        frame.line(WORDS, ROOM, LABEL)
    frame.line("No", ROOM.move(30, 3), LABEL)
    assert "overlap" in kinds()


@pytest.mark.parametrize("cover", ["paper", "veil"])
def test_text_behind_something_overlaps_nothing(frame, kinds, cover):
    frame.line(WORDS, ROOM, LABEL)
    if cover == "veil":
        frame.put(veil(frame.area.size, 150), (0, 0))
    frame.panel(ROOM.inflate(20, 0) if cover == "paper" else Rect(120, 100, 40, 40), PAPER)
    frame.line("No", ROOM.move(30, 3), LABEL)
    assert kinds() == []


@pytest.mark.parametrize(("gray", "found"), [("#767676", []), ("#777777", ["contrast"])])
def test_the_least_contrast_is_four_and_a_half(frame, kinds, gray, found):
    frame.line(WORDS, ROOM, LABEL.colored(gray))
    assert kinds() == found


@pytest.mark.parametrize(("fill", "found"), [(INK, []), (YELLOW, ["contrast"])])
def test_contrast_is_with_what_lies_under_even_on_a_tilted_paper(frame, kinds, fill, found):
    with frame.warped(2):
        frame.panel(ROOM.inflate(20, 0), fill)
        frame.line(WORDS, ROOM, LABEL.colored(WHITE))
    assert kinds() == found


def test_text_that_runs_off_its_paper_is_faint(frame, kinds):
    frame.panel(Rect(90, 100, 110, 40), INK)
    frame.line(WORDS, ROOM, LABEL.colored(WHITE))
    assert kinds() == ["contrast"]


def test_a_target_under_44_px_is_small(frame, kinds):
    frame.add(Target("give", Rect(0, 0, 200, 43), print))
    assert kinds() == ["small"]


def test_a_target_past_the_windows_edge_is_clipped(frame, kinds):
    frame.add(Target("give", Rect(1000, 0, 44, 44), print))
    assert kinds() == ["clipped"]


def test_the_pseudo_language_is_a_third_longer_and_keeps_its_blanks():
    assert len(translated(WORDS)) == len(WORDS) * 4 // 3
    assert len(translated(WORDS, most=30)) == 30
    assert translated("{name} ate {count|fig|figs}") == "{name} áátéé {count|fïïg|fïïgs}"


def test_plain_english_is_told_from_the_pseudo_language():
    assert plain_words(f"{translated(WORDS)} 2d6 +3 Game over") == ["Game", "over"]

"""Every page of the kit, rendered and measured."""

import re
from itertools import combinations

import pytest
from PIL import ImageStat

from printables.furniture import regions
from printables.geometry import MM_PER_POINT, Box
from printables.kits import PAPERS, Order, make_pdf, parts_of
from tests.printables.reading import difference, holds, inked, overlap, printed

KITS = [
    (6, "a4", "color"),
    (1, "letter", "lineart"),
    (4, "letter", "color", (), "crawl"),
    (4, "a4", "color", (), "bag"),
]
every_kit = pytest.mark.parametrize("kit", KITS, ids=str)


@every_kit
def test_nothing_comes_within_8_mm_of_the_edge(kit):
    pages = printed(*kit)
    width, height = {"a4": (210, 297), "letter": (215.9, 279.4)}[kit[1]]
    for number in pages.numbers:
        size = [MM_PER_POINT * side for side in pages.document[number].get_size()]
        assert size == pytest.approx([width, height], abs=0.01)
        left, top, right, bottom = (dots / 2 for dots in inked(pages.render(number)))
        assert min(left, top, width - right, height - bottom) >= 7.9, number


@every_kit
def test_no_text_overlaps_other_text(kit):
    pages = printed(*kit)
    for number in pages.numbers:
        for a, b in combinations(pages.lines(number), 2):
            assert not overlap(a.box, b.box, 0.2), (number, a.text, b.text)


@every_kit
def test_no_text_is_cut_through_or_leaves_its_place(kit):
    pages = printed(*kit)
    header, body, footer = regions(PAPERS[kit[1]])
    pieces = pages.pieces()
    for number in pages.numbers:
        places = [box.inset(0.5) for page, _, box in pieces if page == number] or [body.inset(-0.5)]
        places += [header.inset(-0.5), footer.inset(-0.5)]
        for line in pages.lines(number):
            assert any(holds(place, line.box) for place in places), (number, line.text)


@every_kit
def test_no_text_is_under_9_points(kit):
    pages = printed(*kit)
    assert [line for n in pages.numbers for line in pages.lines(n) if line.size < 9] == []


@every_kit
def test_no_blank_is_left_unfilled_and_every_letter_has_a_font(kit):
    assert not re.search(r"[{}\0]", printed(*kit).text())
    assert printed(*kit).pdf.warnings == ()


@pytest.mark.parametrize("paper", PAPERS)
def test_the_ruler_is_50_mm_and_a_rat_is_the_same_size_on_either_paper(paper):
    pages = printed(2, paper, parts=("rats",))
    _, body, footer = regions(PAPERS[paper])
    left, _, right, _ = inked(pages.crop(0, Box.around(footer.middle, 52, 4), 10), 128)
    assert (right - left) / 10 == pytest.approx(50, abs=0.2)
    # The second sheet ends with a row of two rats.
    last_row = Box(body.x - 2, body.y + 122, body.width + 4, 119.5)
    left, _, right, bottom = inked(pages.crop(1, last_row, 10), 128)
    assert ((right - left) / 10, bottom / 10 + 2) == pytest.approx((95, 120), abs=0.5)


def test_the_back_of_a_standee_is_its_front_turned_over_the_fold():
    pages = printed(2, parts=("standees",))
    number, box = pages.piece("Wizard")
    back, front = (pages.crop(number, half.inset(1), 8) for half in box.rows(2))
    assert difference(back.rotate(180), front) < 12 < difference(back, front) / 2
    names = [line.box for line in pages.lines(number) if line.text == "Wizard"]
    assert max(name.y for name in names) > box.bottom - 10  # upright, with its feet down


def test_folds_are_solid_blue_and_shared_cuts_stay_dashed():
    pages = printed(2, parts=("rats",))
    number, box = pages.piece("Squidge")
    fold = pages.crop(number, Box(box.x + 1, box.middle[1] - 0.1, 40, 0.1), 10)
    assert all(blue > red + 60 for red, _, blue in (fold.getpixel((x, 0)) for x in range(400)))
    cut = pages.crop(number, Box(box.x - 0.05, box.y + 1, 0.1, 54), 10).convert("L")
    assert 0.5 < sum(value < 160 for value in cut.tobytes()) / cut.height < 0.7


def test_line_art_takes_much_less_ink():
    def coverage(ink):
        image = printed(2, ink=ink, parts=("dragon",)).render(0)
        return 255 - ImageStat.Stat(image.convert("L")).mean[0]

    assert 0 < coverage("lineart") < coverage("color") / 2.5


def test_the_six_player_kit_is_small_all_vector_and_has_its_fonts_inside():
    data = printed().pdf.data
    assert len(data) < 3_000_000
    assert b"/Subtype /Image" not in data
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0


def test_the_same_order_gives_the_same_bytes():
    order = Order("cloud", 3, parts=("cards", "walls"))
    first = make_pdf(order).data
    make_pdf(Order("cloud", 2, ink="lineart", parts=("rats",)))
    assert make_pdf(order).data == first


def test_bookmarks_and_contents_lead_to_each_part():
    pages = printed()
    marks = {mark.get_title(): mark.get_dest().get_index() for mark in pages.document.get_toc()}
    for part in parts_of("cloud", False):
        assert f"{part.name} {marks[part.name] + 1}" in pages.text(0)
    assert "Professor Goo" in pages.text(marks["Slime rats"] + 1)
    assert "stepping stones" in pages.text(marks["Moatly harmless"])


def test_the_first_sheet_gives_credit():
    assert "Andrew J. Miller" in printed().text(0)

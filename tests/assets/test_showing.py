"""A pack's pictures are the right size, and the same on screen and on paper."""

from io import BytesIO

import pygame
import pypdfium2
import pytest
from PIL import Image

from assets import art_path
from assets.anchors import outline
from game.engine.drawings import Drawing, Sticker
from game.engine.looks import Look, wear
from printables.figures import draw_portrait
from printables.geometry import Box
from printables.inks import FINISHES
from printables.pictures import picture
from scenes.album.export import export_png
from scenes.studio.picking import sticker_at
from scenes.table.figures import paint_look
from scenes.widgets import pictures
from tests.assets.drawings import (
    ORANGE,
    monster,
    page_of,
    photographed,
    printed,
    saved,
    seen,
    share_unlike,
    svg,
)

FRAME = (0, 0, 200, 240)
KNIGHT = "figures/hero-knight"
BOX = '<rect x="30" y="10" width="40" height="80" fill="red"/>'


def shown(name):
    return paint_look(Look(name), 1, FRAME)


def on_white():
    return monster("white").convert("RGB")


def lying_down():
    notes = Image.Exif()
    notes[0x0112] = 6  # the camera was on its side
    return saved(on_white().rotate(90, expand=True), "JPEG", exif=notes)


DRAWINGS = {
    "clear": lambda: saved(monster()),
    "palette": lambda: saved(monster().quantize(16)),
    "scan": lambda: saved(on_white()),
    "photo": lambda: saved(photographed(on_white())),
    "gray": lambda: saved(on_white().convert("L")),
    "16-bit": lambda: saved(
        on_white().convert("L").convert("I").point(lambda v: v * 257).convert("I;16")
    ),
    "large": lambda: saved(monster(size=(1800, 2400)), compress_level=1),
    "jpeg": lying_down,
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_a_drawing_is_cut_out_and_stands_on_the_ground(add, kind):
    name, remarks = add(DRAWINGS[kind](), "it.png")
    image = shown(name)
    used = image.get_bounding_rect(128)
    assert remarks == []
    assert (used.top, used.bottom, used.centerx) == pytest.approx((30, 228, 100), abs=2)
    assert image.get_at((used.right - 5, 50)).a == 0  # beside the head
    assert min(image.get_at(outline(name).anchors["hat"] - pygame.Vector2(0, 18))) > 235
    belly = image.get_at(outline(name).anchors["chest"])
    assert belly[:3] == pytest.approx((158,) * 3 if kind in ("gray", "16-bit") else ORANGE, abs=30)


@pytest.mark.parametrize(
    "data",
    [
        svg(BOX, 'width="210mm" height="297mm" viewBox="0 0 210 297"'),
        svg(BOX, "width='100%' height='100%'"),
        svg(BOX, 'viewBox="-500,-20,900,900"'),
        svg(f'<rect width="100" height="100" fill="#fff"/>{BOX}'),
        svg('<style>.a{fill:blue} .b{fill:red}</style><path class="b a" d="M0 0h1v2H0z"/>'),
        svg('<g fill="blue"><path fill="lime" style="fill:#f00" d="M0 0h1v2H0z"/></g>'),
        svg(
            '<defs><path id="a" d="M0 0h1v1H0z"/></defs>'
            '<g fill="red"><use href="#a"/><use href="#a" y="1"/></g>'
        ),
        b"\xef\xbb\xbf<!-- <svg> -->" + svg(BOX),
        ('<?xml version="1.0" encoding="UTF-16"?>' + svg(BOX).decode()).encode("utf-16"),
        b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY c "red">]>'
        + svg(BOX.replace("red", "&c;")),
        f'<s:svg xmlns:s="http://www.w3.org/2000/svg">{BOX.replace("<", "<s:")}</s:svg>'.encode(),
    ],
    ids=range(11),
)
def test_an_svg_gives_the_same_figure_however_it_is_written(add, data):
    name, remarks = add(data)
    assert remarks == []
    assert tuple(shown(name).get_bounding_rect(100)) == pytest.approx((50, 30, 99, 198), abs=1)
    assert shown(name).get_at((100, 100)) == (255, 0, 0, 255)


def test_a_copy_of_built_in_art_keeps_its_shapes_and_anchors(add):
    name, _ = add(art_path(KNIGHT).read_bytes())
    assert outline(name).anchors == outline(KNIGHT).anchors
    assert share_unlike(seen(shown(name)), seen(shown(KNIGHT))) < 0.002


def test_a_folder_tells_the_role(add):
    files = "rats/a.svg", "items/a.svg", "scenery/a.svg", "hats/a.svg"
    rat, item, scenery, hat = (outline(add(svg(BOX), file)[0]) for file in files)
    assert (rat[:2], item[:2], scenery[:2]) == ((200, 240), (100, 100), (560, 500))
    assert (item.slot, hat.slot) == ("hand", "hat")


EFFECTS = svg(
    """<linearGradient id="g"><stop stop-color="red"/><stop stop-color="blue"/></linearGradient>
    <clipPath id="c"><circle r="30"/></clipPath><rect width="60" height="40" fill="url(#g)"/>
    <g opacity=".5" clip-path="url(#c)"><circle cx="50" cy="50" r="30" fill="#00800080"/>
    <path d="M5 95L50 60 95 95" fill="none" stroke="navy" stroke-width="6"/></g>
    <path d="M70 5a12 20 30 1 1 0 30" fill="none" stroke="red" stroke-dasharray="6 3"/>"""
)


@pytest.mark.parametrize("data", [EFFECTS, saved(monster())], ids=["svg", "png"])
def test_screen_and_paper_agree(add, data):
    name, _ = add(data)
    marks = Sticker(name, 20, 90, 0.6, 40, True), Sticker(name, 150, 80, 0.7, is_behind=True)
    look = Look(name, wear(name, (("props/nail-board", ""), (name, "hat"))), Drawing(marks))
    pdf = printed(lambda pen: draw_portrait(pen, look, Box(0, 0, 340, 294)), (340, 280))
    paper = page_of(pdf, 6).reduce(3)  # the viewer snaps images to whole pixels
    assert share_unlike(paper, seen(paint_look(look, 2))) < 0.004
    paper = page_of(printed(lambda pen: pen.scene(name, Box(0, 0, 280, 250)), (280, 250)))
    assert share_unlike(paper, seen(pictures.scenery(name, (560, 500), 6).image)) < 0.02


@pytest.mark.parametrize("finish", FINISHES)
def test_pixels_print_in_every_finish(add, finish):
    name, _ = add(saved(monster()), "it.png")
    page = page_of(printed(lambda pen: pen.stamp(name, finish), (200, 240)), 1)
    red, _, blue = page.getpixel((90, 140))
    assert min(page.convert("L").tobytes()) < 200
    assert (red == blue == 255) == finish.endswith("lineart")
    assert (blue > red) == (finish == "ghost")


def test_pixels_are_stored_once_at_any_size(add):
    name, _ = add(saved(monster()), "items/it.png")

    def draw(pen):
        for side in range(20, 40):
            pen.art(name, Box(0, 0, side, side))
            draw_portrait(pen, Look(name), Box(0, 0, side, side))

    pdf = printed(draw, (50, 50))
    assert pdf.count(b"/DCTDecode") == 1
    images = pypdfium2.PdfDocument(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    assert len(list(images)) == 40


def test_an_edited_picture_shows_its_new_self_and_a_broken_one_its_last(add):
    for data, color in (
        (svg(BOX), "red"),
        (svg(BOX.replace("red", "blue")), "blue"),
        (b"", "blue"),
    ):
        name, _ = add(data)
        assert pictures.picture(name, (50, 60)).get_at((25, 30)) == pygame.Color(color)
        assert pygame.Color(picture(name).shapes[0].fill) == pygame.Color(color)


def test_pixels_can_be_picked_and_exported(add, monkeypatch, tmp_path):
    name, _ = add(saved(monster()), "stickers/it.png")
    stickers = [("it", Sticker(name, 100, 100))]
    assert (sticker_at(stickers, (100, 100)), sticker_at(stickers, (140, 60))) == ("it", None)
    monkeypatch.setattr("scenes.album.export.pictures_folder", lambda: tmp_path)
    exported = Image.open(BytesIO(export_png("Blob", Look(name)).read_bytes()))
    assert exported.height == pytest.approx(1200, abs=20)
    assert exported.getpixel((exported.width // 2, 680)) == (*ORANGE, 255)


def test_a_long_prop_fills_a_long_box(add):
    name, _ = add(svg('<rect width="90" height="20"/>'), role="prop")
    assert pictures.picture(name, (300, 100)).get_bounding_rect().width == pytest.approx(270, abs=2)


def test_dashes_fall_where_their_pattern_says(add):
    line = '<path d="M10 226H190" stroke="red" stroke-width="4" stroke-dasharray="30 10"/>'
    name, _ = add(svg(line, 'viewBox="0 0 200 240"'))
    image = shown(name)
    inked = [x for x in range(200) if image.get_at((x, 226)).a > 128]
    assert inked == [x for x in range(10, 190) if (x - 10) % 40 < 30]

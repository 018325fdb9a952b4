"""What `admit` says of pictures that are odd, damaged or too large."""

import struct
import subprocess
import sys
import zlib

import pytest
from PIL import Image

from assets import ROOT, art_names
from assets.pack_art import admit
from tests.assets.drawings import monster, saved, svg
from tests.assets.mutations import try_seed

DOT = '<circle cx="50" cy="50" r="40"/>'
PNG = saved(monster(size=(150, 200)))
COPIES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + zlib.crc32(header).to_bytes(4) + PNG[33:]


def with_entities(entities):
    return f"<!DOCTYPE svg [{entities}]>".encode() + svg(f"<title>&b;</title>{DOT}")


REFUSED = [
    ("empty", lambda: b""),
    ("cut short", lambda: PNG[:-40]),
    ("damaged", lambda: PNG[:90] + bytes([PNG[90] ^ 1]) + PNG[91:]),
    ("cut short", lambda: saved(monster().convert("RGB"), "JPEG")[:3000]),
    ("cut short", lambda: svg(DOT)[:-4]),
    ("9,000 by 9,000", lambda: claiming(9000, 9000)),
    ("20,001 by 1", lambda: claiming(20_001, 1)),
    ("blank", lambda: saved(Image.new("RGBA", (200, 200)))),
    ("blank", lambda: saved(Image.new("RGB", (200, 200), "white"))),
    ("web page", lambda: b"<html><body/></html>"),
    ("nothing to draw", lambda: svg('<path d="M0 0L50 50"/>')),
    ("entity", lambda: with_entities('<!ENTITY b SYSTEM "other.txt">')),
    ("entity", lambda: with_entities('<!ENTITY a "ha"><!ENTITY b "&a;&a;">')),
    ("4 MB", lambda: svg(DOT + " " * 4_000_000)),
    ("10,000 elements", lambda: svg(DOT * 10_000)),
    ("with its copies", lambda: svg(f'<g id="g0">{DOT}</g>{COPIES}')),
    ("of themselves", lambda: svg('<g id="a"><use href="#a"/></g>')),
    ("64 deep", lambda: svg("<g>" * 64 + "</g>" * 64)),
    ("300,000 numbers", lambda: svg(f'<path d="M{"1 2 " * 150_001}"/>')),
    ("a number over", lambda: svg('<path d="M0 0H1e999V5z"/>')),
    ("50 times", lambda: svg('<rect width="9000" height="9000"/>')),
    ("400 times", lambda: svg('<rect width="100" height="100"/>' * 401)),
    ("tangle", lambda: svg(f'<path stroke="red" d="M{"0 0 9 99 " * 500}"/>')),
    ("dashes", lambda: svg('<path d="M0 0L99 99" stroke="red" stroke-dasharray=".001"/>')),
]


@pytest.mark.parametrize(("cause", "make"), REFUSED)
def test_a_bad_picture_is_refused_with_its_cause(add, cause, make):
    name, [remark] = add(make())
    assert remark.is_fatal and cause in remark.message
    assert name not in art_names()


def test_another_kind_of_file_is_told_what_to_become(add, tmp_path):
    _, [remark] = add(saved(monster(), "GIF"), "it.png")
    assert remark.is_fatal and "export it as PNG" in remark.message
    assert admit("packs/test/gone", tmp_path / "gone.png")[0].is_fatal


@pytest.mark.parametrize(
    ("word", "element"),
    [
        ("Text", "<text>Hi</text>"),
        ("image", '<image href="other.png"/>'),
        ("outside this file", '<use href="other.svg#a"/>'),
        ("script", "<script>go()</script>"),
        ("another file", "<style>@import url(other.css); a {fill: red}</style>"),
        ("clipPath", '<rect width="9" height="9" clip-path="url(#c)"/>'),
        ("mask", '<g mask="url(#m)"/>'),
        ("filter", '<g style="filter:url(#f)"/>'),
        ("pattern", '<rect width="9" height="9" fill="url(#p)"/>'),
        ("gradient", '<rect width="9" height="9" fill="url(#g)"/>'),
        ("can't be read", '<path d="M0 0 banana"/>'),
    ],
)
def test_what_will_not_carry_over_is_named_with_its_line(add, word, element):
    unused = (
        f'<linearGradient id="g"><stop/><stop/></linearGradient><clipPath id="c">{DOT}</clipPath>'
    )
    name, [remark] = add(svg(f'{DOT}\n<defs>{unused}<pattern id="p"/></defs>\n{element}'))
    assert (remark.line, remark.is_fatal) == (4, False) and word in remark.message
    assert name in art_names()


def test_damaged_pictures_are_refused_or_drawn(add, tmp_path):
    assert {try_seed(seed, tmp_path) for seed in range(80)} == {True, False}


def test_built_in_art_loads_no_pack_picture_code():
    code = "import sys, scenes.table.figures; sys.exit('assets.pack_art' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT.parent).returncode == 0

"""Damage pictures at random. `python -m tests.assets.mutations FIRST COUNT` tries many seeds."""

import os
import random
import re
import sys
import tempfile
import zlib
from functools import cache
from pathlib import Path

from assets.pack_art import ROLES, admit
from game.engine.looks import Look, wear
from printables.figures import draw_standing
from printables.geometry import Box
from scenes.table.figures import face, figure, paint_look
from scenes.widgets import pictures
from scenes.window import open_display
from tests.assets.drawings import monster, page_of, printed, saved, svg

NAME = "packs/test/damaged"
_BUSY_SVG = svg(
    """<style>.a, #b {fill: rgb(10, 20%, 30); stroke: hsl(20, 50%, 50%)} rect {opacity: .5}</style>
    <defs><linearGradient id="g"><stop stop-color="red" stop-opacity="0.5"/></linearGradient>
    <clipPath id="c"><rect width="100" height="100"/></clipPath>
    <symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4"/></symbol></defs>
    <g transform="rotate(10 50 50) skewX(5) matrix(1 0 0 1 2 2)" stroke-width="2mm">
    <path class="a" d="M10 10h30v30a10 5 20 1 0 9 9q5 5 9 0t9 9c1 2 3 4 5 6s1 2 3 4z"/>
    <rect x="5%" width="40" height="30" rx="4" fill="url(#g)" stroke-dasharray="3 2" stroke="#123"/>
    </g><use href="#s" x="60" width="30" height="30" clip-path="url(#c)"/>
    <polygon id="b" points="1,90 40,60 70,95" style="fill-rule:evenodd;paint-order:stroke"/>""",
    'viewBox="0 0 100 100" data-pin="50 80" data-hat="50 9" data-scale="1.5"',
)
_NUMBERS = b"0 -0 -1 1e-9 1e-320 .001 4000 9999999 1e30 1e999 -1e999 nan inf 50% x".split()
_WORDS = [b"", b"none", b"url(#s)", b"url(", b"#s", b"#b", b"rgb()", b"z", b"L1 1", b"\xe2\x99\xa5"]


@cache
def _originals():
    drawing = monster(size=(120, 160))
    on_paper = monster("white", (120, 160)).convert("RGB")
    pixels = [saved(drawing), saved(drawing.quantize(8)), saved(on_paper), saved(on_paper, "JPEG")]
    return [*[_BUSY_SVG] * 8, *pixels]


def damaged(dice):
    data = dice.choice(_originals())
    is_svg = data.startswith(b"<svg")
    for _ in range(dice.randint(1, 4)):
        if is_svg and dice.random() < 0.9:
            pattern, choices = dice.choice([(rb"[\d.]+", _NUMBERS), (rb'(?<==")[^"]*', _WORDS)])
            if spans := [found.span() for found in re.finditer(pattern, data)]:
                start, end = dice.choice(spans)
                data = data[:start] + dice.choice(choices) + data[end:]
        else:
            at = dice.randrange(dice.choice([40, len(data) + 1]))
            data = data[:at] + dice.randbytes(1) + data[at + dice.choice([1] * 9 + [0, 10**6]) :]
    return _with_checksums(data) if data.startswith(b"\x89PNG") else data


def _with_checksums(png):
    """Mend the checksums, so that the damage reaches the decoder."""
    png, at = bytearray(png), 8
    while (end := at + 8 + int.from_bytes(png[at : at + 4])) + 4 <= len(png):
        png[end : end + 4] = zlib.crc32(png[at + 4 : end]).to_bytes(4)
        at = end + 4
    return bytes(png)


def try_seed(seed, folder):
    """Admit a damaged picture, and draw it every way if it gets in. Say whether it did."""
    dice, path = random.Random(seed), folder / "damaged.svg"
    path.write_bytes(damaged(dice))
    remarks = admit(NAME, path, dice.choice(("", *ROLES)))
    assert all(remark.line >= 1 and remark.message for remark in remarks)
    if any(remark.is_fatal for remark in remarks):
        return False
    assert paint_look(Look(NAME), 1).get_bounding_rect()
    look = Look(NAME, wear(NAME, ((NAME, ""),)), is_ghost=dice.random() < 0.3)
    figure(look, 60, "#5094e0")
    face(look, 30, "#5094e0", 15)
    pictures.cut_picture(NAME, (40, 40))
    pictures.scenery(NAME, (70, 50), 4)

    def draw(pen):
        draw_standing(pen, look, Box(0, 0, 30, 30))
        pen.art(NAME, Box(30, 0, 30, 30))
        pen.scene(NAME, Box(0, 30, 60, 30))

    page_of(printed(draw, (60, 60), dice.choice(["color", "lineart"])), 1)
    return True


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    open_display((1024, 640))
    admitted = 0
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(first, first + count):
            try:
                admitted += try_seed(seed, Path(scratch))
            except Exception as error:
                print(f"Seed {seed}: {error!r}", flush=True)
    print(f"{admitted} of {count} damaged pictures were admitted.")

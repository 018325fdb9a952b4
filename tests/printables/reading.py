"""Make PDFs, and read them back as a printer or a person would."""

import json
from functools import cache
from typing import NamedTuple

import pypdfium2
from PIL import ImageChops, ImageStat
from pypdfium2 import raw

from game.sitting import Sitting
from game.starting import new_match
from printables.document import lay_out
from printables.furniture import regions
from printables.geometry import MM_PER_POINT, Box
from printables.kits import PAPERS, Order, make_pdf, parts_in
from printables.packing import Sheet


class Line(NamedTuple):
    text: str
    box: Box
    size: float


class Printed:
    def __init__(self, order):
        self.order = order
        self.pdf = make_pdf(order)
        self.document = pypdfium2.PdfDocument(self.pdf.data)
        self.numbers = range(len(self.document))
        self._lines = {}

    def render(self, number, dots_per_mm=2):
        return (
            self.document[number].render(scale=dots_per_mm * MM_PER_POINT).to_pil().convert("RGB")
        )

    def crop(self, number, box, dots_per_mm=6):
        left, top = round(box.x * dots_per_mm), round(box.y * dots_per_mm)
        size = round(box.width * dots_per_mm), round(box.height * dots_per_mm)
        return self.render(number, dots_per_mm).crop((left, top, left + size[0], top + size[1]))

    def lines(self, number):
        """List each run of text on a page, with the box that its ink takes."""
        if number not in self._lines:
            page = self.document[number]
            text_page = page.get_textpage()
            self._lines[number] = [
                _line(thing, page.get_height())
                for thing in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], 1, textpage=text_page)
                if thing.extract().strip()
            ]
        return self._lines[number]

    def text(self, number=None):
        numbers = self.numbers if number is None else [number]
        return " ".join(" ".join(line.text for n in numbers for line in self.lines(n)).split())

    def text_in(self, number, box):
        return [line.text for line in self.lines(number) if holds(box, line.box)]

    def pieces(self):
        """List every piece as (page number, name, box on the paper)."""
        order = self.order
        leaves = lay_out(order, parts_in(order))
        body = regions(PAPERS[order.paper])[1]
        return [
            (number, piece.name, box._replace(x=box.x + body.x, y=box.y + body.y))
            for number, leaf in enumerate(leaves)
            if isinstance(leaf.content, Sheet)
            for _, piece, box in leaf.content.placed
        ]

    def piece(self, name):
        return next((number, box) for number, found, box in self.pieces() if found == name)


def _line(thing, page_height):
    left, bottom, right, top = thing.get_bounds()
    box = Box(*(MM_PER_POINT * n for n in (left, page_height - top, right - left, top - bottom)))
    return Line(thing.extract().strip(), box, thing.get_font_size())


@cache
def printed(players=6, paper="a4", ink="color", parts=(), game="cloud"):
    return Printed(Order(game, players, paper, ink, parts))


def sitting_of(folder, heroes, **setup):
    path = folder / "setup.yaml"
    path.write_text(json.dumps({"heroes": heroes, **setup}, ensure_ascii=False), encoding="utf-8")
    return Sitting(new_match("cloud", setup=path, seed=1), folder / "save.json")


def holds(outer, inner):
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def overlap(a, b, slack=0.01):
    across = min(a.right, b.right) - max(a.x, b.x)
    down = min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > slack and down > slack


def inked(image, darker_than=250):
    """Find the pixel box of all that isn't white."""
    return image.convert("L").point(lambda value: 255 * (value < darker_than)).getbbox()


def difference(a, b):
    """Give the mean difference between two pictures, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(a, b)).mean)

"""The first page of a kit: what is in it, what else to fetch, and how to read its lines."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.content import load_texts
from game.registry import folder_of
from printables import furniture
from printables.geometry import Box
from printables.kits import parts_in
from printables.order import Order, Part
from printables.palette import CREAM, MINT, QUIET
from printables.paragraphs import BODY, BOLD, HEADING, NOTE, TITLE
from printables.pen import CENTER, RIGHT, Pen
from printables.pictures import picture
from printables.pieces import Page
from printables.symbols import draw_write_line
from printables.wording import Paper

_SECTION = HEADING.sized(15)
_COVER_HEIGHT = 66
_TALLEST_ROW = 11
_ROWS_ON_FIRST, _ROWS_ON_LATER = 18, 22


def first_sheet(
    order: Order, paper: Paper, advice: str, supplies: Mapping[str, str], **blanks: int
) -> list[Page]:
    """Make the page, and more if its list is long. `supplies` gives each one's picture."""
    parts, title = parts_in(order), paper("part.start")
    to_fetch = [(art, paper(f"supplies.{thing}", **blanks)) for thing, art in supplies.items()]

    def draw(pen: Pen, box: Box) -> None:
        top, rest = box.split_top(_COVER_HEIGHT, 5)
        credit, rest = rest.split_bottom(6, 2)
        contents, side = rest.split_left(98, 7)
        needs, key = side.split_top(84, 4)
        _draw_cover(pen, top, order, advice)
        _draw_contents(pen, contents, parts[:_ROWS_ON_FIRST])
        _draw_supplies(pen, needs, to_fetch)
        _draw_key(pen, key)
        pen.write(load_texts(f"{folder_of(order.game_id)}/box")("credit"), credit, NOTE, CENTER)

    return [Page(title, draw)] + [
        Page(title, partial(_draw_contents, parts=parts[first : first + _ROWS_ON_LATER]))
        for first in range(_ROWS_ON_FIRST, len(parts), _ROWS_ON_LATER)
    ]


def _draw_cover(pen: Pen, box: Box, order: Order, advice: str) -> None:
    words, shelf = load_texts("printing"), load_texts(f"{folder_of(order.game_id)}/box")
    frame = picture(shelf("cover")).frame
    cover, rest = box.split_left(box.height * frame.width / frame.height, 7)
    pen.scene(shelf("cover"), cover)
    title, rest = rest.split_top(15)
    tagline, rest = rest.split_top(8, 2)
    facts, rest = rest.split_top(11, 2)
    pen.write(shelf("title"), title, TITLE.sized(30))
    pen.write(shelf("tagline"), tagline, HEADING.sized(15).colored(QUIET))
    players = words("first-sheet.players", n=order.players)
    length = words("first-sheet.facts", age=shelf("age"), length=shelf("length"))
    pen.write(f"{players}\n{length}", facts, BOLD)
    pen.write(advice, rest, BODY.sized(12))


def _draw_contents(pen: Pen, box: Box, parts: list[Part]) -> None:
    words = load_texts("printing")
    heading, rest = box.split_top(9, 1)
    pen.write(words("first-sheet.contents"), heading, _SECTION)
    pen.write(words("first-sheet.page"), heading, NOTE, RIGHT)
    rest = rest._replace(height=min(rest.height, _TALLEST_ROW * len(parts)))
    for row, part in zip(rest.rows(len(parts)), parts, strict=True):
        icon, label = row.inset(0, 0.7).split_left(9, 3)
        pages, name = label.split_right(36)
        pen.art(part.art, icon)
        pen.write(part.name, name, BOLD)
        pen.write(furniture.page_list(pen.pages_of[part.id]), pages, BODY, RIGHT)
        draw_write_line(pen, row)


def _draw_supplies(pen: Pen, box: Box, supplies: Sequence[tuple[str, str]]) -> None:
    pen.box(box, CREAM, radius=3)
    heading, rest = box.inset(4, 2.5).split_top(9, 1)
    pen.write(load_texts("printing")("first-sheet.supplies"), heading, _SECTION)
    for row, (art, text) in zip(rest.rows(len(supplies)), supplies, strict=True):
        icon, label = row.inset(0, 1.5).split_left(9, 3)
        pen.art(art, icon)
        pen.write(text, label, BODY)


def _draw_key(pen: Pen, box: Box) -> None:
    words = load_texts("printing")
    pen.box(box, MINT, radius=3)
    heading, rest = box.inset(4, 2.5).split_top(9)
    pen.write(words("first-sheet.key"), heading, _SECTION)
    *lines, scale = rest.rows(3)
    kinds = {"cut": furniture.cut_line, "fold": furniture.fold_line}
    for row, (kind, draw_line) in zip(lines, kinds.items(), strict=True):
        sample, label = row.split_left(14, 3)
        draw_line(pen, (sample.x, sample.middle[1]), (sample.right, sample.middle[1]))
        pen.write(words(f"first-sheet.{kind}"), label, BODY)
    ruler, label = scale.split_bottom(7)
    pen.write(words("first-sheet.ruler", n=furniture.RULER), label, BODY)
    furniture.draw_ruler(pen, (ruler.x, ruler.middle[1]))

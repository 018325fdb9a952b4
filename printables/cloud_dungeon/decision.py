"""The decision card, which remembers the story and explains a roll."""

from itertools import groupby

from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import MARKS
from printables.cloud_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import ALERT, CREAM, MINT
from printables.paragraphs import BODY, BOLD, HEADING, NOTE, TITLE
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_die, draw_frame

_EXAMPLE_ROLL = (2, 4)


def decision(order: Order) -> list[Piece]:
    circled = order.party.view.marks if order.party else []

    def draw(pen: Pen, box: Box) -> None:
        how_to_roll, marks = draw_frame(pen, box, margin=3).inset(4).split_right(74, 6)
        _draw_marks(pen, marks.inset(1), circled)
        _draw_how_to_roll(pen, how_to_roll)

    return [Piece(paper("decision.title"), WIDTH, HEIGHT / 3, draw)]


def _draw_marks(pen: Pen, box: Box, circled: list[str]) -> None:
    title, rest = box.split_top(10)
    hint, grid = rest.split_top(8, 3)
    pen.write(paper("decision.title"), title, TITLE)
    pen.write(paper("decision.hint"), hint, NOTE.sized(10))
    rows = [list(marks) for _, marks in groupby(MARKS, lambda mark: mark[0])]
    for row, marks, tint in zip(grid.rows(len(rows), 2.5), rows, (CREAM, MINT), strict=True):
        for place, mark in zip(row.columns(len(marks), 2), marks, strict=True):
            pen.box(place, tint, radius=3)
            pen.write(mark, place, TITLE.sized(17), CENTER)
            if mark in circled:
                pen.disc(place.middle, 7, None, ALERT)


def _draw_how_to_roll(pen: Pen, box: Box) -> None:
    pen.box(box, CREAM, radius=3)
    heading, rest = box.inset(4.5, 3).split_top(9, 2)
    icons, title = heading.split_right(27)
    pen.write(paper("decision.how"), title, HEADING.sized(15))
    for place, stat in zip(icons.columns(len(Stat), 1.5), Stat, strict=True):
        pen.art(f"props/{stat}", place)
    steps = {"roll": "", "under": "props/icon-check", "over": "props/icon-cross"}
    for row, (step, art) in zip(rest.rows(len(steps)), steps.items(), strict=True):
        icon, words = row.inset(0, 3).split_left(8 if art else 22, 3.5)
        if art:
            pen.art(art, icon)
        else:
            for place, face in zip(icon.columns(2, 1.5), _EXAMPLE_ROLL, strict=True):
                draw_die(pen, place, face)
        first, second = words.rows(2)
        pen.write(paper(f"decision.{step}.if"), first, BOLD)
        pen.write(paper(f"decision.{step}.then"), second, BODY)

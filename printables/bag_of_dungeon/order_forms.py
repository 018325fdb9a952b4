"""Postal order forms to fill with a pencil, and one filled in as an example."""

import re
from functools import partial

from game.bag_of_dungeon.state import MOST_PLAYERS
from game.engine.content import load_texts
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import ALERT, CREAM, LEAF, LILAC, MINT, QUIET, ROSE, SKY
from printables.paragraphs import BODY, HEADING, LABEL, Span
from printables.pen import CENTER, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import draw_labeled, draw_tick_box

# A line to write on is <name>, a box for a number is [name], and a box to check is (name).
_FIELD = re.compile(r"(<[\w-]+>|\[[\w-]+\]|\([\w-]+\))")
_WIDTHS = {"[": 8.0, "(": 4.5}
_SPACE, _HEADING, _GAP = 1.3, 6.5, 1.5
_WORDS, _ANSWER = BODY.sized(10), HEADING.sized(11).colored(ALERT)
_COLUMNS = (
    {
        "pack": ("bag/chain-mail", CREAM),
        "go": ("props/footsteps", SKY),
        "press": ("props/speech", LILAC),
    },
    {
        "fight": ("bag/sword", ROSE),
        "help": ("props/icon-players", LEAF),
        "whisper": ("props/lock", MINT),
    },
)


def order_forms(order: Order) -> list[Piece]:
    example = Piece(paper("form.example"), WIDTH, HEIGHT / 2, partial(_draw, is_example=True))
    blank = Piece(paper("form.title"), WIDTH, HEIGHT / 2, partial(_draw, is_example=False))
    return [example, *[blank] * (MOST_PLAYERS + 1)]


def _draw(pen: Pen, box: Box, is_example: bool) -> None:
    heading, rest = box.inset(3, 2.5).split_top(9, 2)
    title, rest_of_heading = heading.split_left(46)
    compass, who = rest_of_heading.split_right(38, 3)
    pen.write(paper("form.example" if is_example else "form.title"), title, HEADING.sized(17))
    _draw_line(pen, who, paper("form.who"), is_example)
    pen.write(paper("form.compass"), compass, LABEL.colored(QUIET), CENTER)
    for column, sections in zip(rest.columns(2, 2), _COLUMNS, strict=True):
        lines = {name: paper(f"form.{name}.lines").splitlines() for name in sections}
        room = column.height + _GAP - len(sections) * (_HEADING + _GAP + 1)
        pitch = room / sum(map(len, lines.values()))
        for name, (art, tint) in sections.items():
            panel, column = column.split_top(_HEADING + 1 + pitch * len(lines[name]), _GAP)
            pen.box(panel, tint, radius=2)
            label, rows = panel.inset(2, 0.5).split_top(_HEADING - 0.5)
            draw_labeled(pen, label.split_top(0.8)[1], art, paper(f"form.{name}.title"))
            for row, line in zip(rows.rows(len(lines[name])), lines[name], strict=True):
                _draw_line(pen, row, line, is_example)


def _draw_line(pen: Pen, box: Box, line: str, is_example: bool) -> None:
    """Lines to write on share whatever room the words and boxes leave."""
    bits = [bit.strip() for bit in _FIELD.split(line) if bit.strip()]
    widths = [
        _WIDTHS.get(bit[0], 0) if _FIELD.fullmatch(bit) else Span(bit, _WORDS).width + 0.01
        for bit in bits
    ]
    spare = box.width - sum(widths) - _SPACE * (len(bits) - 1)
    for bit, width in zip(bits, widths, strict=True):
        place, box = box.split_left(width or spare / widths.count(0), _SPACE)
        if _FIELD.fullmatch(bit):
            _draw_field(pen, place, bit[0], _example(bit[1:-1]) if is_example else "")
        else:
            pen.write(bit, place, _WORDS)


def _example(field: str) -> str:
    key = f"form.sample.{field}"
    return paper(key) if f"paper.{key}" in load_texts("bag_of_dungeon/paper") else ""


def _draw_field(pen: Pen, box: Box, kind: str, answer: str) -> None:
    if kind == "<":
        y = box.middle[1] + 2.6
        pen.line((box.x, y), (box.right, y), QUIET)
    else:
        draw_tick_box(pen, Box.around(box.middle, box.width, min(box.width, 6.2)))
    pen.write(answer, box, _ANSWER, CENTER)

"""The quirk tables, with a picture of each quirk to copy."""

from functools import partial

from game.cloud_dungeon.content import content
from game.cloud_dungeon.state import QUIRK_TABLES
from game.engine.words import capitalized
from printables.cloud_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, MIST
from printables.paragraphs import NOTE, TITLE
from printables.pen import CENTER, RIGHT, Pen
from printables.pieces import HEIGHT, WIDTH, Piece
from printables.symbols import DIE_FACES, draw_die

_DIE = 6


def quirks(order: Order) -> list[Piece]:
    return [quirk_table(table) for table in QUIRK_TABLES]


def quirk_table(table: str) -> Piece:
    return Piece(paper(f"quirks.{table}"), WIDTH, HEIGHT / 2, partial(_draw, table=table))


def _draw(pen: Pen, box: Box, table: str) -> None:
    heading, rest = box.inset(2.5, 2).split_top(8)
    title, hint = heading.split_left(60)
    pen.write(paper(f"quirks.{table}"), title, TITLE.sized(17))
    pen.write(paper("quirks.hint"), hint, NOTE, RIGHT)
    side, rest = rest.split_left(_DIE, 1)
    top, grid = rest.split_top(_DIE, 0.8)
    side = side._replace(y=grid.y, height=grid.height)
    count = len(DIE_FACES)
    for face, across, down in zip(DIE_FACES, top.columns(count), side.rows(count), strict=True):
        draw_die(pen, across, face)
        draw_die(pen, down, face)
    for r, (row, entries) in enumerate(zip(grid.rows(count), content().quirks[table], strict=True)):
        for c, (cell, quirk) in enumerate(zip(row.columns(count), entries, strict=True)):
            pen.box(cell.inset(0.3), MIST if (r + c) % 2 else CREAM, radius=1.5)
            label, art = cell.inset(0.7, 0.6).split_bottom(7.2)
            pen.art(f"stickers/{quirk.stickers[0]}", art.inset(7, 0.2))
            pen.write(capitalized(quirk.text), label, NOTE.colored(INK), CENTER)

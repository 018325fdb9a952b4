"""Enemy cards, with grids whose squares the damage tokens fit."""

from collections import Counter
from functools import partial

from game.sleeping_gods.enemies import (
    ABILITY,
    BLANK,
    MOST_ACROSS,
    SQUARE_NAMES,
    dreams,
    squares_of,
)
from printables.geometry import Box
from printables.order import Order
from printables.palette import INK, LILAC, WHITE
from printables.paragraphs import HEADING, LABEL, NOTE
from printables.pen import CENTER, Pen
from printables.pieces import WIDTH, Piece
from printables.sleeping_gods.contents import fights
from printables.sleeping_gods.effects import effect_words
from printables.sleeping_gods.shapes import draw_counts
from printables.sleeping_gods.wording import paper
from printables.symbols import draw_frame, draw_labeled

SQUARE = WIDTH / 16
_LEAST_ROWS, _AROUND_GRID = 3, 24.375


def square_art(sign: str) -> str:
    return f"gods/square-{SQUARE_NAMES[sign]}"


def enemies(order: Order) -> list[Piece]:
    """Give as many of each as any one fight needs."""
    most = Counter[str]()
    for fight in fights():
        most |= fight
    pieces = [
        Piece(
            dream.name,
            WIDTH / 2,
            max(_LEAST_ROWS, len(dream.grid)) * SQUARE + _AROUND_GRID,
            partial(_draw, kind=kind),
        )
        for kind, dream in dreams().items()
        for _ in range(most[kind])
    ]
    return sorted(pieces, key=lambda it: it.height)


def _draw(pen: Pen, box: Box, kind: str) -> None:
    dream = dreams()[kind]
    top, rest = draw_frame(pen, box, LILAC, 1.5).inset(2, 1).split_top(11, 1)
    foot, body = rest.split_bottom(6.5, 0.8)
    stats, title = top.split_right(32, 1)
    name, note = title.split_top(7)
    pen.write(dream.name, name, HEADING.sized(15))
    pen.write(dream.note, note, NOTE)
    labels, icons = stats.split_bottom(3.8)
    draw_counts(pen, icons, [("gods/accuracy", dream.defense), ("gods/damage", dream.attack)], 15)
    for place, stat in zip(labels.columns(2), ("defense", "attack"), strict=True):
        pen.write(paper(f"card.{stat}"), place, LABEL, CENTER)
    across, down = len(dream.grid[0]), len(dream.grid)
    room, picture = body.split_right(max(across, MOST_ACROSS - 1) * SQUARE, 1.5)
    pen.art(dream.art, picture)
    grid = Box.around(room.middle, across * SQUARE, down * SQUARE)
    for (x, y), sign in squares_of(kind).items():
        square = Box(grid.x + x * SQUARE, grid.y + y * SQUARE, SQUARE, SQUARE)
        pen.box(square, WHITE, INK, 1.2)
        if sign != BLANK:
            pen.art(square_art(sign), square.inset(1.6))
    if dream.ability:
        does = " ".join(effect_words(dream.ability, has_victim=True))
        draw_labeled(
            pen, foot.inset(0, 0.5), square_art(ABILITY), paper("card.swirl", does=does), LABEL
        )

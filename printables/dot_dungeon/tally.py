"""Somewhere to count a fight's mobs and their sets."""

from game.dot_dungeon.bestiary import MOST_IN_A_BAND
from printables.dot_dungeon.wording import paper
from printables.geometry import Box
from printables.palette import INK, MIST
from printables.paragraphs import HEADING, NOTE
from printables.pen import RIGHT, Pen
from printables.strips import Strip
from printables.symbols import draw_labeled, draw_tick_box, draw_write_line

_ROWS, _PITCH = 4, 8.5


def fight_tally() -> Strip:
    return Strip(13 + _ROWS * _PITCH, _draw)


def _draw(pen: Pen, box: Box) -> None:
    pen.box(box, MIST, radius=2.2)
    heading, rest = box.inset(2.5, 2).split_top(7, 1.5)
    title, hint = heading.split_left(50)
    draw_labeled(pen, title, "props/icon-pencil", paper("tally.title"), HEADING.sized(13))
    pen.write(paper("tally.hint"), hint, NOTE.colored(INK), RIGHT)
    for row in rest.rows(_ROWS, 1.2):
        sets, label = row.split_right(MOST_IN_A_BAND * _PITCH, 4)
        draw_write_line(pen, label)
        for space in sets.columns(MOST_IN_A_BAND, 1.2):
            draw_tick_box(pen, space)

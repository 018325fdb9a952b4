"""Item tokens, each with what it does."""

from functools import partial

from game.bag_of_dungeon.cast import RING, Item, Use, item
from game.bag_of_dungeon.party import all_items
from printables.bag_of_dungeon.wording import paper
from printables.geometry import Box
from printables.order import Order
from printables.palette import CREAM, INK, MINT, YELLOW
from printables.paragraphs import HEADING, NOTE, fit
from printables.pen import CENTER, Pen
from printables.pieces import WIDTH, Piece

ITEM_WIDTH, ITEM_HEIGHT = WIDTH / 5, 34.0
_TALLEST_NOTE = 19
WORN_TINT, PACK_TINT = CREAM, MINT


def items(order: Order) -> list[Piece]:
    return [
        Piece(thing.name, ITEM_WIDTH, ITEM_HEIGHT, partial(_draw, thing=thing))
        for thing in map(item, [*all_items(), RING])
    ]


def _draw(pen: Pen, box: Box, thing: Item) -> None:
    tint = YELLOW if thing.use is Use.PRIZE else WORN_TINT if thing.is_worn else PACK_TINT
    pen.box(box.inset(1), tint, radius=2, bare="drop")
    inner = box.inset(1.8)
    note = fit(thing.note, NOTE.colored(INK), inner.width, _TALLEST_NOTE)
    foot, head = inner.split_bottom(max(note.height, 7), 0.8)
    pen.paragraph(note, Box.around(foot.middle, foot.width, note.height), CENTER)
    art, name = head.split_left(min(head.height, 16), 1)
    pen.art(thing.art, art.inset(0.3))
    if thing.is_worn:
        slot, name = Box.around(name.middle, name.width, 14).split_bottom(4)
        pen.write(paper(f"slot.{thing.use.value}"), slot, NOTE, CENTER)
    pen.write(thing.name, name, HEADING.sized(11), CENTER)

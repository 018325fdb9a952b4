"""A quilt to print behind the cards. It has no frames, so the two sides need not line up."""

from itertools import product

from printables.geometry import Box
from printables.order import Order
from printables.palette import FAINT, LILAC
from printables.pen import Pen
from printables.pieces import Page
from printables.sleeping_gods.wording import paper

# Every card is a whole number of patches, and one tint keeps them all alike.
_ACROSS, _DOWN = 20, 20


def backs(order: Order) -> list[Page]:
    return [Page(paper("backs"), _draw_quilt)]


def _draw_quilt(pen: Pen, box: Box) -> None:
    width, height = box.width / _ACROSS, box.height / _DOWN
    for x, y in product(range(_ACROSS), range(_DOWN)):
        patch = Box(box.x + x * width, box.y + y * height, width, height)
        pen.box(patch, LILAC, FAINT, width=0.2)
        pen.art("gods/quilt-moon", patch.inset(2.2))

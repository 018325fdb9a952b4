"""Which code makes each part."""

from collections.abc import Sequence

from game.dot_dungeon.cast import cast
from game.engine.looks import Look
from printables.order import Order
from printables.palette import LILAC, MIST
from printables.pieces import Page, Piece, standee


def build(part_id: str, order: Order) -> Sequence[Piece | Page]:
    return [standee(it.name, Look(it.art), LILAC, MIST) for it in cast().figures.values()]

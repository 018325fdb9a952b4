"""Which code makes each part."""

from collections.abc import Callable, Sequence

from printables.order import Order
from printables.pieces import Page, Piece
from printables.sleeping_gods import crew, start

_MAKERS: dict[str, Callable[[Order], Sequence[Piece | Page]]] = {
    "start": start.start,
    "cards": crew.boards,
    "standees": crew.standees,
}


def build(part_id: str, order: Order) -> Sequence[Piece | Page]:
    return _MAKERS[part_id](order)

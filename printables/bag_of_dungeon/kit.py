"""Which code makes each part."""

from collections.abc import Callable, Sequence

from printables.bag_of_dungeon import (
    cards,
    heroes,
    items,
    monsters,
    order_forms,
    report,
    rules,
    start,
    tiles,
    tokens,
)
from printables.order import Order
from printables.pieces import Page, Piece

_MAKERS: dict[str, Callable[[Order], Sequence[Piece | Page]]] = {
    "start": start.start,
    "rules": rules.rules,
    "cards": cards.cards,
    "tiles": tiles.tiles,
    "items": items.items,
    "monsters": monsters.monsters,
    "standees": heroes.standees,
    "tokens": tokens.tokens,
    "orders": order_forms.order_forms,
    "report": report.report,
}


def build(part_id: str, order: Order) -> Sequence[Piece | Page]:
    return _MAKERS[part_id](order)

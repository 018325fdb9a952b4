"""Which code makes each part."""

from collections.abc import Callable, Sequence

from printables.order import Order
from printables.pieces import Page, Piece
from printables.sleeping_gods import (
    atlas,
    backs,
    book,
    cards,
    crew,
    enemies,
    log,
    rules,
    ship,
    start,
    tokens,
)

_MAKERS: dict[str, Callable[[Order], Sequence[Piece | Page]]] = {
    "start": start.start,
    "rules": rules.rules,
    "log": log.journey_log,
    "atlas": atlas.atlas,
    "ship": ship.ship_board,
    "cards": crew.boards,
    "levels": crew.level_cards,
    "abilities": cards.abilities,
    "market": cards.market,
    "keepsakes": cards.keepsakes,
    "totems": cards.totems,
    "quests": cards.quests,
    "events": cards.events,
    "enemies": enemies.enemies,
    "standees": crew.standees,
    "tokens": tokens.tokens,
    "backs": backs.backs,
    "book": book.book,
}


def build(part_id: str, order: Order) -> Sequence[Piece | Page]:
    return _MAKERS[part_id](order)

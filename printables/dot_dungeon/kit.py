"""Which code makes each part."""

from collections.abc import Callable, Sequence
from functools import partial

from game.dot_dungeon.atlas import REGIONS
from game.dot_dungeon.cast import Kind
from printables.dot_dungeon import (
    book,
    hex_maps,
    items,
    monsters,
    room_map,
    rules,
    sheets,
    standees,
    start,
    sync_track,
    tables,
)
from printables.order import Order
from printables.pieces import Page, Piece

_MAKERS: dict[str, Callable[[Order], Sequence[Piece | Page]]] = {
    "start": start.start,
    "rules": rules.rules,
    "tables": tables.table_pages,
    "sync": sync_track.sync_track,
    "tutorial-map": room_map.tutorial_map,
    "island-map": hex_maps.island_map,
    "hex-map": hex_maps.world_maps,
    "cards": sheets.sheets,
    "monsters": monsters.monsters,
    "foils": partial(items.items, kind=Kind.FOIL),
    "gear": partial(items.items, kind=Kind.GEAR),
    "tomes": partial(items.items, kind=Kind.TOME),
    "standees": standees.standees,
    **{f"{name}-book": partial(book.hosts_book, name=name) for name in REGIONS},
}


def build(part_id: str, order: Order) -> Sequence[Piece | Page]:
    return _MAKERS[part_id](order)

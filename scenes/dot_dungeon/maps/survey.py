"""What a map shows, as far as the party knows it."""

from typing import Literal, NamedTuple

from game.dot_dungeon.atlas import (
    DRAGON_BEATEN,
    FERRY,
    doors_of,
    map_number,
    places,
    places_by_cell,
)
from game.dot_dungeon.charts import around, is_checkpoint, is_labelled, is_on_map
from game.dot_dungeon.state import DotState, Hex
from game.dot_dungeon.tables import tables
from game.engine.requests import Cell
from scenes.dot_dungeon.wording import words

Kind = Literal["tutorial", "island", "world", "trail"]
Pin = Literal["checkpoint", "waystation", "dungeon", "swoop", "ferry", "guardian", "cleared"]

UNKNOWN_ROOM, UNKNOWN_HEX = "dot/plan-unknown", "dot/hex-unknown"


class Site(NamedTuple):
    cell: Cell
    art: str
    title: str = ""  # blank until it is known
    number: str = ""
    pins: tuple[Pin, ...] = ()
    is_pale: bool = False

    @property
    def tip(self) -> str:
        notes = (words(f"map.pin.{pin}") for pin in self.pins)
        return "\n".join((self.title or words("map.unexplored"), *notes))


class Corridor(NamedTuple):
    start: Cell
    end: Cell
    is_locked: bool = False


class Survey(NamedTuple):
    kind: Kind
    here: Cell
    sites: tuple[Site, ...]
    corridors: tuple[Corridor, ...] = ()
    to_come: tuple[Cell, ...] = ()  # room is kept for these, so that tiles keep their size

    @property
    def has_hexes(self) -> bool:
        return self.kind in ("island", "world")


def survey_region(view: DotState) -> Survey:
    return {"tutorial": _dungeon, "island": _island, "world": _world}[view.region](view)


def _pins(**wanted: bool) -> tuple[Pin, ...]:
    order: tuple[Pin, ...] = ("ferry", "dungeon", "checkpoint", "waystation", "swoop")
    return tuple(pin for pin in order if wanted.get(pin))


def _number(page: str) -> str:
    return number if len(number := map_number(page)) < 3 else ""


def _dungeon(view: DotState) -> Survey:
    pages = places_by_cell("tutorial")
    known = {
        it: places()[it] for cell, it in pages.items() if cell == view.cell or is_on_map(view, it)
    }
    entered = [page for page, it in known.items() if it.cell in (*view.visited, view.cell)]
    sites = tuple(
        Site(
            it.cell,
            it.tile or it.scene,
            it.title,
            _number(page),
            _pins(checkpoint=it.cell == view.checkpoint),
        )
        if page in entered
        else Site(it.cell, UNKNOWN_ROOM)
        for page, it in known.items()
    )
    corridors = tuple(
        Corridor(known[page].cell, known[other].cell, not all(map(view.has, known[other].needs)))
        for index, page in enumerate(entered)
        for other in doors_of(page)
        if other in known and other not in entered[:index]
    )
    return Survey("tutorial", view.cell, sites, corridors)


def _island(view: DotState) -> Survey:
    sites = []
    for cell, page in places_by_cell("island").items():
        place, is_known = places()[page], is_labelled(view, cell)
        pins = _pins(
            ferry=page == FERRY,
            checkpoint=cell == view.checkpoint,
            swoop=page == view.sky.swoop and DRAGON_BEATEN not in view.keywords,
        )
        title, art = place.title if is_known else "", place.tile or UNKNOWN_HEX
        sites.append(Site(cell, art, title, _number(page), pins, not is_known))
    return Survey("island", view.cell, tuple(sites))


def _world(view: DotState) -> Survey:
    sites = {cell: Site(cell, UNKNOWN_HEX) for cell in around(view.cell)}
    sites |= {it.cell: _charted(view, it) for it in view.hexes}
    return Survey("world", view.cell, tuple(sites.values()))


def _charted(view: DotState, charted: Hex) -> Site:
    place, is_home = places()[charted.place], charted.cell == view.checkpoint
    pins = _pins(
        dungeon=charted.has_dungeon,
        checkpoint=is_home,
        waystation=not is_home and is_checkpoint(view, charted.cell),
    )
    art = place.tile or tables().terrains[charted.terrain].tile
    return Site(charted.cell, art, place.title, pins=pins)

"""An open-world dungeon as a trail of rooms, from its gate to its guardian."""

from collections.abc import Mapping
from itertools import pairwise

from game.dot_dungeon.delving import GUARDIAN_ROOM, this_hex
from game.dot_dungeon.state import DotState, Hex
from game.dot_dungeon.tables import Room
from game.engine.requests import Cell
from scenes.dot_dungeon.maps.survey import UNKNOWN_ROOM, Corridor, Pin, Site, Survey
from scenes.dot_dungeon.wording import words

ACROSS = 4
_SCENES = {
    Room.ENTRANCE: "gate",
    Room.EMPTY: "empty",
    Room.ENCOUNTER: "hall",
    Room.TRAP: "trap",
    Room.AMBUSH: "trap",
    Room.TREASURE: "treasure",
    Room.STAIRS: "stairs",
}


def trail_cell(depth: int) -> Cell:
    """The trail turns back on itself at the end of each row."""
    row, along = divmod(depth, ACROSS)
    return ACROSS - 1 - along if row % 2 else along, row


def survey_trail(view: DotState, seen: Mapping[tuple[Cell, int], Room]) -> Survey:
    """The rules keep only the latest room. `seen` has earlier ones, by hex and depth."""
    here = this_hex(view)
    last = here.depth if here.room is Room.STAIRS else GUARDIAN_ROOM
    sites = tuple(_room(here, it, last, seen.get((here.cell, it))) for it in range(last + 1))
    corridors = tuple(Corridor(it.cell, after.cell) for it, after in pairwise(sites))
    every = tuple(map(trail_cell, range(GUARDIAN_ROOM + 1)))
    return Survey("trail", trail_cell(here.depth), sites, corridors, every)


def _room(here: Hex, depth: int, last: int, was: Room | None) -> Site:
    cell, title = trail_cell(depth), words("map.trail.room", n=depth)
    if depth == 0:
        return Site(cell, _art(Room.ENTRANCE), words("map.trail.gate"))
    if depth == last:
        site = Site(cell, _art(Room.STAIRS), words("map.trail.guardian"), str(depth))
        pin: Pin = "guardian" if here.has_dungeon else "cleared"
        return site._replace(pins=(pin,), is_pale=depth > here.depth)
    if depth < here.depth:
        return Site(cell, _art(was or Room.EMPTY), title, str(depth), ("cleared",))
    if depth == here.depth:
        return Site(cell, _art(here.room), title, str(depth))
    return Site(cell, UNKNOWN_ROOM, number=str(depth))


def _art(room: Room) -> str:
    return f"dot/scene-dungeon-{_SCENES[room]}"

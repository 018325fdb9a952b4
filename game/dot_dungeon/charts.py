"""The three maps: what lies where, and the ways on from here."""

from game.dot_dungeon.atlas import (
    DRAGON_BEATEN,
    LOREMASTER,
    WAYSTATION,
    doors_of,
    places,
    places_by_cell,
)
from game.dot_dungeon.state import DotState
from game.engine.options import barred, target_in
from game.engine.requests import Cell, Option
from game.engine.words import Phrase, Words

# Hexes have axial coordinates, points up: the first counts east, and the second southeast.
DIRECTIONS = {
    "east": (1, 0),
    "southeast": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (0, -1),
    "northeast": (1, -1),
}
_HEX_STEPS = {offset: name for name, offset in DIRECTIONS.items()}
_ROOM_STEPS = {(1, 0): "east", (0, 1): "south", (-1, 0): "west", (0, -1): "north"}
_NO_MOVES = barred("no-moves")


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in DIRECTIONS.values()]


def page_at(state: DotState, cell: Cell) -> str | None:
    """There is none at sea, nor in the open world until it is rolled."""
    if state.region != "world":
        return places_by_cell(state.region).get(cell)
    charted = state.hex_at(cell)
    return charted.place if charted else None


def is_labelled(state: DotState, cell: Cell) -> bool:
    """Whether the players know what the place there is called."""
    return cell in state.visited or (state.region == "island" and LOREMASTER in state.keywords)


def is_on_map(state: DotState, room: str) -> bool:
    """A room shows once the party has been next door, unless it is still a secret."""
    place = places()[room]
    if place.cell in state.visited:
        return True
    is_secret = not place.locked and not all(map(state.has, place.needs))
    return not is_secret and any(places()[it].cell in state.visited for it in doors_of(room))


def is_checkpoint(state: DotState, cell: Cell) -> bool:
    if state.region == "world":
        charted = state.hex_at(cell)
        return charted is not None and (charted.is_waystation or charted.place == WAYSTATION)
    page = page_at(state, cell)
    return page is not None and places()[page].checkpoint


def neighbors(state: DotState) -> list[Cell]:
    """List where one move leads, locked doors included."""
    if state.region == "tutorial":
        return [places()[it].cell for it in doors_of(state.page) if is_on_map(state, it)]
    if state.region == "island":
        return [cell for cell in around(state.cell) if cell in places_by_cell("island")]
    return around(state.cell)


def cell_option(state: DotState, cell: Cell, reason: Words | None = None) -> Option:
    page, label = page_at(state, cell), Phrase("go.on")
    if page and is_labelled(state, cell):
        label = Phrase("go.to", {"place": places()[page].title})
    else:
        steps = _ROOM_STEPS if state.region == "tutorial" else _HEX_STEPS
        if way := steps.get((cell[0] - state.cell[0], cell[1] - state.cell[1])):
            label = Phrase(f"go.{way}")
    is_swooped = page == state.sky.swoop and DRAGON_BEATEN not in state.keywords
    note = Phrase("swoop.there") if is_swooped else None
    return Option(f"go:{cell[0]},{cell[1]}", label, note, "dot/act-walk", reason, cell=cell)


def travel_options(state: DotState) -> list[Option]:
    return [cell_option(state, cell, _why_shut(state, cell)) for cell in neighbors(state)]


def _why_shut(state: DotState, cell: Cell) -> Words | None:
    if (page := page_at(state, cell)) and not all(map(state.has, places()[page].needs)):
        return places()[page].locked or barred("shut")
    return None if state.moves or state.region == "tutorial" else _NO_MOVES


def way_strayed(state: DotState, face: int) -> str:
    """Name where a Lost party's die leads. A face that would favor some ways leads nowhere."""
    ways = [it.cell for it in travel_options(state) if it.cell and not it.reason]
    if not ways or face > len(DIRECTIONS) - len(DIRECTIONS) % len(ways):
        return ""
    x, y = ways[(face - 1) % len(ways)]
    return _HEX_STEPS[x - state.cell[0], y - state.cell[1]]


def cell_in(option_id: str) -> Cell:
    across, down = target_in(option_id).split(",")
    return int(across), int(down)

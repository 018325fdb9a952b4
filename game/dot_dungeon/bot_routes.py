"""Where the sensible player heads next."""

from collections import deque
from collections.abc import Callable, Iterable

from game.dot_dungeon.atlas import FERRY, choices_at, doors_of, places, places_by_cell
from game.dot_dungeon.charts import around
from game.dot_dungeon.state import DotState
from game.engine.requests import Cell

TOUR = tuple(f"hex-{n}" for n in (1, 3, 4, 12, 5, 11, 7, 10, 8, 9, 2))
DAYS_FOR_THE_FERRY = 4


def _first_step(
    start: Cell, ways_from: Callable[[Cell], Iterable[Cell]], is_goal: Callable[[Cell], bool]
) -> Cell | None:
    firsts, queue = {start: start}, deque([start])
    while queue:
        cell = queue.popleft()
        if cell != start and is_goal(cell):
            return firsts[cell]
        for beyond in ways_from(cell):
            if beyond not in firsts:
                firsts[beyond] = beyond if cell == start else firsts[cell]
                queue.append(beyond)
    return None


def next_room(view: DotState) -> Cell | None:
    """Go to the nearest new room, or else to one where something is left to do."""
    rooms = places_by_cell("tutorial")

    def ways_from(cell: Cell) -> list[Cell]:
        beyond = [places()[room] for room in doors_of(rooms[cell])]
        return [place.cell for place in beyond if all(map(view.has, place.needs))]

    def has_work(cell: Cell) -> bool:
        return any(
            choice.is_open(view.has) and not (choice.pay or choice.safe)
            for key, choice in choices_at(rooms[cell]).items()
            if f"{rooms[cell]}/{key}" not in view.done
        )

    new = _first_step(view.cell, ways_from, lambda cell: cell not in view.visited)
    return new or _first_step(view.cell, ways_from, has_work)


def step_toward(view: DotState, goal: Cell) -> Cell | None:
    if view.region == "world":
        return min(around(view.cell), key=lambda cell: _distance(cell, goal))
    island = places_by_cell("island")
    return _first_step(
        view.cell, lambda cell: filter(island.__contains__, around(cell)), goal.__eq__
    )


def _distance(one: Cell, other: Cell) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return max(abs(across), abs(down), abs(across + down))


def island_goal(view: DotState) -> Cell:
    """Tour the island, and end at the ferry while there is time."""
    unseen = [places()[it].cell for it in TOUR if it in places()]
    unseen = [cell for cell in unseen if cell not in view.visited]
    has_time = view.last_day - view.day > DAYS_FOR_THE_FERRY
    return unseen[0] if unseen and has_time else places()[FERRY].cell


def world_goal(view: DotState) -> Cell:
    """Go back to a dungeon that is still open, or else on into a new hex."""
    dungeons = [it.cell for it in view.hexes if it.has_dungeon and it.cell != view.cell]
    if dungeons:
        return min(dungeons, key=lambda cell: _distance(cell, view.cell))
    home = view.checkpoint or view.cell
    fresh = [it for known in view.visited for it in around(known) if it not in view.visited]
    return min(fresh, key=lambda cell: (_distance(cell, view.cell), _distance(cell, home)))

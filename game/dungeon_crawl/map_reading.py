"""Read a scenario's ASCII map into rooms and doors, refusing one that can't be played."""

from collections.abc import Callable, Collection
from typing import NoReturn

from game.dungeon_crawl.board import CLOSED_DOOR, WALL
from game.dungeon_crawl.state import MOST_PLAYERS
from game.engine import squares
from game.engine.errors import quoted
from game.engine.requests import Cell

FURNITURE, STAIRS, TRAP, SECRET_DOOR, EXTRAS = "=", "<", "!", "?", "234"
DOORS = CLOSED_DOOR + SECRET_DOOR
LONGEST_SIDE = 40

Refuse = Callable[[int | None, str], NoReturn]  # given the map's row, if any, and the cause


def spell(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


class Map:
    def __init__(
        self, text: str, letters: Collection[str], monsters: Collection[str], refuse: Refuse
    ) -> None:
        self._refuse = refuse
        self.rows = tuple(row.rstrip() for row in text.splitlines())
        self.signs = {(x, y): s for y, row in enumerate(self.rows) for x, s in enumerate(row)}
        self._check_shape()
        self._check_signs(letters, monsters)
        self.stairs = self._find_stairs()
        self.floor = self._find_rooms()
        self.doors = {cell: self._rooms_joined(cell) for cell in self.marked(DOORS)}
        self._check_reachable()
        self.starts = self._find_starts()

    def marked(self, signs: Collection[str]) -> list[Cell]:
        """List the squares with any of these signs, in reading order."""
        return [cell for cell, sign in self.signs.items() if sign in signs]

    def refuse_at(self, cell: Cell, cause: str) -> NoReturn:
        self._refuse(cell[1], cause.replace("{at}", spell(cell)))

    def _check_shape(self) -> None:
        lengths = [len(row) for row in self.rows]
        width = max(lengths, key=lengths.count, default=0)
        if not 0 < max(width, len(lengths)) <= LONGEST_SIDE:
            cause = f"the map should be 1 to {LONGEST_SIDE} squares each way, below `map: |`."
            self._refuse(None, cause)
        if len(lengths) == 1:
            self._refuse(None, "the map has one row; write `map: |`, and then one row a line.")
        for y, length in enumerate(lengths):
            if length != width:
                self._refuse(y, f"this row is ragged: it has {length} squares, not {width}.")
        for (x, y), sign in self.signs.items():
            if sign != WALL and (x in (0, width - 1) or y in (0, len(lengths) - 1)):
                self.refuse_at((x, y), "the map's edge should be wall, and {at} is not.")

    def _check_signs(self, letters: Collection[str], monsters: Collection[str]) -> None:
        known = {WALL, FURNITURE, STAIRS, TRAP, *DOORS, *EXTRAS, *letters, *monsters}
        for cell, sign in self.signs.items():
            if sign in known:
                continue
            if sign.isupper():
                hint = f"use one of: {', '.join(monsters)}"
                self.refuse_at(cell, f"unknown monster {quoted(sign)} at {{at}}; {hint}")
            if sign.islower():
                self.refuse_at(cell, f"room {quoted(sign)} at {{at}} is not listed in `rooms`.")
            hint = f"floor is its room's letter, a wall is `{WALL}`, and a door is `{CLOSED_DOOR}`."
            self.refuse_at(cell, f"unknown sign {quoted(sign)} at {{at}}; {hint}")

    def _find_stairs(self) -> Cell:
        stairs = self.marked(STAIRS)
        if not stairs:
            self._refuse(None, f"the map has no stairs; mark them with `{STAIRS}`.")
        if len(stairs) > 1:
            self.refuse_at(stairs[1], "there are second stairs at {at}; a map has only one.")
        return stairs[0]

    def _find_rooms(self) -> dict[Cell, str]:
        """A marked square belongs to the room around it."""
        inside = [cell for cell, sign in self.signs.items() if sign not in WALL + DOORS]
        exits = squares.exits_among(inside)
        floor: dict[Cell, str] = {}
        for first in inside:
            if first in floor:
                continue
            area = sorted(squares.distances(exits, first), key=squares.reading_order)
            lettered = [cell for cell in area if self.signs[cell].islower()]
            if not lettered:
                self.refuse_at(first, "the square at {at} is in no room.")
            letters = [self.signs[cell] for cell in lettered]
            letter = max(letters, key=letters.count)
            for cell, other in zip(lettered, letters, strict=True):
                if other != letter:
                    self.refuse_at(cell, f"rooms `{letter}` and `{other}` have no wall at {{at}}.")
            if letter in floor.values():
                self.refuse_at(first, f"room `{letter}` has a separate part at {{at}}.")
            floor |= dict.fromkeys(area, letter)
        return floor

    def _rooms_joined(self, door: Cell) -> tuple[str, str]:
        north, east, south, west = map(self.floor.get, squares.neighbors(door))
        for one, other, beside in ((north, south, east or west), (west, east, north or south)):
            if one and other and one != other and not beside:
                break
        else:
            self.refuse_at(door, "the door at {at} should be in a wall between two rooms.")
        if any(self.signs[near] in FURNITURE + DOORS for near in squares.neighbors(door)):
            self.refuse_at(door, "the door at {at} has furniture or another door beside it.")
        return one, other

    def _check_reachable(self) -> None:
        walkable = [cell for cell, sign in self.signs.items() if sign not in WALL + FURNITURE]
        reached = squares.distances(squares.exits_among(walkable), self.stairs)
        for cell in walkable:
            if cell not in reached and cell in self.floor:
                cause = f"room `{self.floor[cell]}` is unreachable: no way leads to {{at}}."
                self.refuse_at(cell, cause)
        for letter in dict.fromkeys(self.floor.values()):
            room = [cell for cell in walkable if self.floor.get(cell) == letter]
            if len(squares.distances(squares.exits_among(room), room[0])) < len(room):
                self.refuse_at(room[0], f"furniture cuts room `{letter}` in two.")

    def _find_starts(self) -> tuple[Cell, ...]:
        """Seats start on the stairs and the bare floor nearest them."""
        bare = self.marked(STAIRS + self.floor[self.stairs])
        steps = squares.distances(squares.exits_among(bare), self.stairs)
        if len(steps) < MOST_PLAYERS:
            self.refuse_at(self.stairs, f"{MOST_PLAYERS} heroes don't fit by the stairs at {{at}}.")
        nearest = sorted(steps, key=lambda cell: (steps[cell], squares.reading_order(cell)))
        return tuple(nearest[:MOST_PLAYERS])

"""Tiles, their doors, and the four directions. North is up, toward smaller y."""

from functools import cache
from typing import Literal, cast

from msgspec import Struct

from game.bag_of_dungeon import cast as content
from game.engine.requests import Cell

Direction = Literal["north", "east", "south", "west"]
TileKind = Literal["start", "plain", "lair", "item", "spikes", "rocks", "pool", "exit"]
Doors = int  # a bit for each side that has a door

DIRECTIONS: tuple[Direction, ...] = ("north", "east", "south", "west")
DOOR: dict[Direction, Doors] = {"north": 1, "east": 2, "south": 4, "west": 8}
FACING: dict[Direction, Doors] = {"north": 4, "east": 8, "south": 1, "west": 2}
OFFSET: dict[Direction, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SHAPES: dict[str, Doors] = {"D": 4, "I": 5, "L": 3, "T": 14, "X": 15}  # as the pictures are drawn
FIRST_LAIR, EXIT_NUMBER = 2, 12


class Monster(Struct):
    id: str
    health: int
    full_health: int
    dice: int
    bonus: int  # with the dragon's fury

    @property
    def name(self) -> str:
        return content.cast().monsters[self.id].name


class Tile(Struct, omit_defaults=True):
    id: str
    kind: TileKind
    doors: Doors
    number: int = 0  # M2 to M12, on a lair or the exit
    at: Cell = (0, 0)
    monster: Monster | None = None
    # Its monster has been drawn, its item taken, its spikes disarmed or its rocks have fallen.
    is_spent: bool = False
    emptied_by: int | None = None  # the seat that took an item tile's item
    items: list[str] = []  # on the floor, perhaps with the Ring

    @property
    def is_guarded(self) -> bool:
        """Whether entering starts a fight: a monster is here, or one is still to be drawn."""
        return self.monster is not None or (self.kind == "lair" and not self.is_spent)


def beside(cell: Cell, direction: Direction) -> Cell:
    across, down = OFFSET[direction]
    return cell[0] + across, cell[1] + down


def direction_to(cell: Cell, other: Cell) -> Direction:
    """Name the way from a cell to another in its row or column."""
    if other[0] == cell[0]:
        return "north" if other[1] < cell[1] else "south"
    return "west" if other[0] < cell[0] else "east"


def turned(doors: Doors, quarters: int) -> Doors:
    """Turn clockwise."""
    quarters %= 4
    return (doors << quarters | doors >> (4 - quarters)) & 15


@cache
def turnings(doors: Doors) -> tuple[Doors, ...]:
    """List the different ways a tile can lie. The nth is n quarter turns clockwise."""
    return tuple(dict.fromkeys(turned(doors, quarters) for quarters in range(4)))


@cache
def shape_of(doors: Doors) -> tuple[str, int]:
    """Give the letter of the picture with these doors, and its quarter turns clockwise."""
    shape = next(letter for letter, drawn in SHAPES.items() if doors in turnings(drawn))
    return shape, turnings(SHAPES[shape]).index(doors)


def new_tile(tile_id: str) -> Tile:
    """Make a tile by its id: `exit`, `start-1`, `extra-1`, or a kind and a count from 1."""
    if tile_id == "exit":
        return Tile(tile_id, "exit", SHAPES["D"], EXIT_NUMBER)
    kind, _, count = tile_id.partition("-")
    if kind in ("start", "extra"):
        return Tile(tile_id, "start" if kind == "start" else "plain", SHAPES["X"])
    doors = SHAPES[content.cast().tiles[kind][int(count) - 1]]
    number = FIRST_LAIR + int(count) - 1 if kind == "lair" else 0
    return Tile(tile_id, cast(TileKind, kind), doors, number)


def bagged_tiles() -> list[str]:
    """List the ids of the tiles that every dungeon has, less its start and exit."""
    shapes = content.cast().tiles
    return [f"{kind}-{n}" for kind in shapes for n in range(1, len(shapes[kind]) + 1)]

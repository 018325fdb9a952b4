"""How a set of tiles joins up."""

from collections.abc import Sequence
from functools import lru_cache

from game.bag_of_dungeon.tiles import DOOR, FACING, OFFSET, Direction, Doors, Tile
from game.engine.requests import Cell
from game.engine.squares import distances

_SIDES = [(way, *OFFSET[way], DOOR[way], FACING[way]) for way in DOOR]


@lru_cache(4)
def _exits_of(layout: tuple[tuple[Cell, Doors], ...]) -> dict[Cell, Sequence[Cell]]:
    """Every copy of a view has the same layout, so it is joined up only once."""
    floor = Floor(())
    for at, doors in layout:
        floor.add(Tile("", "plain", doors, at=at))
    return floor.exits


class Floor:
    def __init__(self, tiles: Sequence[Tile]) -> None:
        self.tiles = {tile.at: tile for tile in tiles}
        layout = tuple([(tile.at, tile.doors) for tile in tiles])
        # The tiles joined to each. An entry is replaced, never changed, as floors share them.
        self.exits: dict[Cell, Sequence[Cell]] = dict(_exits_of(layout)) if layout else {}

    def add(self, tile: Tile) -> None:
        at, joined = tile.at, []
        for _, across, down, door, facing in _SIDES:
            if tile.doors & door:
                near = self.tiles.get((at[0] + across, at[1] + down))
                if near is not None and near.doors & facing:
                    joined.append(near.at)
                    self.exits[near.at] = [*self.exits[near.at], at]
        self.tiles[at], self.exits[at] = tile, joined

    def joined(self, cell: Cell, way: Direction) -> Tile | None:
        """Find the tile that a door of this one leads to."""
        near = cell[0] + OFFSET[way][0], cell[1] + OFFSET[way][1]
        return self.tiles[near] if near in self.exits[cell] else None

    def doorways(self, cell: Cell) -> list[tuple[Direction, Cell]]:
        """List a tile's doors that face an empty cell, and those cells."""
        doors = self.tiles[cell].doors
        return [
            (way, near)
            for way, across, down, door, _ in _SIDES
            if doors & door and (near := (cell[0] + across, cell[1] + down)) not in self.tiles
        ]

    def has_doorway(self) -> bool:
        return any(map(self.doorways, reversed(self.tiles)))

    def northmost(self) -> Tile:
        """Find the tile for a secret door."""
        return self.tiles[min(self.tiles, key=lambda cell: (cell[1], cell[0]))]

    def distances(self, start: Cell) -> dict[Cell, int]:
        return distances(self.exits, start)

"""How a set of tiles joins up."""

from collections.abc import Iterable

from game.bag_of_dungeon.tiles import DOOR, FACING, OFFSET, Direction, Tile
from game.engine.requests import Cell
from game.engine.squares import distances

_SIDES = [(way, *OFFSET[way], DOOR[way], FACING[way]) for way in DOOR]


class Floor:
    def __init__(self, tiles: Iterable[Tile]) -> None:
        self.tiles: dict[Cell, Tile] = {}
        self.exits: dict[Cell, list[Cell]] = {}  # the tiles joined to each
        for tile in tiles:
            self.add(tile)

    def add(self, tile: Tile) -> None:
        at, joined = tile.at, []
        for _, across, down, door, facing in _SIDES:
            if tile.doors & door:
                near = self.tiles.get((at[0] + across, at[1] + down))
                if near is not None and near.doors & facing:
                    joined.append(near.at)
                    self.exits[near.at].append(at)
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

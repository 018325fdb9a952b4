"""The face-up tiles in plain characters, with X along the top and Y down the side."""

from game.bag_of_dungeon.cast import RING
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import DOOR, Direction, Tile, beside
from game.engine.requests import Cell

WIDEST = 11  # tiles that fit 80 columns; a wider dungeon goes on underneath

_SIGNS = {"start": "S", "item": "C", "spikes": "^", "rocks": "%", "pool": "~", "exit": "E"}
_NO_TILE = " " * 5


def draw_map(view: BagState) -> str:
    columns, rows = zip(*view.floor.tiles, strict=True)
    xs, ys = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    strips = (_strip(view, xs[n : n + WIDEST], ys) for n in range(0, len(xs), WIDEST))
    return "\n\n".join(strips)


def _strip(view: BagState, xs: range, ys: range) -> str:
    lines = ["    " + " ".join(f"{x:>3}  " for x in xs)]
    used = [y for y in ys if any((x, y) in view.floor.tiles for x in xs)]
    for y in range(used[0] - 1, used[-1] + 1):
        if y >= used[0]:
            row = (_door(view, (x - 1, y), "east", "west", "-") + _square(view, (x, y)) for x in xs)
            lines.append(f"{y:>3}{''.join(row)}{_door(view, (xs[-1], y), 'east', 'west', '-')}")
        lines.append(
            "    " + " ".join(f"{_door(view, (x, y), 'south', 'north', '|'):^5}" for x in xs)
        )
    return "\n".join(line.rstrip() for line in lines).rstrip()


def _door(view: BagState, cell: Cell, way: Direction, back: Direction, sign: str) -> str:
    """A door is drawn where it joins two tiles or faces an empty cell, but not against a wall."""
    sides = (view.floor.tiles.get(cell), way), (view.floor.tiles.get(beside(cell, way)), back)
    doors = [tile.doors & DOOR[side] for tile, side in sides if tile]
    return sign if doors and all(doors) else " "


def _square(view: BagState, cell: Cell) -> str:
    if (tile := view.floor.tiles.get(cell)) is None:
        return _NO_TILE
    heroes = view.heroes_at(cell)
    who = "&" if len(heroes) > 1 else str(heroes[0].seat + 1) if heroes else " "
    has_ring = RING in tile.items or any(hero.has_ring for hero in heroes)
    return f"[{_sign(tile)}{who}{'O' if has_ring else '*' if tile.items else ' '}]"


def _sign(tile: Tile) -> str:
    if tile.is_guarded:
        return "D" if tile.kind == "exit" else "M"
    is_used_up = tile.is_spent and tile.kind != "exit"
    return " " if is_used_up else _SIGNS.get(tile.kind, " ")

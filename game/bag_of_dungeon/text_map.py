"""The face-up tiles in plain characters, with X along the top and Y down the side."""

from collections.abc import Sequence
from functools import lru_cache

from game.bag_of_dungeon.cast import RING
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import DOOR, FACING, Direction, Doors, Tile, beside
from game.engine.requests import Cell

WIDEST = 11  # tiles that fit 80 columns; a wider dungeon goes on underneath

_SIGNS = {"start": "S", "item": "C", "spikes": "^", "rocks": "%", "pool": "~", "exit": "E"}
_NO_TILE = " " * 5


def draw_map(view: BagState) -> str:
    outline = _outline(tuple([(tile.at, tile.doors) for tile in view.tiles]))
    standing = {hero.at: view.heroes_at(hero.at) for hero in view.heroes if hero.at}
    return outline.format(*[_square(tile, standing.get(tile.at, ())) for tile in view.tiles])


@lru_cache(4)
def _outline(layout: tuple[tuple[Cell, Doors], ...]) -> str:
    """Draw the numbers and doors, leaving a numbered blank for each tile."""
    doors = dict(layout)
    blanks = {cell: f"{{{index}}}" for index, cell in enumerate(doors)}
    columns, rows = zip(*doors, strict=True)
    xs, ys = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    strips = (_strip(doors, blanks, xs[n : n + WIDEST], ys) for n in range(0, len(xs), WIDEST))
    return "\n\n".join(strips)


def _strip(doors: dict[Cell, Doors], blanks: dict[Cell, str], xs: range, ys: range) -> str:
    lines = ["    " + " ".join(f"{x:>3}  " for x in xs)]
    used = [y for y in ys if any((x, y) in doors for x in xs)]
    for y in range(used[0] - 1, used[-1] + 1):
        if y >= used[0]:
            row = (_door(doors, (x - 1, y), "east", "-") + blanks.get((x, y), _NO_TILE) for x in xs)
            lines.append(f"{y:>3}{''.join(row)}{_door(doors, (xs[-1], y), 'east', '-')}")
        lines.append("    " + " ".join(f"{_door(doors, (x, y), 'south', '|'):^5}" for x in xs))
    return "\n".join(line.rstrip() for line in lines).rstrip()


def _door(doors: dict[Cell, Doors], cell: Cell, way: Direction, sign: str) -> str:
    """A door is drawn where it joins two tiles or faces an empty cell, but not against a wall."""
    sides = (cell, DOOR[way]), (beside(cell, way), FACING[way])
    found = [doors[at] & door for at, door in sides if at in doors]
    return sign if found and all(found) else " "


def _square(tile: Tile, heroes: Sequence[Hero]) -> str:
    who = "&" if len(heroes) > 1 else str(heroes[0].seat + 1) if heroes else " "
    has_ring = RING in tile.items or (heroes and any(hero.has_ring for hero in heroes))
    return f"[{_sign(tile)}{who}{'O' if has_ring else '*' if tile.items else ' '}]"


def _sign(tile: Tile) -> str:
    if tile.is_guarded:
        return "D" if tile.kind == "exit" else "M"
    is_used_up = tile.is_spent and tile.kind != "exit"
    return " " if is_used_up else _SIGNS.get(tile.kind, " ")

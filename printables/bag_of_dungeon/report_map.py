"""The dungeon revealed so far. One too large to read on a page is shown in parts."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from game.bag_of_dungeon.cast import RING, cast, item, texts
from game.bag_of_dungeon.table_events import name_of_tile
from game.bag_of_dungeon.tiles import Tile
from printables.bag_of_dungeon.heroes import Character
from printables.bag_of_dungeon.tiles import draw_tag, draw_tile
from printables.bag_of_dungeon.wording import paper
from printables.figures import draw_standing
from printables.geometry import Box
from printables.palette import FAINT, INK, MIST, ROSE, STONE, WHITE, YELLOW
from printables.paragraphs import HEADING, LABEL, NOTE
from printables.pen import CENTER, HAIRLINE, Pen
from printables.pieces import WIDTH
from printables.strips import Strip

SMALLEST_TILE, _LARGEST_TILE = 13.0, 26.0
_EDGE = 6.0  # for the numbers of the rows and columns
_CAPTION, _TAG_HEIGHT = 9.0, 4.0
_DOOR_SHARE = 0.13  # of a tile's side, kept clear so that its doors show
_MOST_ITEMS_SHOWN = 3  # the list under the map names them all


class _Window(NamedTuple):
    columns: range
    rows: range
    tiles: list[Tile]


def maps(tiles: Sequence[Tile], party: Sequence[Character], room: float) -> list[Strip]:
    """Give strips no taller than `room`. Only these tiles decide the map's size."""
    width, height = WIDTH - _EDGE, room - _EDGE - _CAPTION
    windows = [
        _Window(columns, rows, within)
        for rows in _stretches([tile.at[1] for tile in tiles], height)
        for columns in _stretches([tile.at[0] for tile in tiles], width)
        if (within := [it for it in tiles if it.at[0] in columns and it.at[1] in rows])
    ]
    side = min(
        _LARGEST_TILE, *(min(width / len(it.columns), height / len(it.rows)) for it in windows)
    )
    strips = []
    for number, window in enumerate(windows, 1):
        title = paper("report.map-part" if windows[1:] else "report.map", n=number, of=len(windows))
        draw = partial(_draw, window=window, side=side, title=title, party=party)
        strips.append(Strip(_CAPTION + _EDGE + side * len(window.rows), draw))
    return strips


def place_of(tile: Tile) -> str:
    """Say what a tile is and where, as figures on the map may cover its picture."""
    name = texts().spell(name_of_tile(tile))
    if tile.is_spent and not tile.number:
        name = paper(f"report.spent.{tile.kind}")
    return paper("report.square", x=tile.at[0], y=tile.at[1], tile=name)


def _stretches(places: list[int], room: float) -> list[range]:
    whole = range(min(places), max(places) + 1)
    length = ceil(len(whole) / ceil(len(whole) / (room // SMALLEST_TILE)))
    return [whole[start : start + length] for start in range(0, len(whole), length)]


def _draw(
    pen: Pen, box: Box, window: _Window, side: float, title: str, party: Sequence[Character]
) -> None:
    caption, rest = box.split_top(_CAPTION)
    north, caption = caption.split_right(24)
    pen.write(title, caption, HEADING.sized(15))
    _draw_north(pen, north)
    columns, rows = window.columns, window.rows
    rest = rest.split_top(_EDGE)[1].split_left(_EDGE)[1]
    area = Box.around(rest.middle, side * len(columns), rest.height)
    for square in area.grid(len(columns), len(rows)):
        pen.box(square, MIST, STONE, width=HAIRLINE)
    for x, place in zip(columns, area.columns(len(columns)), strict=True):
        pen.write(str(x), place._replace(y=place.y - _EDGE, height=_EDGE), NOTE, CENTER)
    for y, place in zip(rows, area.rows(len(rows)), strict=True):
        pen.write(str(y), place._replace(x=place.x - _EDGE, width=_EDGE), NOTE, CENTER)
    for tile in window.tiles:
        across, down = columns.index(tile.at[0]), rows.index(tile.at[1])
        square = Box(area.x + across * side, area.y + down * side, side, side)
        draw_tile(pen, square, tile)
        _draw_occupants(pen, square, tile, [it for it in party if it.hero.at == tile.at])
        if tile.number:
            draw_tag(pen, square.inset(0.3), paper("tile.lair", n=tile.number), LABEL)


def _draw_north(pen: Pen, box: Box) -> None:
    arrow, label = box.inset(0, 0.5).split_left(6, 2)
    x, y = arrow.middle[0], arrow.bottom - 2
    points = [(x, arrow.y), (arrow.right, arrow.bottom), (x, y), (arrow.x, arrow.bottom)]
    pen.polygon(points, INK, bare="keep")
    pen.write(paper("report.north"), label, HEADING.sized(13))


def _draw_occupants(pen: Pen, square: Box, tile: Tile, heroes: Sequence[Character]) -> None:
    """Share a tile among all that is on it, so that nothing hides anything else."""
    things = [(cast().monsters[tile.monster.id].art, ROSE)] if tile.monster else []
    things += [(item(RING).art, YELLOW)] * (RING in tile.items)
    things += [(item(it).art, WHITE) for it in tile.items if it != RING][:_MOST_ITEMS_SHOWN]
    count = len(heroes) + len(things)
    if not count:
        return
    room = square.inset(square.width * _DOOR_SHARE)
    if tile.number and count > 1:
        room = room._replace(height=square.bottom - _TAG_HEIGHT - room.y)
    across = ceil(sqrt(count))
    places = room.grid(across, ceil(count / across), 0.2)
    for character, place in zip(heroes, places, strict=False):
        pen.box(place, character.color, INK, 1.5, width=0.35)
        draw_standing(pen, character.look, place.inset(0.4))
    for (art, tint), place in zip(things, places[len(heroes) :], strict=False):
        badge = Box.around(place.middle, min(place.width, place.height))
        pen.box(badge, tint, FAINT, 1.5, width=HAIRLINE)
        pen.art(art, badge.inset(0.4))

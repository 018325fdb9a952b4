"""What lies under a map's tiles: parchment, sea, haze or rock, and the corridors."""

import math

from pygame import Rect, Vector2

from scenes import theme
from scenes.dot_dungeon.maps.lens import HEX_HEIGHT, HEX_ROW, Scale
from scenes.dot_dungeon.maps.survey import Corridor, Kind, Survey
from scenes.dot_dungeon.maps.tile_art import washed
from scenes.dot_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.pictures import picture
from scenes.widgets.shapes import hexagon, paint, shape

GROUNDS: dict[Kind, str] = {
    "tutorial": "#f3e0b5",
    "island": "#6fbaec",
    "world": "#d9d0ec",
    "trail": theme.PLUM,
}
SAND, SURF, FLOOR = "#f6dfa4", "#d7effb", "#bdb4d6"


def draw_ground(frame: Frame, area: Rect, survey: Survey, scale: Scale) -> None:
    color, pitch = GROUNDS[survey.kind], scale.pitch
    if survey.kind == "island":
        tile = washed(picture("dot/hex-sea", (pitch, math.ceil(pitch * HEX_HEIGHT))), color, 0.8)
    elif survey.kind == "world":
        tile = hexagon(pitch, "", theme.mix(color, theme.PLUM, 0.12), 1.5)
    else:
        tile = shape(_flagstones(color), (pitch, pitch), (0, 0, 90, 90))
    taken = {site.cell for site in survey.sites} if survey.has_hexes else set()
    for cell in _cells_over(area, scale):
        if cell not in taken:
            frame.center(tile, scale.middle(cell))
    if survey.kind == "island":
        for fill, width in ((SURF, 1.3), (SAND, 1.17)):
            shore = hexagon(round(pitch * width), fill, fill, pitch * 0.25)
            for site in survey.sites:
                frame.center(shore, scale.middle(site.cell))
    for corridor in survey.corridors:
        _draw_corridor(frame, corridor, scale)


def _flagstones(color: str) -> str:
    lines = "".join(f"M{at} 0V90M0 {at}H90" for at in (15, 45, 75))
    return f'<path d="{lines}" {paint("", theme.mix(color, theme.INK, 0.09), 1.3)}/>'


def _cells_over(area: Rect, scale: Scale) -> list[tuple[int, int]]:
    first = (Vector2(area.topleft) - scale.origin) / scale.pitch
    last = (Vector2(area.bottomright) - scale.origin) / scale.pitch
    step, slant = (HEX_ROW, 0.5) if scale.has_hexes else (1, 0)
    return [
        (column, row)
        for row in range(math.floor(first.y / step), math.ceil(last.y / step) + 1)
        for column in range(math.floor(first.x - row * slant), math.ceil(last.x - row * slant) + 1)
    ]


def _draw_corridor(frame: Frame, corridor: Corridor, scale: Scale) -> None:
    """A pack's rooms may lie far apart, so a corridor goes across and then down."""
    start, end = scale.middle(corridor.start), scale.middle(corridor.end)
    corner, width = Vector2(end.x, start.y), round(scale.pitch * 0.3)
    for one, other in ((start, corner), (corner, end)):
        if one != other:
            way = Rect(one, other - one)
            way.normalize()
            frame.panel(way.inflate(width, width), FLOOR, theme.INK, 2, 2.5)


def draw_locks(frame: Frame, survey: Survey, scale: Scale) -> None:
    for corridor in survey.corridors:
        if corridor.is_locked:
            end = scale.middle(corridor.end)
            door = end.move_towards(scale.middle(corridor.start), scale.pitch * 0.34)
            lock = centered(Rect(door, (0, 0)), scale.pitch * 0.36)
            frame.sticker("props/lock", lock)
            frame.explain(lock, words("map.locked"))

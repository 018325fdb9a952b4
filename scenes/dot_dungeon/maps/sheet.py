"""A map's ground and tiles as one picture, which is quick to repaint under a carried piece."""

from pygame import Rect, Surface

from game.engine.requests import Cell
from scenes.dot_dungeon.maps.ground import GROUNDS, draw_ground
from scenes.dot_dungeon.maps.lens import Scale
from scenes.dot_dungeon.maps.survey import UNKNOWN_HEX, UNKNOWN_ROOM, Site, Survey
from scenes.dot_dungeon.maps.tile_art import (
    dragon_shadow,
    draw_light,
    draw_marks,
    draw_name,
    tile_image,
)
from scenes.theme import Metrics
from scenes.widgets.caching import cached
from scenes.widgets.frame import Box, Frame
from scenes.widgets.shapes import solid_within


@cached(2)
def map_sheet(
    m: Metrics,
    box: Box,
    survey: Survey,
    scale: Scale,
    flipping: tuple[Site, ...],
    lit: tuple[Cell, ...],
    has_names: bool,
) -> Surface:
    area, frame = Rect(box), Frame(m)
    near = area.inflate(scale.pitch, scale.pitch)
    sites = [it for it in survey.sites if near.colliderect(scale.square(it.cell))]
    sites = [it for it in sites if it not in flipping]
    draw_ground(frame, area, survey, scale)
    for site in sites:
        frame.center(tile_image(site, scale), scale.middle(site.cell))
        if "swoop" in site.pins:
            frame.center(dragon_shadow(scale.pitch), scale.middle(site.cell))
    for site in sites:
        if site.cell in lit:
            draw_light(frame, site, scale, is_attended=False)
    for site in sites:
        draw_marks(frame, site, scale)
        if has_names and site.cell != survey.here:
            draw_name(frame, site, scale)
    sheet = Surface(area.size)
    sheet.fill(GROUNDS[survey.kind])
    sheet.fblits([(image, (x - area.x, y - area.y)) for image, (x, y, _, _), _ in frame.layers])
    solid_within[sheet] = 0
    return sheet


def draw_flip(frame: Frame, site: Site, scale: Scale, progress: float) -> None:
    if progress < 0.5 and scale.has_hexes and site.number:
        site = site._replace(is_pale=True)
    elif progress < 0.5:
        site = Site(site.cell, UNKNOWN_HEX if scale.has_hexes else UNKNOWN_ROOM)
    with frame.warped(squeeze=abs(1 - 2 * progress)):
        frame.center(tile_image(site, scale), scale.middle(site.cell))

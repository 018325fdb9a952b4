"""The theater itself: its backdrop, risers and spotlights."""

import re

from pygame import Rect, Surface, Vector2

from scenes import theme
from scenes.dot_dungeon.fight.formation import stepped
from scenes.widgets import shapes
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.widgets.pictures import draw_art, scenery, svg_body, with_round_corners

HAZE = 0.24
# Some scenes have a chandelier painted in. On the stage it is a piece, so that it can fall.
_CHANDELIER = re.compile(r'<g id="chandelier".*?</g>', re.DOTALL)


def stage_in(frame: Frame, area: Rect) -> Rect:
    return inset(area, frame.m.px(9))


def draw_theater(frame: Frame, area: Rect, scene: str) -> None:
    stage = stage_in(frame, area)
    frame.panel(area, theme.PAPER, has_shadow=True)
    frame.put(_backdrop(scene, stage.size, frame.m.px(10)), stage.topleft)
    frame.panel(stage, "", theme.INK, 10)


@cached(2)
def _backdrop(scene: str, size: tuple[int, int], radius: int) -> Surface:
    """Fade the scenery a little, so that a crowd stands out from it."""
    image, zoom, corner = scenery(scene, size, radius)
    bare, chandeliers = _CHANDELIER.subn("", svg_body(scene))
    if chandeliers:
        seen = (*corner, size[0] / zoom, size[1] / zoom)
        image = with_round_corners(draw_art(bare, size, seen), radius)
    image = image.copy()
    image.blit(shapes.rounded(size, radius, theme.CREAM, opacity=HAZE))
    shapes.solid_within[image] = radius
    return image


def draw_risers(frame: Frame, cells: list[Rect], floor: int) -> None:
    """Put a cardboard step under each rank but the first."""
    thickness = max(6, frame.m.px(14))
    whole = cells[0].unionall(cells)
    for level in sorted({cell.bottom for cell in cells} - {floor}):
        rank = [cell for cell in cells if cell.bottom == level]
        step = Rect(0, level - thickness, rank[0].unionall(rank).width, 2 * thickness)
        step.centerx = whole.centerx
        front = Rect(
            step.left + thickness, level, step.width - 2 * thickness, floor - level - thickness
        )
        frame.panel(front, theme.WOOD, theme.DARK_WOOD, 6, 2)
        frame.panel(step.inflate(0, -thickness // 2), theme.PALE_WOOD, theme.INK, 8, 2)


def draw_spotlight(frame: Frame, foot: Vector2, width: float) -> None:
    """Light the floor under whoever acts, or can be picked."""
    size = stepped(width), stepped(width * 0.26, 2)
    line = shapes.paint(theme.YELLOW, theme.INK, max(1.5, 2.5 * frame.m.scale))
    x, y = size[0] / 2, size[1] / 2
    disc = f'<ellipse cx="{x}" cy="{y}" rx="{x - 2}" ry="{y - 2}" {line}/>'
    frame.center(shapes.shape(disc, size), foot - (0, size[1] * 0.15))

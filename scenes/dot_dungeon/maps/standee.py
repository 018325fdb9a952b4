"""The party's standee: the heroes' own figures, bunched under a flag."""

import pygame
from pygame import Surface, Vector2

from game.engine.drawings import CANVAS
from game.engine.looks import Look
from scenes import theme
from scenes.table.figures import FEET, FIGURE_HEIGHT, paint_look
from scenes.widgets.caching import cached
from scenes.widgets.pictures import Cutout, cut_out, picture
from scenes.widgets.shapes import draw_svg, paint

HERO_SHARE, FLAG_SHARE = 0.58, 0.42  # of a tile
# By how many there are, where their feet go, from back to front, in heroes' heights.
_BUNCHES = (
    (),
    ((0, 0),),
    ((-0.24, 0), (0.24, 0)),
    ((-0.4, -0.07), (0.4, -0.07), (0, 0.04)),
    ((-0.46, -0.16), (0.46, -0.16), (-0.2, 0.04), (0.2, 0.04)),
    ((-0.24, -0.3), (0.24, -0.3), (-0.48, -0.02), (0.48, -0.02), (0, 0.05)),
)


@cached(3)
def party_standee(looks: tuple[Look, ...], pitch: int) -> Cutout:
    """Cut the party out, to be placed by the middle of its base."""
    height, flag = pitch * HERO_SHARE, round(pitch * FLAG_SHARE)
    art = Surface((2 * pitch, 2 * pitch), pygame.SRCALPHA)
    base, zoom = Vector2(pitch, 1.6 * pitch), height / FIGURE_HEIGHT
    stand = _stand(round(pitch * (0.78 if len(looks) > 2 else 0.62)))
    art.blit(stand, stand.get_rect(center=base))
    banner = picture("dot/party-flag", (flag, flag))
    rise = height * (0.92 if len(looks) == 5 else 0.72) if looks else 0
    art.blit(banner, banner.get_rect(midbottom=base - (0, rise)))
    feet = (Vector2(FEET) - CANVAS[:2]) * zoom
    for look, place in zip(looks, _BUNCHES[len(looks)], strict=True):
        art.blit(paint_look(look, zoom), base + Vector2(place) * height - feet)
    return cut_out(art, max(2, pitch // 45), (round(base.x), round(base.y)))


def _stand(width: int) -> Surface:
    discs = "".join(
        f'<ellipse cy="{y}" rx="72" ry="19" {paint(fill, theme.INK, 5)}/>'
        for y, fill in ((5, theme.mix(theme.YELLOW, theme.INK, 0.3)), (-3, theme.YELLOW))
    )
    return draw_svg(discs, (width, round(width * 56 / 156)), (-78, -28, 156, 56))

"""One real die, as a piece that can lie anywhere and be picked up."""

import pygame
from pygame import Surface, Vector3

from scenes.dice.handful import lying_poses
from scenes.dice.painter import View, die_sprites
from scenes.dice.solids import solid
from scenes.dice.throws import Die, Pose, Tray
from scenes.table.tray.rolling import colors_for
from scenes.widgets.caching import cached
from scenes.widgets.pictures import Cutout

_EDGES_ACROSS = 1.6
_SHADOW_ALPHA = 110  # a shadow made for felt is too dark on paper


@cached(24)
def loose_die(sides: int, seat: int, width: int) -> Cutout:
    """Draw a die with its highest number up. It is placed by its middle."""
    (lying,) = lying_poses((Die(sides, sides),), Tray(4, 3))
    pose = Pose(Vector3(0, 0, lying.position.z), lying.rotation)
    view = View((0, 0), width / _EDGES_ACROSS)
    shadow, body = die_sprites(solid(sides), pose, colors_for(seat, 1)[0], view, is_resting=True)
    whole = body.area.union(shadow.area)
    image, shade = (Surface(whole.size, pygame.SRCALPHA) for _ in range(2))
    for sprite, layer in ((body, image), (shadow, shade)):
        layer.blit(sprite.image, sprite.area.move(-whole.left, -whole.top))
    shade.fill((255, 255, 255, _SHADOW_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return Cutout(image, shade, (body.area.centerx - whole.left, body.area.centery - whole.top))

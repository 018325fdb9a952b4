"""The atlas on its way between one page and all of them."""

import pygame
from pygame import Rect, Vector2

from scenes import theme
from scenes.sleeping_gods.atlas_pages import AtlasPages, page_picture
from scenes.sleeping_gods.part import NIGHT
from scenes.widgets.frame import Frame

ZOOM, ZOOM_SECONDS = "atlas-zoom", 0.45


class Zoom:
    def __init__(self, near: AtlasPages, wide: AtlasPages, wideness: float) -> None:
        self._near, self._wide, self._wideness = near, wide, wideness
        (self._page,) = near.pages
        small = wide.pages[self._page]
        shown = _between(near.pages[self._page], small, wideness)
        self._scale = shown.width / small.width
        self._origin = shown.topleft - Vector2(small.topleft) * self._scale

    def locate(self, point: Vector2) -> Vector2:
        """Find where a point of the whole atlas is just now."""
        return self._origin + point * self._scale

    def compose(self, frame: Frame) -> None:
        """Stretch the pages' pictures. Drawing them at each size would take too long."""
        window = _between(self._near.area, self._wide.area, self._wideness)
        frame.panel(window.inflate(*[2 * frame.m.px(12)] * 2), NIGHT, theme.INK, 16)
        with frame.clipped(window):
            for page, small in self._wide.pages.items():
                place = Rect(self.locate(Vector2(small.topleft)), Vector2(small.size) * self._scale)
                if place.colliderect(window):
                    size = self._near.pages.get(page, small).size
                    picture = page_picture(page, size, frame.m.px(8))
                    frame.put(pygame.transform.scale(picture, place.size), place.topleft)


def _between(start: Rect, end: Rect, share: float) -> Rect:
    corner = Vector2(start.topleft).lerp(end.topleft, share)
    return Rect(corner, Vector2(start.size).lerp(end.size, share))

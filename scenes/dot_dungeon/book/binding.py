"""The guide's covers and wire binding."""

from pygame import Rect

from scenes import theme
from scenes.table.motions import Motions
from scenes.table.open_book import OpenBook, leaves_of
from scenes.widgets import shapes
from scenes.widgets.frame import Frame

COVER, LILAC, PALE_LILAC = "#6f4fb0", "#c9b6ee", "#f0e9fb"


def _draw_covers(frame: Frame, area: Rect) -> None:
    frame.panel(area, COVER, theme.INK, 18, has_shadow=True)
    for leaf in leaves_of(frame.m, area):
        frame.panel(leaf.move(0, frame.m.px(4)), LILAC, radius=10)


def _draw_wire(frame: Frame, area: Rect) -> None:
    m, left = frame.m, leaves_of(frame.m, area)[0]
    loop = "M8 13Q24 1 40 13"
    body = (
        "".join(f'<circle cx="{x}" cy="13" r="5" fill="{theme.PLUM}"/>' for x in (8, 40))
        + f'<path d="{loop}" {shapes.paint("", theme.INK, 7)}/>'
        + f'<path d="{loop}" {shapes.paint("", "#ccd5e0", 3.5)}/>'
    )
    ring = shapes.shape(body, (m.px(46), m.px(19)), (0, 0, 48, 20))
    count = left.height // m.px(42)
    for index in range(count):
        frame.center(ring, (left.right + m.px(3), left.top + left.height * (index + 0.5) / count))


def wire_bound(motions: Motions) -> OpenBook:
    return OpenBook(motions, _draw_covers, _draw_wire)

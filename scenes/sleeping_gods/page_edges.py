"""A way over each edge of an atlas page that has another page beyond it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.sleeping_gods.atlas import distances_from, regions_of_page
from game.sleeping_gods.storybook import storybook
from scenes import theme
from scenes.sleeping_gods.part import SHIP_PIECE, Part
from scenes.sleeping_gods.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered
from scenes.widgets.targets import Target

_SIDES = {(0, -1): "midtop", (1, 0): "midright", (0, 1): "midbottom", (-1, 0): "midleft"}
_TURNS = {(0, -1): -90, (1, 0): 0, (0, 1): 90, (-1, 0): 180}


def compose_edges(
    frame: Frame, part: Part, atlas: Rect, area: Rect, head_for: Callable[[str], None]
) -> None:
    view, pages = part.view, storybook().pages
    here, steps = pages[view.here.page].at, distances_from(view.mode, view.region)
    for page in view.voyage.pages:
        way = pages[page].at[0] - here[0], pages[page].at[1] - here[1]
        if way not in _SIDES:
            continue
        nearest = min((it.id for it in regions_of_page(page)), key=steps.__getitem__)
        place = centered(area, frame.m.target).move_to(center=getattr(atlas, _SIDES[way]))
        target = Target(f"edge:{page}", place.clamp(area), partial(head_for, nearest))
        target.tip = words("table.edge", page=pages[page].title)
        target.accepts, target.is_focusable = SHIP_PIECE, False
        if part.table.hand.is_dragging:  # anywhere beyond the edge will do
            frame.add(replace(target, id=f"beyond:{page}", area=_beyond(frame, atlas, way)))
        frame.add(target)
        disc = centered(target.area, frame.m.px(44))
        frame.panel(disc, theme.PAPER, theme.INK, 99, has_shadow=True)
        frame.art("props/icon-arrow", centered(disc, disc.width * 0.7), _TURNS[way])


def _beyond(frame: Frame, atlas: Rect, way: tuple[int, int]) -> Rect:
    outside = atlas.move(way[0] * atlas.width, way[1] * atlas.height)
    return outside.clip(atlas.inflate(*[2 * frame.m.px(120)] * 2)).clip(frame.area)

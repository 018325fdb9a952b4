"""The title's scenery: the sky, the shelf, and a box for each game."""

import pygame
from pygame import Rect, Surface

from game.box import Box
from scenes import theme
from scenes.widgets import pictures, shapes
from scenes.widgets.backdrops import paint_wood
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top
from scenes.wording import ui

BOX_SHAPE = 280 / 324  # width to height, with its top and side
_DEPTH = 0.075
_TAGLINE_EMS = 15  # a tag this wide has its tagline on one line
# Each one's icon, and its share of a tag's width.
_FACTS = {"players": ("players", 0.31), "length": ("clock", 0.45), "age": ("cake", 0.24)}
CREDIT = theme.NOTE.sized(15).colored(theme.WHITE)


@cached(1)
def backdrop(size: tuple[int, int], shelf_top: int, scale: float) -> Surface:
    width, height = size
    image = Surface(size)
    paint_wood(image.subsurface(0, shelf_top, width, height - shelf_top), scale)
    sky = image.subsurface(0, 0, width, shelf_top)
    sky.fill(theme.SKY)
    for share, radius in ((0.3, 0.48), (0.62, 0.38), (1, 0.27)):
        color = theme.mix(theme.SKY, theme.PALE_SKY, share)
        pygame.draw.circle(sky, color, (width // 2, shelf_top * 0.55), width * radius)
    for color, rise, puff, offset in (("#c5d9f4", 150, 105, 0.5), ("#e4edfb", 55, 85, 0)):
        step = puff * scale * 1.6
        for index in range(-1, round(width / step) + 2):
            middle = (index + offset) * step, shelf_top - (rise - puff + 22 * (index % 3)) * scale
            pygame.draw.aacircle(sky, color, middle, puff * scale)
    top = shelf_top
    for color, depth in (
        (theme.INK, 3),
        (theme.PALE_WOOD, 18),
        (theme.INK, 3),
        (theme.DARK_WOOD, 28),
        (theme.INK, 3),
    ):
        top = image.fill(color, (0, top, width, max(2, depth * scale))).bottom
    return image


def draw_sky(frame: Frame, area: Rect) -> None:
    unit, cloud = area.height, "props/icon-cloud-white"
    for share, down, size in ((0.175, 0.25, 0.5), (0.81, 0.16, 0.36)):
        middle = area.width * share, unit * down
        frame.art(cloud, centered(area, unit * size).move_to(center=middle))
    castle = centered(area, unit * 0.92).move_to(centerx=area.width * 0.1)
    frame.sticker("props/castle", castle.move(0, unit * 0.06))
    dragon = centered(area, unit * 0.95, unit * 0.72).move_to(centerx=area.width * 0.885)
    frame.sticker("figures/dragon", dragon.move(0, unit * 0.04))
    frame.art(cloud, centered(dragon, unit * 1.15, unit * 0.58).move(0, unit * 0.37))
    frame.art("logo", centered(area, area.width * 0.58, unit * 0.94).move(0, unit * 0.04))


def draw_box(frame: Frame, area: Rect, box: Box, is_lit: bool, has_cover: bool) -> None:
    m = frame.m
    width, height = area.size
    deep, rise = round(width * _DEPTH), round(width * _DEPTH * 0.66)
    front = Rect(area.left, area.top + rise, width - deep, height - rise)
    line, pad = max(2, m.px(3)), m.px(14)
    whole = shapes.path(
        (
            (0, rise),
            (deep, 0),
            (width, 0),
            (width, height - rise),
            (width - deep, height),
            (0, height),
        )
    )
    side = shapes.path(
        ((width - deep, rise), (width, 0), (width, height - rise), (width - deep, height))
    )
    halo = "".join(
        f'<path d="{whole}" {shapes.paint("", color, pad * share)}/>'
        for color, share in ((theme.INK, 1.7), (theme.YELLOW, 1.3))
    )
    top_color = theme.mix(box.color, theme.WHITE, 0.4)
    body = (
        f"{halo if is_lit else ''}"
        f'<path d="{whole}" {shapes.paint(top_color, theme.INK, line)}/>'
        f'<path d="{side}" {shapes.paint(theme.mix(box.color, theme.INK, 0.25), theme.INK, line)}/>'
    )
    # The front hides all but the top and the side, and drawing only those is quicker.
    edges = (
        Rect(-line, -line, width + 2 * line, rise + line),
        Rect(front.width, rise, deep + line, front.height + line),
    )
    for part in [Rect(0, 0, width, height).inflate(2 * pad, 2 * pad)] if is_lit else edges:
        frame.put(shapes.shape(body, part.size, tuple(part)), part.move(area.topleft).topleft)
    if has_cover:
        frame.put(pictures.stretched(box.cover, front.size), front.topleft)
    else:
        frame.panel(front, top_color, radius=0)
    frame.panel(front, "", theme.INK, 2, 3)
    label = inset(front, front.width // 18, front.height // 28)
    label.height = round(front.height * 0.25)
    wide, tall = label.size
    banner = shapes.path(
        (
            (2, 2),
            (wide - 2, 4),
            (wide * 0.95, tall / 2),
            (wide - 2, tall - 2),
            (2, tall - 4),
            (wide * 0.05, tall / 2),
        )
    )
    frame.put(
        shapes.shape(
            f'<path d="{banner}" {shapes.paint(theme.PAPER, theme.INK, line * 0.8)}/>', label.size
        ),
        label.topleft,
    )
    frame.text(box.title, inset(label, wide // 10, tall // 8), theme.TITLE.sized(33), "center")


def draw_tag(frame: Frame, area: Rect, box: Box) -> None:
    """Say what a game is like, for how many, how long and how old."""
    m = frame.m
    frame.panel(area, theme.PAPER, radius=12, has_shadow=True)
    room, gap = inset(area, m.px(8)), m.px(4)
    facts = take_bottom(room, _facts_height(m), m.px(3))
    frame.text(box.tagline, room, theme.LABEL.sized(20), "center")
    # Sized by the tag and not by the words, so that every tag on the shelf looks alike.
    style = theme.HEADING.sized(min(20, round(facts.width * 0.074 / m.text_scale)))
    side, width = round(facts.width * 0.1), facts.width - 2 * gap
    for name, (icon, share) in _FACTS.items():
        cell, value = take_left(facts, width * share, gap), getattr(box, name)
        frame.panel(cell, theme.INSET, radius=8)
        row = inset(cell, 0, m.px(3))
        caption = take_bottom(row, row.height * 0.44)
        frame.line(ui(f"title.{name}"), caption, theme.CAPTION, "center")
        row = centered(row, min(row.width, side + 2 + frame.width_of(value, style)), row.height)
        frame.art(f"props/icon-{icon}", take_left(row, side, 2))
        frame.line(value, row, style, "center")


def tag_height(m: theme.Metrics, width: int) -> int:
    lines = 1 if width >= m.font(18) * _TAGLINE_EMS else 2
    return _facts_height(m) + lines * m.line(18) + m.px(24)


def _facts_height(m: theme.Metrics) -> int:
    return max(38, m.px(58))


def draw_opened_box(frame: Frame, area: Rect, box: Box) -> None:
    """Show a game's box on the table, over its tag and whose game it is."""
    m = frame.m
    room = inset(area, m.px(6), 0)
    tag, credit = tag_height(m, room.width), 4 * max(m.line(15), 17)
    height = min(room.width / BOX_SHAPE, room.height - tag - credit - 2 * m.px(10))
    room = centered(room, room.width, height + tag + credit + 2 * m.px(10))
    place = centered(take_top(room, height, m.px(10)), height * BOX_SHAPE, height)
    draw_box(frame, place, box, is_lit=False, has_cover=True)
    draw_tag(frame, take_top(room, tag, m.px(10)), box)
    frame.panel(room, theme.INK, opacity=0.75)
    frame.text(box.credit, inset(room, m.px(10), m.px(3)), CREDIT, "center")

"""The title's scenery: the sky, the shelf, and a box for each game."""

import pygame
from pygame import Rect, Surface

from game.box import Box
from scenes import theme
from scenes.widgets import pictures, shapes
from scenes.widgets.backdrops import paint_wood
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_top
from scenes.widgets.text import text_width
from scenes.wording import ui

BOX_SHAPE = 280 / 324  # width to height, with its top and side
_DEPTH = 0.075
_SMALLEST_ICON = 12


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
    room = inset(area, m.px(9))
    style = theme.LABEL.sized(20)
    is_narrow = room.width < m.roomy(270)  # with many boxes, the facts go without their names
    tagline = take_top(room, room.height * (0.56 if is_narrow else 0.33), m.px(3))
    frame.text(box.tagline, tagline, style, "center", is_one_line=not is_narrow)
    facts = (
        ("players", box.players, "players"),
        ("length", box.length, "clock"),
        ("age", box.age, "cake"),
    )
    cells = columns(room, len(facts), m.px(6))
    if is_narrow:  # the length is the longest fact, and borrows from the age
        cells[1].width += m.px(16)
        take_left(cells[2], m.px(16))
    for (name, value, icon), cell in zip(facts, cells, strict=True):
        frame.panel(cell, theme.INSET, radius=8)
        cell = inset(cell, m.px(4))
        if not is_narrow:
            caption = take_bottom(cell, cell.height * 0.42)
            frame.line(ui(f"title.{name}"), caption, theme.CAPTION, "center")
        style = theme.HEADING.sized(20)
        least = text_width(value, style.face, m.smallest_font) + 3
        side = max(0, min(cell.height, cell.width - least))
        cell = centered(cell, min(cell.width, frame.width_of(value, style) + side + 3), cell.height)
        if side >= _SMALLEST_ICON:
            frame.art(f"props/icon-{icon}", take_left(cell, side, 2))
        frame.line(value, cell, style, "center")

"""The morning comes up over the camp, like a scene in a paper theater."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from game.engine.looks import Look
from scenes import theme
from scenes.table.figures import figure
from scenes.table.motions import ease_out
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, take_bottom
from scenes.widgets.papers import tag
from scenes.widgets.shapes import paint, shape

SUNRISE_SECONDS = 1.8
SLIDE = 0.2  # of the time, for the sky to come down
SKY, GLOW = "#fbc9c0", "#fde2bf"
_RAY = f'<path d="M-9 -33L0 -48L9 -33Z" {paint("#f79b3b", theme.INK, 1.2)} transform="rotate(%d)"/>'
_SUN = (
    "".join(_RAY % turn for turn in range(0, 360, 30))
    + f'<circle r="34" {paint(theme.YELLOW, theme.INK, 1.4)}/>'
    + f'<path d="M-19 -8q6 -8 12 0M7 -8q6 -8 12 0M-10 4q10 11 20 0" {paint("", theme.INK, 2)}/>'
    + "".join(f'<circle cx="{x}" cy="3" r="5" fill="#f9a3bd"/>' for x in (-21, 21))
)
_HILLS = (
    '<path d="M0 14Q70 -10 160 22T400 8V100H0Z" fill="#8cc84f"/>'
    '<path d="M0 58Q110 26 220 44T400 40V100H0Z" fill="#45996a"/>'
)


def draw_sunrise(
    frame: Frame, area: Rect, progress: float, day: str, looks: Sequence[Look]
) -> None:
    m = frame.m
    sheet = area.move(0, -area.height * (1 - ease_out(min(1, progress / SLIDE))))
    risen = ease_out(max(0, progress - SLIDE / 2) / (1 - SLIDE / 2))
    inside, edge = sheet.inflate(-m.px(14), -m.px(14)), area.inflate(m.px(12), m.px(12))
    hills = take_bottom(inside.copy(), inside.height * 0.4)
    side = round(inside.height * 0.56)
    sun = Vector2(inside.centerx, hills.top + side * (0.6 - 0.82 * risen))
    with frame.clipped(edge):
        frame.panel(sheet.inflate(m.px(12), 0), theme.PAPER, radius=16)
        frame.panel(inside, SKY, radius=2)
        with frame.clipped(inside):
            frame.panel(centered(Rect(sun, (0, 0)), side * 1.6), GLOW, radius=999)
            frame.center(shape(_SUN, (side, side), (-50, -50, 100, 100)), sun)
        frame.put(shape(_HILLS, hills.size, (0, 0, 400, 100)), hills.topleft)
        height = round(hills.height * 0.62)
        row = centered(hills, len(looks) * height * 0.9, height).move(0, height * 0.16)
        for look, place in zip(looks, columns(row, len(looks)), strict=True):
            frame.piece(figure(look, height), place.midbottom)
        middle = inside.centerx, inside.top + m.line(40) * 0.9
        tag(frame, day, middle, "dot/day", style=theme.TITLE, within=inside)

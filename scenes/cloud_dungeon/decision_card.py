"""The decision card, circled as the story goes."""

import math

from pygame import Rect

from game.cloud_dungeon.state import MARKS
from scenes import theme
from scenes.table.table import Table
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import grid, inset, take_top
from scenes.wording import ui

CIRCLING_STEPS = 8


def compose_decision_card(frame: Frame, area: Rect, table: Table) -> None:
    circles = []
    for mark in table.view.marks:
        progress = table.motions.progress(("circle", mark))
        circles.append(
            (mark, 1 if progress is None else round(progress * CIRCLING_STEPS) / CIRCLING_STEPS)
        )
    card = area.copy()
    card.height = min(area.height, frame.m.roomy(200))
    frame.still(_draw, card, tuple(circles))


def _draw(frame: Frame, area: Rect, circles: tuple[tuple[str, float], ...]) -> None:
    m = frame.m
    with frame.warped(frame.tilt(1.5)):
        frame.panel(area, theme.PAPER, radius=10, has_shadow=True)
        room = inset(area, m.px(14), m.px(8))
        heading = take_top(room, min(m.line(26), room.height * 0.34), m.px(4))
        heading.width -= m.px(44)
        frame.line(ui("cloud.decision-card"), heading, theme.HEADING.sized(22))
        frame.put(
            shapes.dashes(room.width, max(1, m.px(2)), theme.PALE_WOOD),
            room.move(0, -m.px(3)).topleft,
        )
        frame.explain(area, ui("cloud.tip.decision-card"))
        drawn = dict(circles)
        for mark, cell in zip(MARKS, grid(room, len(MARKS), 5), strict=True):
            color = theme.INK if mark in drawn else theme.QUIET
            frame.line(mark, cell, theme.HEADING.sized(21).colored(color), "center")
            if drawn.get(mark):
                size = round(cell.width * 1.08), min(round(cell.height * 1.1), cell.width)
                frame.center(
                    shapes.shape(_loop(drawn[mark]), size, (-60, -60, 120, 120)), cell.center
                )
                frame.explain(cell, ui(f"cloud.marks.{mark.lower()}"))
    pencil = Rect(0, 0, m.px(66), m.px(66)).move_to(center=area.move(-m.px(30), m.px(20)).topright)
    frame.art("props/icon-pencil", pencil)


def _loop(share: float) -> str:
    """A crayon circle that overshoots its start, as a real one does."""
    points = []
    for step in range(round(40 * share) + 1):
        angle, radius = -2.2 + step * math.tau / 35, 46 + step * 0.22
        points.append((radius * math.cos(angle), radius * math.sin(angle)))
    return f'<path d="{shapes.path(points, is_closed=False)}" {shapes.paint("", "#e8553f", 8)}/>'

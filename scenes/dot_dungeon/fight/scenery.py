"""The theater itself: its backdrop, risers and spotlights."""

from pygame import Rect, Vector2

from scenes import theme
from scenes.dot_dungeon.fight.formation import stepped
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.widgets.pictures import scenery


def stage_in(frame: Frame, area: Rect) -> Rect:
    return inset(area, frame.m.px(9))


def draw_theater(frame: Frame, area: Rect, scene: str) -> None:
    stage = stage_in(frame, area)
    frame.panel(area, theme.PAPER, has_shadow=True)
    frame.put(scenery(scene, stage.size, frame.m.px(10)).image, stage.topleft)
    frame.panel(stage, "", theme.INK, 10)


def draw_risers(frame: Frame, cells: list[Rect], floor: int) -> None:
    """Put a cardboard step under each rank but the first."""
    thickness = max(6, frame.m.px(14))
    whole = cells[0].unionall(cells)
    for level in sorted({cell.bottom for cell in cells} - {floor}):
        rank = [cell for cell in cells if cell.bottom == level]
        step = Rect(0, level - thickness, rank[0].unionall(rank).width, 2 * thickness)
        step.centerx = whole.centerx
        front = Rect(step.left + thickness, level, step.width - 2 * thickness, cells[0].height)
        frame.panel(front, theme.DARK_WOOD, theme.INK, 4, 2, opacity=0.55)
        frame.panel(step.inflate(0, -thickness // 2), theme.PALE_WOOD, theme.INK, 8, 2)


def draw_spotlight(frame: Frame, foot: Vector2, width: float) -> None:
    """Light the floor under whoever acts, or can be picked."""
    size = stepped(width), stepped(width * 0.26, 2)
    line = shapes.paint(theme.YELLOW, theme.INK, max(1.5, 2.5 * frame.m.scale))
    x, y = size[0] / 2, size[1] / 2
    disc = f'<ellipse cx="{x}" cy="{y}" rx="{x - 2}" ry="{y - 2}" {line}/>'
    frame.center(shapes.shape(disc, size), foot - (0, size[1] * 0.15))

"""Small marks that many parts of the table draw."""

from pygame import Rect
from pygame.typing import Point

from scenes import theme
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_left


def icon_and_number(
    frame: Frame, area: Rect, icon: str, number: str, size: int = 22, tip: str = ""
) -> None:
    style = theme.HEADING.sized(size)
    width = min(frame.width_of(number, style) + 2, area.width * 0.66)
    side = round(min(area.height * 0.95, area.width - width))
    room = centered(area, side + width + 1, area.height)
    frame.art(icon, centered(take_left(room, side, 1), side))
    frame.name(number, room, style, "center")
    frame.explain(area, tip)


def team_mark(frame: Frame, at: Point, seat: int, tip: str = "") -> None:
    """Tell the teams apart by more than their colors."""
    side = max(14, frame.m.px(20))
    frame.art(f"gods/team-{seat + 1}", Rect(0, 0, side, side).move_to(center=at), tip=tip)


def light_up(frame: Frame, area: Rect, radius: float = 8) -> None:
    """Mark a place that can be picked. Yellow alone is lost on a pale ground without color."""
    frame.panel(area, "", theme.INK, radius, 8)
    frame.panel(area.inflate(-4, -4), "", theme.YELLOW, radius - 2, 4)

"""The moves left today."""

from pygame import Rect

from game.dot_dungeon.state import MOVES_A_DAY
from scenes import theme
from scenes.dot_dungeon.maps.tile_art import FOOTPRINTS
from scenes.dot_dungeon.wording import words
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, rows, take_top
from scenes.widgets.targets import Target


def moves_left(moves: int) -> str:
    return words("map.moves", n=moves) if moves else words("map.no-moves")


def compose_footprints(frame: Frame, column: Rect, moves: int) -> None:
    """Hang a strip from the top of a column. Spent moves stay on it, in gray."""
    slots = max(MOVES_A_DAY, moves)
    strip = take_top(column.copy(), min(column.height, (slots + 0.7) * column.width * 0.82))
    frame.add(Target("moves", strip, is_focusable=False))  # it covers the map under it
    frame.still(_draw_strip, strip, moves, slots)
    frame.explain(strip, moves_left(moves))


def _draw_strip(frame: Frame, area: Rect, moves: int, slots: int) -> None:
    m = frame.m
    frame.panel(area, theme.PAPER, theme.INK, 12, 2, has_shadow=True)
    room = inset(area, m.px(5))
    style = theme.HEADING.colored(theme.INK if moves else theme.RED)
    frame.line(str(moves), take_top(room, area.width * 0.55), style, "center")
    for index, slot in enumerate(rows(room, slots)):
        frame.art(FOOTPRINTS, centered(slot, min(slot.size)), is_gray=index >= moves)

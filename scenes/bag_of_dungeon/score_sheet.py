"""The score sheet: a sum for each hero, and the team's total against the best."""

from typing import NamedTuple

from pygame import Rect

from game.bag_of_dungeon.numbers import Score
from game.bag_of_dungeon.state import LIFE_POINTS, RING_POINTS
from game.engine.looks import Look
from scenes import theme
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, inset, take_left, take_right, take_top

_TERMS = (("monsters", "props/icon-paw"), ("lives", "bag/icon-life"), ("ring", "props/ring"))
_NUMBER = theme.HEADING.sized(28)


class ScoreLine(NamedTuple):
    seat: int
    name: str
    look: Look
    score: Score
    fate: str  # a key in `fate`
    monsters_beaten: int


def draw_scores(frame: Frame, area: Rect, lines: tuple[ScoreLine, ...]) -> None:
    m = frame.m
    heading = m.line(16)
    tallest = len(lines) * (m.roomy(96) + m.px(6)) + heading
    area = centered(area, area.width, min(area.height, tallest))
    headings = take_top(area, heading, m.px(2))
    if any(line.score.total for line in lines):
        for (term, _), cell in zip(_TERMS, _split(m, headings)[1], strict=True):
            frame.line(words(f"ending.term.{term}"), cell, theme.CAPTION, "center")
    for line, place in zip(lines, grid(area, len(lines), 1, m.px(6)), strict=True):
        _draw_line(frame, place, line)


def _split(m: theme.Metrics, area: Rect) -> tuple[Rect, list[Rect], Rect]:
    """Give the places of the hero, the three terms and the total."""
    room = inset(area, m.px(8), 0)
    who, total = take_left(room, room.width * 0.37), take_right(room, m.roomy(100))
    return who, columns(room, len(_TERMS), m.px(18)), total


def _draw_line(frame: Frame, area: Rect, line: ScoreLine) -> None:
    m, is_winner = frame.m, line.fate in ("winner", "shared")
    fill, edge = (theme.PALE_YELLOW, theme.INK) if is_winner else (theme.INSET, "")
    frame.panel(area, fill, edge, 12)
    who, cells, total = _split(m, inset(area, 0, m.px(4)))
    side = min(who.height, m.px(72))
    portrait = centered(take_left(who, side, m.px(8)), side)
    frame.put(face(line.look, side, theme.seat_color(line.seat), side), portrait.topleft)
    if is_winner:
        frame.sticker(
            "props/icon-star", centered(portrait, side * 0.5).move(-side * 0.4, -side * 0.3)
        )
    who = centered(who, who.width, min(who.height, m.line(26) + m.line(16)))
    frame.name(line.name, take_top(who, who.height * 0.58), theme.HEADING)
    frame.line(words(f"ending.fate.{line.fate}"), who, theme.CAPTION.colored(theme.INK))
    frame.line(f"= {line.score.total}", total, theme.TITLE.sized(36), "right")
    if not line.score.total:
        why = words(
            "ending.in-vain" if line.monsters_beaten else "ending.no-points", n=line.monsters_beaten
        )
        frame.text(why, cells[0].union(cells[-1]), theme.ASIDE, "center")
        return
    for (term, icon), points, cell in zip(_TERMS, line.score, cells, strict=True):
        size = round(min(cell.height, m.px(40), cell.width * 0.42))
        width = min(cell.width, size + m.px(4) + frame.width_of(str(points), _NUMBER))
        room = centered(cell, width, cell.height)
        frame.art(icon, centered(take_left(room, size, m.px(4)), size), is_gray=not points)
        frame.line(str(points), room, _NUMBER if points else _NUMBER.colored(theme.QUIET))
        frame.explain(cell, words(f"ending.about.{term}", life=LIFE_POINTS, ring=RING_POINTS))
        if cell is not cells[-1]:
            plus = centered(cell, m.px(18) + 4, cell.height).move_to(left=cell.right - 2)
            frame.line("+", plus, theme.HEADING.sized(20).colored(theme.QUIET), "center")

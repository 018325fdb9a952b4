"""Paragraphs of any length on a paper of any size, with arrows when they need several leaves."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect

from game.engine.looks import Look
from scenes.table.figures import face
from scenes.theme import CAPTION, INK, NOTE, Metrics, Style
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_bottom, take_left, take_right, take_top
from scenes.widgets.targets import Target
from scenes.widgets.wrapping import broken_lines
from scenes.wording import ui


class Paragraph(NamedTuple):
    text: str
    style: Style = NOTE
    depth: int = 0  # how far it is indented
    portrait: tuple[Look, str] | None = None  # with its seat's color
    is_heading: bool = False
    has_bullet: bool = False


class _Line(NamedTuple):
    text: str
    paragraph: Paragraph
    is_first: bool
    height: int


class Leaves:
    def __init__(self, name: str) -> None:
        self._name = name
        self.leaf = 0
        self._lines: tuple[_Line, ...] = ()

    @property
    def shown(self) -> list[str]:
        """The paragraphs that begin on the leaf last drawn."""
        return [line.paragraph.text for line in self._lines if line.is_first]

    def turn(self, by: int) -> None:
        self.leaf = max(0, self.leaf + by)

    def compose(self, frame: Frame, area: Rect, paragraphs: Sequence[Paragraph]) -> None:
        m, area = frame.m, area.copy()
        leaves = _lay_out(tuple(paragraphs), m, area.size)
        if len(leaves) > 1:
            footer = take_bottom(area, m.target, m.px(6))
            leaves = _lay_out(tuple(paragraphs), m, area.size)
            self.leaf = min(self.leaf, len(leaves) - 1)
            compose_arrows(frame, footer, self._name, self.leaf, len(leaves), self.turn)
        else:
            self.leaf = 0
        self._lines = leaves[self.leaf]
        frame.still(_write, area, self._lines)


def compose_arrows(
    frame: Frame, row: Rect, name: str, leaf: int, count: int, turn: Callable[[int], object]
) -> None:
    for way, by, take in (("earlier", -1, take_left), ("later", 1, take_right)):
        reason = "" if 0 <= leaf + by < count else ui("menu.no-more")
        area = take(row, frame.m.target * 1.2)
        target = Target(f"{name}:{way}", area, partial(turn, by), reason, ui(f"menu.{way}"))
        button(frame, target, icon="props/icon-arrow", icon_turn=180 if by < 0 else 0)
    frame.line(ui("menu.sheet", n=leaf + 1, of=count), row, CAPTION, "center")


def _indent(m: Metrics, paragraph: Paragraph) -> int:
    portrait = m.line(paragraph.style.size) + m.px(14) if paragraph.portrait else 0
    return (paragraph.depth + paragraph.has_bullet) * m.roomy(18) + portrait


@lru_cache(16)
def _lay_out(
    paragraphs: tuple[Paragraph, ...], m: Metrics, size: tuple[int, int]
) -> list[tuple[_Line, ...]]:
    leaves: list[list[_Line]] = [[]]
    used = 0
    for paragraph in paragraphs:
        style, step = paragraph.style, m.line(paragraph.style.size)
        width = size[0] - _indent(m, paragraph)
        lines = broken_lines(paragraph.text, style.face, m.font(style.size), width)
        gap = m.px(12 if paragraph.is_heading else 5) if used else 0
        kept_together = step * (min(len(lines), 3) + 2 * paragraph.is_heading)
        for index, text in enumerate(lines):
            if used and used + (step if index else gap + kept_together) > size[1]:
                leaves.append([])
                used = gap = 0
            leaves[-1].append(_Line(text, paragraph, not index, step + (0 if index else gap)))
            used += leaves[-1][-1].height
    return [tuple(leaf) for leaf in leaves]


def _write(frame: Frame, area: Rect, lines: tuple[_Line, ...]) -> None:
    m = frame.m
    for text, paragraph, is_first, height in lines:
        row = take_bottom(take_top(area, height), m.line(paragraph.style.size))
        margin = take_left(row, _indent(m, paragraph))
        if is_first and paragraph.portrait:
            look, color = paragraph.portrait
            side = row.height + m.px(6)
            frame.center(face(look, side, color, side), (margin.left + side // 2, row.centery))
        elif is_first and paragraph.has_bullet:
            frame.panel(centered(take_right(margin, m.roomy(18)), m.roomy(7)), INK, radius=99)
        if text:
            frame.line(text, row, paragraph.style)

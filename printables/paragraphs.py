"""Break text into lines. There is no markup: whatever a string holds is printed."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from assets.fonts import Face
from printables.geometry import MM_PER_POINT
from printables.lettering import runs
from printables.palette import INK, QUIET

SMALLEST_SIZE = 9  # points; only text that can't otherwise fit goes under it
_LAST_RESORT_SIZE = 3
_SHRINK_STEP = 0.5
_BREAK = re.compile(r"(?<!\d) ")  # a number stays with what it counts


@dataclass(frozen=True)
class Style:
    face: Face
    size: float  # points
    color: str = INK
    leading: float = 1.25

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)

    def colored(self, color: str) -> "Style":
        return replace(self, color=color)


TITLE = Style(Face.TITLE, 20, leading=1.12)
HEADING = TITLE.sized(12)
BODY = Style(Face.BODY, 10.5)
BOLD = Style(Face.BOLD, 10.5)
NOTE = Style(Face.BODY, SMALLEST_SIZE, QUIET, 1.15)
LABEL = Style(Face.BOLD, SMALLEST_SIZE, leading=1.15)


class Span(NamedTuple):
    text: str
    style: Style

    @property
    def width(self) -> float:
        return self.style.em * sum(run.width for run in runs(self.text, self.style.face))


class Paragraph(NamedTuple):
    lines: list[list[Span]]
    em: float
    line_height: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.line_height

    @property
    def width(self) -> float:
        return max((sum(span.width for span in line) for line in self.lines), default=0)


def wrap(spans: Sequence[Span], width: float, *, splits_words: bool = False) -> Paragraph:
    """Set spans one after another, with a space between. A newline starts a new line."""
    lines: list[list[Span]] = [[]]
    used = 0.0
    for text, style in spans:
        space = Span(" ", style).width
        for number, source_line in enumerate(text.split("\n")):
            if number:
                lines.append([])
            for word in _words(source_line, style, width if splits_words else None):
                needed = word.width
                if lines[-1] and used + space + needed > width:
                    lines.append([])
                used = used + space + needed if lines[-1] else needed
                _append(lines[-1], word)
    largest = max((span.style for span in spans), key=lambda style: style.size)
    return Paragraph(lines, largest.em, largest.em * largest.leading)


def _words(text: str, style: Style, widest: float | None) -> list[Span]:
    words = []
    for word in filter(None, _BREAK.split(text)):
        while widest is not None and len(word) > 1 and Span(word, style).width > widest:
            length = _fitting(word, style, widest)
            words.append(Span(word[:length], style))
            word = word[length:]
        words.append(Span(word, style))
    return words


def _fitting(word: str, style: Style, widest: float) -> int:
    """Count the first letters of a word that fit a width, but never none."""
    lengths = range(2, len(word))
    return 1 + bisect_right(lengths, widest, key=lambda n: Span(word[:n], style).width)


def _append(line: list[Span], word: Span) -> None:
    if not line:
        line.append(word)
    elif line[-1].style == word.style:
        line[-1] = Span(f"{line[-1].text} {word.text}", word.style)
    else:
        line.append(Span(f" {word.text}", word.style))


def fit(text: str, style: Style, width: float, height: float) -> Paragraph:
    """Wrap text into a space, shrinking it as little as will do."""
    while True:
        paragraph = wrap([Span(text, style)], width, splits_words=style.size < SMALLEST_SIZE - 2)
        tall = paragraph.height - paragraph.line_height + paragraph.em
        if (paragraph.width <= width and tall <= height) or style.size <= _LAST_RESORT_SIZE:
            return paragraph
        style = style.sized(style.size - _SHRINK_STEP)

"""Fit text into a box: wrap it, shrink it, narrow it if it may be, and only then cut it short."""

from collections import deque
from typing import Literal, NamedTuple
from weakref import WeakSet

import pygame
from pygame import Surface

from assets.fonts import Face
from scenes.widgets.caching import cached
from scenes.widgets.glyphs import draw_line, line_height, line_width

Align = Literal["left", "center", "right"]

PARAGRAPH_GAP = 0.35  # of a line
LONGEST_WORD = 24  # letters; anything longer, such as a file's path, may be broken
NARROWINGS = (0.92, 0.84, 0.75)  # the last makes room for a language that is a third longer
_SIDES = {"left": 0.0, "center": 0.5, "right": 1.0}

# The latest texts that had to be cut short, with their boxes. Tests require that there are none.
clipped: deque[tuple[str, tuple[int, int]]] = deque(maxlen=100)
written: WeakSet[Surface] = WeakSet()  # the images that are text


class Fit(NamedTuple):
    sizes: tuple[int, int]  # largest and smallest
    box: tuple[int, int]
    align: Align
    is_one_line: bool
    may_clip: bool
    may_narrow: bool = False  # for names and packs; the built-in words must fit as they are


@cached(260)
def text_block(text: str, face: Face, color: str, fit: Fit) -> Surface:
    """Draw text at the largest size that fits."""
    (size, smallest), (width, height) = fit.sizes, fit.box
    while True:
        lines, tops, fits = _set(text, face, size, width, fit)
        if fits:
            return _drawn(lines, tops, face, size, color, fit.align)
        if size <= smallest:
            break
        size = max(smallest, size - max(1, size // 16))
    for share in NARROWINGS if fit.may_narrow and width > 0 else ():
        wide_lines, wide_tops, fits = _set(text, face, size, round(width / share), fit)
        if fits:
            wide = _drawn(wide_lines, wide_tops, face, size, color, fit.align)
            return pygame.transform.smoothscale(wide, (min(width, wide.width), wide.height))
    if not fit.may_clip:
        clipped.append((text, fit.box))
    kept = max(1, sum(top + size <= height for top in tops))
    lines = [*lines[: kept - 1], " ".join(lines[kept - 1 :])]
    lines = [_shortened(line, face, size, width) for line in lines]
    return _drawn(lines, tops, face, size, color, fit.align)


def _set(
    text: str, face: Face, size: int, width: int, fit: Fit
) -> tuple[list[str], list[int], bool]:
    """Give the lines, their tops, and whether they fit."""
    paragraphs = [[text]] if fit.is_one_line else _wrap(text, face, size, width)
    tops = _line_tops(paragraphs, face, size)
    lines = [line for paragraph in paragraphs for line in paragraph]
    fits_down = tops[-1] + size <= fit.box[1] or (len(lines) == 1 and size <= fit.sizes[1])
    return lines, tops, fits_down and all(line_width(it, face, size) <= width for it in lines)


def _drawn(
    lines: list[str], tops: list[int], face: Face, size: int, color: str, align: Align
) -> Surface:
    drawn = [draw_line(line, face, size, color) for line in lines]
    if len(drawn) == 1:
        written.add(drawn[0])
        return drawn[0]
    widest = max(line.width for line in drawn)
    block = Surface((widest, tops[len(drawn) - 1] + line_height(face, size)), pygame.SRCALPHA)
    for line, top in zip(drawn, tops, strict=False):
        block.blit(line, ((widest - line.width) * _SIDES[align], top))
    written.add(block)
    return block


def _shortened(text: str, face: Face, size: int, width: int) -> str:
    if line_width(text, face, size) <= width:
        return text
    while text and line_width(f"{text}…", face, size) > width:
        text = text[:-1]
    return f"{text.rstrip()}…"


@cached(400)
def text_width(text: str, face: Face, size: int) -> int:
    return line_width(text, face, size)


def wrapped_height(text: str, face: Face, size: int, width: int) -> int:
    return _line_tops(_wrap(text, face, size, width), face, size)[-1] + line_height(face, size)


def _wrap(text: str, face: Face, size: int, width: int) -> list[list[str]]:
    paragraphs = []
    for paragraph in text.split("\n"):
        lines = [""]
        for word in paragraph.split(" "):
            longer = f"{lines[-1]} {word}" if lines[-1] else word
            if lines[-1] and line_width(longer, face, size) > width:
                lines.append(word)
            else:
                lines[-1] = longer
            if len(word) > LONGEST_WORD:
                lines[-1:] = _broken(lines[-1], face, size, width)
        paragraphs.append(lines)
    return paragraphs


def _broken(line: str, face: Face, size: int, width: int) -> list[str]:
    parts = [""]
    for letter in line:
        if parts[-1] and line_width(parts[-1] + letter, face, size) > width:
            parts.append("")
        parts[-1] += letter
    return parts


def _line_tops(paragraphs: list[list[str]], face: Face, size: int) -> list[int]:
    is_story = face is Face.BODY and size >= 18
    leading = size * (1.3 if is_story else 1.14)
    tops, top = [], 0.0
    for paragraph in paragraphs:
        for _ in paragraph:
            tops.append(round(top))
            top += leading
        top += leading * PARAGRAPH_GAP
    return tops

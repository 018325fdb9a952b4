"""Measure and draw one line of text in any script, falling back through the fonts."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from assets.fonts import Face, fallbacks, font_path

# Tried in turn for scripts that no bundled font has.
_SYSTEM_FONTS = (
    "notosanscjksc,notosanscjkjp,microsoftyahei,pingfangsc,hiraginosansgb,wenquanyimicrohei",
    "malgungothic,applesdgothicneo,nanumgothic",
    "notosansdevanagari,nirmalaui,kohinoordevanagari",
    "notosansthai,leelawadeeui,thonburi",
    "arialunicodems,dejavusans,segoeuisymbol,freesans",
)
_PROBE_SIZE = 24

Run = tuple[Font, str]


def line_width(text: str, face: Face, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, face, size))


def line_height(face: Face, size: int) -> int:
    return _font(font_path(face), size).get_height()


def draw_line(text: str, face: Face, size: int, color: str) -> Surface:
    main = _font(font_path(face), size)
    runs = [(font, run) for font, run in _runs(text, face, size) if font.size(run)[0]]
    if len(runs) == 1 and runs[0][0] is main:
        return main.render(text, True, color)
    line = Surface((max(1, line_width(text, face, size)), main.get_height()), pygame.SRCALPHA)
    left = 0
    for font, run in runs:
        left = line.blit(
            font.render(run, True, color), (left, main.get_ascent() - font.get_ascent())
        ).right
    return line


def close_fonts() -> None:
    _font.cache_clear()


def _runs(text: str, face: Face, size: int) -> list[Run]:
    if text.isascii():
        return [(_font(font_path(face), size), text)]
    sources = [_source(letter, face) for letter in text]
    for index in range(1, len(text) - 1):
        # A space inside a right-to-left name belongs to it, or its words would swap places.
        if text[index] == " " and sources[index - 1] == sources[index + 1]:
            sources[index] = sources[index - 1]
    is_heavy = face in (Face.TITLE, Face.BOLD)
    return [
        (_font(path, size, script, is_heavy and bool(script)), "".join(x for _, x in letters))
        for (path, script), letters in groupby(zip(sources, text, strict=True), lambda x: x[0])
    ]


@lru_cache(4096)
def _source(letter: str, face: Face) -> tuple[Path, str]:
    """Find a font file that has this letter, and its script if that runs right to left."""
    script = ""
    if unicodedata.bidirectional(letter) in ("R", "AL") or "\u0590" <= letter <= "\u06ff":
        script = "Hebr" if letter < "\u0600" else "Arab"
    bundled = [font_path(other) for other in ((Face.RIGHT_TO_LEFT,) if script else fallbacks(face))]
    for path in bundled:
        if _has(path, letter):
            return path, script
    return next((path for path in _system_fonts() if _has(path, letter)), bundled[0]), script


def _has(path: Path, letter: str) -> bool:
    font = _font(path, _PROBE_SIZE)
    return font.metrics(letter)[0] not in (None, font.metrics("\uffff")[0])


@cache
def _system_fonts() -> list[Path]:
    return [Path(found) for names in _SYSTEM_FONTS if (found := pygame.font.match_font(names))]


@lru_cache(64)  # each keeps some 100 kB of letters
def _font(path: Path, size: int, script: str = "", is_bold: bool = False) -> Font:
    font = Font(path, size)
    font.bold = is_bold
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font

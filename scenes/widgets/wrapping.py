"""Break text into lines that are sure to fit, even where a player typed no spaces."""

from bisect import bisect_right
from functools import lru_cache

from assets.fonts import Face
from scenes.widgets.glyphs import line_width


@lru_cache(256)
def broken_lines(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line_width(longer, face, size) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and line_width(line, face, size) > width:
                cut = _letters_that_fit(line, face, size, width)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def _letters_that_fit(word: str, face: Face, size: int, width: int) -> int:
    counts = range(1, len(word))
    return max(1, bisect_right(counts, width, key=lambda n: line_width(word[:n], face, size)))

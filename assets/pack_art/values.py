"""SVG's lengths and colors. Each reader raises ValueError for what it can't read."""

import colorsys
import re
from typing import NamedTuple

from PIL import ImageColor

from assets.pack_art.limits import LARGEST_NUMBER, LONGEST_VALUE
from assets.pack_art.matrices import NUMBER

_UNITS = {
    "": 1,
    "px": 1,
    "pt": 4 / 3,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
}
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)")


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float

    @property
    def hex(self) -> str:
        return "#" + bytes(round(255 * channel) for channel in self[:3]).hex()


def read_length(text: str, whole: float = 1) -> float:
    """Read a number with a unit. A percentage is of `whole`."""
    text = text[:LONGEST_VALUE].strip()
    number = NUMBER.match(text)
    unit = text[number.end() :].lower() if number else ""
    if not number or (unit != "%" and unit not in _UNITS) or abs(float(number[0])) > LARGEST_NUMBER:
        raise ValueError(text)
    return float(number[0]) * (whole / 100 if unit == "%" else _UNITS[unit])


def read_share(text: str, whole: float = 1) -> float:
    """Read a part of `whole`, or a percentage, as 0 to 1."""
    return min(1, max(0, read_length(text, whole) / whole))


def read_color(text: str) -> Color:
    text = text.lower().partition(" icc-color")[0]
    if text in ("none", "transparent"):
        return Color(0, 0, 0, 0)
    if function := _FUNCTION.fullmatch(text):
        first, second, third, alpha, *_ = *re.split(r"[\s,/]+", function[2].strip()), "1"
        if function[1] == "rgb":
            red, green, blue = (read_share(part, 255) for part in (first, second, third))
        else:
            hue = read_length(first.removesuffix("deg")) / 360
            red, green, blue = colorsys.hls_to_rgb(hue, read_share(third), read_share(second))
        return Color(red, green, blue, read_share(alpha))
    if not re.fullmatch(r"#?\w+", text):
        raise ValueError(text)
    return Color(*(channel / 255 for channel in (*ImageColor.getrgb(text), 255)[:4]))

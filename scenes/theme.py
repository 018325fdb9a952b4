"""Colors, type and sizes. Sizes are given as at 1600 by 900, and `Metrics` scales them."""

from typing import NamedTuple

from pygame import Color

from assets.fonts import Face

INK = "#2f2233"
QUIET = "#6b5d6e"
PAPER = "#fffaf0"
INSET = "#f5ebd5"
DISABLED = "#e4ddd2"
CREAM = "#fff2d2"
WHITE = "#ffffff"
WOOD = "#b9814d"
SEAM = "#8d5a33"
DARK_WOOD = "#85553a"
PALE_WOOD = "#e8c48c"
FELT = "#2f6f62"
DARK_FELT = "#245549"
PALE_FELT = "#d9ece6"  # quiet text on felt
SKY = "#7cc4ee"
PALE_SKY = "#aee0f5"
YELLOW = "#ffcd42"
PALE_YELLOW = "#ffe9a3"
RED = "#a8324a"
GREEN = "#2c7a4f"
METAL = "#8690a6"
PLUM = "#5c4f73"
GHOST = "#e3f1fc"
SEATS = ("#5094e0", "#f79b3b", "#9a70d4", "#e8553f", "#41bdb2", "#8cc84f")
TINTS = ("#fbc9c0", "#bfeae5", "#dccdf2", "#c9def7", "#fde2bf", "#d9edc0", "#fcdde6")

DESIGN_SIZE = (1600, 900)
SMALLEST_WINDOW = (1024, 640)
SMALLEST_TEXT = 14
SMALLEST_TARGET = 44


class Style(NamedTuple):
    face: Face
    size: int
    color: str = INK

    def colored(self, color: str) -> "Style":
        return Style(self.face, self.size, color)

    def sized(self, size: int) -> "Style":
        return Style(self.face, size, self.color)


TITLE = Style(Face.TITLE, 40)
HEADING = Style(Face.TITLE, 26)
STORY = Style(Face.BODY, 23)
NOTE = Style(Face.BODY, 18)
LABEL = Style(Face.BOLD, 18)
CAPTION = Style(Face.BOLD, 16, QUIET)
ASIDE = Style(Face.ITALIC, 17, QUIET)


class Metrics(NamedTuple):
    width: int
    height: int
    scale: float
    text_scale: float

    @staticmethod
    def of(size: tuple[int, int], text_percent: int = 100) -> "Metrics":
        width, height = map(max, size, SMALLEST_WINDOW)
        scale = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1])
        return Metrics(width, height, scale, scale * text_percent / 100)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def font(self, size: float) -> int:
        return max(SMALLEST_TEXT, round(size * self.text_scale))

    def line(self, size: float) -> int:
        """The height to allow for one line of text."""
        return round(self.font(size) * 1.3)

    def roomy(self, length: float) -> int:
        """Scale a length that holds text, so that it shrinks less and grows with the text."""
        return round(length * max(0.72, (2 * self.scale + self.text_scale) / 3))

    @property
    def smallest_font(self) -> int:
        return max(SMALLEST_TEXT, self.px(SMALLEST_TEXT))

    @property
    def target(self) -> int:
        return max(SMALLEST_TARGET, self.px(54))

    @property
    def margin(self) -> int:
        return self.px(20)


def mix(color: str, other: str, share: float) -> str:
    return Color(color).lerp(other, share).hex[:7]


def seat_color(seat: int) -> str:
    return SEATS[seat % len(SEATS)]

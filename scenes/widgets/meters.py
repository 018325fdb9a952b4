"""A bar that fills as far as the chance of winning."""

from typing import Literal

from pygame import Rect

from scenes import theme
from scenes.widgets.frame import Frame

Mood = Literal["good", "fair", "poor"]

FAIR_CHANCE, GOOD_CHANCE = 0.35, 0.65
MOOD_COLORS: dict[Mood, str] = {"good": "#b5dd8b", "fair": theme.YELLOW, "poor": "#f9a3a0"}


def mood_of(chance: float) -> Mood:
    return "good" if chance >= GOOD_CHANCE else "fair" if chance >= FAIR_CHANCE else "poor"


def chance_meter(frame: Frame, area: Rect, chance: float, radius: float = 99) -> None:
    """Draw the bar, for the caller to write on."""
    frame.panel(area, theme.INSET, radius=radius)
    with frame.clipped(Rect(area.topleft, (area.width * chance, area.height))):
        frame.panel(area, MOOD_COLORS[mood_of(chance)], radius=radius)
    frame.panel(area, "", theme.INK, radius, 2)

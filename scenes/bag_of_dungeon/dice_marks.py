"""Show a roll as little dice and a bonus, for those who can't read `2d6+1`."""

from pygame import Rect

from game.bag_of_dungeon.numbers import Throw
from scenes.theme import INK, WHITE, Style
from scenes.widgets import shapes
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, take_left

SMALLEST_DIE, GAP = 11, 2
_DIE = (
    f'<rect x="6" y="6" width="88" height="88" rx="20" {shapes.paint(WHITE, INK, 11)}/>'
    + "".join(f'<circle cx="{it}" cy="{100 - it}" r="10" fill="{INK}"/>' for it in (30, 50, 70))
)


def _bonus(throw: Throw) -> str:
    return f"+{throw.bonus}" if throw.bonus else ""


def width_of(frame: Frame, throw: Throw, style: Style) -> int:
    """Give the room that a roll likes to have."""
    dice = throw.dice * (frame.m.font(style.size) + GAP)
    return dice + frame.width_of(_bonus(throw), style) + GAP


def draw_throw(frame: Frame, area: Rect, throw: Throw, style: Style) -> None:
    """Dice too many for the room lie over each other."""
    room, bonus = area.copy(), _bonus(throw)
    least = frame.width_of(bonus, style.sized(1)) + GAP if bonus else 0
    pitch = min(frame.m.font(style.size) + GAP, (area.width - least) // throw.dice)
    side = min(area.height, max(SMALLEST_DIE, pitch - GAP))
    if area.width - least >= side:
        dice = take_left(room, min(area.width - least, throw.dice * (side + GAP)))
        step = min(side + GAP, (dice.width - side) / max(1, throw.dice - 1))
        first = centered(dice, side).move_to(left=dice.left)
        for index in range(throw.dice):
            image = shapes.shape(_DIE, first.size, (0, 0, 100, 100))
            frame.put(image, first.move(index * step, 0).topleft)
    if bonus:
        frame.line(bonus, room, style)

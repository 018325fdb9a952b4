"""The felt that dice are thrown on."""

from collections.abc import Iterable, Sequence

from pygame import Rect, Vector2

from scenes import theme
from scenes.dice.painter import Sprite
from scenes.dice.throws import Die, Tray
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset
from scenes.wording import ui

MOST_DICE_IN_TRAY = 3
TRAY_EDGES = (4.3, 3.0)  # the least that the side tray measures
TABLE_EDGES = (15.0, 7.5)


def tray_for(floor: Rect, least: tuple[float, float]) -> Tray:
    """Measure a floor in dice that are as large as leaves it at least `least` edges each way."""
    edge = min(floor.width / least[0], floor.height / least[1])
    return Tray(floor.width / edge + 1e-6, floor.height / edge + 1e-6)


def put_dice(frame: Frame, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        frame.put(sprite.image, sprite.area.topleft)


def explain_die(frame: Frame, area: Rect, sides: int, number: int = 0, note: str = "") -> None:
    """A die has no number until it is thrown."""
    words = ui("dice.thrown-die", sides=sides, n=number) if number else ui("dice.die", sides=sides)
    frame.explain(area, f"{words}\n{note}".strip())


def explain_dice(
    frame: Frame, dice: Sequence[Die], spots: Sequence[Vector2], edge: float, *, is_result: bool
) -> None:
    for die, spot in zip(dice, spots, strict=True):
        area = Rect(0, 0, edge * 1.4, edge * 1.4).move_to(center=spot - (0, edge * 0.16))
        explain_die(frame, area, die.sides, die.number if is_result else 0)


def draw_felt(frame: Frame, area: Rect) -> Rect:
    """Draw an empty tray, and give its floor."""
    frame.panel(area, theme.DARK_WOOD, theme.INK, 24, has_shadow=True)
    frame.panel(inset(area, frame.m.px(7)), "", "#a9713f", 18, 2)
    felt = inset(area, frame.m.px(14))
    frame.panel(felt, theme.FELT, theme.INK, 12)
    frame.panel(inset(felt, frame.m.px(2)), "", theme.DARK_FELT, 11, 5)
    return inset(felt, frame.m.px(4))

"""The felt that dice are thrown on."""

from collections.abc import Iterable

from pygame import Rect

from scenes import theme
from scenes.dice.painter import Sprite
from scenes.dice.throws import Tray
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset


def tray_for(floor: Rect, least: tuple[float, float]) -> Tray:
    """Measure a floor in dice that are as large as leaves it at least `least` edges each way."""
    edge = min(floor.width / least[0], floor.height / least[1])
    return Tray(floor.width / edge + 1e-6, floor.height / edge + 1e-6)


def put_dice(frame: Frame, sprites: Iterable[Sprite]) -> None:
    for sprite in sprites:
        frame.put(sprite.image, sprite.area.topleft)


def draw_felt(frame: Frame, area: Rect) -> Rect:
    """Draw an empty tray, and give its floor."""
    frame.panel(area, theme.DARK_WOOD, theme.INK, 24, has_shadow=True)
    frame.panel(inset(area, frame.m.px(7)), "", "#a9713f", 18, 2)
    felt = inset(area, frame.m.px(14))
    frame.panel(felt, theme.FELT, theme.INK, 12)
    frame.panel(inset(felt, frame.m.px(2)), "", theme.DARK_FELT, 11, 5)
    return inset(felt, frame.m.px(4))

"""A page's number between two arrows."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from scenes.theme import Style
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import take_left, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui


def page_turner(
    frame: Frame,
    area: Rect,
    page: int,
    pages: int,
    turn: Callable[[int], None],
    style: Style,
    *,
    is_endless: bool = False,
) -> None:
    """`page` counts from 0, and `turn` is given -1 or 1."""
    room = area.copy()
    for name, by, take, angle in (("earlier", -1, take_left, 180), ("later", 1, take_right, 0)):
        target = Target(name, take(room, frame.m.target * 1.35), partial(turn, by))
        target.tip = ui(f"menu.{name}")
        target.reason = "" if is_endless or 0 <= page + by < pages else ui("menu.no-more")
        button(frame, target, icon="props/icon-arrow", icon_turn=angle)
    frame.line(ui("menu.sheet", n=page + 1, of=pages), room, style, "center")

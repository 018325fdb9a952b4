"""The five doors in the beasts' scenery, which a standee can be dropped on."""

from pygame import Rect

from scenes import theme
from scenes.table.table import Table
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, reachable
from scenes.widgets.pictures import Scenery

VISITOR = "visitor"
# Where each door is in scenery/beasts.svg.
_DOORS = {
    beast: Rect(22 + 107 * index, 72, 88, 146)
    for index, beast in enumerate(("old", "hungry", "ears", "inflatable", "sneaky"))
}


def is_choosing_door(table: Table) -> bool:
    return table.asked is not None and table.asked.topic == "beasts"


def compose_doors(frame: Frame, picture: Rect, scenery: Scenery, table: Table) -> None:
    if not is_choosing_door(table) or table.choice is None:
        return
    for option in table.choice.offers:
        place = scenery.locate(_DOORS[option.id]).move(picture.topleft)
        target = table.option_target(option, reachable(place))
        assert target
        target.id, target.number, target.is_focusable = f"door:{option.id}", 0, False
        target.accepts, target.bounds, target.tip = VISITOR, picture, table.spell(option.label)
        frame.add(target)
        if option.reason:
            frame.sticker("props/lock", centered(place, place.width * 0.6))
        elif table.hand.is_over(target) or frame.hover == target.id:
            frame.ring(place, 24)
        elif table.hand.piece:
            frame.panel(place, "", theme.YELLOW, 24, 5)

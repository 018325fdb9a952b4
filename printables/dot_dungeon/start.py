"""The first sheet."""

from printables.dot_dungeon.wording import paper
from printables.first_sheet import first_sheet
from printables.order import Order
from printables.pieces import Page

_SUPPLIES = {
    "dice": "dot/die-20",
    "scissors": "props/icon-scissors",
    "glue": "stickers/tape",
    "pencils": "props/icon-pencil",
    "crayons": "props/icon-crayon",
}


def start(order: Order) -> list[Page]:
    advice = paper("advice")
    if (view := order.view) and view.heroes and view.result is None:
        advice = paper("carry-on", place=view.place.title)
    return first_sheet(order, paper, advice, _SUPPLIES)

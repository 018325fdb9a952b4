"""The first sheet."""

from printables.first_sheet import first_sheet
from printables.order import Order
from printables.pieces import Page
from printables.sleeping_gods.wording import paper

_SUPPLIES = {
    "scissors": "props/icon-scissors",
    "glue": "stickers/tape",
    "pencils": "props/icon-pencil",
    "crayons": "props/icon-crayon",
    "envelopes": "gods/note",
}


def start(order: Order) -> list[Page]:
    advice = paper("advice")
    if (view := order.view) and view.result is None:
        advice = paper("carry-on", region=view.region)
    return first_sheet(order, paper, advice, _SUPPLIES)

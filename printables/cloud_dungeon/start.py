"""The first sheet."""

from printables.cloud_dungeon.wording import paper, say
from printables.first_sheet import first_sheet
from printables.order import Order
from printables.pieces import Page

_SUPPLIES = {
    "dice": "props/icon-dice",
    "scissors": "props/icon-scissors",
    "glue": "stickers/tape",
    "pencils": "props/icon-crayon",
    "envelopes": "props/icon-folder",
}


def start(order: Order) -> list[Page]:
    advice = [paper("advice")]
    view = order.view
    if view and view.heroes and view.result is None:
        advice.append(paper("carry-on", title=say(f"{view.page}.title")))
    return first_sheet(order, paper, "\n".join(advice), _SUPPLIES)

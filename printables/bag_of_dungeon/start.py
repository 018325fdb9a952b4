"""The first sheet."""

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.state import MOST_PLAYERS, BagState
from printables.bag_of_dungeon.wording import paper
from printables.first_sheet import first_sheet
from printables.order import Order
from printables.pieces import Page

_SUPPLIES = {
    "dice": "props/icon-dice",
    "scissors": "props/icon-scissors",
    "glue": "stickers/tape",
    "pencils": "props/icon-pencil",
    "bags": "bag/bag",
}


def start(order: Order) -> list[Page]:
    dice = max(monster.dice for monster in cast().monsters.values())
    advice = [paper("advice", most=MOST_PLAYERS)]
    view: BagState | None = order.view
    if view and view.round and view.result is None:
        advice.append(paper(f"carry-on.{view.mode}", n=view.round))
    return first_sheet(order, paper, "\n".join(advice), _SUPPLIES, n=dice)

"""The first sheet."""

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.content import scenarios, texts
from game.dungeon_crawl.state import CrawlState
from printables.dungeon_crawl.wording import paper
from printables.first_sheet import first_sheet
from printables.order import Order
from printables.pieces import Page

_SUPPLIES = {
    "dice": "props/icon-dice",
    "scissors": "props/icon-scissors",
    "glue": "stickers/tape",
    "pencils": "props/icon-crayon",
    "table": "crawl/table",
}


def start(order: Order) -> list[Page]:
    advice = [paper("advice")]
    view: CrawlState | None = order.view
    if view and view.rooms and view.result is None:
        room = texts()(f"{view.page}.title")
        advice.append(paper("carry-on", room=room, potions=view.potions, gold=view.gold))
    return first_sheet(order, paper, "\n".join(advice), _SUPPLIES, n=_most_dice())


def _most_dice() -> int:
    """Count the dice of the largest roll."""
    monsters = [kind for scenario in scenarios().values() for kind in scenario.kinds.values()]
    attacks = [ability for hero in cast().heroes.values() for ability in hero.abilities.values()]
    return max(*(kind.beef for kind in monsters), *(attack.dice for attack in attacks))

"""What a saved game brings to the kit."""

from game.dot_dungeon.atlas import RegionName, region
from game.dot_dungeon.looks import hero_look
from game.dot_dungeon.state import Hero
from game.engine.looks import Look
from printables.characters import of_party
from printables.order import Order


def flagged_place(order: Order, name: RegionName) -> str:
    """Say where a map's flag goes. A saved party has just one, on the map that it is on."""
    if (view := order.view) is None:
        return region(name).start
    return view.page if view.region == name else ""


def heroes_of(order: Order) -> list[tuple[Hero, Look]]:
    return [(it.hero, it.look) for it in of_party(order.party, hero_look)] if order.party else []

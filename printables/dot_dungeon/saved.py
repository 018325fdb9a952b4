"""What a saved game brings to the kit."""

from game.dot_dungeon.atlas import RegionName, region
from game.dot_dungeon.looks import hero_look
from game.dot_dungeon.state import DotState, Hero
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from printables.order import Order


def view_of(order: Order) -> DotState | None:
    return order.party.view if order.party else None


def flagged_place(order: Order, name: RegionName) -> str:
    """Say where a map's flag goes. A saved party has just one, on the map that it is on."""
    if (view := view_of(order)) is None:
        return region(name).start
    return view.page if view.region == name else ""


def heroes_of(order: Order) -> list[tuple[Hero, Look]]:
    if not (party := order.party):
        return []
    return [
        (hero, hero_look(hero, party.drawings.get(hero_subject(hero.seat))))
        for hero in party.view.heroes
    ]

"""What a saved game brings to the kit."""

from game.dot_dungeon.looks import hero_look
from game.dot_dungeon.state import DotState, Hero
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from printables.order import Order


def view_of(order: Order) -> DotState | None:
    return order.party.view if order.party else None


def heroes_of(order: Order) -> list[tuple[Hero, Look]]:
    if not (party := order.party):
        return []
    return [
        (hero, hero_look(hero, party.drawings.get(hero_subject(hero.seat))))
        for hero in party.view.heroes
    ]

"""Who gets a card and a standee: the family's own heroes, or every hero to choose from."""

from typing import NamedTuple

from game.dungeon_crawl.cast import HeroCard, cast
from game.dungeon_crawl.looks import hero_look
from game.dungeon_crawl.party import new_hero
from game.dungeon_crawl.state import Hero
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from printables.order import Order
from printables.palette import SEAT_TINTS, SEATS


class Character(NamedTuple):
    hero: Hero
    look: Look
    is_chosen: bool

    @property
    def color(self) -> str:
        return SEATS[self.hero.seat % len(SEATS)]

    @property
    def tint(self) -> str:
        return SEAT_TINTS[self.hero.seat % len(SEAT_TINTS)]

    @property
    def card(self) -> HeroCard:
        return cast().heroes[self.hero.id]


def characters(order: Order) -> list[Character]:
    """List the party, and the heroes that are left if any player has none yet."""
    party: list[Hero] = order.party.view.heroes if order.party else []
    drawings = order.party.drawings if order.party else {}
    found = [
        Character(hero, hero_look(hero, drawings.get(hero_subject(hero.seat))), is_chosen=True)
        for hero in party
    ]
    if len(party) < order.players:
        taken = {hero.id for hero in party}
        for hero_id in cast().heroes:
            if hero_id not in taken:
                hero = new_hero(hero_id, seat=len(found))
                found.append(Character(hero, hero_look(hero), is_chosen=False))
    return found

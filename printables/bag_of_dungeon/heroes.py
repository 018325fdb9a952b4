"""Who gets a card and a standee: the family's own heroes, or every hero to choose from."""

from typing import NamedTuple

from game.bag_of_dungeon.cast import cast
from game.bag_of_dungeon.looks import hero_look
from game.bag_of_dungeon.party import new_hero
from game.bag_of_dungeon.state import Hero
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from printables.order import Order, Party
from printables.palette import SEAT_TINTS, SEATS
from printables.pieces import Piece, standee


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


def chosen(party: Party) -> list[Character]:
    return [
        Character(hero, hero_look(hero, party.drawings.get(hero_subject(hero.seat))), True)
        for hero in party.view.heroes
    ]


def characters(order: Order) -> list[Character]:
    """List the party, and the heroes that are left if any player has none yet."""
    found = chosen(order.party) if order.party else []
    if len(found) < order.players:
        taken = {character.hero.id for character in found}
        for hero_id in cast().heroes:
            if hero_id not in taken:
                hero = new_hero(hero_id, seat=len(found))
                found.append(Character(hero, hero_look(hero), is_chosen=False))
    return found


def standees(order: Order) -> list[Piece]:
    return [standee(it.hero.name, it.look, it.color, it.tint) for it in characters(order)]

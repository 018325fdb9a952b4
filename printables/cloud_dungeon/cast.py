"""Who gets a card and a standee: the family's own heroes, or every figure to choose from."""

from typing import NamedTuple

from game.cloud_dungeon.content import content
from game.cloud_dungeon.looks import hero_look
from game.cloud_dungeon.shapes import Figure
from game.cloud_dungeon.state import Hero
from game.engine.drawings import hero_subject
from game.engine.looks import Look
from printables.order import Order
from printables.palette import SEAT_TINTS, SEATS


class Character(NamedTuple):
    figure: Figure
    look: Look
    is_throwback: bool
    seat: int  # decides only the color, for a figure that nobody has chosen yet
    hero: Hero | None = None

    @property
    def name(self) -> str:
        return self.hero.name if self.hero else self.figure.name

    @property
    def color(self) -> str:
        return SEATS[self.seat % len(SEATS)]

    @property
    def tint(self) -> str:
        return SEAT_TINTS[self.seat % len(SEAT_TINTS)]


def characters(order: Order) -> list[Character]:
    """List the party, and the figures that are left if any player has no hero yet."""
    cast = content().cast
    heroes: list[Hero] = order.party.view.heroes if order.party else []
    drawings = order.party.drawings if order.party else {}
    found = [
        Character(
            cast.figure(hero.figure),
            hero_look(hero, drawings.get(hero_subject(hero.seat))),
            hero.figure in cast.throwbacks,
            hero.seat,
            hero,
        )
        for hero in heroes
    ]
    if len(heroes) < order.players:
        taken = {hero.figure for hero in heroes}
        for figure_id, figure in (cast.heroes | cast.throwbacks).items():
            if figure_id not in taken:
                is_throwback = figure_id in cast.throwbacks
                found.append(Character(figure, Look(figure.art), is_throwback, len(found)))
    return found

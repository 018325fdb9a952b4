"""Who gets a card and a standee, in a game whose heroes are picked from a cast."""

from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.engine.drawings import Drawing, hero_subject
from game.engine.looks import Look
from printables.order import Order, Party
from printables.palette import SEAT_TINTS, SEATS


class Seated(Protocol):
    seat: int


class Picked(Seated, Protocol):
    id: str


H = TypeVar("H", bound=Seated)
P = TypeVar("P", bound=Picked)


class Character(NamedTuple, Generic[H]):
    hero: H
    look: Look
    is_chosen: bool

    @property
    def color(self) -> str:
        return SEATS[self.hero.seat % len(SEATS)]

    @property
    def tint(self) -> str:
        return SEAT_TINTS[self.hero.seat % len(SEAT_TINTS)]


def of_party(party: Party, look_of: Callable[[H, Drawing | None], Look]) -> list[Character[H]]:
    return [
        Character(hero, look_of(hero, party.drawings.get(hero_subject(hero.seat))), True)
        for hero in party.view.heroes
    ]


def to_print(
    order: Order,
    hero_ids: Iterable[str],
    new_hero: Callable[[str, int], P],
    look_of: Callable[[P, Drawing | None], Look],
) -> list[Character[P]]:
    """List the party, and the heroes that are left if any player has none yet."""
    found = of_party(order.party, look_of) if order.party else []
    if len(found) < order.players:
        taken = {character.hero.id for character in found}
        for hero_id in hero_ids:
            if hero_id not in taken:
                hero = new_hero(hero_id, len(found))
                found.append(Character(hero, look_of(hero, None), is_chosen=False))
    return found

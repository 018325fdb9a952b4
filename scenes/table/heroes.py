"""For games in which each seat has one hero: their looks, with what was drawn on them."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeVar

from game.engine.drawings import Drawing, hero_subject
from game.engine.looks import Look
from game.sitting import Sitting
from scenes.table.presenter import Glance, Subject
from scenes.theme import seat_color


class Seated(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def name(self) -> str: ...


H = TypeVar("H", bound=Seated)


class HeroLooks(Generic[H]):
    def __init__(self, sitting: Sitting, hero_look: Callable[[H, Drawing | None], Look]) -> None:
        self._sitting, self._hero_look = sitting, hero_look

    def of(self, hero: H) -> Look:
        return self._hero_look(hero, self._sitting.drawings.get(hero_subject(hero.seat)))

    def at(self, heroes: Sequence[H], seat: int) -> Look | None:
        """A seat has no look until its hero is made."""
        return self.of(heroes[seat]) if seat < len(heroes) else None

    def subject(self, hero: H) -> Subject:
        return Subject(hero.name, self.of(hero), seat_color(hero.seat))

    def glance(self, place: str, heroes: Sequence[H]) -> Glance:
        return Glance(place, [hero.name for hero in heroes], list(map(self.of, heroes)))


def hero_of(heroes: Sequence[H], subject_id: str) -> H:
    return next(hero for hero in heroes if hero_subject(hero.seat) == subject_id)

"""Fold-over figures for the heroes and the monsters. Each stands within one square."""

from collections import Counter

from game.dungeon_crawl.cast import MonsterKind
from game.dungeon_crawl.content import scenarios
from game.engine.looks import Look
from printables.dungeon_crawl.heroes import characters
from printables.dungeon_crawl.wording import paper
from printables.order import Order
from printables.palette import CREAM, STONE
from printables.pieces import Piece, standee


def standees(order: Order) -> list[Piece]:
    heroes = [standee(it.hero.name, it.look, it.color, it.tint) for it in characters(order)]
    return heroes + [
        standee(_name(kind, number), Look(kind.art), STONE, CREAM)
        for kind, count in _monsters(order.players).items()
        for number in range(1, count + 1)
    ]


def _monsters(heroes: int) -> Counter[MonsterKind]:
    """Count enough for any one scenario, even if the party opens every door and fights nobody."""
    most: Counter[MonsterKind] = Counter()
    for scenario in scenarios().values():
        lairs = (lair for lair in scenario.lairs if lair.least_heroes <= heroes)
        most |= Counter(scenario.kind_in_costume(lair.kind) for lair in lairs)
    return most


def _name(kind: MonsterKind, number: int) -> str:
    return kind.name if kind.is_boss else paper("numbered", name=kind.name, n=number)

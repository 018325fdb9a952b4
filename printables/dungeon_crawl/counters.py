"""Counters that fit a square: as many of each as any one scenario can need."""

from collections.abc import Callable
from functools import partial

from game.dungeon_crawl.content import scenarios
from game.dungeon_crawl.scenario import Scenario, Treasure
from printables.dungeon_crawl.wording import paper
from printables.order import Order
from printables.pieces import STANDEE_WIDTH, Piece, counter, counter_face, fold_over

_SIDE = STANDEE_WIDTH
_ART = {
    "trap": "crawl/trap",
    "spent": "crawl/trap-spent",
    "secret-door": "crawl/door-closed",
    "open-door": "crawl/door-open",
    "potion": "props/potion",
    "fright": "crawl/icon-terror",
    "heart": "props/heart",
}


def counters(order: Order) -> list[Piece]:
    def most(count: Callable[[Scenario], int]) -> int:
        return max(map(count, scenarios().values()))

    prizes = [prize for scenario in scenarios().values() for prize in scenario.prizes]
    return [
        *[_two_sided("trap", "spent")] * most(lambda s: len(s.traps)),
        *[_two_sided("secret-door", "open-door")] * most(lambda s: len(s.secret_doors)),
        *[_one_sided("open-door")] * most(lambda s: len(s.doors) - len(s.secret_doors)),
        *[_one_sided("potion")] * most(lambda s: sum(t.potions for t in _treasures(s))),
        *[_one_sided("fright")] * order.players,
        *[_one_sided("heart")] * most(partial(_hearts, heroes=order.players)),
        *(_one_sided("prize", art) for art in dict.fromkeys(prizes)),
    ]


def _treasures(scenario: Scenario) -> list[Treasure]:
    return [room.treasure for room in scenario.rooms.values() if room.treasure]


def _hearts(scenario: Scenario, heroes: int) -> int:
    """Add up the health of the monsters that one wound doesn't defeat."""
    kinds = [scenario.kinds[lair.kind] for lair in scenario.lairs if lair.least_heroes <= heroes]
    healths = (
        max(kind.health_against(heroes, "gentle"), kind.health_against(heroes, "standard"))
        for kind in kinds
    )
    return sum(health for health in healths if health > 1)


def _one_sided(kind: str, art: str = "") -> Piece:
    return counter(paper(f"counter.{kind}"), art or _ART[kind])


def _two_sided(front: str, back: str) -> Piece:
    faces = [counter_face(paper(f"counter.{kind}"), _ART[kind]) for kind in (front, back)]
    return fold_over(paper(f"counter.{front}"), _SIDE, _SIDE, faces[0], faces[1])

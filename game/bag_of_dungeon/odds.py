"""A hero's chance of winning a fight by rolling to the end, with no more items."""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

from assets import content_cache
from game.bag_of_dungeon.cast import SIDES
from game.bag_of_dungeon.numbers import block, gear_bonus
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import Monster

Spread = dict[int, float]
_FACES = range(1, SIDES + 1)


class _Matchup(NamedTuple):
    has_help: bool
    monster_dice: int
    edge: int  # the hero's bonus, less the monster's
    block: int
    tie_damage: int
    rage_bonus: int
    rages_at: int


def chance_to_win(hero: Hero, monster: Monster, *, has_help: bool = False) -> float:
    kind, edge = hero.kind, gear_bonus(hero, monster.id) - monster.bonus
    skills = kind.tie_damage, kind.rage_bonus, kind.rages_at
    matchup = _Matchup(has_help, monster.dice, edge, block(hero), *skills)
    return _chances(matchup, hero.health, monster.full_health)[monster.health]


@cache
def _margins(has_help: bool, monster_dice: int) -> Spread:
    """Give the chance of each difference between the two sides' dice."""
    ways = Counter((a + b) * (2 if a == b else 1) for a, b in product(_FACES, _FACES))
    for sign in [1] * has_help + [-1] * monster_dice:
        earlier, ways = ways, Counter()
        for (total, count), face in product(earlier.items(), _FACES):
            ways[total + sign * face] += count
    return {margin: count / ways.total() for margin, count in ways.items()}


@content_cache
def _chances(matchup: _Matchup, health: int, most: int) -> list[float]:
    """Give the chance of winning from this health, for each monster health up to `most`."""
    edge = matchup.edge + (matchup.rage_bonus if health <= matchup.rages_at else 0)
    after_losses, hits, no_tie = [0.0] * (most + 1), [], 1.0
    for margin, chance in _margins(matchup.has_help, matchup.monster_dice).items():
        margin = margin + edge or matchup.tie_damage
        if margin > 0:
            hits.append((margin, chance))
        elif margin == 0:
            no_tie -= chance
        elif (left := health - max(1, -margin - matchup.block)) > 0:
            weaker = _chances(matchup, left, most)
            after_losses = [a + chance * b for a, b in zip(after_losses, weaker, strict=True)]
    chances = [1.0]
    for theirs in range(1, most + 1):
        after_hits = sum([chance * chances[max(0, theirs - hit)] for hit, chance in hits])
        chances.append((after_hits + after_losses[theirs]) / no_tie)
    return chances

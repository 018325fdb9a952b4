"""Exact chances in a contest."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from assets import content_cache
from game.dot_dungeon.dice import Dice, Hand


class Odds(NamedTuple):
    """Counts of equally likely first rolls."""

    wins: int
    ties: int
    losses: int


@lru_cache(512)
def _totals(dice: Dice, drops_lower: bool) -> Counter[int]:
    ways = Counter({0: 1})
    if drops_lower:
        pairs = ((a, b) for a in range(1, dice[0] + 1) for b in range(1, dice[1] + 1))
        ways, dice = Counter(map(max, pairs)), dice[2:]
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return ways


def _at_most(hand: Hand, limit: int) -> int:
    ways = _totals(hand.dice, hand.drops_lower)
    return sum([count for total, count in ways.items() if total + hand.bonus <= limit])


def odds(ours: tuple[Hand, ...], theirs: Hand) -> Odds:
    """The highest of our hands counts."""
    every_way = 1
    for hand in ours:
        every_way *= _totals(hand.dice, hand.drops_lower).total()
    wins = ties = losses = 0
    for total, count in _totals(theirs.dice, theirs.drops_lower).items():
        under = level = 1
        for hand in ours:
            under *= _at_most(hand, total + theirs.bonus - 1)
            level *= _at_most(hand, total + theirs.bonus)
        wins += count * (every_way - level)
        ties += count * (level - under)
        losses += count * under
    return Odds(wins, ties, losses)


@content_cache
def chance(ours: tuple[Hand, ...], theirs: Hand) -> float:
    """Give the chance of winning once ties are rerolled."""
    wins, _, losses = odds(ours, theirs)
    return round(wins / (wins + losses), 4)


def chance_to_reach(sides: int, target: int) -> float:
    return round(max(0, min(sides, sides - target + 1)) / sides, 4)

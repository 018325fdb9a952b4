"""The host's dice, and tables as they read for those dice."""

from collections.abc import Mapping
from itertools import groupby
from typing import TypeVar

from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.tables import HOST_DICE, NO_LIMIT, span_of

T = TypeVar("T")


def host_dice(topic: str) -> str:
    return spell_dice(HOST_DICE[topic])


def as_rolled(table: Mapping[str, T], highest: int = NO_LIMIT) -> dict[str, T]:
    """Give rows in order and with no overlap: a pack's row beats the span that it lies in."""
    winners = {roll: key for key in table for roll in span_of(key) if 1 <= roll <= highest}
    rows = {}
    for key, rolls in groupby(sorted(winners), winners.__getitem__):
        first, *others = rolls
        last = others[-1] if others else first
        span = f"{first}+" if last == NO_LIMIT else f"{first}–{last}" if others else str(first)
        rows[span] = table[key]
    return rows

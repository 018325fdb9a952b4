"""The host's dice by a roll's topic, and tables as they read for those dice.

The rules write these dice where they roll them, so the tests compare them with real games.
"""

from collections.abc import Mapping
from itertools import groupby
from typing import TypeVar

from game.dot_dungeon.dice import Dice, spell_dice
from game.dot_dungeon.tables import NO_LIMIT, span_of

T = TypeVar("T")

HOST_DICE: dict[str, Dice] = {
    "foil": (6,),
    "spell": (20,),
    "encounter": (12,),
    "who": (12,),
    "reaction": (20,),
    "backup": (6,),
    "sun": (6, 6),
    "weather": (6, 6, 10),  # the last is for an eclipse
    "swoop": (12,),
    "terrain": (6,),
    "hex": (20, 12, 6),  # for its terrain, its feature, and a waystation or dungeon
    "room": (10,),
    "trap": (10,),
}
CROWD_OVER_HEROES = 2
EASY_CRAFT_DIE, HARD_CRAFT_DIE = 8, 10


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

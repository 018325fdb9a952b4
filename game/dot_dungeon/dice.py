"""The dice chain, and dice as content writes them: `3`, `d8`, `2d6`, `3d6x4`."""

import re
from functools import lru_cache
from typing import Annotated, NamedTuple

from game.engine.content import spelled
from game.engine.errors import quoted
from game.engine.words import signed

CHAIN = (4, 6, 8, 10, 12, 20)
MOST_DICE = 12  # in one throw
MOST_IN_A_SET, MOST_SETS = 6, 24

Dice = tuple[int, ...]  # each die's sides
Written = Annotated[str, spelled(lambda text: "".join(text.casefold().replace("×", "x").split()))]

_DICE = re.compile(r"([1-9]?)d([0-9]{1,3})(?:x([1-9][0-9]?))?")
_NUMBER = re.compile(r"[-+]?[0-9]{1,3}")


class Hand(NamedTuple):
    """One side's dice in a contest."""

    dice: Dice
    bonus: int = 0
    drops_lower: bool = False  # of the first two dice


def step(sides: int, by: int) -> int:
    """Move along the chain, stopping at either end."""
    return CHAIN[max(0, min(CHAIN.index(sides) + by, len(CHAIN) - 1))]


@lru_cache(512)
def sets_in(text: str) -> tuple[Dice, ...]:
    """Read `3d6x2` as two sets of three dice. Raises ValueError."""
    if not (found := _DICE.fullmatch(text)):
        raise ValueError(f"{quoted(text)} should be dice, such as `d8` or `2d6`.")
    count, sides, sets = int(found[1] or 1), int(found[2]), int(found[3] or 1)
    if sides not in CHAIN:
        raise ValueError(f"there is no d{sides}; use d4, d6, d8, d10, d12 or d20.")
    if count > MOST_IN_A_SET:
        raise ValueError(f"{quoted(text)} has {count} dice; {MOST_IN_A_SET} is the most.")
    return ((sides,) * count,) * sets


def dice_in(text: str) -> Dice:
    """Read one handful, such as `2d6`. Raises ValueError."""
    if len(sets := sets_in(text)) > 1:
        raise ValueError(f"{quoted(text)} is several sets; only a mob's `dice` can be.")
    return sets[0]


@lru_cache(512)
def amount_in(text: str) -> int | Dice:
    """Read a number or dice. Blank is none. Raises ValueError."""
    if not text or _NUMBER.fullmatch(text):
        return int(text or 0)
    if not _DICE.fullmatch(text):
        raise ValueError(f"{quoted(text)} should be a number up to 999, or dice such as `2d6`.")
    return dice_in(text)


def spell_dice(dice: Dice, bonus: int = 0) -> str:
    """Write dice as `2d6+d10+1`."""
    groups = [(dice.count(sides), sides) for sides in dict.fromkeys(dice)]
    terms = "+".join(f"{count if count > 1 else ''}d{sides}" for count, sides in groups)
    return terms + signed(bonus) if bonus else terms

"""The tables that dice are looked up on. A row's key is `4`, `1-4` or `20+`."""

import re
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.dot_dungeon.dice import Dice
from game.dot_dungeon.effects import Effects, Reward
from game.dot_dungeon.traits import VOCABULARIES
from game.engine.content import Name, Note, Picture, load, spelled
from game.engine.errors import quoted
from game.engine.story import Id

T = TypeVar("T")
Span = Annotated[str, spelled(lambda text: "".join(re.sub("[–—−]", "-", text).split()))]
_SPAN = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3})|(\+))?")
NO_LIMIT = 999


class Room(StrEnum):
    """A box on the flowchart that dungeons follow."""

    ENTRANCE = "entrance"
    EMPTY = "empty"
    ENCOUNTER = "encounter"
    TRAP = "trap"
    AMBUSH = "ambush"  # a trap and an encounter
    TREASURE = "treasure"
    STAIRS = "stairs"


class Terrain(Struct, frozen=True):
    name: Name
    tile: Picture
    features: dict[Span, Id]  # places, by d12
    encounters: dict[Span, Id]  # mobs, by d12


class Catch(Struct, frozen=True):
    text: Note
    effects: Effects


class Summer(Struct, frozen=True):
    standard: Annotated[int, Meta(ge=1, le=99)]
    gentle: Annotated[int, Meta(ge=1, le=99)]


class Tables(Struct, frozen=True):
    days_of_summer: Summer
    loot: dict[Span, Reward]
    chest: dict[Span, Reward]
    fishing: dict[Span, Catch]
    foils: dict[Span, Id]  # by d6
    spells: dict[Span, Id]  # by d20
    island_encounters: dict[Span, Id]
    dungeon_encounters: dict[Span, Id]
    eclipse_encounter: Id
    lightning_encounter: Id
    terrain_roll: dict[Span, Id]  # by d6
    terrains: dict[Id, Terrain]
    flowchart: dict[Room, dict[Span, Room]]  # what lies beyond each room, by d10
    traps: dict[Span, Id]  # paragraphs, by d10


# By the topic of the roll.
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
BACKUP_ON, ECLIPSE_ON = 6, 1
SUNS = {"2": "furious", "3-5": "confused", "6-8": "tired", "9-11": "melancholic", "12": "asleep"}
WEATHERS = {"2": "lightning", "3-5": "rain", "6-8": "clear", "9-11": "fog", "12": "snow"}


@lru_cache(256)
def span_of(key: str) -> range:
    """Raises ValueError."""
    if not (found := _SPAN.fullmatch(key)) or int(found[2] or found[1]) < int(found[1]):
        raise ValueError(f"{quoted(key)} should be a roll, such as `4`, `1-4` or `20+`.")
    return range(int(found[1]), (NO_LIMIT if found[3] else int(found[2] or found[1])) + 1)


def look_up(rows: Mapping[str, T], rolled: int) -> T:
    """Where rows overlap the later one counts, so a pack can add just `7: dragon`."""
    return next(rows[key] for key in reversed([*rows]) if max(1, rolled) in span_of(key))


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


@content_cache
def tables() -> Tables:
    return load(content_path("dot_dungeon/tables"), Tables, VOCABULARIES)

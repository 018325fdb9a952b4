"""The shapes of The Cloud Dungeon's YAML."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.content import (
    Name,
    Note,
    Picture,
    StickerName,
    Title,
    one_of,
)
from game.engine.requests import Cell

Count = Annotated[int, Meta(ge=0, le=999)]
Points = Annotated[int, Meta(ge=0, le=20)]
Tabs = Annotated[int, Meta(ge=1, le=20)]
Gold = Annotated[int, Meta(ge=0, le=99)]
Bonus = Annotated[int, Meta(ge=-9, le=9)]
ItemId = Annotated[str, one_of("item")]

WHITE, SPIDER, WALL_SIGNS = ".", "w", ".gw"


class Stat(StrEnum):
    SMARTS = "smarts"
    STRENGTH = "strength"
    SANITY = "sanity"


class Figure(Struct, frozen=True):
    name: Name
    art: Picture
    smarts: Points = 0
    strength: Points = 0
    sanity: Points = 0


class GoldBand(Struct, frozen=True):
    at_least: Count
    gold: Gold


class Cast(Struct, frozen=True):
    heroes: dict[str, Figure]
    throwback_points: Points
    throwbacks: dict[str, Figure]
    health: Tabs
    pet_cost: Points
    pet_tabs: Annotated[int, Meta(ge=1, le=8)]
    pets: dict[str, Figure]
    starting_items: tuple[ItemId, ...]
    starting_gold: tuple[GoldBand, ...]

    def figure(self, figure_id: str) -> Figure:
        return self.heroes.get(figure_id) or self.throwbacks[figure_id]


class Item(Struct, frozen=True):
    name: Title
    art: Picture
    note: Note = ""
    price: Gold = 0
    smarts: Bonus = 0
    strength: Bonus = 0
    sanity: Bonus = 0
    any_stat: Annotated[int, Meta(ge=0, le=4)] = 0
    armor: Annotated[int, Meta(ge=0, le=9)] = 0
    hurts: Points = 0
    ambush: Points = 0


class Gear(Struct, frozen=True):
    items: dict[str, Item]
    armor: tuple[ItemId, ...]
    weapon_copies: Annotated[int, Meta(ge=1, le=6)]
    weapon_sets: dict[str, tuple[ItemId, ...]]


class Rat(Struct, frozen=True):
    name: Name
    art: Picture
    stat: Stat
    modifier: Bonus
    bounty: Gold
    is_always_dealt: bool = False


class WallMap(Struct, frozen=True):
    map: str
    name: Annotated[str, Meta(max_length=40)] = ""
    note: Note = ""
    art: Picture | None = None  # on the card that picks it

    @property
    def rows(self) -> list[str]:
        """Give each row's signs, top row first."""
        return ["".join(row.lower().split()) for row in self.map.splitlines()]


class Wall(Struct, frozen=True):
    cells: frozenset[Cell]
    gray: frozenset[Cell]
    webs: tuple[Cell, ...]
    top_row: int


class DragonChart(Struct, frozen=True):
    hearts: Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]
    wound: dict[str, Tabs]


class Doodle(Struct, frozen=True):
    """Something to draw: a quirk, or what befalls a hero."""

    text: Annotated[str, Meta(min_length=1, max_length=60)]
    stickers: Annotated[tuple[StickerName, ...], Meta(min_length=1, max_length=6)]


_Six = Meta(min_length=6, max_length=6)
QuirkTable = Annotated[tuple[Annotated[tuple[Doodle, ...], _Six], ...], _Six]


class Part(StrEnum):
    LEGS = "legs"
    EYES = "eyes"
    LIMB = "limb"  # an arm or a tail
    NOSE = "nose"
    ANY = "any"


class Creature(Struct, frozen=True):
    name: Name
    art: Picture
    parts: dict[Part, Doodle]

    def __post_init__(self) -> None:
        if missing := [part for part in Part if part not in self.parts]:
            raise ValueError(f"the {self.name} needs the part `{missing[0]}`.")


class Prologue(Struct, frozen=True):
    creatures: dict[str, Creature]
    traits: Annotated[tuple[Doodle, ...], _Six]  # by the face of a die
    parts: Annotated[tuple[Part, ...], _Six]


class Page(Struct, frozen=True):
    chapter: Annotated[int, Meta(ge=0, le=3)]
    scenery: Picture
    figure: Picture | None = None


class Book(Struct, frozen=True):
    pages: dict[str, Page]
    choices: dict[str, dict[str, Picture]]


class Content(Struct, frozen=True):
    cast: Cast
    gear: Gear
    rats: dict[str, Rat]
    walls: dict[str, Wall]
    dragon: DragonChart
    quirks: dict[str, QuirkTable]
    doodles: dict[str, Doodle]
    prologue: Prologue
    book: Book

    @property
    def items(self) -> dict[str, Item]:
        return self.gear.items

    def quirk(self, quirk_id: str) -> Doodle:
        """Look up a quirk such as `looks:1,5`."""
        table, _, place = quirk_id.partition(":")
        row, column = map(int, place.split(","))
        return self.quirks[table][row - 1][column - 1]

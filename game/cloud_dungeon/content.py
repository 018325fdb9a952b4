"""The shapes of The Cloud Dungeon's YAML."""

from enum import StrEnum
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import Note, Picture, StickerName, Vocabularies, load, load_texts, one_of
from game.engine.requests import Cell
from game.engine.words import Texts

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=999)]
ItemId = Annotated[str, one_of("item")]


class Stat(StrEnum):
    SMARTS = "smarts"
    STRENGTH = "strength"
    SANITY = "sanity"


class Figure(Struct, frozen=True):
    name: str
    art: Picture
    smarts: Count = 0
    strength: Count = 0
    sanity: Count = 0


class GoldBand(Struct, frozen=True):
    at_least: Count
    gold: Count


class Cast(Struct, frozen=True):
    heroes: dict[str, Figure]
    throwback_points: Count
    throwbacks: dict[str, Figure]
    health: Count
    pet_cost: Count
    pet_tabs: Count
    pets: dict[str, Figure]
    starting_items: tuple[ItemId, ...]
    starting_gold: tuple[GoldBand, ...]

    def figure(self, figure_id: str) -> Figure:
        return self.heroes.get(figure_id) or self.throwbacks[figure_id]


class Item(Struct, frozen=True):
    name: str
    art: Picture
    note: str = ""
    price: Count = 0
    smarts: int = 0
    strength: int = 0
    sanity: int = 0
    any_stat: Count = 0
    armor: Count = 0
    hurts: Count = 0
    ambush: Count = 0


class Gear(Struct, frozen=True):
    items: dict[str, Item]
    armor: tuple[str, ...]
    weapon_copies: Count
    weapon_sets: dict[str, tuple[str, ...]]

    def __post_init__(self) -> None:
        for shelf in (self.armor, *self.weapon_sets.values()):
            if unknown := [item for item in shelf if item not in self.items]:
                raise ValueError(f"a shop sells `{unknown[0]}`, which is not among the items.")


class Rat(Struct, frozen=True):
    name: str
    art: Picture
    stat: Stat
    modifier: int
    bounty: Count


class WallMap(Struct, frozen=True):
    map: str
    name: Note = ""

    def __post_init__(self) -> None:
        if unknown := set(self.map.split()) - {".", "g", "W"}:
            raise ValueError(f"a wall's spaces are `.`, `g` and `W`, not `{min(unknown)}`.")


class Wall(Struct, frozen=True):
    cells: frozenset[Cell]
    gray: frozenset[Cell]
    webs: tuple[Cell, ...]
    top_row: int


class DragonChart(Struct, frozen=True):
    hearts: Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]
    wound: dict[str, Count]


class Doodle(Struct, frozen=True):
    """Something to draw: a quirk, or what befalls a hero."""

    text: str
    stickers: Annotated[tuple[StickerName, ...], Meta(min_length=1)]


_Six = Meta(min_length=6, max_length=6)
QuirkTable = Annotated[tuple[Annotated[tuple[Doodle, ...], _Six], ...], _Six]


class Part(StrEnum):
    LEGS = "legs"
    EYES = "eyes"
    LIMB = "limb"  # an arm or a tail
    NOSE = "nose"
    ANY = "any"


class Creature(Struct, frozen=True):
    name: str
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
    chapter: Count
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


@content_cache
def content() -> Content:
    gear = _load("items", Gear)
    walls = _load("walls", dict[str, WallMap])
    return Content(
        cast=_load("heroes", Cast, {"item": gear.items}),
        gear=gear,
        rats=_load("rats", dict[str, Rat]),
        walls={side: _lay_out(wall) for side, wall in walls.items()},
        dragon=_load("dragon", DragonChart),
        quirks=_load("quirks", dict[str, QuirkTable]),
        doodles=_load("doodles", dict[str, Doodle]),
        prologue=_load("prologue", Prologue),
        book=_load("pages", Book),
    )


@content_cache
def texts() -> Texts:
    return (
        load_texts("common") | load_texts("cloud_dungeon/story") | load_texts("cloud_dungeon/rules")
    )


def _load(name: str, shape: type[T], vocabularies: Vocabularies | None = None) -> T:
    return load(content_path(f"cloud_dungeon/{name}"), shape, vocabularies)


def _lay_out(wall: WallMap) -> Wall:
    rows = wall.map.splitlines()[::-1]
    signs = {(c, r): sign for r, row in enumerate(rows) for c, sign in enumerate(row.split())}
    return Wall(
        cells=frozenset(signs),
        gray=frozenset(cell for cell, sign in signs.items() if sign != "."),
        webs=tuple(cell for cell, sign in signs.items() if sign == "W"),
        top_row=len(rows) - 1,
    )

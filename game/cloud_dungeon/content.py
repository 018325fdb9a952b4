"""The shapes of The Cloud Dungeon's YAML."""

from enum import StrEnum
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from assets import content_cache, content_path
from game.engine.content import (
    Name,
    Note,
    Picture,
    StickerName,
    Title,
    Vocabularies,
    load,
    load_game_texts,
    one_of,
)
from game.engine.locating import keys_of
from game.engine.requests import Cell
from game.engine.words import Texts

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=999)]
Points = Annotated[int, Meta(ge=0, le=20)]
Tabs = Annotated[int, Meta(ge=1, le=20)]
Gold = Annotated[int, Meta(ge=0, le=99)]
Bonus = Annotated[int, Meta(ge=-9, le=9)]
ItemId = Annotated[str, one_of("item")]

WHITE, SPIDER, WALL_SIGNS = ".", "w", ".gw"
# The choices whose options come from content, and the picture of an option that has none.
WALL_TOPIC, TRUNK_TOPIC = "wall.side", "weapons"
_USUAL_PICTURES = {WALL_TOPIC: "props/bricks-front", TRUNK_TOPIC: "props/chest"}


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


@content_cache
def content() -> Content:
    gear, walls, book = read_gear(), read_walls(), read_book()
    for topic, options in ((WALL_TOPIC, walls), (TRUNK_TOPIC, gear.weapon_sets)):
        book.choices[topic] = dict.fromkeys(options, _USUAL_PICTURES[topic]) | book.choices[topic]
    book.choices[WALL_TOPIC] |= {side: wall.art for side, wall in walls.items() if wall.art}
    return Content(
        cast=read_cast(),
        gear=gear,
        rats=read_rats(),
        walls={side: _lay_out(wall) for side, wall in walls.items()},
        dragon=read_dragon(),
        quirks=read_quirks(),
        doodles=read_doodles(),
        prologue=read_prologue(),
        book=book,
    )


@content_cache
def texts() -> Texts:
    walls, trunks = read_walls(), content().gear.weapon_sets
    usual = {
        f"{topic}.{option}.label": (option.replace("-", " ").capitalize(),)
        for topic, options in ((WALL_TOPIC, walls), (TRUNK_TOPIC, trunks))
        for option in options
    }
    named = {
        f"{WALL_TOPIC}.{side}.{key}": (text,)
        for side, wall in walls.items()
        for key, text in (("label", wall.name), ("note", wall.note))
        if text
    }
    return Texts(usual) | load_game_texts("cloud_dungeon", "story", "rules") | Texts(named)


def read_gear() -> Gear:
    return _load("items", Gear, _item_ids())


def read_cast() -> Cast:
    return _load("heroes", Cast, _item_ids())


def read_rats() -> dict[str, Rat]:
    return _load("rats", dict[str, Rat])


def read_walls() -> dict[str, WallMap]:
    return _load("walls", dict[str, WallMap])


def read_dragon() -> DragonChart:
    return _load("dragon", DragonChart)


def read_quirks() -> dict[str, QuirkTable]:
    return _load("quirks", dict[str, QuirkTable])


def read_doodles() -> dict[str, Doodle]:
    return _load("doodles", dict[str, Doodle])


def read_prologue() -> Prologue:
    return _load("prologue", Prologue)


def read_book() -> Book:
    return _load("pages", Book)


@content_cache
def _item_ids() -> Vocabularies:
    return {"item": dict.fromkeys(keys_of(content_path("cloud_dungeon/items"), "items"))}


def _load(name: str, shape: type[T], vocabularies: Vocabularies | None = None) -> T:
    return load(content_path(f"cloud_dungeon/{name}"), shape, vocabularies)


def _lay_out(wall: WallMap) -> Wall:
    rows = wall.rows[::-1]
    signs = {(c, r): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    return Wall(
        cells=frozenset(signs),
        gray=frozenset(cell for cell, sign in signs.items() if sign != WHITE),
        webs=tuple(cell for cell, sign in signs.items() if sign == SPIDER),
        top_row=len(rows) - 1,
    )

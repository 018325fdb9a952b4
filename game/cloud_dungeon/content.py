"""Read The Cloud Dungeon's YAML."""

from typing import TypeVar

from assets import content_cache, content_path
from game.cloud_dungeon.shapes import (
    SPIDER,
    WHITE,
    Book,
    Cast,
    Content,
    Doodle,
    DragonChart,
    Gear,
    Prologue,
    QuirkTable,
    Rat,
    Wall,
    WallMap,
)
from game.engine.content import (
    Vocabularies,
    load,
    load_game_texts,
)
from game.engine.locating import keys_of
from game.engine.words import Texts

T = TypeVar("T")
# The choices whose options come from content, and the picture of an option that has none.
WALL_TOPIC, TRUNK_TOPIC = "wall.side", "weapons"
_USUAL_PICTURES = {WALL_TOPIC: "props/bricks-front", TRUNK_TOPIC: "props/chest"}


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

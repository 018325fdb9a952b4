"""Every list to pick from, and every table to roll on."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.dot_dungeon import atlas, market, traits
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.checks import Check
from game.dot_dungeon.dice import CHAIN, spell_dice
from game.dot_dungeon.encounters import CHAT, REACTIONS, SLIP_PAST, SPEECH_BONUS
from game.dot_dungeon.fishing import FISHING_SKILLS
from game.dot_dungeon.luck import LUCK_TARGET
from game.dot_dungeon.tables import (
    HOST_DICE,
    NO_LIMIT,
    SUNS,
    WEATHERS,
    Room,
    Terrain,
    as_rolled,
    tables,
)
from game.dot_dungeon.traits import icon_of
from game.dot_dungeon.wording import texts
from printables.dot_dungeon.contents import numbers, opening
from printables.dot_dungeon.effects import amount, brief
from printables.dot_dungeon.listings import Row, listing, plain, rows_strip
from printables.dot_dungeon.wording import either, host_dice, name, note, paper
from printables.order import Order
from printables.palette import CREAM, LEAF, LILAC, MINT, PEACH, ROSE, SKY
from printables.pieces import HEIGHT, Page
from printables.strips import Strip, stacked
from printables.topics import GAP, in_two_columns

T = TypeVar("T")
_ROOM_ENTRIES = {
    Room.EMPTY: atlas.EMPTY_ROOM,
    Room.ENCOUNTER: atlas.HALL,
    Room.TREASURE: atlas.TREASURE,
    Room.STAIRS: atlas.GUARDIAN,
}


def table_pages(order: Order) -> list[Page]:
    chapters = {"heroes": _heroes(), "finds": _finds() + _days(), "world": _world()}
    return [
        Page(paper(f"table.page.{key}"), stacked([it], GAP).draw)
        for key, boxes in chapters.items()
        for it in in_two_columns(boxes, HEIGHT)
    ]


def _box(key: str, art: str, tint: str, *strips: Strip, **blanks: str | int) -> Strip:
    title, hint = (paper(f"table.{key}.{it}", **blanks) for it in ("title", "hint"))
    return listing(title, hint, f"dot/{art}", tint, *strips)


def _rolls(
    table: Mapping[str, T], words: Callable[[T], str], highest: int = NO_LIMIT, columns: int = 2
) -> Strip:
    rows = [Row(roll, "", words(it)) for roll, it in as_rolled(table, highest).items()]
    return rows_strip(rows, columns=columns)


def _die(topic: str) -> int:
    return HOST_DICE[topic][0]


def _traits(kind: str, ids: Sequence[str]) -> list[Row]:
    return [Row("", name(kind, it), note(kind, it), icon_of(kind, it)) for it in ids]


def _mob(kind: str) -> str:
    return breed(kind).name


def _heroes() -> list[Strip]:
    signs = [Row("", it.name, it.note, it.art) for it in cast().signs.values()]
    skills = [
        row._replace(text=paper("table.job", job=texts()(f"skill.{it}.job"), note=row.text))
        for it, row in zip(traits.STAT_OF, _traits("skill", list(traits.STAT_OF)), strict=True)
    ]
    roles = [_traits("role", it) for it in (traits.ROLES, traits.FOUND_ROLES)]
    return [
        _box("signs", "sign-fox", CREAM, rows_strip(signs)),
        _box("stats", "die-20", SKY, rows_strip(_traits("stat", list(traits.Stat)))),
        _box(
            "roles",
            "role-tank",
            ROSE,
            rows_strip(roles[0]),
            plain(paper("table.found")),
            rows_strip(roles[1]),
        ),
        _box("skills", "act-train", MINT, rows_strip(skills)),
        _box("aspects", "aspect-magus", LILAC, rows_strip(_traits("aspect", traits.ASPECTS))),
    ]


def statuses() -> Strip:
    rows = _numbered(_traits("status", traits.STATUSES))
    return _box("statuses", "stat-tilt", ROSE, rows_strip(rows), n=len(rows))


def damage_types() -> Strip:
    rows = _numbered(
        [Row("", "", name("type", it), icon_of("type", it)) for it in traits.DAMAGE_TYPES]
    )
    return _box("types", "type-slash", SKY, rows_strip(rows, columns=3), n=len(rows))


def moods() -> Strip:
    checks = {"slip": _check(SLIP_PAST), "chat": _check(CHAT)}
    rows = _rolls(REACTIONS, lambda it: paper(f"table.mood.{it}", **checks), columns=1)
    return _box("moods", "act-parley", PEACH, rows, n=SPEECH_BONUS, die=_die("reaction"))


def _numbered(rows: Sequence[Row]) -> list[Row]:
    return [it._replace(roll=str(roll)) for roll, it in enumerate(rows, 1)]


def _item(item_id: str) -> str:
    return item(item_id).name


def _finds() -> list[Strip]:
    found, foil, spell = tables(), _die("foil"), _die("spell")
    catches = _rolls(found.fishing, lambda it: f"{it.text} ({brief(it.effects)})", columns=1)
    skills = either([name("skill", it) for it in FISHING_SKILLS])
    foils = _rolls(found.foils, _item, foil)
    return [
        _box("loot", "byte", CREAM, _rolls(found.loot, brief, CHAIN[-1])),
        _box("chest", "act-chest", PEACH, _rolls(found.chest, brief, CHAIN[-1])),
        _box("foils", "item-foil-pack", MINT, foils, die=foil, luck=LUCK_TARGET),
        _box("spells", "skill-magic", LILAC, _rolls(found.spells, _item, spell), die=spell),
        _box("shop", "act-shop", CREAM, *_shop()),
        _box("fishing", "act-fish", SKY, catches, skills=skills),
    ]


def _shop() -> list[Strip]:
    wares = [
        Row(
            str(it.price),
            "",
            paper("table.sold-in", item=it.name, weather=it.sold_in) if it.sold_in else it.name,
        )
        for it in cast().items.values()
        if it.price
    ]
    wares.append(Row(str(market.PACK_PRICE), "", texts()("camp.foil-pack.name")))
    trade = paper(
        "table.trade",
        supplies=amount("supplies", market.SUPPLIES_FOR_A_BYTE),
        worth=amount("bytes", market.MATERIAL_WORTH),
    )
    return [rows_strip(wares, columns=2), plain(trade)]


def _check(check: Check) -> str:
    skills = either([name("skill", it) for it in check.skills])
    return paper("table.check", skills=skills, dice=spell_dice(check.against))


def _skies(kind: str, table: Mapping[str, str]) -> Strip:
    rows = as_rolled(table).items()
    return rows_strip([_traits(kind, [it])[0]._replace(roll=roll) for roll, it in rows])


def _days() -> list[Strip]:
    found, who = tables(), _die("who")
    *clouds, shade = HOST_DICE["weather"]
    mobs = {"eclipse": _mob(found.eclipse_encounter), "storm": _mob(found.lightning_encounter)}
    weather = _skies("weather", WEATHERS), plain(paper("table.omens", die=shade, top=who, **mobs))
    return [
        _box("island", "hex-1", LEAF, _rolls(found.island_encounters, _mob, who), die=who),
        _box("sun", "sun-tired", CREAM, _skies("sun", SUNS), dice=host_dice("sun")),
        _box("weather", "weather-rain", SKY, *weather, dice=spell_dice(tuple(clouds))),
    ]


def _feature(place: str) -> str:
    return paper("table.entry", what=atlas.places()[place].title, n=opening(place))


def _terrain(key: str, terrain: Terrain) -> Strip:
    land, feature, who = _die("terrain"), HOST_DICE["hex"][1], _die("who")
    rolls = [roll for roll, it in as_rolled(tables().terrain_roll, land).items() if it == key]
    return listing(
        terrain.name,
        paper("table.terrain", rolls=either(rolls), die=land) if rolls else "",
        terrain.tile,
        LEAF,
        plain(paper("table.features", die=feature)),
        _rolls(terrain.features, _feature, feature, columns=1),
        plain(paper("table.encounters", die=who)),
        _rolls(terrain.encounters, _mob, who, columns=3),
    )


def _trap(key: str) -> str:
    title = atlas.book()[key].title or paper("table.room.trap")
    return paper("table.entry", what=title, n=numbers()[key])


def _ways(table: Mapping[str, Room]) -> str:
    rows = as_rolled(table, _die("room")).items()
    return ", ".join(f"{roll} {paper(f'table.room.{it}')}" for roll, it in rows)


def _world() -> list[Strip]:
    found, who, trap = tables(), _die("who"), _die("trap")
    chart = [
        Row("", paper("table.from", room=paper(f"table.room.{room}")), _ways(table))
        for room, table in found.flowchart.items()
    ]
    entries = {room.value: numbers()[key] for room, key in _ROOM_ENTRIES.items()}
    rooms = rows_strip(chart), plain(paper("table.rooms", **entries))
    lurkers = _rolls(found.dungeon_encounters, _mob, who, columns=3)
    return [
        *(_terrain(key, it) for key, it in found.terrains.items()),
        _box("flowchart", "pin-dungeon", LILAC, *rooms, die=_die("room")),
        _box("lurkers", "act-attack", ROSE, lurkers, die=who),
        _box("traps", "act-trap", PEACH, _rolls(found.traps, _trap, trap), die=trap),
    ]

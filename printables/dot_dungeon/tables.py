"""Every list to pick from, and every table to roll on."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.dot_dungeon import atlas, market, traits
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import cast, item
from game.dot_dungeon.checks import Check
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.encounters import CHAT, REACTIONS, SLIP_PAST, SPEECH_BONUS
from game.dot_dungeon.fishing import FISHING_SKILLS
from game.dot_dungeon.luck import LUCK_TARGET
from game.dot_dungeon.tables import SUNS, WEATHERS, Room, Terrain, tables
from game.dot_dungeon.traits import icon_of
from game.dot_dungeon.wording import texts
from printables.dot_dungeon.contents import numbers, opening
from printables.dot_dungeon.effects import amount, brief
from printables.dot_dungeon.listings import INSIDE, Row, die_for, listing, plain, rows_strip
from printables.dot_dungeon.wording import either, name, note, paper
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
    table: Mapping[str, T], words: Callable[[T], str], columns: int = 2, width: float = INSIDE
) -> Strip:
    return rows_strip([Row(roll, "", words(it)) for roll, it in table.items()], width, columns)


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


def _finds() -> list[Strip]:
    found = tables()
    statuses = _traits("status", traits.STATUSES)
    statuses = [it._replace(roll=str(roll)) for roll, it in enumerate(statuses, 1)]
    types = [
        Row(str(roll), "", name("type", it), icon_of("type", it))
        for roll, it in enumerate(traits.DAMAGE_TYPES, 1)
    ]
    foils, spells = (_rolls(it, lambda key: item(key).name) for it in (found.foils, found.spells))
    catches = _rolls(found.fishing, lambda it: f"{it.text} ({brief(it.effects)})", 1)
    skills = either([name("skill", it) for it in FISHING_SKILLS])
    return [
        _box("loot", "byte", CREAM, _rolls(found.loot, brief)),
        _box("chest", "act-chest", PEACH, _rolls(found.chest, brief)),
        _box("foils", "item-foil-pack", MINT, foils, die=die_for(found.foils), luck=LUCK_TARGET),
        _box("spells", "skill-magic", LILAC, spells, die=die_for(found.spells)),
        _box("types", "type-slash", SKY, rows_strip(types, columns=3), n=len(types)),
        _box("statuses", "stat-tilt", ROSE, rows_strip(statuses), n=len(statuses)),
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


def _days() -> list[Strip]:
    found = tables()
    moods = _rolls(
        REACTIONS,
        lambda it: paper(f"table.mood.{it}", slip=_check(SLIP_PAST), chat=_check(CHAT)),
        1,
    )
    suns, skies = (
        rows_strip(
            [
                row._replace(roll=roll)
                for roll, row in zip(table, _traits(kind, list(table.values())), strict=True)
            ]
        )
        for kind, table in (("sun", SUNS), ("weather", WEATHERS))
    )
    omens = paper(
        "table.omens", eclipse=_mob(found.eclipse_encounter), storm=_mob(found.lightning_encounter)
    )
    island = found.island_encounters
    return [
        _box("island", "hex-1", LEAF, _rolls(island, _mob), die=die_for(island)),
        _box("moods", "act-parley", PEACH, moods, n=SPEECH_BONUS),
        _box("sun", "sun-tired", CREAM, suns),
        _box("weather", "weather-rain", SKY, skies, plain(omens)),
    ]


def _terrain(key: str, terrain: Terrain) -> Strip:
    def feature(place: str) -> str:
        return paper("table.entry", what=atlas.places()[place].title, n=opening(place))

    lists = {
        "features": (terrain.features, feature, 1),
        "encounters": (terrain.encounters, _mob, 3),
    }
    strips = [
        strip
        for title, (table, words, columns) in lists.items()
        for strip in (
            plain(paper(f"table.{title}", die=die_for(table))),
            _rolls(table, words, columns),
        )
    ]
    rolls = [roll for roll, it in tables().terrain_roll.items() if it == key]
    hint = paper("table.terrain", rolls=either(rolls), die=die_for(tables().terrain_roll))
    return listing(terrain.name, hint if rolls else "", terrain.tile, LEAF, *strips)


def _world() -> list[Strip]:
    found = tables()

    def trap(key: str) -> str:
        title = atlas.book()[key].title or paper("table.room.trap")
        return paper("table.entry", what=title, n=numbers()[key])

    def ways(table: Mapping[str, Room]) -> str:
        rows = (
            f"{roll.replace('-', '–')} {paper(f'table.room.{it}')}" for roll, it in table.items()
        )
        return ", ".join(rows)

    chart = [
        Row("", paper("table.from", room=paper(f"table.room.{room}")), ways(table))
        for room, table in found.flowchart.items()
    ]
    entries = {room.value: numbers()[key] for room, key in _ROOM_ENTRIES.items()}
    rooms = rows_strip(chart), plain(paper("table.rooms", **entries))
    lurkers = found.dungeon_encounters
    return [
        *(_terrain(key, it) for key, it in found.terrains.items()),
        _box(
            "flowchart", "pin-dungeon", LILAC, *rooms, die=die_for(found.flowchart[Room.ENTRANCE])
        ),
        _box("lurkers", "act-attack", ROSE, _rolls(lurkers, _mob, 3), die=die_for(lurkers)),
        _box("traps", "act-trap", PEACH, _rolls(found.traps, trap), die=die_for(found.traps)),
    ]

"""What the rules take for granted about content, checked when packs change it."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from game.dot_dungeon.atlas import DUNGEON, REGIONS, book, region
from game.dot_dungeon.backpacks import BARE_HANDS
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import BLANK_FIGURE, Item, Use, cast
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.effects import Effects
from game.dot_dungeon.market import FOIL_PACK, SUPPLIES
from game.dot_dungeon.preparing import MERCHANTS_GIFT, WOLF
from game.dot_dungeon.story_requirements import check_reward, look_over_story
from game.dot_dungeon.tables import NO_LIMIT, WEATHERS, Room, span_of, tables
from game.engine.audit import Audit, Part

MOST_ENTRIES = 500
MOST_SIGNS, MOST_STARTING_WEAPONS, MOST_EXTRA_SLOTS = 12, 8, 10
_ROLLED = (Use.HEAL, Use.BUFF)
_NEEDED_KEYS: dict[Use, tuple[str, ...]] = {
    Use.WEAPON: ("skill", "type"),
    Use.TOOL: ("skill", "amount"),
    Use.IMBUE: ("type",),
    Use.SUMMON: ("ally",),
    **dict.fromkeys((Use.BAG, Use.PENDANT, Use.OMEGA, Use.FIRE, Use.BOMB), ("amount",)),
    **dict.fromkeys((Use.SMITE, Use.TENDRIL, Use.VANISH, *_ROLLED), ("amount",)),
}


def look_over(audit: Audit) -> None:
    readers: list[Callable[[], object]] = [
        cast,
        bestiary,
        tables,
        *(partial(region, name) for name in REGIONS),
    ]
    if None in [audit.attempt(read) for read in readers]:
        return
    before = len(audit.problems)
    _check_cast(audit.of("dot_dungeon/cast"))
    _check_bestiary(audit.of("dot_dungeon/bestiary"))
    _check_tables(audit.of("dot_dungeon/tables"))
    look_over_story(audit, are_tables_sound=len(audit.problems) == before)


def _check_cast(file: Part) -> None:
    everyone = cast()
    items = everyone.items
    file.at("figures").count("figures", everyone.figures, 2, MOST_ENTRIES)
    file.at("figures").keep([BLANK_FIGURE], everyone.figures)
    file.at("signs").count("signs", everyone.signs, 1, MOST_SIGNS)
    for key, sign in everyone.signs.items():
        file.at("signs", key, "items").refer("item", sign.items, items)
    file.at("items").count("items", items, 1, MOST_ENTRIES)
    file.at("items").keep([MERCHANTS_GIFT], items)
    file.at("items").reserve([SUPPLIES, FOIL_PACK, BARE_HANDS], items)
    for key, thing in items.items():
        _check_item(thing, file.at("items", key))
    extra_slots = sum(thing.amount for thing in items.values() if thing.use is Use.BAG)
    cause = f"all the bags together may add {MOST_EXTRA_SLOTS} slots, not {extra_slots}."
    file.at("items").require(extra_slots <= MOST_EXTRA_SLOTS, cause)
    _check_rack(file.at("starting-weapons"), everyone.starting_weapons, items)


def _check_rack(part: Part, rack: tuple[str, ...], items: Mapping[str, Item]) -> None:
    weapons = {key: thing for key, thing in items.items() if thing.use is Use.WEAPON}
    part.count("starting weapons", rack, 1, MOST_STARTING_WEAPONS)
    part.require(len(set(rack)) == len(rack), "a starting weapon is listed twice.")
    part.refer("weapon", rack, weapons)
    is_any_simple = any(not weapons[it].needs_training for it in rack if it in weapons)
    part.require(is_any_simple, "one starting weapon must need no training.")


def _check_item(thing: Item, entry: Part) -> None:
    for key in _NEEDED_KEYS.get(thing.use, ()):
        entry.at(key).require(getattr(thing, key), f"`use: {thing.use}` needs the key `{key}`.")
    if thing.use in _ROLLED and thing.amount:
        cause = f"with `use: {thing.use}`, `amount` is a die: 4, 6, 8, 10, 12 or 20."
        entry.at("amount").require(thing.amount in CHAIN, cause)
    entry.at("ally").refer("mob", [thing.ally], bestiary())
    entry.at("sold-in").refer("weather", [thing.sold_in], WEATHERS.values())


def _check_bestiary(file: Part) -> None:
    mobs = bestiary()
    file.count("mobs", mobs, 1, MOST_ENTRIES)
    file.keep([WOLF], mobs)
    for key, block in mobs.items():
        file.at(key, "summons").refer("mob", [block.summons], mobs)
        file.at(key, "backup").refer("mob", [block.backup], mobs)
        for name, reward in (("drop", block.drop), ("gift", block.gift)):
            if reward:
                check_reward(reward, file.at(key, name))


def _check_tables(file: Part) -> None:
    table, mobs, items = tables(), bestiary(), cast().items
    features = [place for place in region("world").places if place != DUNGEON]
    for name, rewards in (("loot", table.loot), ("chest", table.chest)):
        _check_rows(file.at(name), rewards, CHAIN[-1])
        for key, reward in rewards.items():
            check_reward(reward, file.at(name, key))
    _check_rows(file.at("fishing"), table.fishing, NO_LIMIT)
    for key, catch in table.fishing.items():
        _check_catch(catch.effects, file.at("fishing", key, "effects"))
    _check_ids(file.at("foils"), table.foils, 6, "item", items)
    _check_ids(file.at("spells"), table.spells, 20, "item", items)
    _check_ids(file.at("island-encounters"), table.island_encounters, 12, "mob", mobs)
    _check_ids(file.at("dungeon-encounters"), table.dungeon_encounters, 12, "mob", mobs)
    file.at("eclipse-encounter").refer("mob", [table.eclipse_encounter or "?"], mobs)
    file.at("lightning-encounter").refer("mob", [table.lightning_encounter or "?"], mobs)
    _check_ids(file.at("terrain-roll"), table.terrain_roll, 6, "terrain", table.terrains)
    _check_ids(file.at("traps"), table.traps, 10, "paragraph", book())
    for key, terrain in table.terrains.items():
        _check_ids(file.at("terrains", key, "features"), terrain.features, 12, "place", features)
        _check_ids(file.at("terrains", key, "encounters"), terrain.encounters, 12, "mob", mobs)
    file.at("flowchart").keep([it for it in Room if it is not Room.STAIRS], table.flowchart)
    rooms = [room for room in Room if room is not Room.ENTRANCE]
    for room, beyond in table.flowchart.items():
        _check_ids(file.at("flowchart", room), beyond, 10, "room", rooms)


def _check_catch(effects: Effects, part: Part) -> None:
    check_reward(effects, part)
    part.require(not (effects.ask or effects.move), "a catch can't `ask` or `move`.")


def _check_ids(
    part: Part, rows: Mapping[str, str], highest: int, what: str, known: Collection[str]
) -> None:
    _check_rows(part, rows, highest)
    for key, row in rows.items():
        part.at(key).refer(what, [row or "?"], known)


def _check_rows(part: Part, rows: Collection[str], highest: int) -> None:
    missing = set(range(1, highest + 1))
    for key in rows:
        try:
            missing -= set(span_of(key))
        except ValueError as error:
            part.at(key).refuse(str(error))
    if missing:
        part.refuse(f"this table has no row for a roll of {min(missing)}.")

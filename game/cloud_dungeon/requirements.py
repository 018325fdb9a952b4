"""What the rules take for granted about content, checked when packs change it."""

from collections.abc import Collection

from assets import content_path
from game.cloud_dungeon import content as files
from game.cloud_dungeon.pages.dragon import SAPPHIRE_WEAKNESS
from game.cloud_dungeon.pages.rats import RATS_PER_HERO
from game.cloud_dungeon.shapes import (
    SPIDER,
    WALL_SIGNS,
    Book,
    Cast,
    DragonChart,
    Gear,
    Stat,
    WallMap,
)
from game.cloud_dungeon.state import LOWEST_STAT, MAGIC_TABLE, MOST_PLAYERS, QUIRK_TABLES
from game.engine.audit import Audit, Part
from game.engine.locating import keys_of
from game.engine.settings import DIFFICULTIES
from game.engine.spelling import slug
from game.engine.words import blanks_in

MOST_RATS = 100_000
MOST_FIGURES = 200
MOST_ON_OFFER = 12  # walls, trunks, creatures and things to start with
MOST_ON_A_SHELF = 100
LONGEST_WALL = 10

# The story hands these out, or asks who has them.
STORY_ITEMS = (
    *("chicken", "nail", "action-figure", "cloud-boots", "leg-casts", "pet-rat"),
    *("board", "nail-board", "chicken-board", "rabbit-part", "nacho-hat", "rope"),
)


def look_over(audit: Audit) -> None:
    def part(name: str) -> Part:
        return audit.of(f"cloud_dungeon/{name}")

    if gear := audit.attempt(files.read_gear):
        _check_gear(gear, part("items"))
    if cast := audit.attempt(files.read_cast):
        _check_cast(cast, gear, part("heroes"))
    if (rats := audit.attempt(files.read_rats)) is not None:
        part("rats").count("rats", rats, RATS_PER_HERO * MOST_PLAYERS, MOST_RATS)
    if (walls := audit.attempt(files.read_walls)) is not None:
        part("walls").count("walls", walls, 1, MOST_ON_OFFER)
        for side, wall in walls.items():
            _check_wall(wall, part("walls").at(side))
    if dragon := audit.attempt(files.read_dragon):
        _check_dragon(dragon, part("dragon"))
    if (quirks := audit.attempt(files.read_quirks)) is not None:
        part("quirks").exactly("quirk table", (*QUIRK_TABLES, MAGIC_TABLE), quirks)
    if (doodles := audit.attempt(files.read_doodles)) is not None:
        part("doodles").exactly("doodle", part("doodles").built_in_keys(), doodles)
    if prologue := audit.attempt(files.read_prologue):
        creatures = part("prologue").at("creatures")
        creatures.count("creatures", prologue.creatures, MOST_PLAYERS, MOST_ON_OFFER)
    offered = {
        files.WALL_TOPIC: keys_of(content_path("cloud_dungeon/walls")),
        files.TRUNK_TOPIC: keys_of(content_path("cloud_dungeon/items"), "weapon-sets"),
    }
    if book := audit.attempt(files.read_book):
        _check_book(book, offered, part("pages"))
    audit.optional_texts["cloud_dungeon/story"] = {
        f"{topic}.{option}.{text}": ()
        for topic, options in offered.items()
        for option in options
        for text in ("label", "note")
    }


def _check_gear(gear: Gear, file: Part) -> None:
    file.at("items").keep(STORY_ITEMS, gear.items)
    file.at("items").reserve(["done"], gear.items)
    file.at("armor").count("kinds of armor", gear.armor, 1, MOST_ON_A_SHELF)
    trunks = file.at("weapon-sets")
    trunks.count("trunks", gear.weapon_sets, 1, MOST_ON_OFFER)
    for trunk, weapons in gear.weapon_sets.items():
        trunks.at(trunk).count("weapons in a trunk", weapons, 1, MOST_ON_A_SHELF)
        is_plain = slug(trunk) == trunk and len(trunk) <= 24
        trunks.at(trunk).require(is_plain, "a trunk's id should be up to 24 letters and digits.")


def _check_cast(cast: Cast, gear: Gear | None, file: Part) -> None:
    file.at("heroes").count("heroes", cast.heroes, MOST_PLAYERS, MOST_FIGURES)
    file.at("throwbacks").count("throwbacks", cast.throwbacks, 1, MOST_FIGURES)
    file.at("pets").count("pets", cast.pets, 1, MOST_FIGURES)
    file.at("heroes").reserve(["throwback", *cast.throwbacks], cast.heroes)
    file.at("pets").reserve(["none"], cast.pets)
    least_health = cast.health - cast.pet_cost
    cause = f"a pet costs {cast.pet_cost} health, so `health` should be more than that."
    file.at("health").require(least_health > 0, cause)
    bag = file.at("starting-items")
    bag.count("things to start with", cast.starting_items, 1, MOST_ON_OFFER)
    bag.require(len(set(cast.starting_items)) == len(cast.starting_items), "an item is here twice.")
    for item in cast.starting_items if gear and least_health > 0 else ():
        is_safe = gear and gear.items[item].hurts < least_health
        bag.require(is_safe, f"`{item}` hurts so much that a hero could start as a ghost.")
    bands, lowest = [band.at_least for band in cast.starting_gold], len(Stat) * LOWEST_STAT
    file.at("starting-gold").require(
        bands and bands == sorted(set(bands)) and bands[0] <= lowest,
        "`starting-gold` should begin with `at-least: 0`, and go up from there.",
    )


def _check_wall(wall: WallMap, entry: Part) -> None:
    for key, text in (("name", wall.name), ("note", wall.note)):
        entry.at(key).require(not blanks_in(text), "this text has no blanks; take out the `{ }`.")
    rows, where = wall.rows, entry.at("map")
    if not 3 <= len(rows) <= LONGEST_WALL:
        advice = " Write `map: |`, and then one row a line." if len(rows) < 2 else ""
        where.refuse(f"a wall should be 3 to {LONGEST_WALL} rows high, not {len(rows)}.{advice}")
        return
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)
    for line, (row, spaces) in enumerate(zip(rows, widths, strict=True), 1):
        if unknown := set(row) - set(WALL_SIGNS):
            where.refuse(f"a wall's spaces are `.`, `g` and `W`, not {min(unknown)!r}.", line)
        elif spaces != width:
            where.refuse(f"this row is ragged: it has {spaces} spaces, not {width}.", line)
    where.require(width <= LONGEST_WALL, f"a wall can be {LONGEST_WALL} spaces wide, not {width}.")
    if len(rows[-1].replace(SPIDER, "")) < MOST_PLAYERS:
        cause = (
            f"the bottom row needs {MOST_PLAYERS} spaces with no spider, for heroes to start on."
        )
        where.refuse(cause, len(rows))


def _check_dragon(dragon: DragonChart, file: Part) -> None:
    cause = (
        f"the dragon needs over {SAPPHIRE_WEAKNESS} hearts, as the sapphire one lacks that many."
    )
    file.at("hearts").require(min(dragon.hearts) > SAPPHIRE_WEAKNESS, cause)
    file.at("wound").exactly("difficulty", DIFFICULTIES, dragon.wound)


def _check_book(book: Book, offered: dict[str, list[str]], file: Part) -> None:
    pages, choices = file.at("pages"), file.at("choices")
    pages.exactly("page", pages.built_in_keys(), book.pages)
    choices.exactly("choice", choices.built_in_keys(), book.choices)
    for topic in choices.built_in_keys():
        pictures: Collection[str] | None = book.choices.get(topic)
        usual = choices.at(topic).built_in_keys()
        if pictures is not None:
            choices.at(topic).keep(() if topic in offered else usual, pictures)
            choices.at(topic).only("option", [*usual, *offered.get(topic, ())], pictures)

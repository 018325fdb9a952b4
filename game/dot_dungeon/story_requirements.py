"""What the rules take for granted about places and paragraphs."""

from collections.abc import Iterator
from functools import partial

from game.dot_dungeon import atlas
from game.dot_dungeon.atlas import REGIONS, Paragraph, Place, RegionName, book, places, region
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import cast
from game.dot_dungeon.charts import around
from game.dot_dungeon.effects import Effects, Reward, Rite
from game.dot_dungeon.party import MODES
from game.dot_dungeon.tables import tables
from game.engine.audit import Audit, Part
from game.engine.content import load_texts
from game.engine.errors import quoted
from game.engine.story import Ending, Gate
from game.engine.story_checks import Reach, StoryCheck, all_beyond, check_gate, links_of

MOST_PLACES, MOST_PARAGRAPHS = 100, 2_000  # in a region
_DUNGEON_ROOMS = (atlas.DUNGEON, atlas.EMPTY_ROOM, atlas.HALL, atlas.TREASURE, atlas.GUARDIAN)
_KEPT_PLACES = {
    "tutorial": (),
    "island": (atlas.FERRY,),
    "world": (atlas.WAYSTATION, atlas.DUNGEON),
}
_KEPT_PARAGRAPHS = {
    "tutorial": (atlas.OUT_OF_SYNC,),
    "island": (atlas.SUMMER_OVER,),
    "world": _DUNGEON_ROOMS,
}
_NEXT_REGION = {"tutorial": "island", "island": "world", "world": ""}
_UNROLLED_RITES = {Rite.SIGN, Rite.DICE, Rite.AVATAR, Rite.ROLE, Rite.ASPECT}


def check_reward(reward: Reward, part: Part) -> None:
    part.at("items").refer("item", reward.items, cast().items)
    if isinstance(reward, Effects):
        part.at("meet").refer("mob", [reward.meet], bestiary())


def look_over_story(audit: Audit, *, are_tables_sound: bool) -> None:
    before = len(audit.problems)
    files = {name: audit.of(f"dot_dungeon/{name}") for name in REGIONS}
    homes = {key: name for name in REGIONS for key in region(name).paragraphs}
    story = StoryCheck(book(), lambda key: files[homes[key]].at("paragraphs", key))
    for name, file in files.items():
        _check_region(name, file)
    if story.check_links() and are_tables_sound and len(audit.problems) == before:
        story.check_exits([key for key, it in book().items() if it.must and it.choices], _is_free)
        _check_dice_come_first(story)
        _check_ways_through(story, files)


def _is_free(choice: atlas.Choice) -> bool:
    return not (choice.pay or choice.daily)


def _check_region(name: RegionName, file: Part) -> None:
    own = region(name)
    earlier = [region(it) for it in REGIONS[: REGIONS.index(name)]]
    file.at("places").count("places", own.places, 1, MOST_PLACES)
    file.at("places").keep(_KEPT_PLACES[name], own.places)
    file.at("places").reserve([key for it in earlier for key in it.places], own.places)
    file.at("paragraphs").count("paragraphs", own.paragraphs, 1, MOST_PARAGRAPHS)
    file.at("paragraphs").keep(_KEPT_PARAGRAPHS[name], own.paragraphs)
    file.at("paragraphs").reserve([key for it in earlier for key in it.paragraphs], own.paragraphs)
    starts = [atlas.WAYSTATION] if name == "world" else own.places
    file.at("start").refer("starting place", [own.start or "?"], starts)
    cells: dict[tuple[int, ...], str] = {}
    for key, place in own.places.items():
        part = file.at("places", key)
        _check_place(name, key, place, part)
        if place.at and (first := cells.setdefault(place.at, key)) != key:
            part.at("at").refuse(f"{quoted(first)} is at {list(place.at)} already.")
    for key, paragraph in own.paragraphs.items():
        _check_paragraph(name, key, paragraph, file.at("paragraphs", key))


def _check_place(name: RegionName, key: str, place: Place, part: Part) -> None:
    own = region(name)
    cause = f"a place needs a paragraph with the same id; add {quoted(key)} under `paragraphs`."
    part.require(key in own.paragraphs, cause)
    part.at("first").refer("paragraph", [place.first], own.paragraphs)
    part.at("if-ready").refer("paragraph", [place.if_ready], own.paragraphs)
    topics = [it[5:] for it in load_texts("dot_dungeon/rules").entries if it.startswith("help.")]
    part.at("help").refer("help", [place.help], topics)
    if name == "world":
        part.require(
            not (place.at or place.needs), "the open world's places have no `at` or `needs`."
        )
    else:
        part.at("at").require(len(place.at) == 2, "a place needs `at: [across, down]` on its map.")
    part.require(place.tile or key in _KEPT_PLACES["world"], "a place needs a `tile` for its map.")
    part.at("doors").require(name == "tutorial" or not place.doors, "only rooms have `doors`.")
    part.at("doors").refer("room", place.doors, own.places)
    for door in filter(own.places.__contains__, place.doors):
        there = own.places[door]
        apart = sum(abs(a - b) for a, b in zip(place.at, there.at, strict=False))
        part.at("doors").require(apart == 1, f"{quoted(door)} is not next to this room on the map.")
        is_twice = key in there.doors or place.doors.count(door) > 1
        part.at("doors").require(not is_twice, f"the door to {quoted(door)} is listed twice.")


def _check_paragraph(name: RegionName, key: str, paragraph: Paragraph, part: Part) -> None:
    if key in (atlas.OUT_OF_SYNC, atlas.SUMMER_OVER):
        is_plain = paragraph.ending and not (paragraph.effects or paragraph.redirect)
        part.require(is_plain, "this one needs an `ending`, with no `effects` or `redirect`.")
    if effects := paragraph.effects:
        check_reward(effects, part.at("effects"))
        onward = _NEXT_REGION[name]
        cause = f"`move` here can only be `{onward}`." if onward else "this is the last region."
        part.at("effects", "move").require(effects.move in ("", onward), cause)
    for index, choice in enumerate(paragraph.choices):
        kinds = [atlas.troop_in(troop)[1] or "?" for troop in choice.fight]
        part.at("choices", index, "fight").refer("mob", kinds, bestiary())
        paid = choice.pay.item if choice.pay else ""
        part.at("choices", index, "pay").refer("item", [paid], cast().items)
    for link in links_of(paragraph):
        is_abroad = link.to in book() and link.to not in region(name).paragraphs
        if is_abroad and not book()[link.to].ending:
            part.at(*link.keys).refuse(f"{quoted(link.to)} is in another region's file.")


def _check_dice_come_first(story: StoryCheck) -> None:
    """Heroes have nothing to roll until a room's first paragraph has had them place their dice."""
    rooms, waiting, seen = places(), [region("tutorial").start], set[str]()
    while waiting:
        if (room := waiting.pop()) in seen:
            continue
        seen.add(room)
        first = book()[opening := rooms[room].first or room]
        keys = [opening]
        if first.redirect or not (first.effects and Rite.DICE in first.effects.ask):
            waiting += atlas.doors_of(room)
            keys = all_beyond(book(), [opening, room])
        for key in filter(_needs_dice, keys):
            story.part_of(key).refuse("heroes can get here before `ask: dice` has given them dice.")


def _needs_dice(key: str) -> bool:
    paragraph = book()[key]
    if effects := paragraph.effects:
        plain = Effects(gain=effects.gain, lose=effects.lose, ask=effects.ask, items=effects.items)
        if effects != plain or not _UNROLLED_RITES.issuperset(effects.ask):
            return True
        if Rite.DICE in effects.ask:
            return False
    return any(choice.is_trial for choice in paragraph.choices)


def _check_ways_through(story: StoryCheck, files: dict[RegionName, Part]) -> None:
    everything = Reach(set(), set())
    for mode in MODES:
        reach = story.reach(partial(_openings, mode), _given_keywords(), [f"mode-{mode}"])
        reached = [book()[key] for key in reach.paragraphs]
        cause = f"in {mode} mode, no `ending: won` can be reached; the story is a dead end."
        files["tutorial"].require(any(it.ending is Ending.WON for it in reached), cause)
        for key in sorted(reach.paragraphs) if mode == "tutorial" else ():
            cause = "tutorial mode ends in the tutorial; redirect `mode-tutorial` to an ending."
            story.part_of(key).require(not _move_of(key, mode), cause)
        everything.paragraphs.update(reach.paragraphs)
        everything.keywords.update(reach.keywords)
    story.check_keywords(everything)
    story.note_unreached(everything)
    for name, file in files.items():
        for key, place in region(name).places.items():
            check_gate(Gate(needs=place.needs), file.at("places", key), everything)


def _given_keywords() -> set[str]:
    """Items stand for keywords, and tables and mobs can give more."""
    table, items = tables(), cast().items
    rewards = [*table.loot.values(), *table.chest.values()]
    rewards += [catch.effects for catch in table.fishing.values()]
    rewards += [it for mob in bestiary().values() for it in (mob.drop, mob.gift) if it]
    return {*items, *(it.use for it in items.values()), *(k for it in rewards for k in it.gain)}


def _move_of(key: str, mode: str) -> str:
    """Name the region that a paragraph leads to, unless this mode is always turned away first."""
    paragraph = book()[key]
    is_turned = any(it.needs == (f"mode-{mode}",) and not it.lacks for it in paragraph.redirect)
    return paragraph.effects.move if paragraph.effects and not is_turned else ""


def _openings(mode: str, reach: Reach) -> Iterator[str]:
    """List the paragraphs that the rules turn to, in every place that the party can get to."""
    moves = {_move_of(key, mode) for key in reach.paragraphs}
    pages = _walk("tutorial", reach)
    yield atlas.OUT_OF_SYNC
    yield from filter(None, [places()[pages[0]].if_ready])
    if "island" in moves:
        pages += _walk("island", reach)
        yield atlas.SUMMER_OVER
    if "world" in moves:
        terrains = [tables().terrains[key] for key in tables().terrain_roll.values()]
        pages += [atlas.WAYSTATION, *(it for land in terrains for it in land.features.values())]
        yield from (*_DUNGEON_ROOMS, *tables().traps.values())
    yield from pages
    yield from filter(None, (places()[page].first for page in pages))


def _walk(name: RegionName, reach: Reach) -> list[str]:
    pages, by_cell = [region(name).start], atlas.places_by_cell(name)
    for page in pages:
        beside = [by_cell[cell] for cell in around(places()[page].cell) if cell in by_cell]
        for other in atlas.doors_of(page) if name == "tutorial" else beside:
            if other not in pages and reach.keywords.issuperset(places()[other].needs):
                pages.append(other)
    return pages

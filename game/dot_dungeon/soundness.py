"""Tell whether a saved table is one that the rules could have reached."""

from game.dot_dungeon.atlas import DUNGEON, book, places, region
from game.dot_dungeon.bestiary import bestiary
from game.dot_dungeon.cast import Use, cast, item
from game.dot_dungeon.charts import page_at
from game.dot_dungeon.dice import CHAIN
from game.dot_dungeon.state import FULL_SYNC, RESPAWNS, DotState, Hero
from game.dot_dungeon.tables import SUNS, WEATHERS, tables
from game.dot_dungeon.traits import EXPERT, LASTING_STATUSES, TRAINED, VOCABULARIES, Stat
from game.engine.settings import Settings
from game.engine.soundness import MOST, require, require_known


def check(state: DotState, settings: Settings) -> None:
    """Raises ValueError."""
    is_in_bounds = state.mode == "island" or state.region == "tutorial"
    require(state.mode == settings.mode and is_in_bounds, "its mode")
    require_known("place", [state.page], region(state.region).places)
    require_known("paragraph", filter(None, (state.at, state.reading)), book())
    if state.heroes or state.at:
        require([it.seat for it in state.heroes] == list(range(settings.players)), "its seats")
    require(state.rider in (None, *range(settings.players)), "its seats")
    for hero in state.heroes:
        _check_hero(hero)
    require(0 <= state.sync <= FULL_SYNC, "its Sync")
    counts = [state.bytes, state.supplies, state.materials, state.rest_dice, state.seals]
    counts += [state.day, state.moves, state.wanderings]
    require(0 <= min(counts) <= max(counts) <= MOST, "its counters")
    require_known("sun", filter(None, [state.sky.sun]), SUNS.values())
    require_known("weather", filter(None, [state.sky.weather]), WEATHERS.values())
    require_known("place", filter(None, [state.sky.swoop]), places())
    _check_map(state)
    if fight := state.fight:
        require_known("mob", fight.bands, bestiary())
        require(all(it.sets and it.kind in fight.bands for it in fight.mobs.values()), "its fight")


def check_snapshot(state: DotState) -> None:
    require(not (state.fight or state.meeting or state.challenge), "its turn")
    require(state.sync > 0, "its Sync")
    require(not state.is_camping or (state.at and state.region != "tutorial"), "its camp")
    if state.heroes:
        here = page_at(state, state.cell)
        require(here == state.page or (state.page == DUNGEON and here), "where the party is")
    else:
        start = region("tutorial").start
        require(state.page == start and not (state.visited or state.hexes), "its start")
    require(not state.at or state.cell in state.visited, "where the party is")
    is_early = state.at and state.region == "tutorial" and not _has_seen_dice(state)
    for hero in state.heroes:
        require(len(hero.dice) == len(Stat) or (is_early and not hero.dice), "its dice")
        is_at_ease = not (hero.tokens or hero.foils or hero.ally) and hero.free_slots >= 0
        require(is_at_ease and set(hero.statuses) <= set(LASTING_STATUSES), f"{hero.name}’s card")


def _has_seen_dice(state: DotState) -> bool:
    """Whether the party has been in a room whose first paragraph hands out the dice."""
    for cell in state.visited:
        page = page_at(state, cell) or state.page
        effects = book()[places()[page].first or page].effects
        if effects and "dice" in effects.ask:
            return True
    return False


def _check_hero(hero: Hero) -> None:
    everyone = cast()
    require_known("figure", [hero.figure], everyone.figures)
    require_known("sign", filter(None, [hero.sign]), everyone.signs)
    require_known("item", [*hero.items, *hero.foils], everyone.items)
    traits = {
        "skill": hero.skills,
        "role": filter(None, [hero.role]),
        "found role": hero.found_roles,
        "aspect": filter(None, [hero.aspect]),
        "status": hero.statuses,
    }
    for kind, held in traits.items():
        require_known(kind, held, VOCABULARIES[kind])
    dice = set(hero.dice.values())
    require(len(dice) == len(hero.dice) and dice <= set(CHAIN), f"{hero.name}’s dice")
    is_armed = hero.weapon in hero.items and item(hero.weapon).use is Use.WEAPON
    require(is_armed or not hero.weapon, f"{hero.name}’s weapon")
    is_sound = 0 <= hero.respawns <= RESPAWNS and hero.boon in (0, *CHAIN) and 0 <= hero.whim < MOST
    require(is_sound and set(hero.skills.values()) <= {TRAINED, EXPERT}, f"{hero.name}’s card")


def _check_map(state: DotState) -> None:
    world = region("world")
    for charted in state.hexes:
        require_known("terrain", [charted.terrain], tables().terrains)
        require_known("place", [charted.place], world.places)
        require_known("paragraph", filter(None, [charted.left_at]), world.paragraphs)
        require(0 <= charted.depth <= MOST and charted.place != DUNGEON, "its dungeons")
        require(max(map(abs, charted.cell)) <= MOST, "its map")
    require(state.region == "world" or not state.hexes, "its map")
    require(len({it.cell for it in state.hexes}) == len(state.hexes), "its map")
    require(len(set(state.visited)) == len(state.visited), "its map")
    cells = [*state.visited, *filter(None, (state.checkpoint, state.came_from))]
    require(all(page_at(state, cell) for cell in cells), "its map")

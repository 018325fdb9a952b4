"""Going from room to room, and from hex to hex."""

from game.dot_dungeon.atlas import DRAGON_BEATEN, GUIDED, RegionName, places, region
from game.dot_dungeon.charts import DIRECTIONS, around, is_checkpoint, page_at, way_strayed
from game.dot_dungeon.checks import Check, run_check
from game.dot_dungeon.encounters import check_for_encounter
from game.dot_dungeon.events import (
    Arrived,
    Charted,
    CheckpointSet,
    Discovered,
    RegionEntered,
    Walked,
    Wandered,
)
from game.dot_dungeon.luck import is_lucky
from game.dot_dungeon.nightfall import make_camp
from game.dot_dungeon.quest import Quest, Whisked, host_rolls
from game.dot_dungeon.reading import read
from game.dot_dungeon.state import Hex
from game.dot_dungeon.sync import lose_sync
from game.dot_dungeon.tables import HOST_DICE, look_up, tables
from game.engine.events import PageTurned
from game.engine.requests import Asking, Cell, Step
from game.engine.words import Phrase

FREE_WANDERINGS, WANDERING_COST = 60, 5
NEW_TERRAIN_FROM = 16
WAYSTATION_ON, DUNGEON_ON = 1, 6
MOST_WITHOUT_A_DUNGEON = 3
SWOOP = Check(("platforming",), (6, 6, 6), rival=Phrase("swoop.name"))


def wander(quest: Quest) -> None:
    """Count a room move or a retried fight. Too many in a day cost Sync, so every game ends."""
    quest.emit(Wandered(quest.state.wanderings + 1))
    if quest.state.wanderings > FREE_WANDERINGS:
        lose_sync(quest, WANDERING_COST, Phrase("why.wandering"))


def turn_to(quest: Quest, page: str) -> None:
    quest.emit(PageTurned(page))
    quest.emit(Arrived(page))


def stand_at(quest: Quest, cell: Cell, *, is_jump: bool = False) -> str:
    """Put the party there, and give the paragraph to read."""
    state = quest.state
    page, is_new = page_at(state, cell), cell not in state.visited
    assert page is not None
    quest.emit((Discovered if is_new else Walked)(cell, is_jump))
    turn_to(quest, page)
    if is_checkpoint(state, cell) and state.checkpoint != cell:
        quest.emit(CheckpointSet(cell))
    return (is_new and state.place.first) or page


def enter_region(quest: Quest, name: RegionName) -> Step:
    start = region(name).start
    terrain = (yield from _roll_terrain()) if name == "world" else ""
    cell = (0, 0) if terrain else places()[start].cell
    quest.emit(RegionEntered(name))
    if terrain:
        quest.emit(Charted(Hex(cell=cell, terrain=terrain, place=start, is_waystation=True)))
    yield from read(quest, stand_at(quest, cell, is_jump=True))
    if name == "island" and not quest.state.result:
        make_camp(quest, "camp.first")


def go(quest: Quest, cell: Cell) -> Step:
    state = quest.state
    if state.region == "tutorial":
        wander(quest)
        yield from read(quest, stand_at(quest, cell))
        return
    cell = yield from _find_the_way(quest, cell)
    quest.count("moves", -1)
    if page_at(state, cell) is None:
        yield from _chart(quest, cell)
    paragraph = stand_at(quest, cell)
    _eat(quest)
    if quest.mark(f"visit:{state.region},{cell[0]},{cell[1]}"):
        quest.count("bytes", len(state.heroes), Phrase("why.exploring"))
    if state.sky.swoop == state.page and DRAGON_BEATEN not in state.keywords:
        quest.say("swoop.warning")
        quest.remark("swoop.dodged" if (yield from run_check(quest, SWOOP)) else "swoop.toasted")
    yield from _meet_and_read(quest, paragraph)


def _meet_and_read(quest: Quest, paragraph: str) -> Step:
    """A first visit that magic cuts short is played on the next one."""
    state, missed = quest.state, quest.state.local(f"missed:{quest.state.page}")
    try:
        yield from check_for_encounter(quest)
    except Whisked:
        if paragraph != state.page:
            quest.mark(missed, "done")
        raise
    if missed in state.done and quest.mark(f"made-up:{missed}", "done"):
        paragraph = state.place.first
    yield from read(quest, paragraph)


def _find_the_way(quest: Quest, cell: Cell) -> Asking[Cell]:
    state = quest.state
    for hero in state.heroes:
        if "lost" in hero.statuses and not (yield from is_lucky(quest, hero, "lost")):
            quest.remark("wrong-way", name=hero.name)
            while True:
                (face,) = yield from host_rolls("way", (len(DIRECTIONS),))
                if way := way_strayed(state, face):
                    return around(state.cell)[list(DIRECTIONS).index(way)]
    return cell


def _eat(quest: Quest) -> None:
    state = quest.state
    needed = len(state.heroes) * state.place.supplies
    short = needed - state.supplies
    quest.count("supplies", -needed, Phrase("why.travel"))
    lose_sync(quest, short, Phrase("why.hungry"))


def _roll_terrain() -> Asking[str]:
    (face,) = yield from host_rolls("terrain", HOST_DICE["terrain"])
    return look_up(tables().terrain_roll, face)


def _chart(quest: Quest, cell: Cell) -> Step:
    state = quest.state
    change, feature, extra = yield from host_rolls("hex", HOST_DICE["hex"])
    left = state.hex_at(state.cell)
    assert left is not None
    terrain = (yield from _roll_terrain()) if change >= NEW_TERRAIN_FROM else left.terrain
    place = look_up(tables().terrains[terrain].features, feature)
    recent = [state.hex_at(it) for it in state.visited[1:][-MOST_WITHOUT_A_DUNGEON:]]
    is_due = sum(not (it and it.had_dungeon) for it in recent) == MOST_WITHOUT_A_DUNGEON
    has_dungeon = extra == DUNGEON_ON or is_due or places()[place].dungeon or state.has(GUIDED)
    quest.set_keyword(GUIDED, is_on=False)
    charted = Hex(
        cell=cell,
        terrain=terrain,
        place=place,
        is_waystation=extra == WAYSTATION_ON,
        has_dungeon=has_dungeon,
    )
    quest.emit(Charted(charted))

"""Open-world dungeons, rolled room by room on the book's flowchart."""

from msgspec.structs import replace

from game.dot_dungeon.atlas import DUNGEON, EMPTY_ROOM, GUARDIAN, HALL, TREASURE
from game.dot_dungeon.encounters import random_encounter
from game.dot_dungeon.events import Charted, Staged
from game.dot_dungeon.quest import Quest, host_rolls
from game.dot_dungeon.reading import read, return_to_place
from game.dot_dungeon.state import DotState, Hex
from game.dot_dungeon.tables import HOST_DICE, Room, look_up, tables
from game.dot_dungeon.travel import turn_to
from game.engine.requests import Step

GUARDIAN_ROOM = 6
_PARAGRAPHS = {Room.EMPTY: EMPTY_ROOM, Room.ENCOUNTER: HALL, Room.TREASURE: TREASURE}


def this_hex(state: DotState) -> Hex:
    here = state.hex_at(state.cell)
    assert here is not None
    return here


def enter_dungeon(quest: Quest) -> Step:
    """The party picks up in the room that it left."""
    here = this_hex(quest.state)
    turn_to(quest, DUNGEON)
    yield from read(quest, GUARDIAN if here.room is Room.STAIRS else here.left_at or DUNGEON)


def note_progress(quest: Quest) -> None:
    """Remember a room that still has something to choose in it."""
    state, here = quest.state, this_hex(quest.state)
    quest.emit(Charted(replace(here, left_at="" if state.at == DUNGEON else state.at)))


def leave_dungeon(quest: Quest) -> None:
    note_progress(quest)
    turn_to(quest, this_hex(quest.state).place)
    quest.remark("dungeon-left")


def go_deeper(quest: Quest) -> Step:
    here, room = this_hex(quest.state), Room.STAIRS
    return_to_place(quest)
    if here.depth + 1 < GUARDIAN_ROOM:
        (face,) = yield from host_rolls("room", HOST_DICE["room"])
        room = look_up(tables().flowchart[here.room], face)
    quest.emit(Charted(replace(here, depth=here.depth + 1, room=room, left_at="")))
    if room in (Room.ENCOUNTER, Room.AMBUSH):
        quest.emit(Staged(HALL))
        yield from random_encounter(quest)
    if room in (Room.TRAP, Room.AMBUSH):
        (face,) = yield from host_rolls("trap", HOST_DICE["trap"])
        yield from read(quest, look_up(tables().traps, face))
    else:
        yield from read(quest, _PARAGRAPHS.get(room, GUARDIAN))

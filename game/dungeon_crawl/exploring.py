"""Walking, doors, traps, searching and treasure."""

from game.dungeon_crawl import events
from game.dungeon_crawl.board import WALL
from game.dungeon_crawl.dungeon import Dungeon, succeeds
from game.dungeon_crawl.harm import strike
from game.dungeon_crawl.rooms import reveal
from game.dungeon_crawl.state import Hero, Room
from game.engine.events import Ended
from game.engine.requests import Cell, Step
from game.engine.squares import Route
from game.engine.words import phrase


def walk(dungeon: Dungeon, hero: Hero, path: Route) -> Step:
    """A trap stops the move, found or not."""
    for steps, cell in enumerate(path, 1):
        if cell in dungeon.scenario.traps:
            trap = dungeon.state.trap_at(cell)
            if trap is None or not trap.is_spent:
                dungeon.emit(events.Walked(hero.id, hero.square, path[:steps]))
                yield from _spring(dungeon, hero, cell, "stepped-on-trap")
                return
    dungeon.emit(events.Walked(hero.id, hero.square, path))


def disarm(dungeon: Dungeon, hero: Hero, cell: Cell) -> Step:
    if (yield from succeeds("disarm", hero)):
        dungeon.emit(events.TrapDisarmed(hero.seat, cell))
        dungeon.remark("disarmed", name=hero.name)
    else:
        yield from _spring(dungeon, hero, cell, "fumbled")


def _spring(dungeon: Dungeon, hero: Hero, cell: Cell, remark: str) -> Step:
    dice = dungeon.scenario.traps[cell]
    dungeon.emit(events.TrapSprung(hero.seat, cell, dice))
    dungeon.remark(remark, name=hero.name)
    yield from strike(dungeon, "trap", (None, phrase("roll.the-trap")), dice, hero)


def open_door(dungeon: Dungeon, hero: Hero, cell: Cell) -> None:
    dungeon.emit(events.DoorOpened(hero.seat, cell))
    revealed = {room.letter for room in dungeon.state.rooms}
    for letter in dungeon.scenario.doors[cell]:
        if letter not in revealed:
            reveal(dungeon, letter)
            dungeon.tell(*dungeon.scenario.rooms[letter].story)
            return
    dungeon.remark("shortcut")


def search(dungeon: Dungeon, hero: Hero) -> Step:
    """One die covers the room's traps and secret doors."""
    state, scenario, room = dungeon.state, dungeon.scenario, _room_of(dungeon, hero)
    is_success = yield from succeeds("search", hero)
    dungeon.emit(events.Searched(hero.seat, room.id, is_success))
    if not is_success:
        dungeon.remark("search-failed", name=hero.name)
        return
    traps = [c for c in scenario.traps if scenario.floor[c] == room.letter and not state.trap_at(c)]
    doors = [
        (x, y)
        for (x, y), letters in scenario.doors.items()
        if room.letter in letters and state.rows[y][x] == WALL
    ]
    for cell in traps:
        dungeon.emit(events.TrapFound(cell, scenario.traps[cell]))
    if traps:
        dungeon.remark("traps-found", name=hero.name, n=len(traps))
    for cell in doors:
        dungeon.emit(events.SecretDoorFound(cell))
        dungeon.remark("secret-door", name=hero.name)
    if not traps and not doors:
        dungeon.remark("all-clear", name=hero.name)


def loot(dungeon: Dungeon, hero: Hero) -> None:
    room = _room_of(dungeon, hero)
    treasure = dungeon.scenario.rooms[room.letter].treasure
    if treasure is None:
        dungeon.emit(events.TreasureFound(hero.seat, room.id))
        dungeon.remark("no-treasure", name=hero.name)
        return
    prize = treasure.prize or ""
    dungeon.emit(events.TreasureFound(hero.seat, room.id, treasure.potions, treasure.gold, prize))
    dungeon.tell(*filter(None, [treasure.story]))
    if prize:
        dungeon.emit(Ended("won"))
        dungeon.tell(*dungeon.scenario.won)


def _room_of(dungeon: Dungeon, hero: Hero) -> Room:
    room = dungeon.state.room_at(hero.square)
    assert room is not None, "nobody searches from a doorway"
    return room

"""Stepping onto a tile, and what it does. Monsters are for `fights`."""

from game.bag_of_dungeon import events
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.gear import draw_items
from game.bag_of_dungeon.harm import hurt
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.table_events import LastTurnsBegan
from game.bag_of_dungeon.tiles import Tile
from game.engine.events import PageTurned
from game.engine.requests import Asking, Cell, Need, Step
from game.engine.words import phrase

SPIKE_DAMAGE = 2
DODGE = Need(phrase("need.dodge"), 3, is_minimum=True)
DISARM = Need(phrase("need.disarm"), 3, is_minimum=True)


def step(dungeon: Dungeon, hero: Hero, to: Cell, *, is_escape: bool = False) -> Asking[bool]:
    """Enter a joined tile. Say whether the hero is still there afterward."""
    dungeon.emit(events.Stepped(hero.seat, hero.cell, to, is_escape))
    tile = dungeon.state.tile(to)
    if tile.kind == "exit" and dungeon.state.ring_left_in:
        leave(dungeon, hero)
    elif tile.is_spent:
        pass
    elif tile.kind == "spikes":
        yield from _spikes(dungeon, hero)
    elif tile.kind == "rocks":
        yield from _rocks(dungeon, hero)
    elif tile.kind == "item":
        dungeon.emit(events.TileSpent(hero.seat, to))
        yield from draw_items(dungeon, hero, 1)
    return hero.at == to


def _spikes(dungeon: Dungeon, hero: Hero) -> Step:
    if hero.kind.is_nimble:
        dungeon.remark("tiptoed", name=hero.name)
    elif (
        yield from dungeon.roll("spikes", hero, phrase("roll.spikes"), need=DODGE)
    ) < DODGE.target:
        dungeon.remark("spiked", name=hero.name)
        hurt(dungeon, hero, SPIKE_DAMAGE, "spikes")


def _rocks(dungeon: Dungeon, hero: Hero) -> Step:
    dungeon.emit(events.TileSpent(hero.seat, hero.cell))
    if hero.kind.ignores_rocks:
        dungeon.remark("hard-head", name=hero.name)
    else:
        damage = yield from dungeon.roll("rocks", hero, phrase("roll.rocks"))
        hurt(dungeon, hero, damage, "rocks")


def disarm(dungeon: Dungeon, hero: Hero, tile: Tile) -> Step:
    dungeon.spend(hero, 1, "disarm")
    if not hero.kind.always_disarms:
        rolled = yield from dungeon.roll("disarm", hero, phrase("roll.disarm"), need=DISARM)
        if rolled < DISARM.target:
            dungeon.remark("still-spiky")
            return
    dungeon.emit(events.TileSpent(hero.seat, tile.at))


def leave(dungeon: Dungeon, hero: Hero) -> None:
    """Go out. Once the Ring has, so does everyone at the exit, and the rest get one last turn."""
    state, way_out = dungeon.state, hero.cell
    dungeon.emit(events.Left(hero.seat))
    dungeon.is_turn_over |= hero.seat == state.turn
    if not hero.has_ring:
        return
    for friend in state.heroes_at(way_out):
        dungeon.emit(events.Left(friend.seat))
    if state.inside and not state.is_postal:
        seats = [(hero.seat + later) % len(state.heroes) for later in range(len(state.heroes))]
        dungeon.emit(LastTurnsBegan(tuple(it for it in seats if state.heroes[it].at is not None)))
        dungeon.emit(PageTurned("getaway"))
    if state.inside:
        dungeon.say("story.getaway", name=hero.name)

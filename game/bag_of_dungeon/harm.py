"""Losing health and lives, and getting health back."""

from typing import Literal

from game.bag_of_dungeon import events
from game.bag_of_dungeon.cast import RING, Use, item
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.events import Cause
from game.bag_of_dungeon.gear import use_up
from game.bag_of_dungeon.item_events import ItemMoved, Place
from game.bag_of_dungeon.numbers import block
from game.bag_of_dungeon.reach import nearest_start
from game.bag_of_dungeon.state import Hero

_LEAST_LOSS: dict[Cause, int] = {"fight": 1, "duel": 1, "tie": 1, "rocks": 0, "blast": 0, "shot": 0}


def hurt(
    dungeon: Dungeon, hero: Hero, damage: int, cause: Cause, *, by_dragon: bool = False
) -> bool:
    """Wound a hero, less any block that counts against this cause. Say whether they fell."""
    loss = max(_LEAST_LOSS[cause], damage - block(hero)) if cause in _LEAST_LOSS else damage
    dungeon.emit(events.Hurt(hero.seat, cause, loss, damage - loss, max(0, hero.health - loss)))
    if hero.health:
        return False
    if feather := hero.packed(Use.REVIVE):
        use_up(dungeon, hero, feather)
        heal(dungeon, hero, item(feather).amount, "feather")
        return False
    _fall(dungeon, hero, by_dragon)
    return True


def heal(
    dungeon: Dungeon,
    hero: Hero,
    amount: int,
    source: Literal["potion", "pool", "healer", "feather"],
    healer: int | None = None,
) -> None:
    health = min(hero.full_health, hero.health + amount)
    dungeon.emit(events.Healed(hero.seat, source, health - hero.health, health, healer))


def _fall(dungeon: Dungeon, hero: Hero, by_dragon: bool) -> None:
    state, fell_at, lives = dungeon.state, hero.cell, hero.lives - 1
    if hero.has_ring:
        dungeon.emit(ItemMoved(RING, Place("pack", hero.seat), Place("floor", at=fell_at), "lose"))
    charm = hero.packed(Use.CHARM)
    if not lives or not (state.is_gentle or charm):
        _scatter(dungeon, hero, by_dragon)
    elif charm and not state.is_gentle:
        use_up(dungeon, hero, charm)
    home = nearest_start(state, fell_at) if lives else None
    dungeon.emit(events.LifeLost(hero.seat, lives, fell_at, home))
    dungeon.remark("fell" if lives else "out", name=hero.name)
    dungeon.is_turn_over |= hero.seat == state.turn


def _scatter(dungeon: Dungeon, hero: Hero, by_dragon: bool) -> None:
    pool = dungeon.state.first_tile("pool") if by_dragon else None
    if pool and hero.belongings:
        dungeon.remark("washed-up", name=hero.name)
    floor = Place("floor", at=pool.at if pool else hero.cell)
    for place, pile in (
        (Place("worn", hero.seat), hero.worn),
        (Place("pack", hero.seat), hero.pack),
        (Place("fresh", hero.seat), hero.fresh),
    ):
        for lost in list(pile):
            dungeon.emit(ItemMoved(lost, place, floor, "lose"))

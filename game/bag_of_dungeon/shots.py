"""Arrows, fireballs and bombs."""

from game.bag_of_dungeon import events, fight_events
from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.fights import fight
from game.bag_of_dungeon.gear import use_up
from game.bag_of_dungeon.harm import hurt
from game.bag_of_dungeon.monsters import recover, slay, wake, wound
from game.bag_of_dungeon.numbers import shot_bonus
from game.bag_of_dungeon.reach import in_the_blast, monster_in_line
from game.bag_of_dungeon.state import Hero
from game.engine.requests import Asking, Step
from game.engine.words import phrase


def shoot(dungeon: Dungeon, hero: Hero, act: Act) -> Step:
    state, shot = dungeon.state, item(act.item)
    assert act.way
    victim = state.hero(act.hero) if act.hero else None
    tile = (
        state.tile(victim.cell) if victim else monster_in_line(state, hero.cell, act.way, act.item)
    )
    assert tile
    caught = in_the_blast(state, tile.at) if shot.has_blast else [victim] if victim else []
    if not (state.may_betray or (yield from _all_agree(dungeon, hero, caught))):
        return
    dungeon.spend(hero, shot.ap, "shot")
    if victim is None:
        yield from wake(dungeon, tile)
    dungeon.emit(
        fight_events.ShotFired(hero.seat, act.item, tile.at, victim.seat if victim else None)
    )
    if not shot.is_bow:
        use_up(dungeon, hero, act.item)
    prompt, bonus = phrase("roll.shot", item=shot.name), shot_bonus(hero, act.item)
    damage = yield from dungeon.roll("shot", hero, prompt, shot.dice, bonus)
    is_kill = victim is None and wound(dungeon, tile, damage)
    cause: events.Cause = "blast" if shot.has_blast else "shot"
    fallen = [other for other in caught if hurt(dungeon, other, damage, cause)]
    if is_kill:
        dungeon.is_turn_over = True
        yield from slay(dungeon, hero, tile)
    if hero in fallen:
        dungeon.victor = None
        recover(dungeon, tile)
    elif victim is None and not is_kill:
        yield from fight(dungeon, hero, tile)


def _all_agree(dungeon: Dungeon, thrower: Hero, caught: list[Hero]) -> Asking[bool]:
    for hero in caught:
        if hero is not thrower and not (yield from dungeon.voices.allows_bomb(hero, thrower)):
            dungeon.emit(events.Noted(phrase("log.no-bomb", name=hero.name, other=thrower.name)))
            return False
    return True

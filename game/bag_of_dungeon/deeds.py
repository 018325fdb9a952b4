"""Carry out what a hero does, once `limits` has allowed it. Both modes come through here."""

from game.bag_of_dungeon import events, fights, harm, shots, walking
from game.bag_of_dungeon.acts import GEAR_VERBS, Act
from game.bag_of_dungeon.cast import Use, item
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.gear import rearrange, use_up
from game.bag_of_dungeon.reach import nearest_start
from game.bag_of_dungeon.state import Hero
from game.bag_of_dungeon.tiles import beside
from game.engine.requests import Cell, Step
from game.engine.words import phrase


def perform(dungeon: Dungeon, hero: Hero, act: Act) -> Step:
    state = dungeon.state
    match act.verb:
        case verb if verb in GEAR_VERBS:
            rearrange(state, dungeon.emit, hero, act)
            if verb in ("take", "give"):
                yield from dungeon.voices.stow(state.hero(act.hero or hero.id), [act.item])
        case "use":
            use(dungeon, hero, act.item)
        case "shoot":
            yield from shots.shoot(dungeon, hero, act)
        case "disarm" if act.way:
            yield from walking.disarm(dungeon, hero, state.tile(beside(hero.cell, act.way)))
        case "heal":
            patient = state.hero(act.hero)
            dungeon.spend(hero, 1, "heal")
            amount = yield from dungeon.roll("heal", hero, phrase("roll.heal", name=patient.name))
            harm.heal(dungeon, patient, amount, "healer", hero.seat)
        case "attack":
            yield from fights.duel(dungeon, hero, state.hero(act.hero))
        case "drink":
            harm.heal(dungeon, hero, hero.full_health, "pool")
        case "leave":
            walking.leave(dungeon, hero)


def use(dungeon: Dungeon, hero: Hero, item_id: str) -> None:
    thing = item(item_id)
    dungeon.spend(hero, thing.ap, "item")
    use_up(dungeon, hero, item_id)
    match thing.use:
        case Use.HEAL:
            harm.heal(dungeon, hero, thing.amount, "potion")
        case Use.BREW:
            dungeon.emit(events.Boosted(hero.seat, "brew", thing.amount, hero.is_smoky))
        case Use.SMOKE:
            dungeon.emit(events.Boosted(hero.seat, "smoke", hero.brew, is_smoky=True))
        case Use.HOME:
            dungeon.emit(events.Jumped(hero.seat, nearest_start(dungeon.state, hero.cell)))


def advance(dungeon: Dungeon, hero: Hero, to: Cell) -> Step:
    """Move one tile, and fight whatever lives there."""
    dungeon.spend(hero, 1, "step")
    if (yield from walking.step(dungeon, hero, to)):
        yield from face_monster(dungeon, hero)


def face_monster(dungeon: Dungeon, hero: Hero) -> Step:
    tile = dungeon.state.tile(hero.cell)
    if tile.is_guarded:
        yield from fights.fight(dungeon, hero, tile)

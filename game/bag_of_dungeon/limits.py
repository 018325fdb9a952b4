"""Why a hero can't do something. Each check gives the key of its reason, or nothing."""

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, USED_BY_HAND, Use, item
from game.bag_of_dungeon.numbers import escape_cost
from game.bag_of_dungeon.reach import heroes_in_line, monster_in_line, way_to_help
from game.bag_of_dungeon.state import PACK_SIZE, BagState, Hero


def why_not(state: BagState, hero: Hero, act: Act) -> str:
    return _CHECKS[act.verb](state, hero, act)


def _why_not_pay(state: BagState, hero: Hero, cost: int) -> str:
    if cost and state.fight and hero.seat in state.fight.bystanders:
        return "bystander"
    return "no-ap" if hero.ap < cost else ""


def _why_not_handle(hero: Hero, item_id: str) -> str:
    if item_id in hero.pack or item_id in hero.worn or (item_id == RING and hero.has_ring):
        return ""
    return "too-new" if item_id in hero.fresh else "not-held"


def _why_no_room(state: BagState, hero: Hero, item_id: str) -> str:
    # Before anyone moves in a postal turn, packs may overflow: the excess drops afterward.
    is_packing = state.is_postal and state.turn is None
    return "pack-full" if len(hero.pack) >= PACK_SIZE and item_id != RING and not is_packing else ""


def _equip(state: BagState, hero: Hero, act: Act) -> str:
    if not item(act.item).is_worn:
        return "not-worn"
    return "worn-already" if act.item in hero.worn else _why_not_handle(hero, act.item)


def _unequip(state: BagState, hero: Hero, act: Act) -> str:
    return _why_no_room(state, hero, act.item) if act.item in hero.worn else "not-wearing"


def _drop(state: BagState, hero: Hero, act: Act) -> str:
    return _why_not_handle(hero, act.item)


def _take(state: BagState, hero: Hero, act: Act) -> str:
    tile = state.tile(hero.cell)
    if act.item not in tile.items:
        return "not-here"
    if tile.monster:
        return "guarded"
    # At the table, a hero with too much is asked what to drop.
    return _why_no_room(state, hero, act.item) if state.is_postal else ""


def _give(state: BagState, hero: Hero, act: Act) -> str:
    friend = state.hero(act.hero)
    if friend is hero:
        return "yourself"
    if friend.at != hero.at:
        return "apart"
    is_full = _why_no_room(state, friend, act.item)
    return _why_not_handle(hero, act.item) or ("their-pack-full" if is_full else "")


def _use(state: BagState, hero: Hero, act: Act) -> str:
    thing = item(act.item)
    if thing.use not in USED_BY_HAND:
        return "automatic" if thing.use in (Use.REVIVE, Use.CHARM) else "not-usable"
    if missing := _why_not_handle(hero, act.item):
        return missing
    match thing.use:
        case Use.HEAL if hero.health == hero.full_health:
            return "unhurt"
        case Use.BREW if not state.fight:
            return "no-fight"
        case Use.BREW if hero.brew:
            return "working-already"
        case Use.SMOKE if hero.is_smoky:
            return "working-already"
        case Use.HOME if state.fight:
            return "in-fight"
        case Use.HOME if state.tile(hero.cell).kind == "start":
            return "home-already"
    return _why_not_pay(state, hero, thing.ap)


def _shoot(state: BagState, hero: Hero, act: Act) -> str:
    thing, here = item(act.item), state.tile(hero.cell)
    if thing.use is not Use.SHOT:
        return "not-a-shot"
    if reason := _why_not_handle(hero, act.item) or _why_not_pay(state, hero, thing.ap):
        return reason
    if here.kind == "start" or here.monster:
        return "in-fight" if here.monster else "safe-start"
    if act.way is None:
        return "no-target"
    if act.hero:
        if not state.may_betray:
            return "friends"
        is_seen = state.hero(act.hero) in heroes_in_line(state, hero.cell, act.way, act.item)
        return "" if is_seen else "no-target"
    return "" if monster_in_line(state, hero.cell, act.way, act.item) else "no-target"


def _disarm(state: BagState, hero: Hero, act: Act) -> str:
    tile = state.floor.joined(hero.cell, act.way) if act.way else None
    if tile is None or tile.kind != "spikes" or tile.is_spent:
        return "no-spikes"
    return _why_not_pay(state, hero, 1)


def _heal(state: BagState, hero: Hero, act: Act) -> str:
    patient = state.hero(act.hero)
    if not hero.kind.can_heal:
        return "no-healer"
    if patient.at != hero.at:
        return "apart"
    if patient.health == patient.full_health:
        return "unhurt"
    return "healed-already" if hero.has_healed else _why_not_pay(state, hero, 1)


def _attack(state: BagState, hero: Hero, act: Act) -> str:
    victim = state.hero(act.hero)
    if not state.may_betray:
        return "friends"
    if victim is hero:
        return "yourself"
    if victim.at != hero.at:
        return "apart"
    return "safe-start" if state.tile(hero.cell).kind == "start" else _why_not_pay(state, hero, 1)


def _drink(state: BagState, hero: Hero, act: Act) -> str:
    if state.tile(hero.cell).kind != "pool":
        return "no-pool"
    if hero.has_drunk:
        return "drunk-already"
    return "unhurt" if hero.health == hero.full_health else ""


def _leave(state: BagState, hero: Hero, act: Act) -> str:
    tile = state.tile(hero.cell)
    if tile.kind != "exit":
        return "no-exit"
    if tile.monster or not state.is_dragon_slain:
        return "exit-guarded"
    return "" if hero.has_ring else "no-ring"


def _draw(state: BagState, hero: Hero, act: Act) -> str:
    if not state.tile_bag:
        return "bag-empty"
    return _why_not_pay(state, hero, 1) if state.floor.doorways(hero.cell) else "no-doorway"


def _escape(state: BagState, hero: Hero, act: Act) -> str:
    tile = state.floor.joined(hero.cell, act.way) if act.way else None
    if tile is None:
        return "no-way"
    if tile.is_guarded:
        return "monster-there"
    if hero.is_smoky:
        return ""
    if state.fight and hero.seat in state.fight.bystanders:
        return "bystander"
    return "last-health" if hero.health <= escape_cost(hero).health else ""


def _tag(state: BagState, hero: Hero, act: Act) -> str:
    helper = state.hero(act.hero)
    if helper is hero:
        return "yourself"
    if helper.at is None:
        return "gone"
    if state.fight and helper.seat in state.fight.helpers:
        return "helping-already"
    if helper.is_spent:
        return "helped-already"
    if helper.seat not in state.waiting and (state.is_postal or state.ring_left_in):
        return "has-gone"
    return "too-far-to-help" if way_to_help(state, helper, hero.cell) is None else ""


_CHECKS = {
    "equip": _equip,
    "unequip": _unequip,
    "drop": _drop,
    "take": _take,
    "give": _give,
    "use": _use,
    "shoot": _shoot,
    "disarm": _disarm,
    "heal": _heal,
    "attack": _attack,
    "drink": _drink,
    "leave": _leave,
    "draw": _draw,
    "escape": _escape,
    "tag": _tag,
}

"""Orders from the sensible bot."""

import msgspec

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.bot_gear import is_wanted, next_tidying
from game.bag_of_dungeon.bot_goals import errand, is_dragon_near, shot_along, should_wait
from game.bag_of_dungeon.cast import DRAGON, RING, Use, cast, item
from game.bag_of_dungeon.gear import rearrange
from game.bag_of_dungeon.numbers import full_ap
from game.bag_of_dungeon.orders import Action, Call, Combat, Deed, Facts, Plan, Reflex, Span, Way
from game.bag_of_dungeon.orders_request import encode_plan
from game.bag_of_dungeon.reach import goes_later
from game.bag_of_dungeon.rehearsal import copy_of
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Tile, direction_to
from game.engine.requests import Cell
from game.engine.squares import Route

TOUGH = 8  # it calls for help against a monster with this much health
MOST_TAKEN = 30  # in one turn, as orders have only so many steps


def sensible_orders(view: BagState, hero: Hero) -> str:
    view = copy_of(view)  # to try the plan out on
    hero = view.heroes[hero.seat]
    inventory = tuple(tidy(view, hero))
    hero.ap = full_ap(view, hero) - hero.debt
    actions = _first_aid(view, hero)
    route, is_for_loot = errand(view, hero)
    actions += _journey(view, hero, route)
    is_optional = is_for_loot and sum(view.tile(cell).is_guarded for cell in route) == 1
    combat = _combat(view, hero, may_flee=is_optional)
    is_free_to_help = not (view.ring_left_in or (hero.has_ring and view.is_dragon_slain))
    return encode_plan(Plan(None, None, inventory, tuple(actions), combat, is_free_to_help))


def tidy(view: BagState, hero: Hero) -> list[Deed]:
    """List how to get the best out of a hero's pack and tile, and do it in `view`."""
    deeds = []
    while act := next_tidying(view, hero):
        rearrange(view, lambda event: event.apply(view), hero, act)
        deeds.append(_gear_deed(act))
    return deeds


def _gear_deed(act: Act) -> Deed:
    return msgspec.convert({act.verb: act.item}, Deed)


def _first_aid(view: BagState, hero: Hero) -> list[Action]:
    lost, potion = hero.full_health - hero.health, hero.packed(Use.HEAL)
    if view.tile(hero.cell).kind == "pool" and not hero.has_drunk and lost >= 4:
        hero.health, hero.has_drunk = hero.full_health, True
        return ["drink"]
    if potion and lost >= item(potion).amount:
        hero.health += item(potion).amount
        return [Deed(use=potion)]
    if hero.kind.can_heal and lost >= 3 and not view.ring_left_in:
        hero.ap -= 1
        return [Deed(heal=hero.id)]
    return []


def _journey(view: BagState, hero: Hero, route: Route) -> list[Action]:
    start, walked = hero.cell, 0
    is_waiting = bool(route) and should_wait(view, hero, route[-1])
    while walked < len(route) and hero.ap and not view.tile(hero.cell).is_guarded:
        ahead = route[walked:]
        is_holding_back = is_dragon_near(view, ahead) and (is_waiting or walked > 0)
        if is_holding_back and len(ahead) == 1:
            break
        if not is_holding_back and (shot := shot_along(view, hero, ahead)):
            way = _way(hero.cell, ahead)
            lair = next(n for n, cell in enumerate(ahead) if view.tile(cell).is_guarded)
            fire = Deed(shoot=shot.way, with_=shot.item)
            aim = Deed(if_=Facts(monster_at=way[: lair + 1]), then=(fire,))
            return [*_moving(start, route[:walked]), aim]
        hero.at, hero.ap, walked = ahead[0], hero.ap - 1, walked + 1
    return [*_moving(start, route[:walked]), *_on_arrival(view, hero, view.tile(hero.cell))]


def _way(start: Cell, route: Route) -> Way:
    return tuple(map(direction_to, (start, *route), route))


def _moving(start: Cell, route: Route) -> list[Action]:
    return [Deed(move=_way(start, route))] if route else []


def _on_arrival(view: BagState, hero: Hero, tile: Tile) -> list[Action]:
    wanted = [it for it in dict.fromkeys(tile.items) if is_wanted(view, hero, it)]
    actions: list[Action] = [Deed(take=it) for it in wanted[:MOST_TAKEN]]
    if tile.kind == "pool" and not hero.has_drunk and hero.full_health - hero.health >= 4:
        actions.append("drink")
    if tile.kind == "exit" and (hero.has_ring or RING in tile.items):
        actions.append("leave")
    return actions


def _combat(view: BagState, hero: Hero, *, may_flee: bool) -> Combat:
    is_tough = Facts(monster_health=Span(min=TOUGH))
    near = [it for it in goes_later(view, hero) if _is_near(it.cell, hero.cell)]
    is_hurt = Facts(health=Span(max=max(1, hero.full_health - 5)))
    is_dragon = Facts(monster_health=Span(min=max(1, cast().monsters[DRAGON].health - 4)))
    rounds = [
        *(Reflex(is_hurt, use=potion) for potion in [hero.packed(Use.HEAL)] if potion),
        *(Reflex(is_dragon, use=brew) for brew in [hero.packed(Use.BREW)] if brew),
        *([Reflex(is_hurt, heal=hero.id)] if hero.kind.can_heal else []),
    ]
    if may_flee:
        rounds.append(Reflex(Facts(Span(max=4), monster_health=Span(min=6)), escape="back"))
    return Combat(tag=tuple(Call(it.id, is_tough) for it in near), rounds=tuple(rounds))


def _is_near(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) <= 5

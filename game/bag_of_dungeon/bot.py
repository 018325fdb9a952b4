"""The sensible bot at the table. It loots, calls for help, and never betrays anyone."""

from msgspec.structs import replace

from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.bot_gear import least_wanted, next_tidying, worth
from game.bag_of_dungeon.bot_goals import errand, is_dragon_near, shot_along, should_wait
from game.bag_of_dungeon.cast import DRAGON, Use, item
from game.bag_of_dungeon.laying import doors_of
from game.bag_of_dungeon.odds import chance_to_win
from game.bag_of_dungeon.postal_bot import sensible_orders
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import DIRECTIONS, DOOR, FACING, beside, direction_to
from game.engine.requests import Choose, Option, Orders
from game.engine.squares import Route


def sensible(view: BagState, request: Choose | Orders) -> str:
    assert request.seat is not None
    hero = view.heroes[request.seat]
    if isinstance(request, Orders):
        return sensible_orders(view, hero)
    legal = {option.id: option for option in request.options}
    match request.topic:
        case "turn":
            return _turn(view, hero, legal)
        case "fight":
            return _fight(view, hero, legal)
        case "lay":
            return max(legal.values(), key=lambda option: _how_well_it_lies(view, option)).id
        case "loot":
            return max(legal.values(), key=lambda option: worth(view, hero, option.piece)).id
        case "excess":
            return (next_tidying(view, hero) or Act("drop", least_wanted(view, hero))).id
        case "accept":
            return "no" if view.ring_left_in else "yes"
    return "no"  # to a bomb


def _how_well_it_lies(view: BagState, option: Option) -> float:
    """Prefer doors that lead somewhere, and keep the dungeon close to the start."""
    assert view.held_tile and option.cell
    doors, merit = doors_of(view.held_tile, option), 0.0
    for way in DIRECTIONS:
        near = view.floor.tiles.get(beside(option.cell, way))
        if near is None:
            merit += bool(doors & DOOR[way])
        elif doors & DOOR[way]:
            merit += 1.3 * bool(near.doors & FACING[way])
    return merit - 0.1 * (abs(option.cell[0]) + 1.6 * abs(option.cell[1]))


def _turn(view: BagState, hero: Hero, legal: dict[str, Option]) -> str:
    lost = hero.full_health - hero.health
    tidying = next_tidying(view, hero)
    hurt_friends = [it for it in view.heroes_at(hero.cell) if it.full_health - it.health >= 2]
    wishes = [
        "leave",
        tidying.id if tidying else "",
        "drink" if lost >= 4 else "",
        *(f"heal:{it.id}" for it in hurt_friends),
        _potion(hero),
    ]
    if wish := next((wish for wish in wishes if wish in legal), None):
        return wish
    route = errand(view, hero).route
    if not route or not hero.ap:
        return "draw" if "draw" in legal else "end"
    is_winded = hero.ap < min(3, hero.kind.ap - 1)
    if is_dragon_near(view, route) and (is_winded or should_wait(view, hero, route[-1])):
        return _walk(legal, route[:-1])
    if shot := shot_along(view, hero, route):
        return shot.id
    stop = next((n for n, cell in enumerate(route) if view.tile(cell).is_guarded), len(route))
    has_shot = any(item(held).use is Use.SHOT for held in hero.pack)
    return _walk(legal, route[: 1 if has_shot and stop <= hero.ap else stop + 1])


def _walk(legal: dict[str, Option], route: Route) -> str:
    """Go as far along the route as one move can."""
    for length in range(len(route), 0, -1):
        move = legal.get("move:{},{}".format(*route[length - 1]))
        if move and (move.path == route[:length] or length == 1):
            return move.id
    return "end"


def _potion(hero: Hero, *, is_urgent: bool = False) -> str:
    potion = hero.packed(Use.HEAL)
    is_due = potion and (is_urgent or hero.full_health - hero.health >= item(potion).amount)
    return f"use:{potion}" if is_due else ""


def _fight(view: BagState, hero: Hero, legal: dict[str, Option]) -> str:
    fight, foe = view.fight, view.foe
    assert fight and foe
    chance = chance_to_win(hero, foe, has_help=bool(fight.helpers))
    needs_help = chance < 0.9 and not fight.helpers
    friends = (
        sorted(view.heroes, key=lambda friend: -chance_to_win(friend, foe)) if needs_help else []
    )
    lost = hero.full_health - hero.health
    wishes = [
        *(f"tag:{friend.id}" for friend in friends),
        _potion(hero, is_urgent=lost >= 4 and chance < 0.7),
        f"heal:{hero.id}" if lost >= 2 else "",
        f"use:{hero.packed(Use.BREW)}" if foe.id == DRAGON or view.is_dragon_slain else "",
        _retreat(view, hero) if chance < 0.5 else "",
    ]
    return next((wish for wish in wishes if wish in legal), "fight")


def _retreat(view: BagState, hero: Hero) -> str:
    """Back out of a fight, unless the only thing to do then is to come in again."""
    if hero.came_from is None or view.fight is None or view.fight.at != view.fight.lair:
        return ""
    if hero.cell in errand(view, replace(hero, at=hero.came_from)).route:
        return ""
    return Act("escape", way=direction_to(hero.cell, hero.came_from)).id

"""Orders from the random bot: it wanders by real doors, and tries anything along the way."""

from collections.abc import Callable
from random import Random

from game.bag_of_dungeon.cast import RING
from game.bag_of_dungeon.orders import Action, Call, Combat, Deed, Facts, Plan, Reflex, Span
from game.bag_of_dungeon.orders_request import encode_plan
from game.bag_of_dungeon.state import BagState
from game.bag_of_dungeon.tiles import DIRECTIONS, Direction, direction_to
from game.engine.requests import Orders

_GEAR: tuple[Callable[[str], Deed], ...] = (
    lambda item: Deed(equip=item),
    lambda item: Deed(unequip=item),
    lambda item: Deed(take=item),
    lambda item: Deed(drop=item),
)
_STEPS: tuple[Callable[[str, str, Direction], Action], ...] = (
    lambda item, hero, way: "drink",
    lambda item, hero, way: "leave",
    lambda item, hero, way: Deed(take=RING),
    lambda item, hero, way: Deed(give=item, to=hero),
    lambda item, hero, way: Deed(use=item),
    lambda item, hero, way: Deed(shoot=way, with_=item),
    lambda item, hero, way: Deed(disarm=way),
    lambda item, hero, way: Deed(heal=hero),
    lambda item, hero, way: Deed(attack=hero),
)


def random_orders(view: BagState, request: Orders, luck: Random) -> str:
    hero, other, pick = view.heroes[request.seat], luck.choice(view.heroes).id, luck.choice
    floor, cell, way = view.floor, hero.cell, []
    held = pick([*hero.belongings, *floor.tiles[cell].items, RING])
    for _ in range(luck.randrange(hero.ap + 1)):
        start, cell = cell, pick(floor.exits[cell] or [cell])
        way.append(direction_to(start, cell))
    is_hurt = Facts(health=Span(max=luck.randrange(1, 10)))
    move, deed = Deed(move=tuple(way)), pick(_STEPS)(held, other, pick(DIRECTIONS))
    actions = pick(((move, deed), (deed, move), (Deed(if_=is_hurt, then=(deed,), else_=(move,)),)))
    reflex = Reflex(is_hurt, use=held) if luck.random() < 0.5 else Reflex(is_hurt, escape="back")
    combat = Combat(tag=(Call(other),) if other != hero.id else (), rounds=(reflex,))
    inventory = (pick(_GEAR)(held),) if held != RING or hero.has_ring else ()
    accepts, allows = luck.random() < 0.5, luck.random() < 0.5
    return encode_plan(Plan(None, None, inventory, actions, combat, accepts, allows))

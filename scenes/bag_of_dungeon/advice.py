"""What the party should do next, and what to tell the player whose turn it is."""

from typing import NamedTuple

from game.bag_of_dungeon.cast import DRAGON, RING, cast, item
from game.bag_of_dungeon.state import PACK_SIZE, BagState
from game.engine.requests import Cell, Choose
from scenes.bag_of_dungeon.wording import words

_WORTH_A_TURN = {"move", "draw", "disarm", "drink", "leave", "shoot", "heal"}


class Goal(NamedTuple):
    text: str
    art: str
    cell: Cell | None = None


def goal_of(view: BagState) -> Goal:
    """Say what comes next, once the bag is empty."""

    def goal(key: str, art: str, cell: Cell | None = None, number: int = 0) -> Goal:
        return Goal(words(f"board.bag.goal.{key}", number=number), art, cell)

    way_out, ring = view.first_tile("exit"), item(RING).art
    if way_out is None:
        return goal("exit", "bag/overlay-exit")
    if not view.is_ring_in_play:
        return goal("roll", ring)
    if view.ring_left_in:
        return goal("run", "bag/overlay-exit", way_out.at)
    if tile := next((it for it in view.tiles if RING in it.items), None):
        return goal("fetch" if tile.number else "pick-up", ring, tile.at, tile.number)
    if way_out.monster:
        return goal("dragon", cast().monsters[DRAGON].art, way_out.at)
    return goal("leave", "bag/overlay-exit", way_out.at)


def unfinished_business(request: Choose) -> str:
    """Name what it would be a pity to end the turn without: `take` the Ring, or `leave`."""
    return next((it.verb for it in request.options if it.id in (f"take:{RING}", "leave")), "")


def is_nothing_left(view: BagState, request: Choose) -> bool:
    assert request.seat is not None
    verbs = {option.verb for option in request.options}
    can_take = "take" in verbs and len(view.heroes[request.seat].pack) < PACK_SIZE
    return not (verbs & _WORTH_A_TURN or can_take or unfinished_business(request))


def turn_instruction(view: BagState, request: Choose) -> str:
    assert request.seat is not None
    verbs, hero = {option.verb for option in request.options}, view.heroes[request.seat]
    if business := unfinished_business(request):
        key = "take-ring" if business == "take" else "leave"
    elif "draw" in verbs:
        key = "pull-or-walk" if "move" in verbs else "pull"
    elif "move" not in verbs:
        key = "end"
    elif view.tiles_left:
        key = "find-door"
    else:
        is_on_floor = any(RING in tile.items for tile in view.tiles)
        key = "fetch" if is_on_floor and not hero.has_ring else "to-exit"
    return words(f"board.do.{key}")

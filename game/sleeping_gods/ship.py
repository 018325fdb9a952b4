"""Damage to the ship, and its repair. The players say which rooms."""

from assets import content_cache
from game.engine.options import barred, choose, target_in
from game.engine.requests import Option, Step
from game.sleeping_gods.cast import cast
from game.sleeping_gods.events import ShipChanged
from game.sleeping_gods.helm import Defeat, Helm
from game.sleeping_gods.numbers import ship_limit
from game.sleeping_gods.state import GodsState


@content_cache
def room_option(room_id: str, verb: str = "room", why_not: str = "") -> Option:
    room = cast().rooms[room_id]
    reason = barred(why_not, room=room.name) if why_not else None
    return Option(f"{verb}:{room_id}", room.name, art=room.art, reason=reason, piece=room_id)


def is_wrecked(state: GodsState, room_id: str) -> bool:
    return state.damage.get(room_id, 0) >= cast().rooms[room_id].holds


def damaged_rooms(state: GodsState) -> list[str]:
    return [room for room in cast().rooms if state.damage.get(room)]


def change_room(helm: Helm, room_id: str, by: int) -> None:
    if by:
        helm.emit(ShipChanged(room_id, by, helm.state.damage.get(room_id, 0) + by))


def damage_ship(helm: Helm, amount: int) -> Step:
    """Raises Defeat."""
    state, rooms = helm.state, cast().rooms
    if amount >= ship_limit() - state.ship_damage:
        for key, room in rooms.items():
            change_room(helm, key, room.holds - state.damage.get(key, 0))
        raise Defeat("ship")
    for left in range(amount, 0, -1):
        offers = [room_option(it, why_not="wrecked" * is_wrecked(state, it)) for it in rooms]
        change_room(helm, target_in((yield choose("dent", helm.speaker, offers, n=left))), 1)


def repair_ship(helm: Helm, seat: int | None, amount: int) -> Step:
    state = helm.state
    if amount >= state.ship_damage:
        for room in damaged_rooms(state):
            change_room(helm, room, -state.damage[room])
        return
    for left in range(amount, 0, -1):
        room, *others = rooms = damaged_rooms(state)
        if others:
            room = target_in((yield choose("repair", seat, map(room_option, rooms), n=left)))
        change_room(helm, room, -1)

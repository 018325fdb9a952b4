"""Wounds, fatigue and statuses, and how the players share them out."""

from collections import Counter
from collections.abc import Callable, Collection

from game.engine.options import choose, target_in
from game.engine.requests import Step
from game.sleeping_gods.crew_events import FatigueChanged, HealthChanged, StatusSet
from game.sleeping_gods.helm import Defeat, Helm, crew_option, pick_crew, plain
from game.sleeping_gods.state import MOST_FATIGUE, Sailor
from game.sleeping_gods.traits import Status, name_of

# How much of each a crew member can still take.
ROOM_FOR: dict[str, Callable[[Sailor], int]] = {
    "hurt": lambda it: it.health,
    "heal": lambda it: it.damage,
    "tire": lambda it: MOST_FATIGUE - it.fatigue if it.health else 0,
    "rest": lambda it: it.fatigue,
}


def hurt(helm: Helm, sailor: Sailor, amount: int, why: Status | None = None) -> None:
    """Raises Defeat."""
    if amount := min(amount, sailor.health):
        helm.emit(HealthChanged(sailor.id, -amount, why))
        if not sailor.health and not helm.state.standing:
            raise Defeat("crew")


def heal(helm: Helm, sailor: Sailor, amount: int) -> None:
    if amount := min(amount, sailor.damage):
        helm.emit(HealthChanged(sailor.id, amount))


def tire(helm: Helm, sailor: Sailor, amount: int) -> None:
    helm.emit(FatigueChanged(sailor.id, amount))


def rest(helm: Helm, sailor: Sailor, amount: int) -> None:
    if amount := min(amount, sailor.fatigue):
        helm.emit(FatigueChanged(sailor.id, -amount))


def cure_all(helm: Helm, sailor: Sailor) -> None:
    for status in list(sailor.statuses):
        helm.emit(StatusSet(sailor.id, status, is_on=False))


def refresh(helm: Helm, *, heals: bool) -> None:
    """Take away everyone's fatigue and statuses, and maybe their wounds."""
    for sailor in helm.state.crew.values():
        heal(helm, sailor, sailor.damage if heals else 0)
        rest(helm, sailor, MOST_FATIGUE)
        cure_all(helm, sailor)


def heal_one(helm: Helm, seat: int | None, amount: int) -> Step:
    if wounded := [it for it in helm.state.crew.values() if it.damage]:
        heal(helm, (yield from pick_crew("patient", seat, wounded, n=amount)), amount)


def afflict(helm: Helm, status: Status, first: Collection[str]) -> Step:
    free = [it for it in helm.state.standing if status not in it.statuses]
    if crew := [it for it in free if it.id in first] or free:
        sailor = yield from pick_crew("afflict", helm.speaker, crew, status=name_of(status))
        helm.emit(StatusSet(sailor.id, status, is_on=True))


_GIVE: dict[str, Callable[[Helm, Sailor, int], None]] = {
    "hurt": hurt,
    "heal": heal,
    "tire": tire,
    "rest": rest,
}


def share_out(
    helm: Helm, topic: str, seat: int | None, amount: int, first: Collection[str] = ()
) -> Step:
    """Give out points one at a time, or evenly. Those in `first` take all that they can."""
    room_for = ROOM_FOR[topic]
    while amount and (able := [it for it in helm.state.crew.values() if room_for(it)]):
        crew = [it for it in able if it.id in first] or able
        rooms = {it.id: room_for(it) for it in crew}
        answer = "evenly"
        if len(crew) > 1 and amount < sum(rooms.values()):
            offers = [*map(crew_option, rooms), *[plain("evenly")] * (amount > 1)]
            answer = yield choose(topic, seat, offers, n=amount)
        shares = _even_shares(rooms, amount) if answer == "evenly" else {target_in(answer): 1}
        for crew_id, share in shares.items():
            _GIVE[topic](helm, helm.state.crew[crew_id], share)
            amount -= share


def _even_shares(rooms: dict[str, int], amount: int) -> dict[str, int]:
    """Each point goes to whoever has the most room left."""
    shares = Counter[str]()
    for _ in range(min(amount, sum(rooms.values()))):
        shares[max(rooms, key=lambda it: rooms[it] - shares[it])] += 1
    return shares

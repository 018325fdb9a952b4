"""Spend command, play cards and tokens, and pass weapons, in the middle of any other decision."""

from collections.abc import Callable

from game.engine.options import choose, target_in
from game.engine.requests import Asking, Option, Step
from game.engine.words import Words, phrase
from game.sleeping_gods.cast import Power, every_card, powers
from game.sleeping_gods.crew_events import Activated, StatusSet, WeaponHanded
from game.sleeping_gods.events import OngoingSet
from game.sleeping_gods.fate_events import FateDrawn, TotalRaised, challenge_in
from game.sleeping_gods.fight_events import DamageAdded, Guarded, SynergyMoved
from game.sleeping_gods.hands import discard, draw_cards, equip, keep_to_limit, top_card
from game.sleeping_gods.health import heal_one, share_out
from game.sleeping_gods.helm import Helm, crew_option, plain
from game.sleeping_gods.ship import repair_ship
from game.sleeping_gods.spending import SPENDING_VERBS, calm_offers, synergy_power
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Use, icon_of, name_of

_SPENDING = tuple(f"{verb}:" for verb in SPENDING_VERBS)


def ask(
    helm: Helm, topic: str, seat: int | None, offers: list[Option], /, **blanks: Words | int
) -> Asking[str]:
    """Ask once. If the players spend something instead, play that and give a blank."""
    request = choose(topic, seat, offers, **blanks)
    answer: str = yield request
    if not answer.startswith(_SPENDING):
        return answer
    option = request.offer(answer)
    assert option is not None
    yield from _spend(helm, option)
    return ""


def ask_calmly(
    helm: Helm, topic: str, offers: Callable[[], list[Option]], /, **blanks: Words | int
) -> Asking[str]:
    """Ask the active player, while anyone may spend anything."""
    state = helm.state
    while True:
        everything = offers() + calm_offers(state, state.active)
        if answer := (yield from ask(helm, topic, state.active, everything, **blanks)):
            return answer


def _spend(helm: Helm, option: Option) -> Step:
    target, seat = target_in(option.id), helm.state.active if option.seat is None else option.seat
    match option.verb:
        case "use":
            helm.emit(Activated(target, seat, option.price))
            yield from _play_power(helm, powers()[target], seat)
        case "synergy":
            helm.emit(SynergyMoved(target, ""))
            yield from _play_power(helm, synergy_power(target), seat)
        case "boost":
            discard(helm, option.id)
            helm.emit(TotalRaised(1))
        case "equip":
            yield from equip(helm, int(target))
        case "give":
            yield from _hand_over(helm, option.piece, target.removeprefix(f"{option.piece},"))
        case "end":
            price = storybook().events[target].pay
            assert price is not None
            helm.pay(price)
            helm.emit(OngoingSet(target, is_on=False))


def _play_power(helm: Helm, power: Power, seat: int) -> Step:
    match power.use:
        case Use.SKILL | Use.ACCURACY:
            helm.emit(TotalRaised(power.amount))
        case Use.REDRAW:
            helm.emit(FateDrawn((yield from top_card(helm)), challenge_in(helm.state).base))
        case Use.DAMAGE:
            helm.emit(DamageAdded(power.amount))
        case Use.BLOCK:
            helm.emit(Guarded(block=power.amount))
        case Use.STOP:
            helm.emit(Guarded(stops=True))
        case Use.HEAL:
            yield from heal_one(helm, seat, power.amount)
        case Use.REST:
            yield from share_out(helm, "rest", seat, power.amount)
        case Use.CURE:
            for _ in range(power.amount):
                yield from _cure(helm, seat)
        case Use.REPAIR:
            yield from repair_ship(helm, seat, power.amount)
        case Use.DRAW:
            yield from draw_cards(helm, seat, power.amount)
            yield from keep_to_limit(helm, seat)


def _cure(helm: Helm, seat: int) -> Step:
    ills = {
        f"cure:{it.id},{ill}": (it, ill) for it in helm.state.crew.values() for ill in it.statuses
    }
    offers = [
        Option(
            key,
            phrase("option.cure", name=sailor.name, status=name_of(status)),
            art=icon_of(status),
            piece=sailor.id,
        )
        for key, (sailor, status) in ills.items()
    ]
    if offers:
        sailor, status = ills[(yield choose("cure", seat, offers)) if offers[1:] else offers[0].id]
        helm.emit(StatusSet(sailor.id, status, is_on=False))


def _hand_over(helm: Helm, giver: str, weapon: str) -> Step:
    state = helm.state
    offers = [*(crew_option(it) for it in state.crew if it != giver), plain("back")]
    answer = yield choose("holder", state.active, offers, card=every_card()[weapon].name)
    if answer != "back":
        helm.emit(WeaponHanded(weapon, giver, target_in(answer)))

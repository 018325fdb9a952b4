"""Ability cards: drawing them, the hand limit, and equipping."""

from assets import content_cache
from game.engine.options import choose, target_in
from game.engine.requests import Asking, Option, Step, pick_unseen
from game.engine.words import phrase
from game.sleeping_gods.cast import ability_deck
from game.sleeping_gods.crew_events import (
    CardDiscarded,
    CardDrawn,
    CardEquipped,
    CardHeldUp,
    Reshuffled,
    card_name,
)
from game.sleeping_gods.helm import Helm, crew_option, plain, too_dear
from game.sleeping_gods.numbers import draw_pile
from game.sleeping_gods.state import HAND_LIMIT, MOST_EQUIPPED, GodsState
from game.sleeping_gods.traits import icon_of

EQUIP_COST = 2


def top_card(helm: Helm) -> Asking[int]:
    if not (pile := draw_pile(helm.state)):
        helm.emit(Reshuffled())
        pile = draw_pile(helm.state)
    return (yield from pick_unseen(pile))


def draw_cards(helm: Helm, seat: int, count: int) -> Step:
    for _ in range(count):
        helm.emit(CardDrawn(seat, (yield from top_card(helm))))


def holder_of(state: GodsState, card: int) -> int:
    return next(seat for seat, player in enumerate(state.players) if card in player.hand)


def discard(helm: Helm, option_id: str) -> None:
    card = int(target_in(option_id))
    helm.emit(CardDiscarded(holder_of(helm.state, card), card))


@content_cache
def card_option(verb: str, card: int, seat: int | None, is_too_dear: bool = False) -> Option:
    return Option(
        f"{verb}:{card}",
        phrase(f"option.{verb}", card=card_name(card)),
        art=icon_of(ability_deck()[card].skill),
        reason=too_dear("command", EQUIP_COST) if is_too_dear else None,
        price=EQUIP_COST if verb == "equip" else 0,
        seat=seat,
    )


def equip_offers(state: GodsState, seat: int) -> list[Option]:
    player = state.players[seat]
    return [card_option("equip", it, seat, player.command < EQUIP_COST) for it in player.hand]


def keep_to_limit(helm: Helm, seat: int) -> Step:
    state = helm.state
    while len(hand := state.players[seat].hand) > HAND_LIMIT:
        offers = [card_option("discard", card, seat) for card in hand]
        if not (state.challenge or state.fight):
            offers += equip_offers(state, seat)
        answer = yield choose("hand", seat, offers, n=HAND_LIMIT)
        if answer.startswith("equip"):
            yield from equip(helm, int(target_in(answer)))
        else:
            discard(helm, answer)


def equip(helm: Helm, card: int) -> Step:
    helm.emit(CardHeldUp(card))
    yield from _find_wearer(helm, card)
    helm.emit(CardHeldUp(None))


def _find_wearer(helm: Helm, card: int) -> Step:
    state, replaced = helm.state, None
    seat = holder_of(state, card)
    offers = [crew_option(it.id, why_not="" if it.health else "down") for it in state.crew.values()]
    answer = yield choose("wearer", seat, [*offers, plain("back")], card=card_name(card))
    if answer == "back":
        return
    sailor = state.crew[target_in(answer)]
    if len(sailor.equipped) >= MOST_EQUIPPED:
        offers = [card_option("replace", it, None) for it in sailor.equipped]
        answer = yield choose("replace", seat, [*offers, plain("back")], name=sailor.name)
        if answer == "back":
            return
        replaced = int(target_in(answer))
    helm.command(seat, -EQUIP_COST)
    helm.emit(CardEquipped(seat, card, sailor.id, replaced))

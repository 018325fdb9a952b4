"""A market: seven cards are laid out, and any of them may be bought."""

from collections import Counter

from game.engine.options import target_in
from game.engine.requests import Option, Shuffle, Step
from game.sleeping_gods.captions import spell_card
from game.sleeping_gods.cast import cast
from game.sleeping_gods.events import Bought, MarketOpened
from game.sleeping_gods.helm import Helm, plain, too_dear
from game.sleeping_gods.outcomes import gain_card
from game.sleeping_gods.state import MARKET, GodsState
from game.sleeping_gods.using import ask_calmly

WARES = 7


def market_deck(state: GodsState) -> list[str]:
    stock = {key: it.copies for key, it in cast().cards.items() if it.price}
    unsold = Counter(stock) - Counter(state.bought)
    return [card for card in unsold.elements() if card not in state.cards]


def visit_market(helm: Helm) -> Step:
    state, deck = helm.state, market_deck(helm.state)
    helm.turn_to(MARKET)
    order = yield Shuffle(len(deck), take=WARES)
    helm.emit(MarketOpened(tuple(deck[index] for index in order)))
    while (answer := (yield from ask_calmly(helm, "market", lambda: _offers(state)))) != "leave":
        slot = int(target_in(answer))
        card = state.wares[slot]
        helm.count("coins", -cast().cards[card].price)
        helm.emit(Bought(slot))
        yield from gain_card(helm, card)


def _offers(state: GodsState) -> list[Option]:
    cards = {slot: cast().cards[it] for slot, it in enumerate(state.wares) if it}
    offers = [
        Option(
            f"buy:{slot}",
            card.name,
            spell_card(card),
            card.art,
            too_dear("coins", card.price) if state.coins < card.price else None,
            price=card.price,
            piece=state.wares[slot],
        )
        for slot, card in cards.items()
    ]
    return [*offers, plain("leave", "gods/act-leave")]

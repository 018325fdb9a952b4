"""The ship action: move the figure to another room, and do what is done there."""

from msgspec.structs import replace

from assets import content_cache
from game.engine.options import choose, target_in
from game.engine.requests import Option, Step, pick_unseen
from game.engine.words import phrase
from game.sleeping_gods.captions import find_captions, listed, spell_room
from game.sleeping_gods.cast import (
    BRIDGE,
    DECK,
    GALLEY,
    HULL,
    QUARTERS,
    SICK_BAY,
    by_table,
    cast,
    source_of,
)
from game.sleeping_gods.crew_events import Cleared
from game.sleeping_gods.events import FigureMoved, Found, SearchEnded
from game.sleeping_gods.hands import card_option, discard, draw_cards, keep_to_limit
from game.sleeping_gods.health import heal_one, share_out
from game.sleeping_gods.helm import Helm, plain
from game.sleeping_gods.ship import damage_ship, is_wrecked, room_option
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.using import ask_calmly


def take_ship_action(helm: Helm) -> Step:
    state, seat = helm.state, helm.state.active
    if all(it.reason for it in room_offers(state)):
        return
    room_id = target_in((yield from ask_calmly(helm, "room", lambda: room_offers(state))))
    room, players = cast().rooms[room_id], len(state.players)
    amount = by_table(room.amount, players)
    helm.emit(FigureMoved(room_id))
    # Clearing comes first, so that what is cleared can be gained from the supply.
    if room_id in (BRIDGE, QUARTERS):
        yield from _clear(helm, sum(state.spent.values()) if room_id == BRIDGE else amount)
    yield from draw_cards(helm, seat, by_table(room.cards, players))
    helm.command(seat, by_table(room.command, players))
    if room_id == GALLEY:
        yield from _cook(helm, amount)
    elif room_id == SICK_BAY and amount:
        yield from heal_one(helm, seat, amount)
    yield from keep_to_limit(helm, seat)
    if room_id == DECK:  # last, as it can end the turn in a defeat
        yield from _search(helm, amount)


def room_offers(state: GodsState) -> list[Option]:
    return [_offer(room, len(state.players), _why_not(state, room)) for room in cast().rooms]


def _why_not(state: GodsState, room: str) -> str:
    if room == HULL:
        return "hull"
    return "wrecked" if is_wrecked(state, room) else "same-room" if room == state.figure else ""


@content_cache
def _offer(room: str, players: int, why_not: str) -> Option:
    note = None if room == HULL else spell_room(room, players)
    return replace(room_option(room, why_not=why_not), note=note)


def _clear(helm: Helm, amount: int) -> Step:
    state = helm.state
    while amount and state.spent:
        source, *others = state.spent
        if others and amount < sum(state.spent.values()):
            owners = {it: source_of(it) for it in state.spent}
            offers = [
                Option(f"clear:{k}", it.name, art=it.art, piece=k) for k, it in owners.items()
            ]
            source = target_in((yield choose("clear", state.active, offers, n=amount)))
        taken = min(amount, state.spent[source])
        helm.emit(Cleared(source, state.spent[source] - taken))
        amount -= taken


def _cook(helm: Helm, amount: int) -> Step:
    state, seat = helm.state, helm.state.active
    offers = [card_option("discard", card, seat) for card in state.players[seat].hand]
    if offers and any(sailor.fatigue for sailor in state.crew.values()):
        answer = yield choose("galley", seat, [*offers, plain("skip")], n=amount)
        if answer != "skip":
            discard(helm, answer)
            yield from share_out(helm, "rest", seat, amount)


def _search(helm: Helm, most: int) -> Step:
    state, tokens = helm.state, cast().search
    while True:
        offers = [_keep_option(slot, token) for slot, token in enumerate(state.finds)]
        left = [token for token in range(len(tokens)) if token not in state.finds]
        offers += [plain("search", "gods/search")] * (len(state.finds) < most and bool(left))
        offers += [plain("skip")] * (not state.finds)
        answer = yield choose("search", state.active, offers, n=most)
        if answer != "search":
            break
        helm.emit(Found((yield from pick_unseen(left))))
    if answer != "skip":
        slot, damage = int(target_in(answer)), sum(tokens[it].damage for it in state.finds)
        kept = tokens[state.finds[slot]]
        helm.emit(SearchEnded(slot))
        helm.count("coins", kept.coins)
        helm.count("materials", kept.materials)
        yield from damage_ship(helm, damage)


def _keep_option(slot: int, token: int) -> Option:
    captions = find_captions(cast().search[token])
    label = phrase("option.keep-find", list=listed([it.words for it in captions]))
    return Option(f"keep:{slot}", label, art=captions[0].icon if captions else "gods/search")

"""A turn is a ship action, an event and two actions. Each of those is one step."""

from assets import content_cache
from game.engine.events import Emit
from game.engine.options import barred, target_in
from game.engine.requests import Option, Step
from game.engine.settings import Settings
from game.engine.words import Phrase, phrase
from game.sleeping_gods.atlas import regions
from game.sleeping_gods.captions import place_name
from game.sleeping_gods.defeat import suffer_defeat
from game.sleeping_gods.event_deck import play_event, suffer_ongoing
from game.sleeping_gods.events import ActionUsed, StageReached, TurnBegan
from game.sleeping_gods.health import hurt
from game.sleeping_gods.helm import Defeat, Helm
from game.sleeping_gods.market import visit_market
from game.sleeping_gods.party import cast_off, gather
from game.sleeping_gods.port import visit_port
from game.sleeping_gods.reading import explore
from game.sleeping_gods.rooms import take_ship_action
from game.sleeping_gods.state import EVENT, MARKET, PORT, SEA, SHIP, STORY, GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Status
from game.sleeping_gods.travel import travel
from game.sleeping_gods.using import ask_calmly


def play_step(state: GodsState, settings: Settings, emit: Emit) -> Step:
    helm = Helm(state, settings, emit)
    try:
        if state.stage == "setup":
            yield from _begin(helm)
        elif state.stage == "ship":
            yield from take_ship_action(helm)
            emit(StageReached("event"))
        elif state.stage == "event":
            yield from play_event(helm)
            emit(StageReached("actions"))
        elif state.actions:
            yield from _take_action(helm)
        else:
            yield from _begin_turn(helm, (state.active + 1) % len(state.players))
    except Defeat as defeat:
        yield from suffer_defeat(helm, defeat.cause)


def _begin(helm: Helm) -> Step:
    """A setup file may start the first turn at any page."""
    state, page = helm.state, helm.state.page
    gather(helm)
    if page == STORY:
        yield from cast_off(helm)
    if state.result:
        return
    if page in (STORY, SHIP):
        yield from _begin_turn(helm, state.active)
        return
    helm.emit(TurnBegan(state.turn + 1, state.active))
    helm.emit(StageReached("event" if page == EVENT else "actions"))
    if page not in (EVENT, SEA):
        yield from _act(helm, page if page in (MARKET, PORT) else f"explore:{page}")


def _begin_turn(helm: Helm, seat: int) -> Step:
    state = helm.state
    helm.turn_to(SHIP)
    helm.emit(TurnBegan(state.turn + 1, seat))
    for sailor in state.crew.values():
        if Status.VENOM in sailor.statuses:
            hurt(helm, sailor, 1, Status.VENOM)
    yield from suffer_ongoing(helm)


def _take_action(helm: Helm) -> Step:
    state = helm.state
    if state.page != SEA:
        helm.turn_to(SEA)
    offers = action_offers(state.mode, state.region)
    yield from _act(helm, (yield from ask_calmly(helm, "action", offers.copy, n=state.actions)))


def _act(helm: Helm, action: str) -> Step:
    state = helm.state
    if action == "travel":
        yield from travel(helm)
        return
    helm.emit(ActionUsed(state.actions - 1))
    if action == MARKET:
        yield from visit_market(helm)
    elif action == PORT:
        yield from visit_port(helm)
    elif action == "wait":
        helm.command(state.active, 1)
    else:
        yield from explore(helm, target_in(action))


@content_cache
def action_offers(mode: str, region_id: str) -> list[Option]:
    region, places = regions(mode)[region_id], storybook().places
    return [
        *(
            Option(
                f"explore:{it}",
                phrase("option.explore", place=place_name(it)),
                art=places[it].art,
                cell=region.cell,
                piece=it,
            )
            for it in region.places
        ),
        _action("travel", "gods/act-travel"),
        _action(MARKET, "gods/market", is_here=region.has_market),
        _action(PORT, "gods/port", is_here=region.has_port),
        _action("wait", "gods/act-rest"),
    ]


def _action(verb: str, art: str, *, is_here: bool = True) -> Option:
    reason = None if is_here else barred(f"no-{verb}")
    return Option(verb, Phrase(f"action.{verb}.name"), Phrase(f"action.{verb}.note"), art, reason)

"""The event deck's passes, the reading after each, and the events that stay."""

from game.engine.requests import Step, pick_unseen
from game.sleeping_gods.events import EventDrawn, OngoingSet, OngoingStruck, PassEnded
from game.sleeping_gods.health import refresh
from game.sleeping_gods.helm import Helm
from game.sleeping_gods.outcomes import play_effects
from game.sleeping_gods.reading import read
from game.sleeping_gods.state import EVENT, STORY
from game.sleeping_gods.storybook import storybook


def play_event(helm: Helm) -> Step:
    state, events = helm.state, storybook().events
    if not state.events_left:
        yield from _end_pass(helm)
        return
    helm.turn_to(EVENT)
    tier = state.voyage.tiers[state.events_gone]
    deck = [key for key, it in events.items() if it.tier == tier and key not in state.events_now]
    drawn = yield from pick_unseen([it for it in deck if it not in state.events_seen] or deck)
    helm.emit(EventDrawn(drawn))
    yield from read(helm, drawn)
    if events[drawn].each_turn and drawn not in state.ongoing:
        helm.emit(OngoingSet(drawn, is_on=True))


def suffer_ongoing(helm: Helm) -> Step:
    for event in list(helm.state.ongoing):
        if effects := storybook().events[event].each_turn:
            helm.emit(OngoingStruck(event))
            yield from play_effects(helm, effects)


def _end_pass(helm: Helm) -> Step:
    state = helm.state
    reading, *later = state.voyage.readings[state.passes :]
    helm.turn_to(STORY)
    for event in list(state.ongoing):
        helm.emit(OngoingSet(event, is_on=False))
    helm.emit(PassEnded(is_last=not later))
    if state.is_finale:
        refresh(helm, heals=True)
    yield from read(helm, reading)
    if state.is_finale and not state.result:
        yield from read(helm, state.voyage.beaten or state.voyage.sunk)

"""Defeat: a tow to the nearest port, or in a brutal game or the finale, the end."""

from game.engine.options import choose, target_in
from game.engine.requests import Option, Step
from game.sleeping_gods.atlas import nearest_ports, regions
from game.sleeping_gods.events import Cause, Defeated, EventsDiscarded, Sailed
from game.sleeping_gods.health import refresh
from game.sleeping_gods.helm import Helm
from game.sleeping_gods.reading import read
from game.sleeping_gods.ship import repair_ship
from game.sleeping_gods.state import SEA, STORY
from game.sleeping_gods.storybook import storybook


def suffer_defeat(helm: Helm, cause: Cause) -> Step:
    state, voyage = helm.state, helm.state.voyage
    helm.turn_to(STORY)
    helm.emit(Defeated(cause))
    if state.is_finale or state.is_brutal:
        yield from read(helm, voyage.beaten if state.is_finale and voyage.beaten else voyage.sunk)
        return
    yield from read(helm, voyage.towed)
    helm.turn_to(SEA)
    port, *others = ports = nearest_ports(state.mode, state.region)
    if others:
        offers = [_port_option(state.mode, it) for it in ports]
        port = target_in((yield choose("tow", helm.speaker, offers)))
    if port != state.region:
        helm.emit(Sailed(port, is_jump=True))
    refresh(helm, heals=cause == "crew")
    if cause == "ship":
        yield from repair_ship(helm, None, state.ship_damage)
    if count := 0 if state.is_gentle else min(voyage.discards, state.events_left):
        helm.emit(EventsDiscarded(count))


def _port_option(mode: str, region_id: str) -> Option:
    region = regions(mode)[region_id]
    town = next(it for it in map(storybook().places.__getitem__, region.places) if it.port)
    return Option(f"go:{region_id}", town.title, art=town.art, cell=region.cell)

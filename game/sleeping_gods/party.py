"""Deal the crew to the players, and cast off."""

from collections.abc import Sequence

from game.engine.requests import Step
from game.sleeping_gods.cast import cast
from game.sleeping_gods.events import Gathered
from game.sleeping_gods.hands import draw_cards
from game.sleeping_gods.helm import Helm
from game.sleeping_gods.reading import read
from game.sleeping_gods.state import STORY, GodsState, Player, Sailor
from game.sleeping_gods.storybook import storybook

STARTING_COINS, STARTING_COMMAND = 3, 1
BRUTAL = "brutal"


def new_state(mode: str) -> GodsState:
    start = storybook().voyages[mode].start
    return GodsState(page=STORY, mode=mode, region=start, coins=STARTING_COINS)


def deckhands() -> list[str]:
    """List the crew who are dealt to players: all but the captain."""
    return [it for it in cast().crew if it != cast().captain]


def deal(wanted: Sequence[str], names: Sequence[str]) -> tuple[list[Player], list[Sailor]]:
    """Each player gets the crew member that they asked for, and the rest go round in order."""
    free = deckhands()
    picks = [free.pop(free.index(it)) if it in free else "" for it in wanted]
    leads = [it or free.pop(0) for it in picks]
    seats = {it: n % len(leads) for n, it in enumerate(leads + free)}
    crew = [Sailor(it, seats[it]) for it in sorted(seats, key=seats.__getitem__)]
    players = [Player(name, it, STARTING_COMMAND) for name, it in zip(names, leads, strict=True)]
    return players, [Sailor(cast().captain, None), *crew]


def gather(helm: Helm) -> None:
    """A setup file has dealt the crew already."""
    state, settings = helm.state, helm.settings
    players, crew = state.players, list(state.crew.values())
    if not players:
        presets = [settings.preset(seat) for seat in range(settings.players)]
        players, crew = deal([it.figure for it in presets], [it.name for it in presets])
    is_brutal = state.is_brutal or BRUTAL in settings.switches
    helm.emit(Gathered(tuple(players), tuple(crew), settings.difficulty == "gentle", is_brutal))


def cast_off(helm: Helm) -> Step:
    for seat, player in enumerate(helm.state.players):
        yield from draw_cards(helm, seat, 0 if player.hand else 1)
    yield from read(helm, helm.state.voyage.opening)

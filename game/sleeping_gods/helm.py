"""The table while a step is played, and the small things that every rule does at it."""

from collections.abc import Sequence
from dataclasses import dataclass

from assets import content_cache
from game.engine.events import Emit
from game.engine.options import barred, choose, target_in
from game.engine.requests import TEAM, Asking, Option
from game.engine.settings import Settings
from game.engine.words import Phrase, Words
from game.sleeping_gods.captions import amount_of
from game.sleeping_gods.cast import cast
from game.sleeping_gods.crew_events import CommandChanged
from game.sleeping_gods.effects import Pay
from game.sleeping_gods.events import Cause, Counted, Opened
from game.sleeping_gods.state import GodsState, Sailor, Store


class Defeat(Exception):
    """Ends the turn from however deep in a rule."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


@dataclass(slots=True)
class Helm:
    state: GodsState
    settings: Settings
    emit: Emit

    @property
    def speaker(self) -> int | None:
        """Give the seat that decides what touches everyone's crew. A bot leaves it to the table."""
        active = self.state.active
        return TEAM if active in self.settings.bots else active

    def turn_to(self, page: str) -> None:
        self.emit(Opened(page))

    def count(self, store: Store, by: int) -> None:
        """Change a shared store, which stops at 0."""
        before: int = getattr(self.state, store)
        if by := max(by, -before):
            self.emit(Counted(store, by, before + by))

    def command(self, seat: int, by: int) -> None:
        """Change a player's command, as far as they and the supply allow."""
        if by := min(max(by, -self.state.players[seat].command), self.state.supply):
            self.emit(CommandChanged(seat, by))

    def pay(self, price: Pay) -> None:
        self.count("coins", -price.coins)
        self.count("materials", -price.materials)
        self.command(self.state.active, -price.command)


def why_unaffordable(state: GodsState, price: Pay) -> Words | None:
    command = state.players[state.active].command
    held = {"coins": state.coins, "materials": state.materials, "command": command}
    for store, count in held.items():
        if count < (wanted := getattr(price, store)):
            return too_dear(store, wanted)
    return None


@content_cache
def too_dear(store: str, count: int) -> Phrase:
    return barred("price", amount=amount_of(store, count))


@content_cache
def plain(verb: str, art: str = "") -> Option:
    """Make an option that is always the same."""
    return Option(verb, Phrase(f"option.{verb}"), art=art)


@content_cache
def crew_option(crew_id: str, verb: str = "crew", why_not: str = "") -> Option:
    member = cast().crew[crew_id]
    reason = barred(why_not, name=member.name) if why_not else None
    return Option(f"{verb}:{crew_id}", member.name, art=member.art, reason=reason, piece=crew_id)


def pick_crew(
    topic: str, seat: int | None, crew: Sequence[Sailor], /, **blanks: Words | int
) -> Asking[Sailor]:
    """Let a player pick, if there is more than one."""
    if len(crew) == 1:
        return crew[0]
    answer = yield choose(topic, seat, [crew_option(it.id) for it in crew], **blanks)
    return next(it for it in crew if it.id == target_in(answer))

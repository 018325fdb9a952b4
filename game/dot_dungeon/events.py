"""What happens to the party and the world."""

from typing import Literal

from game.dot_dungeon.atlas import RegionName, places
from game.dot_dungeon.state import MOVES_A_DAY, Challenge, Counter, DotState, Hex, Meeting, Sky
from game.engine.events import Event
from game.engine.requests import Cell
from game.engine.words import Phrase, Words, phrase

Span = Literal["done", "done_today", "done_here"]


class SyncChanged(Event, frozen=True):
    by: int
    sync: int
    why: Words
    seat: int | None = None  # who was hurt, or who healed

    def apply(self, state: DotState) -> None:
        state.sync = self.sync

    def describe(self, state: DotState) -> Words:
        key = "log.sync.up" if self.by > 0 else "log.sync.down"
        return phrase(key, why=self.why, n=abs(self.by), sync=self.sync)


class Counted(Event, frozen=True):
    counter: Counter
    by: int
    total: int
    why: Words = ""

    def apply(self, state: DotState) -> None:
        setattr(state, self.counter, self.total)

    @property
    def amount(self) -> Words:
        return amount_of(self.counter, abs(self.by))

    def describe(self, state: DotState) -> Words:
        key = "log.gained" if self.by > 0 else "log.spent"
        line = phrase(key, amount=self.amount, total=self.total)
        return phrase("log.because", why=self.why, line=line) if self.why else line


def amount_of(counter: str, n: int) -> Phrase:
    return phrase(f"counter.{counter.replace('_', '-')}.amount", n=n)


class KeywordSet(Event, frozen=True):
    keyword: str
    is_on: bool = True

    def apply(self, state: DotState) -> None:
        others = [it for it in state.keywords if it != self.keyword]
        state.keywords = others + [self.keyword] * self.is_on


class Done(Event, frozen=True):
    """Something that happens once a game, a day or a page has happened."""

    deed: str
    span: Span

    def apply(self, state: DotState) -> None:
        getattr(state, self.span).append(self.deed)


class RegionEntered(Event, frozen=True):
    region: RegionName

    def apply(self, state: DotState) -> None:
        state.region, state.visited = self.region, []
        state.checkpoint = state.came_from = None


class Charted(Event, frozen=True):
    """An open-world hex is found, or changes."""

    hex: Hex

    def apply(self, state: DotState) -> None:
        state.hexes = [*(it for it in state.hexes if it.cell != self.hex.cell), self.hex]


class Walked(Event, frozen=True):
    """The party's standee moves. A PageTurned follows."""

    to: Cell
    is_jump: bool = False  # by magic or ferry

    def apply(self, state: DotState) -> None:
        if self.to != state.cell:
            state.came_from = None if self.is_jump else state.cell
        state.cell, state.done_here = self.to, []
        if self.to not in state.visited:
            state.visited.append(self.to)


class Discovered(Walked, frozen=True):
    reveals = True


class Arrived(Event, frozen=True):
    """Follows a PageTurned: the party stands at the place's own choices."""

    page: str

    def apply(self, state: DotState) -> None:
        state.at, state.reading = self.page, ""

    def describe(self, state: DotState) -> Words:
        return phrase("log.arrived", place=places()[self.page].title)


class CheckpointSet(Event, frozen=True):
    cell: Cell

    def apply(self, state: DotState) -> None:
        state.checkpoint = self.cell


class Staged(Event, frozen=True):
    """A paragraph's own picture goes up. With none, the place's comes back."""

    paragraph: str

    def apply(self, state: DotState) -> None:
        state.reading = self.paragraph


class Stopped(Event, frozen=True):
    paragraph: str

    def apply(self, state: DotState) -> None:
        state.at = self.paragraph


class Wandered(Event, frozen=True):
    count: int

    def apply(self, state: DotState) -> None:
        state.wanderings = self.count


class CampMade(Event, frozen=True):
    def apply(self, state: DotState) -> None:
        state.is_camping = True


class Dawned(Event, frozen=True):
    reveals = True
    day: int

    def apply(self, state: DotState) -> None:
        state.day, state.is_camping, state.sky = self.day, False, Sky()
        state.moves, state.wanderings = MOVES_A_DAY, 0
        state.done_today, state.done_here = [], []

    def describe(self, state: DotState) -> Words:
        return phrase("log.dawned", day=self.day, last=state.last_day, moves=MOVES_A_DAY)


class SkyChanged(Event, frozen=True):
    sky: Sky

    def apply(self, state: DotState) -> None:
        state.sky = self.sky


class Met(Event, frozen=True):
    meeting: Meeting | None  # None once it is over

    def apply(self, state: DotState) -> None:
        state.meeting = self.meeting


class ChallengeChanged(Event, frozen=True):
    challenge: Challenge | None

    def apply(self, state: DotState) -> None:
        state.challenge = self.challenge

    def describe(self, state: DotState) -> Words | None:
        if not (tally := self.challenge):
            return None
        return phrase("log.challenge", wins=tally.wins, losses=tally.losses)


class Contested(Event, frozen=True):
    """How the dice just thrown came out: `margin` is ours less theirs, so 0 is a tie."""

    seat: int
    margin: int
    was_tied: bool = False  # earlier in this contest

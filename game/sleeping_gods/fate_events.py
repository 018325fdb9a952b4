"""What happens in a challenge, on setting sail, and in an attack's draw of fate."""

from typing import ClassVar

from game.engine.events import Event
from game.engine.words import Words, phrase
from game.sleeping_gods.numbers import distance_for, fate_of, total_of
from game.sleeping_gods.state import Challenge, ChallengeKind, GodsState
from game.sleeping_gods.traits import Skill


def challenge_in(state: GodsState) -> Challenge:
    assert state.challenge is not None
    return state.challenge


class ChallengeBegan(Event, frozen=True):
    kind: ChallengeKind
    label: str
    skill: Skill | None
    target: int

    def apply(self, state: GodsState) -> None:
        state.challenge = Challenge(self.kind, self.label, self.skill, self.target)


class CrewPicked(Event, frozen=True):
    """Nothing is paid until fate is drawn."""

    crew: tuple[str, ...]

    def apply(self, state: GodsState) -> None:
        challenge_in(state).crew = list(self.crew)


class FateDrawn(Event, frozen=True):
    reveals: ClassVar[bool] = True
    card: int
    base: int

    def apply(self, state: GodsState) -> None:
        challenge = challenge_in(state)
        challenge.card, challenge.base = self.card, self.base
        state.discards.append(self.card)

    def describe(self, state: GodsState) -> Words:
        challenge = challenge_in(state)
        had, fate = challenge.base + challenge.bonus, fate_of(challenge)
        return phrase("log.fate", had=had, fate=fate, total=had + fate)


class TotalRaised(Event, frozen=True):
    by: int

    def apply(self, state: GodsState) -> None:
        challenge_in(state).bonus += self.by

    def describe(self, state: GodsState) -> Words:
        return phrase("log.raised", n=self.by, total=total_of(challenge_in(state)))


class ChallengeSettled(Event, frozen=True):
    is_passed: bool

    def apply(self, state: GodsState) -> None:
        challenge_in(state).is_passed = self.is_passed

    def describe(self, state: GodsState) -> Words:
        challenge = challenge_in(state)
        total = total_of(challenge)
        if challenge.kind == "travel":
            return phrase("log.distance", total=total, n=distance_for(total))
        passed, failed = ("hit", "miss") if challenge.kind == "attack" else ("passed", "failed")
        key = f"log.{passed if self.is_passed else failed}"
        return phrase(key, total=total, target=challenge.target)


class ChallengeEnded(Event, frozen=True):
    def apply(self, state: GodsState) -> None:
        state.challenge = None

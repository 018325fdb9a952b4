"""A challenge: pick crew, draw fate, and make up the difference if you can."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.engine.options import barred, target_in
from game.engine.requests import Asking, Option, Step
from game.engine.words import Phrase, Words
from game.sleeping_gods.cast import powers
from game.sleeping_gods.fate_events import (
    ChallengeBegan,
    ChallengeEnded,
    ChallengeSettled,
    CrewPicked,
    FateDrawn,
    challenge_in,
)
from game.sleeping_gods.hands import top_card
from game.sleeping_gods.health import hurt, tire
from game.sleeping_gods.helm import Helm, plain
from game.sleeping_gods.numbers import (
    SYNERGY,
    chance_of,
    crew_skill,
    eased,
    fate_odds,
    skill_of,
    total_of,
)
from game.sleeping_gods.spending import CARE, fate_offers, power_offers
from game.sleeping_gods.state import MOST_FATIGUE, ChallengeKind, GodsState, Sailor
from game.sleeping_gods.traits import Skill, Status, Use, name_of
from game.sleeping_gods.using import ask

_DRAW = Phrase("option.draw")


class Outcome(NamedTuple):
    is_passed: bool
    crew: tuple[str, ...]


def take_challenge(
    helm: Helm, kind: ChallengeKind, label: str, test: dict[Skill, int], *, may_go_back: bool
) -> Asking[Outcome | None]:
    """Give None if the players think better of it before fate is drawn."""
    state, ((skill, target),) = helm.state, test.items()
    helm.emit(ChallengeBegan(kind, label, skill, eased(state, target)))
    if not (yield from muster(helm, helm.speaker, may_go_back=may_go_back)):
        return None
    is_passed = yield from make_up_difference(helm, helm.speaker)
    crew = tuple(challenge_in(state).crew)
    finish(helm)
    return Outcome(is_passed, crew)


def muster(helm: Helm, seat: int | None, *, may_go_back: bool) -> Asking[bool]:
    """Pick the crew, pay for them and draw fate, unless the players go back."""
    state, challenge = helm.state, challenge_in(helm.state)
    assert challenge.skill is not None
    topic = "helmsman" if challenge.kind == "travel" else "crew"
    ways_out, skill = [plain("back")] * may_go_back, name_of(challenge.skill)
    while True:
        offers = [*_crew_offers(state), *ways_out, *power_offers(state, seat, CARE)]
        answer = yield from ask(helm, topic, seat, offers, skill=skill, n=challenge.target)
        if answer == "back":
            helm.emit(ChallengeEnded())
            return False
        if answer == "draw":
            break
        if answer:
            helm.emit(CrewPicked(_toggled(state, target_in(answer))))
    for payer, fee in fees(state, challenge.crew).items():
        helm.command(payer, -fee)
    for crew_id in challenge.crew:
        tire(helm, state.crew[crew_id], 1)
    yield from draw_fate(helm, crew_skill(state, challenge.crew, challenge.skill))
    return True


def draw_fate(helm: Helm, base: int) -> Step:
    helm.emit(FateDrawn((yield from top_card(helm)), base))


def make_up_difference(helm: Helm, seat: int | None) -> Asking[bool]:
    """Offer spending for as long as the total falls short and spending could mend that."""
    state, challenge = helm.state, challenge_in(helm.state)
    while (short_by := challenge.target - total_of(challenge)) > 0:
        offers = fate_offers(state, seat) + power_offers(state, seat, CARE)
        if not _could_mend(state, offers, short_by):
            break
        if (yield from ask(helm, "fate", seat, [plain("accept"), *offers], n=short_by)):
            break
    helm.emit(ChallengeSettled(short_by <= 0))
    return short_by <= 0


def finish(helm: Helm) -> None:
    state = helm.state
    for sailor in map(state.crew.__getitem__, challenge_in(state).crew):
        if Status.MADNESS in sailor.statuses:
            hurt(helm, sailor, 1, Status.MADNESS)
    helm.emit(ChallengeEnded())


def fees(state: GodsState, crew: Collection[str]) -> Counter[int]:
    """Give the command that each player pays for these crew to take part."""
    owed = Counter({state.seat_of(state.crew[it]): 1 for it in crew})
    del owed[state.active]
    for sailor in map(state.crew.__getitem__, crew):
        if Status.LOW_MORALE in sailor.statuses:
            owed[state.seat_of(sailor)] += 1
    return owed


def raise_of(option: Option) -> int:
    """Say how much an option adds to the total."""
    if option.verb == "use":
        power = powers()[option.piece]
        return power.amount if power.use in (Use.SKILL, Use.ACCURACY) else 0
    return {"boost": 1, "synergy": SYNERGY}.get(option.verb, 0)


def _could_mend(state: GodsState, offers: list[Option], short_by: int) -> bool:
    legal = [it for it in offers if it.reason is None]
    gambles = (Use.REDRAW, Use.DRAW) if challenge_in(state).skill else (Use.REDRAW,)
    has_gamble = any(it.verb == "use" and powers()[it.piece].use in gambles for it in legal)
    return has_gamble or sum(map(raise_of, legal)) >= short_by


def _toggled(state: GodsState, crew_id: str) -> tuple[str, ...]:
    """Only one crew member steers, so a second takes the place of the first."""
    challenge = challenge_in(state)
    if crew_id in challenge.crew:
        return tuple(it for it in challenge.crew if it != crew_id)
    return (crew_id,) if challenge.kind == "travel" else (*challenge.crew, crew_id)


def _crew_offers(state: GodsState) -> list[Option]:
    """A crew member's `chance` is that of passing once they have joined, or dropped out."""
    challenge = challenge_in(state)
    assert challenge.skill is not None
    odds = fate_odds(state) if challenge.target else None
    short_by = challenge.target - crew_skill(state, challenge.crew, challenge.skill)
    chance = chance_of(odds, short_by) if odds else None
    reason = _why_unpaid(state, challenge.crew)
    offers = [Option("draw", _DRAW, art="gods/fate", reason=reason, chance=chance)]
    for key, sailor in state.crew.items():
        is_in, level = key in challenge.crew, skill_of(sailor, challenge.skill)
        verb, member = "drop" if is_in else "join", sailor.member
        offers.append(
            Option(
                f"{verb}:{key}",
                Phrase(f"option.{verb}", {"name": member.name, "n": level}),
                art=member.art,
                reason=None if is_in else _why_not_join(state, sailor),
                piece=key,
                chance=chance_of(odds, short_by + (level if is_in else -level)) if odds else None,
            )
        )
    return offers


def _why_not_join(state: GodsState, sailor: Sailor) -> Words | None:
    if not sailor.health:
        return barred("down", name=sailor.name)
    if sailor.fatigue >= MOST_FATIGUE:
        return barred("exhausted", name=sailor.name)
    seat = state.seat_of(sailor)
    is_surely_paid = state.players[seat].command >= (seat != state.active) and not sailor.statuses
    return None if is_surely_paid else _why_unpaid(state, _toggled(state, sailor.id))


def _why_unpaid(state: GodsState, crew: Collection[str]) -> Words | None:
    for seat, fee in fees(state, crew).items() if crew else ():
        if state.players[seat].command < fee:
            return barred("fee", name=state.name_of(seat), n=fee)
    return None

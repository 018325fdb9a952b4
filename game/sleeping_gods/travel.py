"""Set sail: fate says how far, and each hazard is tested on the way in."""

from assets import content_cache
from game.engine.events import Said
from game.engine.options import barred, target_in
from game.engine.requests import Asking, Option, Step
from game.engine.words import phrase
from game.sleeping_gods.atlas import courses, distances_from, regions, regions_by_cell
from game.sleeping_gods.captions import listed
from game.sleeping_gods.challenges import finish, muster, take_challenge
from game.sleeping_gods.events import ActionUsed, Sailed
from game.sleeping_gods.fate_events import ChallengeBegan, ChallengeSettled, challenge_in
from game.sleeping_gods.helm import Helm, plain
from game.sleeping_gods.numbers import TRAVEL_TOTALS, distance_for, total_of
from game.sleeping_gods.ship import damage_ship
from game.sleeping_gods.spending import CARE, fate_offers, power_offers
from game.sleeping_gods.storybook import Hazard, storybook
from game.sleeping_gods.traits import Skill
from game.sleeping_gods.using import ask


def travel(helm: Helm) -> Step:
    """The action is used once fate is drawn."""
    state = helm.state
    helm.emit(ChallengeBegan("travel", "", Skill.CRAFT, 0))
    if not (yield from muster(helm, state.active, may_go_back=True)):
        return
    helm.emit(ActionUsed(state.actions - 1))
    answer, distance = yield from _pick_course(helm)
    helm.emit(ChallengeSettled(is_passed=True))
    finish(helm)
    for cell in courses(state.mode, state.region, distance).get(target_in(answer), ()):
        region = regions_by_cell(state.mode)[cell]
        helm.emit(Sailed(region.id))
        if region.hazard:
            yield from _brave(helm, region.hazard)


def _pick_course(helm: Helm) -> Asking[tuple[str, int]]:
    state, seat = helm.state, helm.state.active
    while True:
        distance = distance_for(total_of(challenge_in(state)))
        offers = [*_course_offers(state.mode, state.region, distance), plain("stay")]
        if distance < len(TRAVEL_TOTALS):
            offers += fate_offers(state, seat)
        offers += power_offers(state, seat, CARE)
        if answer := (yield from ask(helm, "sail", seat, offers, n=distance)):
            return answer, distance


@content_cache
def _course_offers(mode: str, start: str, distance: int) -> list[Option]:
    routes, steps, offers = courses(mode, start, distance), distances_from(mode, start), []
    for key, region in regions(mode).items():
        if key == start:
            continue
        route = routes.get(key, ())
        hazards = [it.name for cell in route if (it := regions_by_cell(mode)[cell].hazard)]
        titles = listed([storybook().places[it].title for it in region.places])
        offers.append(
            Option(
                f"go:{key}",
                phrase("option.go", region=key, places=titles) if titles else key,
                phrase("option.go-through", hazards=listed(hazards)) if hazards else None,
                reason=None if route else barred("far", away=steps[key], n=distance),
                cell=region.cell,
                path=route,
            )
        )
    return offers


def _brave(helm: Helm, hazard: Hazard) -> Step:
    if hazard.text:
        helm.emit(Said(hazard.text, is_remark=True))
    outcome = yield from take_challenge(helm, "hazard", hazard.name, hazard.test, may_go_back=False)
    if outcome and not outcome.is_passed:
        yield from damage_ship(helm, hazard.damage)

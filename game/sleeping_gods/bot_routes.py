"""Where the bot goes: to its quests first, then to what it hasn't seen, and to port in need."""

from game.engine.options import with_verb
from game.engine.requests import Choose, Option
from game.sleeping_gods.atlas import distances_from, places_in, regions, regions_by_cell
from game.sleeping_gods.bot_care import SAVINGS, needs_port
from game.sleeping_gods.bot_challenges import fitness, mend_draw
from game.sleeping_gods.bot_tools import best, legal, own
from game.sleeping_gods.fate_events import challenge_in
from game.sleeping_gods.market import market_deck
from game.sleeping_gods.numbers import TRAVEL_TOTALS, total_of
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import storybook
from game.sleeping_gods.traits import Skill

QUEST, UNSEEN, RETRY, PORT = 6.0, 1.0, 0.9, 8.0  # how much each pulls


def _pull_of_places(view: GodsState) -> dict[str, float]:
    quests = {storybook().quests[it].to for it in view.quests}
    return {
        place: QUEST if place in quests else RETRY if place in view.retry else UNSEEN
        for place in places_in(view.mode)
        if place in quests or place in view.retry or place not in view.seen
    }


def _goal(view: GodsState) -> str | None:
    """Give the region that pulls hardest for the actions that it takes to get there."""
    pulls = dict.fromkeys(regions(view.mode), 0.0)
    for place, pull in _pull_of_places(view).items():
        pulls[storybook().places[place].at] += pull
    if needs_port(view):
        pulls |= {key: PORT for key, it in regions(view.mode).items() if it.has_port}
    steps = distances_from(view.mode, view.region)
    elsewhere = [it for it in steps if it != view.region and pulls[it]]
    return max(elsewhere, key=lambda it: pulls[it] / (1 + steps[it] / 2), default=None)


def _action(view: GodsState, request: Choose) -> Option | None:
    pulls = _pull_of_places(view)
    if needs_port(view, is_passing=True) and (port := legal(request, "port")):
        return port
    sights = [it for it in with_verb(request.options, "explore") if it.piece in pulls]
    if sight := best(sights, lambda it: pulls[it.piece]):
        return sight
    is_rich = view.coins >= SAVINGS + 4 and view.actions == 1 and bool(market_deck(view))
    return legal(request, *["market"] * is_rich, "travel" if _goal(view) else "wait")


def _helmsman(view: GodsState, request: Choose) -> Option | None:
    goal = _goal(view)
    is_far = goal is not None and distances_from(view.mode, view.region)[goal] > 1
    joiners = [
        it for it in with_verb(request.options, "join") if fitness(view, it, Skill.CRAFT) >= 2
    ]
    ours = [it for it in joiners if view.seat_of(view.crew[it.piece]) == view.active]
    helper = best(ours, lambda it: fitness(view, it, Skill.CRAFT))
    if helper and is_far and not challenge_in(view).crew:
        return helper
    return legal(request, "draw") or with_verb(request.options, "drop")[0]


def _sail(view: GodsState, request: Choose) -> Option | None:
    if (goal := _goal(view)) is None:
        return legal(request, "stay")
    away = distances_from(view.mode, goal)
    if not legal(request, f"go:{goal}") and away[view.region] <= len(TRAVEL_TOTALS):
        short_by = TRAVEL_TOTALS[away[view.region] - 1] - total_of(challenge_in(view))
        if mend := mend_draw(view, own(request), short_by):
            return mend
    by_cell = regions_by_cell(view.mode)

    def appeal(option: Option) -> float:
        hazards = sum(by_cell[cell].hazard is not None for cell in option.path)
        return -away[by_cell[option.path[-1]].id] - hazards / 4

    return best(with_verb(request.options, "go"), appeal)


POLICIES = {"action": _action, "helmsman": _helmsman, "sail": _sail}

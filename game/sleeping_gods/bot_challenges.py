"""How the bot picks a story's choice, crews a challenge, and mends a bad draw."""

from game.engine.options import with_verb
from game.engine.requests import Choose, Option
from game.sleeping_gods.bot_tools import best, legal, own, with_use
from game.sleeping_gods.challenges import raise_of
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.fate_events import challenge_in
from game.sleeping_gods.numbers import chance_of, fate_odds, fate_of, skill_of
from game.sleeping_gods.reading import choice_of
from game.sleeping_gods.state import EVENT, MOST_FATIGUE, GodsState
from game.sleeping_gods.storybook import Choice
from game.sleeping_gods.traits import Skill, Use

GOOD_ODDS, FAIR_ODDS, WORTH_TIRING = 0.85, 0.65, 0.15


def _story(view: GodsState, request: Choose) -> Option | None:
    def appeal(option: Option) -> float:
        choice = choice_of(view, option)
        assert choice is not None
        whim = (view.turn + len(view.discards) + 2 * request.offers.index(option)) % 5 / 10
        return _promise(view, choice) + whim + 10 * any(it in view.quests for it in choice.needs)

    return best(with_verb(request.options, "do"), appeal) or legal(request, "leave")


def _promise(view: GodsState, choice: Choice) -> float:
    """Judge a choice by what its card shows."""
    price = choice.pay.coins + choice.pay.materials + choice.pay.command if choice.pay else 0
    for skill, target in choice.test.items():
        rested = [it for it in view.standing if it.fatigue < MOST_FATIGUE]
        two_best = sum(sorted(skill_of(it, skill) for it in rested)[-2:])
        return chance_of(fate_odds(view), target - two_best) - price / 5
    if choice.fight:
        health = sum(it.health for it in view.crew.values())
        return 0.9 - sum(dreams()[it].attack for it in choice.fight) * 5 / health
    return 0.8 - price / 5


def _crew(view: GodsState, request: Choose) -> Option | None:
    draw, skill = request.offer("draw"), challenge_in(view).skill
    assert draw is not None and draw.chance is not None and skill is not None
    if draw.reason:
        return with_verb(request.options, "drop")[0]
    chance, is_story = draw.chance, challenge_in(view).kind == "story" and view.page != EVENT
    helpers = [
        it for it in with_verb(request.options, "join") if (it.chance or 0) - chance >= WORTH_TIRING
    ]
    if chance >= (GOOD_ODDS if is_story else FAIR_ODDS):
        return draw
    return best(helpers, lambda it: fitness(view, it, skill)) or draw


def fitness(view: GodsState, option: Option, skill: Skill) -> float:
    sailor = view.crew[option.piece]
    return skill_of(sailor, skill) - sailor.fatigue / 2 - (view.seat_of(sailor) != view.active) / 3


def _fate(view: GodsState, request: Choose) -> Option | None:
    challenge = challenge_in(view)
    options = own(request) if challenge.kind == "attack" else request.options
    short_by = challenge.target - challenge.base - challenge.bonus - fate_of(challenge)
    return mend_draw(view, options, short_by) or legal(request, "accept")


def mend_draw(view: GodsState, options: list[Option], short_by: int) -> Option | None:
    """Spend only what is sure to be enough, or else draw again at fair odds."""
    raises = sorted(filter(raise_of, options), key=lambda it: it.price)
    if sum(map(raise_of, raises)) >= short_by:
        return raises[0]
    odds = chance_of(fate_odds(view), short_by + fate_of(challenge_in(view)))
    return next((it for it, _ in with_use(options, Use.REDRAW) if odds >= 0.3), None)


POLICIES = {"story": _story, "crew": _crew, "fate": _fate}

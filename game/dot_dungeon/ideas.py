"""Try something else: the table invents a plan, and the dice decide."""

from game.dot_dungeon.atlas import Choice
from game.dot_dungeon.backpacks import BACK
from game.dot_dungeon.belongings import pay_up
from game.dot_dungeon.checks import EVERY_SKILL, HOST, skill_option
from game.dot_dungeon.choices import open_choices, succeed, why_barred
from game.dot_dungeon.contests import contest, pay_for_loss
from game.dot_dungeon.dice import Hand
from game.dot_dungeon.effects import Reward
from game.dot_dungeon.numbers import skill_hand
from game.dot_dungeon.odds import chance
from game.dot_dungeon.quest import Quest, choose, pick_hero
from game.dot_dungeon.rewards import give_boon, grant, roll_loot
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import name_of
from game.engine.options import barred, target_in
from game.engine.requests import Option, Step
from game.engine.words import Phrase, phrase

DARINGS = {"careful": 6, "bold": 10, "wild": 20}
MOST_LOST = 6
CAREFUL_BOON = 4
_IDEA = Option("idea", Phrase("idea.name"), Phrase("idea.note"), "dot/act-idea")
_IDEA_USED = Option(_IDEA.id, _IDEA.label, _IDEA.note, _IDEA.art, barred("idea-here"))


def _deed(state: DotState) -> str:
    return state.local(f"idea:{state.page}")


def idea_options(state: DotState) -> list[Option]:
    if state.place.no_ideas or not all(hero.dice for hero in state.heroes):
        return []
    return [_IDEA_USED if _deed(state) in state.done_today else _IDEA]


def checks_within_reach(state: DotState) -> dict[str, Choice]:
    """List the checks here that a Bold or Wild idea could win."""
    return {
        key: choice
        for key, choice in open_choices(state).items()
        if choice.test and len(choice.against) == 1
        if why_barred(state, key, choice, is_idea=True) is None
    }


def try_something_else(quest: Quest) -> Step:
    state = quest.state
    quest.remark("idea.tell")
    hero = yield from pick_hero("thinker", state.heroes)

    skill = target_in((yield choose("idea-skill", hero, map(skill_option, EVERY_SKILL))))
    hand = skill_hand(state, hero, skill)
    prize = "check" if checks_within_reach(state) else "loot"
    offers = [
        Option(
            f"dare:{daring}",
            Phrase(f"idea.{daring}.name"),
            phrase(f"idea.{daring}.note", prize=Phrase(f"idea.prize.{prize}")),
            f"dot/act-{daring}",
            chance=chance((hand,), Hand((sides,))),
        )
        for daring, sides in DARINGS.items()
    ]
    if (answer := (yield choose("daring", hero, [*offers, BACK]))) == BACK.id:
        return
    quest.mark(_deed(state))
    daring, what = target_in(answer), name_of("skill", skill)
    theirs = Hand((DARINGS[daring],))
    result = yield from contest(quest, "idea", what, [(hero, hand)], theirs, HOST)
    if result.is_won:
        quest.remark(f"idea.{daring}.works", name=hero.name)
        yield from _reap(quest, hero, daring)
    else:
        quest.remark("idea.flops", name=hero.name)
        yield from pay_for_loss(quest, hero, result, most=MOST_LOST)


def _reap(quest: Quest, hero: Hero, daring: str) -> Step:
    if daring == "careful":
        give_boon(quest, hero, CAREFUL_BOON)
        return
    if daring == "wild":
        yield from grant(quest, Reward(foils=1), hero)
    if not (checks := checks_within_reach(quest.state)):
        yield from roll_loot(quest, hero, 1)
        return
    key = next(iter(checks))
    if len(checks) > 1:
        offers = [Option(f"do:{it}", checks[it].label, art=_IDEA.art) for it in checks]
        key = target_in((yield choose("idea-prize", None, offers)))
    if pay := checks[key].pay:
        yield from pay_up(quest, pay)
    yield from succeed(quest, key)

"""A paragraph's choices: which are on offer, and how one is played."""

from game.dot_dungeon.atlas import Choice, book, choices_at, troop_in
from game.dot_dungeon.battle import Troop
from game.dot_dungeon.belongings import pay_up, why_unaffordable
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.cast import item
from game.dot_dungeon.challenges import challenge_option, play_challenge
from game.dot_dungeon.checks import (
    Check,
    best_chance,
    chance_for_all,
    run_check,
    run_check_for_each,
)
from game.dot_dungeon.delving import leave_dungeon
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.fights import number_appearing, play_fight
from game.dot_dungeon.quest import Quest
from game.dot_dungeon.reading import read, return_to_place
from game.dot_dungeon.state import DotState
from game.dot_dungeon.traits import ANY_SKILL, icon_of, name_of
from game.dot_dungeon.travel import stand_at, wander
from game.engine.options import barred
from game.engine.requests import Asking, Option, Step
from game.engine.words import Phrase, Words, phrase


def deed_of(state: DotState, choice_id: str) -> str:
    return state.local(f"{state.at}/{choice_id}")


def open_choices(state: DotState) -> dict[str, Choice]:
    """List those that aren't gone for good, nor hidden."""
    return {
        key: choice
        for key, choice in choices_at(state.at).items()
        if not (choice.once and deed_of(state, key) in state.done)
        and not choice.is_shut(state.has)
        and (choice.locked or choice.has_needs(state.has))
    }


def story_options(state: DotState) -> list[Option]:
    options = []
    for key, choice in open_choices(state).items():
        reason = why_barred(state, key, choice)
        options.append(_option(state, key, choice, reason))
        if boss := boss_of(choice):
            is_tried = f"challenge:{deed_of(state, key)}" in state.done_today
            reason = reason or (barred("challenged") if is_tried else None)
            options.append(challenge_option(f"challenge:{key}", boss, reason))
    return options


def boss_of(choice: Choice) -> str:
    """Name the mob that can be Challenged in place of this fight, if there is one."""
    kind = troop_in(choice.fight[0])[1] if choice.fight else ""
    return kind if kind and breed(kind).boss and not breed(kind).no_challenge else ""


def why_barred(state: DotState, key: str, choice: Choice, *, is_idea: bool = False) -> Words | None:
    """An idea can still win a check that was lost today."""
    if not choice.has_needs(state.has):
        return choice.locked
    deed = deed_of(state, key)
    if deed in state.done_today:
        return barred("done-today")
    if f"lost:{deed}" in state.done_today and not (is_idea or book()[state.at].must):
        return barred("tried" if state.region == "tutorial" else "tried-today")
    return why_unaffordable(state, choice.pay) if choice.pay else None


def _option(state: DotState, key: str, choice: Choice, reason: Words | None) -> Option:
    note: Words | None = choice.note or None
    art, odds, piece, pay = "dot/act-walk", None, "", choice.pay
    if choice.fight:
        piece = troop_in(choice.fight[0])[1]
        art = breed(piece).art
    elif choice.test:
        skills = tuple(choice.test)
        art = "dot/act-idea" if ANY_SKILL in skills else icon_of("skill", skills[0])
        note = describe_test(choice)
        if reason is None:
            odds = (chance_for_all if choice.each else best_chance)(state, skills, choice.against)
    elif pay and pay.item:
        art = item(pay.item).art
    price = pay.bytes if pay else 0
    art = choice.art or art
    return Option(
        f"do:{key}", choice.label, note, art, reason, price=price, piece=piece, chance=odds
    )


def describe_test(choice: Choice) -> Words:
    names = [Phrase("check.any") if it == ANY_SKILL else name_of("skill", it) for it in choice.test]
    skills = names[0]
    if len(names) > 1:
        skills = phrase("check.or" if len(names) == 2 else "check.many", a=names[0], b=names[1])
    key = "check.each" if choice.each else "check.safe" if choice.safe else "check.risky"
    return phrase(key, skills=skills, dice=spell_dice(choice.against))


def play_choice(quest: Quest, key: str, *, is_challenge: bool = False) -> Step:
    state, choice = quest.state, choices_at(quest.state.at)[key]
    deed, is_won = deed_of(state, key), True
    if choice.pay:
        yield from pay_up(quest, choice.pay)
    if is_challenge:
        quest.mark(f"challenge:{deed}")
        has_head_start = bool(choice.head_start) and state.has(choice.head_start)
        if not (yield from play_challenge(quest, boss_of(choice), has_head_start=has_head_start)):
            return
    elif choice.fight:
        troops = yield from _troops(state, choice)
        flags = {"is_ambush": choice.ambush, "has_chandelier": choice.chandelier}
        if not (yield from play_fight(quest, troops, **flags)):
            _step_back(quest)
            return
    elif choice.test:
        check = Check(tuple(choice.test), choice.against, choice.safe)
        is_won = yield from (run_check_for_each if choice.each else run_check)(quest, check)
    if is_won:
        yield from succeed(quest, key)
    else:
        quest.mark(f"lost:{deed}")
        yield from read(quest, choice.fail)


def succeed(quest: Quest, key: str) -> Step:
    choice = choices_at(quest.state.at)[key]
    if choice.once or choice.daily:
        quest.mark(deed_of(quest.state, key), "done" if choice.once else "done_today")
    elif not quest.mark(deed_of(quest.state, key), "done_here"):
        wander(quest)  # or a story could go on forever
    yield from read(quest, choice.goto or choice.pass_)


def _troops(state: DotState, choice: Choice) -> Asking[list[Troop]]:
    troops = []
    for count, kind in written_troops(state, choice):
        troops.append(Troop(kind, (yield from number_appearing(state, kind, count))))
    return troops


def written_troops(state: DotState, choice: Choice) -> list[tuple[str, str]]:
    """Give the number, as written, and the kind of each mob that this party would fight."""
    troops = [troop_in(it) for it in choice.fight]
    if troops and choice.standard_count and not state.is_gentle:
        troops[0] = str(choice.standard_count[len(state.heroes) - 1]), troops[0][1]
    return troops


def _step_back(quest: Quest) -> None:
    """A placed fight that isn't won resets."""
    state = quest.state
    if state.is_delving:
        leave_dungeon(quest)
    elif state.region == "tutorial" and state.came_from is not None:
        stand_at(quest, state.came_from)
        quest.remark("stepped-back")
    else:
        return_to_place(quest)
    wander(quest)

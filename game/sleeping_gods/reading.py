"""Read the storybook aloud, offer its choices, and follow them back to the ship."""

from game.engine.events import Ended, Said
from game.engine.options import target_in
from game.engine.requests import Asking, Need, Option, Step
from game.engine.story import Ending, read_on
from game.engine.words import Words, phrase
from game.sleeping_gods.captions import listed, spell_pay
from game.sleeping_gods.challenges import take_challenge
from game.sleeping_gods.enemies import dreams
from game.sleeping_gods.events import ChoiceDone, Explored, Read, RetrySet
from game.sleeping_gods.fights import play_fight
from game.sleeping_gods.helm import Defeat, Helm, plain, why_unaffordable
from game.sleeping_gods.numbers import eased
from game.sleeping_gods.outcomes import play_effects
from game.sleeping_gods.state import GodsState
from game.sleeping_gods.storybook import Choice, Paragraph, choices_at, storybook
from game.sleeping_gods.traits import icon_of, name_of
from game.sleeping_gods.using import ask_calmly

PLACE_XP = 1


def explore(helm: Helm, place: str) -> Step:
    state = helm.state
    helm.turn_to(place)
    if place not in state.seen:
        helm.emit(Explored(place))
        helm.count("xp", PLACE_XP)
    try:
        went_well = yield from read(helm, place, may_leave=True)
    except Defeat:
        _note_retry(helm, place, went_well=False)
        raise
    if went_well is not None:
        _note_retry(helm, place, went_well=went_well)


def read(helm: Helm, start: str, *, may_leave: bool = False) -> Asking[bool | None]:
    """Say whether the last test, if any, was passed; or None if the players left at once."""
    state, went_well, crew = helm.state, True, tuple[str, ...]()

    def tell(paragraph_id: str, paragraph: Paragraph) -> Step:
        helm.emit(Read(paragraph_id))
        if paragraph.text:
            helm.emit(Said(paragraph.text))
        if paragraph.effects:
            yield from play_effects(helm, paragraph.effects, crew)

    while True:
        stop = yield from read_on(storybook().paragraphs, start, state.has, tell)
        if ending := stop.paragraph.ending:
            helm.emit(Ended("won" if ending is Ending.WON else "lost"))
        if not stop.paragraph.choices:
            return went_well
        turned = yield from _choose(helm, stop.id, may_leave=may_leave)
        if turned is None:
            return None if may_leave else went_well
        (start, is_success, crew), may_leave = turned, False
        went_well = went_well if is_success is None else is_success


def story_offers(state: GodsState, paragraph_id: str) -> list[Option]:
    return [
        _option(state, key, choice)
        for key, choice in choices_at(paragraph_id).items()
        if (choice.locked or choice.has_needs(state.has))
        and not choice.is_shut(state.has)
        and f"{paragraph_id}/{key}" not in state.done
    ]


def choice_of(state: GodsState, option: Option) -> Choice | None:
    """Give the story's choice that an option stands for."""
    is_story = option.verb == "do" and state.paragraph
    return choices_at(state.paragraph).get(target_in(option.id)) if is_story else None


def _choose(
    helm: Helm, paragraph_id: str, *, may_leave: bool
) -> Asking[tuple[str, bool | None, tuple[str, ...]] | None]:
    """Give the paragraph to turn to, how any test or fight went, and who took part."""
    state = helm.state

    def offers() -> list[Option]:
        choices = story_offers(state, paragraph_id)
        is_stuck = all(it.reason for it in choices)
        return choices + [plain("leave", "gods/act-leave")] * (may_leave or is_stuck)

    while (answer := (yield from ask_calmly(helm, "story", offers))) != "leave":
        choice, crew = choices_at(paragraph_id)[target_in(answer)], tuple[str, ...]()
        if choice.pay:
            helm.pay(choice.pay)
        if choice.fight:
            yield from play_fight(helm, choice.fight)
        elif choice.test:
            outcome = yield from take_challenge(
                helm, "story", choice.label, choice.test, may_go_back=not choice.pay
            )
            if outcome is None:
                continue
            if not outcome.is_passed:
                return choice.fail, False, outcome.crew
            crew = outcome.crew
        if choice.once:
            helm.emit(ChoiceDone(f"{paragraph_id}/{target_in(answer)}"))
        return choice.goto or choice.pass_, choice.is_trial or None, crew
    return None


def _option(state: GodsState, key: str, choice: Choice) -> Option:
    notes: list[Words] = [choice.note] if choice.note else []
    art, need = "", None
    reason: Words | None = None if choice.has_needs(state.has) else choice.locked
    for skill, target in choice.test.items():
        art, need = icon_of(skill), Need(name_of(skill), eased(state, target), is_minimum=True)
    if choice.fight:
        art = dreams()[choice.fight[0]].art
        notes.append(phrase("fight-with", list=listed([dreams()[it].name for it in choice.fight])))
    if choice.pay:
        notes.append(spell_pay(choice.pay))
        reason = reason or why_unaffordable(state, choice.pay)
    note = (
        phrase("sentences", first=notes[0], last=listed(notes[1:])) if notes[1:] else listed(notes)
    )
    return Option(f"do:{key}", choice.label, note or None, choice.art or art, reason, need)


def _note_retry(helm: Helm, place: str, *, went_well: bool) -> None:
    state, paragraphs = helm.state, storybook().paragraphs
    first = paragraphs[place]
    while turn := next((it for it in first.redirect if it.is_open(state.has)), None):
        first = paragraphs[turn.goto]
    is_on = not went_well and bool(first.choices or first.goto)
    if is_on != (place in state.retry):
        helm.emit(RetrySet(place, is_on))

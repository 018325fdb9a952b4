"""Pick the numbers that the crew's boards show: only those that bear on the question at hand."""

from typing import NamedTuple

from game.engine.options import with_verb
from game.engine.requests import Choose
from game.sleeping_gods.cast import ability_deck, weapons
from game.sleeping_gods.fights import arms_of
from game.sleeping_gods.numbers import damage_of, skill_of
from game.sleeping_gods.reading import choice_of
from game.sleeping_gods.state import GodsState, Sailor
from game.sleeping_gods.traits import Skill, icon_of
from scenes.sleeping_gods.wording import about_trait, words

MOST_NUMBERS = 3  # on a board; the sheet has them all


class Number(NamedTuple):
    icon: str
    value: int
    about: Skill | str  # or one of a weapon's numbers

    @property
    def tip(self) -> str:
        if isinstance(self.about, Skill):
            return about_trait(self.about)
        return words(f"fight.weapon.{self.about}", n=self.value)


def skills_at_stake(view: GodsState, request: Choose | None) -> list[Skill]:
    if view.challenge and view.challenge.skill:
        return [view.challenge.skill]
    if view.equipping is not None:
        return [ability_deck()[view.equipping].skill]
    choices = [choice_of(view, it) for it in with_verb(request.options, "do")] if request else []
    return list(dict.fromkeys(skill for it in choices if it for skill in it.test))


def numbers_of(view: GodsState, sailor: Sailor, at_stake: list[Skill]) -> tuple[Number, ...]:
    """With no fight and no skill at stake, give what this crew member is best at."""
    if view.fight:
        return _weapon_numbers(sailor)
    skills = at_stake or [max(Skill, key=lambda it: skill_of(sailor, it))]
    numbers = [Number(icon_of(it), n, it) for it in skills if (n := skill_of(sailor, it))]
    return tuple(numbers[:MOST_NUMBERS])


def _weapon_numbers(sailor: Sailor) -> tuple[Number, ...]:
    in_hand = arms_of(sailor)[0]
    weapon = weapons()[in_hand]
    values = {"accuracy": weapon.accuracy, "damage": damage_of(sailor, in_hand)}
    values |= {"block": weapon.block} if weapon.block else {}
    return tuple(Number(f"gods/{key}", n, key) for key, n in values.items())

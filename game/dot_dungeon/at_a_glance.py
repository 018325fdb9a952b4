"""What a hero's card and the party's stores show of the rules."""

from game.dot_dungeon.cast import Kind, Use, item
from game.dot_dungeon.item_limits import why_unusable
from game.dot_dungeon.numbers import can_wield
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.sync import THRESHOLDS, threshold_deed
from game.dot_dungeon.traits import Stat
from game.engine.requests import Roll

STAT_BY_TOPIC = {
    "initiative": Stat.HANDS,
    "tilt": Stat.TILT,
    "parley": Stat.PRESENCE,
    **dict.fromkeys(("loot", "chest", "fish", "foil-pack", "blinded", "lost"), Stat.RNG),
}


def stat_rolled(hero: Hero, roll: Roll) -> Stat | None:
    """A hero has one of each die, so a contest's first die tells its stat."""
    if roll.seat != hero.seat or roll.roller:
        return None
    if roll.is_opposed:
        return next((stat for stat, sides in hero.dice.items() if sides == roll.dice[0]), None)
    return STAT_BY_TOPIC.get(roll.topic)


def is_spent(state: DotState, hero: Hero, power: str) -> bool:
    """Whether `aspect` or a found role has been used today, and is no longer at work."""
    return f"{power}:{hero.seat}" in state.done_today and power not in hero.tokens


def remedy_of(state: DotState, hero: Hero) -> str:
    """Name something in the pack that could heal the party here, what is free first."""
    remedies = [
        held
        for held in hero.items
        if item(held).use is Use.HEAL and why_unusable(state, hero, item(held)) is None
    ]
    return "" if state.fight else min(remedies, key=lambda it: item(it).cost, default="")


def skill_needed(item_id: str) -> str:
    """Name the skill without which an item is of no use, if there is one."""
    thing = item(item_id)
    return "magic" if thing.kind is Kind.TOME else (thing.needs_training and thing.skill) or ""


def can_work(hero: Hero, item_id: str) -> bool:
    thing = item(item_id)
    return "magic" in hero.skills if thing.kind is Kind.TOME else can_wield(hero, thing)


def thresholds_left(state: DotState) -> tuple[int, ...]:
    """List those that would still give a Rest Die."""
    done = (*state.done, *state.done_today)
    return tuple([line for line in THRESHOLDS if threshold_deed(line) not in done])

"""Where a contest's dice and bonus come from, for views to explain. It changes nothing."""

from typing import NamedTuple

from game.dot_dungeon import numbers
from game.dot_dungeon.bestiary import Ability
from game.dot_dungeon.cast import item
from game.dot_dungeon.state import Band, DotState, Mob
from game.dot_dungeon.traits import STAT_OF, Stat, icon_of, name_of
from game.engine.requests import Roll
from game.engine.words import Phrase, Words

_ICONS = {
    "boon": "dot/boon",
    "friend": "dot/npc-crustwarrior",
    "aim": "dot/act-aim",
    "weak": "dot/act-attack",
}


class Source(NamedTuple):
    """A die, or else a part of the bonus. What has no name of its own has a `kind`."""

    name: Words = ""
    kind: str = ""
    icon: str = ""
    sides: int = 0
    bonus: int = 0


def trait_rolled(roll: Roll) -> tuple[str, str]:
    """Give what a hero's side of a contest is rolled with: (`skill` or `stat`, its id)."""
    assert isinstance(roll.prompt, Phrase)
    what = roll.prompt.blanks["what"]
    assert isinstance(what, Phrase)
    kind, trait, _ = what.key.split(".")
    return kind, trait


def hero_sources(state: DotState, roll: Roll) -> list[Source]:
    """List one source for each die, in order, and then the parts of the bonus."""
    assert roll.seat is not None
    hero, (kind, trait) = state.heroes[roll.seat], trait_rolled(roll)
    stat = next(it for it, sides in hero.dice.items() if sides == roll.dice[0])
    skill = trait if kind == "skill" else ""
    dice = [_trait("stat", stat, sides=roll.dice[0])] * (1 + roll.drops_lower)
    # A roll doesn't say who leads or what is weak, so it is matched against all that could count.
    aids = numbers.standing_aids(state, hero, leads=True)
    if roll.topic == "attack":
        aids += numbers.attack_aids(state, hero, skill, is_weak=True)
    for aid in aids:
        if roll.dice[len(dice) :][:1] == (aid.sides,):
            dice.append(_source(aid))
    dice += [Source(kind="extra", sides=sides) for sides in roll.dice[len(dice) :]]
    parts = [_source(aid) for aid in aids if aid.bonus]
    # A helper rolls their own best skill, which need not be the one that the leader names.
    if skill and (STAT_OF[skill] is stat or stat is Stat.TILT):
        own = numbers.skill_bonus(state, hero, skill)
        if own <= roll.bonus - _sum(parts):
            parts.insert(0, _trait("skill", skill, bonus=own))
    rest, weapon = roll.bonus - _sum(parts), numbers.weapon_of(hero)
    if roll.topic == "attack" and weapon and weapon.amount == rest:
        parts.append(Source(weapon.name, icon=weapon.art, bonus=rest))
    else:
        parts.append(Source(kind="skill" if roll.topic == "check" else "bonus", bonus=rest))
    return dice + [part for part in parts if part.bonus]


def _trait(kind: str, trait: str, sides: int = 0, bonus: int = 0) -> Source:
    return Source(name_of(kind, trait), kind, icon_of(kind, trait), sides, bonus)


def _sum(parts: list[Source]) -> int:
    return sum(part.bonus for part in parts)


def _source(aid: numbers.Aid) -> Source:
    if aid.kind == "item":
        return Source(item(aid.trait).name, icon=item(aid.trait).art, bonus=aid.bonus)
    if aid.trait:
        return _trait(aid.kind, aid.trait, bonus=aid.bonus)
    return Source("", aid.kind, _ICONS.get(aid.kind, ""), aid.sides, aid.bonus)


def rival_sources(state: DotState, roll: Roll, ours: Roll) -> list[Source]:
    """List the same for the roll that answers `ours`. The rival's own dice have no name."""
    own, extras = roll.dice, list[Source]()
    if ours.topic in ("attack", "ally") and (found := _mob_rolling(state, roll)):
        mob, band = found
        own = mob.sets[0] * (1 + roll.drops_lower)
        if band.has_absorbed and not band.is_held:
            name = Phrase(f"ability.{Ability.ABSORB}.name")
            extras.append(Source(name, icon=icon_of("type", "magic"), sides=numbers.ABSORBED_DIE))
        if len(own) + len(extras) < len(roll.dice):
            extras.insert(0, Source(kind="immune", icon="dot/act-defend", sides=numbers.TYPE_DIE))
    bonus = [Source(kind="bonus", bonus=roll.bonus)] if roll.bonus else []
    return [*(Source(sides=sides) for sides in own), *extras, *bonus]


def _mob_rolling(state: DotState, roll: Roll) -> tuple[Mob, Band] | None:
    for is_immune in (False, True):
        for mob in state.fight.mobs.values() if state.fight else ():
            assert state.fight
            band = state.fight.bands[mob.kind]
            hand = numbers.mob_hand(state, band, mob, is_immune=is_immune, is_melee=False)
            if band.breed.name == roll.roller and hand.dice == roll.dice:
                return mob, band
    return None

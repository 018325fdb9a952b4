"""The table as the JSON protocol gives it, and as text play shows it."""

from typing import Any

from game.dot_dungeon.cast import item
from game.dot_dungeon.dice import spell_dice
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.numbers import band_bonus
from game.dot_dungeon.state import DotState, Hero
from game.dot_dungeon.traits import EXPERT, name_of
from game.engine.words import Texts

_COUNTERS = ("bytes", "supplies", "materials", "rest_dice")


def summary(view: DotState) -> dict[str, Any]:
    """These keys are public: add, but never change."""
    mobs = view.fight.mobs.values() if view.fight else ()
    return {
        "heroes": [_hero_summary(hero) for hero in view.heroes],
        "sync": view.sync,
        **{counter: getattr(view, counter) for counter in (*_COUNTERS, "seals", "day", "moves")},
        "region": view.region,
        "at": view.cell,
        "keywords": view.keywords,
        "mobs": [{"id": mob.id, "kind": mob.kind, "sets": mob.sets} for mob in mobs],
    }


def _hero_summary(hero: Hero) -> dict[str, Any]:
    return {
        "name": hero.name,
        "sign": hero.sign or None,
        "dice": {stat.value: sides for stat, sides in hero.dice.items()},
        "skills": hero.skills,
        "role": hero.role or None,
        "found_roles": hero.found_roles,
        "aspect": hero.aspect or None,
        "items": hero.items,
        "weapon": hero.weapon or None,
        "respawns": hero.respawns,
        "statuses": list(hero.statuses),
        "boon": hero.boon or None,
    }


def status(view: DotState, texts: Texts) -> list[str]:
    stores = ", ".join(texts.spell(amount_of(it, getattr(view, it))) for it in _COUNTERS)
    lines = [texts("status-line.party", sync=view.sync, stores=stores)]
    if view.day:
        day = {"day": view.day, "last": view.last_day, "moves": view.moves, "seals": view.seals}
        lines.append(texts(f"status-line.{view.region}", **day))
    for hero in view.heroes:
        lines += _hero_lines(hero, texts)
    if fight := view.fight:
        for mob in fight.mobs.values():
            band = fight.bands[mob.kind]
            dice = spell_dice(mob.sets[0], band_bonus(view, band))
            lines.append(texts("status-line.mob", mob=band.breed.name, dice=dice, n=len(mob.sets)))
    return lines


def _hero_lines(hero: Hero, texts: Texts) -> list[str]:
    def name(kind: str, trait: str) -> str:
        return texts.spell(name_of(kind, trait))

    lists = {
        "dice": [f"{name('stat', stat)} d{sides}" for stat, sides in hero.dice.items()],
        "skills": [name("skill", it) + "*" * (n == EXPERT) for it, n in hero.skills.items()],
        "powers": [name("role", it) for it in (hero.role, *hero.found_roles) if it]
        + [name("aspect", it) for it in [hero.aspect] if it],
        "items": [item(held).name for held in hero.items],
        "statuses": [name("status", it) for it in hero.statuses],
    }
    heading = texts("status-line.hero", number=hero.seat + 1, name=hero.name, n=hero.respawns)
    details = [texts(f"status-line.{key}", list=", ".join(it)) for key, it in lists.items() if it]
    return [heading, *(f"   {line}" for line in details)]

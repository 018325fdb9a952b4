"""The table as the JSON protocol gives it, and as text play shows it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.dot_dungeon.cast import item
from game.dot_dungeon.dice import Dice, spell_dice
from game.dot_dungeon.events import amount_of
from game.dot_dungeon.numbers import band_bonus
from game.dot_dungeon.state import Band, DotState, Hero, Mob, Sky
from game.dot_dungeon.traits import EXPERT, name_of, note_on
from game.engine.words import Texts, Words, phrase

_COUNTERS = ("bytes", "supplies", "materials", "rest_dice")


def summary(view: DotState) -> dict[str, Any]:
    """These keys are public: add, but never change."""
    mobs, sky, tally = view.fight.mobs.values() if view.fight else (), view.sky, view.challenge
    return {
        "heroes": [_hero_summary(hero) for hero in view.heroes],
        "sync": view.sync,
        **{counter: getattr(view, counter) for counter in (*_COUNTERS, "seals", "day", "moves")},
        "region": view.region,
        "at": view.cell,
        "keywords": view.keywords,
        "last_day": view.last_day,
        "checkpoint": view.checkpoint,
        "sky": {
            "sun": sky.sun or None,
            "weather": sky.weather or None,
            "eclipse": sky.is_eclipse,
            "swoop": sky.swoop or None,
        },
        "hexes": [
            {"at": it.cell, "terrain": it.terrain, "place": it.place, "dungeon": it.has_dungeon}
            for it in view.hexes
        ],
        "challenge": tally and {"kind": tally.kind, "wins": tally.wins, "losses": tally.losses},
        "round": view.fight.round if view.fight else None,
        "mobs": [_mob_summary(view, mob) for mob in mobs],
    }


def _mob_summary(view: DotState, mob: Mob) -> dict[str, Any]:
    assert view.fight is not None
    band = view.fight.bands[mob.kind]
    return {
        "id": mob.id,
        "kind": mob.kind,
        "sets": mob.sets,
        "bonus": band_bonus(view, band),
        "immune": band.immune,
        "weak": band.weak,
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
        "out": "out" in hero.tokens,
    }


def status(view: DotState, texts: Texts) -> list[str]:
    stores = ", ".join(texts.spell(amount_of(it, getattr(view, it))) for it in _COUNTERS)
    lines = [texts("status-line.party", sync=view.sync, stores=stores)]
    if view.day:
        day = {"day": view.day, "last": view.last_day, "moves": view.moves, "seals": view.seals}
        lines.append(texts(f"status-line.{view.region}", **day))
    if sky := _sky(view.sky):
        lines.append(texts("status-line.sky", list=_listed(sky, texts)))
    for hero in view.heroes:
        lines += _hero_lines(hero, texts)
    if fight := view.fight:
        alike = Counter((mob.kind, mob.sets) for mob in fight.mobs.values())
        for (kind, sets), count in alike.items():
            lines.append(_mob_line(view, fight.bands[kind], sets, count, texts))
    return lines


def _listed(words: Iterable[Words], texts: Texts) -> str:
    return ", ".join(map(texts.spell, words))


def _sky(sky: Sky) -> list[Words]:
    sights = (("sun", sky.sun), ("sun", "eclipse" * sky.is_eclipse), ("weather", sky.weather))
    return [name_of(kind, it) for kind, it in sights if it]


def _mob_line(view: DotState, band: Band, sets: tuple[Dice, ...], count: int, texts: Texts) -> str:
    name, dice = band.breed.name_for(count), spell_dice(sets[0], band_bonus(view, band))
    parts = [texts("status-line.mob", count=count, mob=name, dice=dice, n=len(sets))]
    for key, types in (("weak", band.weak), ("immune", band.immune)):
        if types:
            names = [name_of("type", it) for it in types]
            parts.append(texts(f"status-line.{key}", list=_listed(names, texts)))
    parts += [
        texts("status-line.ability", name=name_of("ability", it), note=note_on("ability", it))
        for it in band.breed.abilities
    ]
    return " ".join(parts)


def _hero_lines(hero: Hero, texts: Texts) -> list[str]:
    """Each line names its hero, as only the lines that change are shown again."""
    roles = [name_of("role", it) for it in (hero.role, *hero.found_roles) if it]
    lists: dict[str, list[Words]] = {
        "dice": [f"{texts.spell(name_of('stat', it))} d{n}" for it, n in hero.dice.items()],
        "skills": [_skill(it, level) for it, level in hero.skills.items()],
        "powers": [*roles, *(name_of("aspect", it) for it in [hero.aspect] if it)],
        "items": [_item(hero, held, n) for held, n in Counter(hero.items).items()],
        "statuses": [name_of("status", it) for it in hero.statuses],
        "boon": [f"d{hero.boon}"] if hero.boon else [],
    }
    if "out" in hero.tokens:
        lists["statuses"].append(phrase("status-line.out"))
    heading = texts("status-line.hero", number=hero.seat + 1, name=hero.name, n=hero.respawns)
    details = [
        texts(f"status-line.{key}", name=hero.name, list=_listed(words, texts))
        for key, words in lists.items()
        if words
    ]
    return [heading, *(f"   {line}" for line in details)]


def _skill(skill: str, level: int) -> Words:
    name = name_of("skill", skill)
    return phrase("status-line.expert", skill=name) if level == EXPERT else name


def _item(hero: Hero, held: str, count: int) -> Words:
    name: Words = item(held).name
    if count > 1:
        name = phrase("status-line.several", item=name, n=count)
    return phrase("status-line.wielded", item=name) if held == hero.weapon else name

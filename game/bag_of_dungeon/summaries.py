"""The table as data for the JSON protocol, and as lines for text play."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.bag_of_dungeon.cast import RING, item
from game.bag_of_dungeon.numbers import (
    block,
    combat_bonus,
    combat_dice,
    score,
    spell_dice,
    team_score,
    winners,
)
from game.bag_of_dungeon.state import LAST_ROUND, BagState, Hero
from game.bag_of_dungeon.text_map import draw_map
from game.bag_of_dungeon.tiles import DIRECTIONS, DOOR, Monster, Tile
from game.engine.words import Texts

_HERO_KEYS = ("id", "name", "health", "full_health", "lives", "ap", "at")
_ITEM_KEYS = ("worn", "pack", "fresh", "slain")
_MONSTER_KEYS = ("id", "name", "health", "full_health", "dice", "bonus")


def summary(view: BagState) -> dict[str, Any]:
    return {
        "heroes": [_hero(hero) for hero in view.heroes],
        "turn": view.round,
        "last_turn": LAST_ROUND[view.mode],
        "tiles_out": view.tiles_out,
        "tiles_left": view.tiles_left,
        "ring": view.is_ring_in_play,
        "betrayal": view.may_betray,
        "tiles": [{"at": tile.at, **_tile(tile), **_contents(tile, view)} for tile in view.tiles],
        "held_tile": _tile(view.held_tile) if view.held_tile else None,
        "fight": _fight(view),
        "order": view.order,
        "waiting": view.waiting,
        "sealed": view.sealed,
        "press": {view.heroes[seat].id: text for seat, text in view.press.items()},
        "scores": _scores(view) if view.result else None,
    }


def _hero(hero: Hero) -> dict[str, Any]:
    return {key: getattr(hero, key) for key in (*_HERO_KEYS, *_ITEM_KEYS)} | {
        "combat": combat_bonus(hero),
        "block": block(hero),
        "borrowed_ap": hero.debt,
        "ring": hero.has_ring,
        "drunk": hero.has_drunk,
        "helped": hero.is_spent,
        "escaped": hero.has_escaped,
    }


def _tile(tile: Tile) -> dict[str, Any]:
    doors = [way for way in DIRECTIONS if tile.doors & DOOR[way]]
    return {"kind": tile.kind, "doors": doors, "number": tile.number or None}


def _contents(tile: Tile, view: BagState) -> dict[str, Any]:
    return {
        "spent": tile.is_spent,
        "guarded": tile.is_guarded,
        "monster": _monster(tile.monster),
        "items": tile.items,
        "collected_by": None if tile.emptied_by is None else view.heroes[tile.emptied_by].id,
    }


def _monster(monster: Monster | None) -> dict[str, Any] | None:
    return {key: getattr(monster, key) for key in _MONSTER_KEYS} if monster else None


def _fight(view: BagState) -> dict[str, Any] | None:
    if (fight := view.fight) is None:
        return None
    sides = {"fighter": fight.fighter, "helpers": fight.helpers, "monster": _monster(view.foe)}
    return {"at": fight.at, "lair": fight.lair, **sides}


def _scores(view: BagState) -> dict[str, Any]:
    return {
        "heroes": [score(hero)._asdict() | {"total": score(hero).total} for hero in view.heroes],
        "team": team_score(view),
        "winners": [hero.seat for hero in winners(view)],
    }


def status(view: BagState, texts: Texts) -> list[str]:
    """Give one entry for each thing on the table. Text play repeats only those that change."""
    if not view.tiles:
        return []
    if view.result:
        return [draw_map(view), *(_score_line(hero, texts) for hero in view.heroes)]
    lines = [draw_map(view), texts("status.key"), _progress(view, texts)]
    for hero in view.heroes:
        lines += _hero_lines(hero, texts)
    for tile in view.tiles:
        if tile.monster or tile.items:
            lines += _tile_lines(tile, texts)
    if (fight := view.fight) and view.foe:
        names = texts.join([view.heroes[seat].name for seat in (fight.fighter, *fight.helpers)])
        lines.append(texts("status.fight", names=names, monster=view.foe.name))
    return lines


def _progress(view: BagState, texts: Texts) -> str:
    order = ", ".join(view.heroes[seat].name for seat in view.order if view.heroes[seat].at)
    last, left = LAST_ROUND[view.mode], view.tiles_left
    return texts(f"status.progress.{view.mode}", n=view.round, last=last, left=left, order=order)


def _hero_lines(hero: Hero, texts: Texts) -> Iterator[str]:
    number = hero.seat + 1
    if hero.at is None:
        key = "status.escaped" if hero.has_escaped else "status.out"
        yield texts(key, number=number, name=hero.name)
        return
    yield texts(
        "status.hero",
        number=number,
        name=hero.name,
        kind=hero.kind.title,
        x=hero.at[0],
        y=hero.at[1],
        health=hero.health,
        full=hero.full_health,
        lives=hero.lives,
        ap=hero.ap,
    )
    held = {"worn": hero.worn, "pack": hero.pack, "fresh": hero.fresh}
    gear = [texts(f"status.{key}", items=_names(ids, texts)) for key, ids in held.items() if ids]
    gear += [texts("status.bearer")] * hero.has_ring
    combat = combat_dice(hero)
    yield " ".join([texts("status.gear", name=hero.name, combat=combat, block=block(hero)), *gear])


def _tile_lines(tile: Tile, texts: Texts) -> Iterator[str]:
    x, y = tile.at
    if it := tile.monster:
        combat = spell_dice(it.dice, it.bonus)
        yield texts("status.monster", name=it.name, x=x, y=y, health=it.health, combat=combat)
    if tile.items:
        ring_first = sorted(tile.items, key=lambda held: held != RING)
        yield texts("status.floor", x=x, y=y, items=_names(ring_first, texts))


def _score_line(hero: Hero, texts: Texts) -> str:
    points = score(hero)
    key = "status.score" if hero.has_escaped else "status.no-score"
    return texts(key, name=hero.name, total=points.total, **points._asdict())


def _names(item_ids: Iterable[str], texts: Texts) -> str:
    return texts.join([item(item_id).name for item_id in item_ids])

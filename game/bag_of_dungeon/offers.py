"""What a hero is offered at the table, with the reason for whatever is barred."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from assets import content_cache
from game.bag_of_dungeon.acts import Act
from game.bag_of_dungeon.cast import RING, USED_BY_HAND, Use, item
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.reach import heroes_in_line, monster_in_line, walks
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import DIRECTIONS, beside, direction_to
from game.engine.requests import Cell, Choose, Option
from game.engine.squares import Route
from game.engine.words import Words, phrase

END = Option("end", phrase("option.end"))
FIGHT = Option("fight", phrase("option.fight"))
_AIMED_AT_TILES = ("disarm", "escape")


def turn_request(state: BagState, hero: Hero) -> Choose:
    moves = [_move(hero.cell, route) for route in walks(state, hero, hero.ap).values()]
    offers = (
        *_offer(state, hero, _on_the_tile(state, hero)),
        *moves,
        _barred("move", "too-far" if hero.ap else "no-ap"),
        *_offer(state, hero, _with_items(state, hero)),
        END,
    )
    prompt = phrase("ask.turn", n=hero.ap) if hero.ap else phrase("ask.no-ap")
    return Choose("turn", hero.seat, prompt, offers)


def fight_request(state: BagState, hero: Hero, to_call: Iterable[Hero]) -> Choose:
    foe = state.foe
    assert foe
    acts = [
        *(Act("tag", hero=friend.id) for friend in to_call),
        *(Act("escape", way=direction_to(hero.cell, to)) for to in state.floor.exits[hero.cell]),
        *(Act("use", it) for it in dict.fromkeys(hero.pack) if item(it).use in USED_BY_HAND),
        *_healing(state, hero),
    ]
    prompt = phrase("ask.fight", monster=foe.name, health=foe.health)
    return Choose("fight", hero.seat, prompt, (FIGHT, *_offer(state, hero, acts)))


def excess_request(state: BagState, hero: Hero) -> Choose:
    pack = dict.fromkeys(hero.pack)
    acts = [
        *(Act("drop", it) for it in pack),
        *(Act("equip", it) for it in pack if item(it).is_worn),
        *(Act("use", it) for it in pack if item(it).use is Use.HEAL),
    ]
    return Choose("excess", hero.seat, phrase("ask.excess"), tuple(_offer(state, hero, acts)))


def _on_the_tile(state: BagState, hero: Hero) -> Iterator[Act]:
    tile = state.tile(hero.cell)
    if state.tile_bag:
        yield Act("draw")
    if tile.kind in ("pool", "exit"):
        yield Act("drink" if tile.kind == "pool" else "leave")
    for near in state.floor.exits[tile.at]:
        if state.tile(near).kind == "spikes" and not state.tile(near).is_spent:
            yield Act("disarm", way=direction_to(tile.at, near))
    yield from _healing(state, hero)
    if state.may_betray:
        yield from (Act("attack", hero=it.id) for it in state.heroes_at(tile.at) if it is not hero)
    yield from (Act("take", it) for it in dict.fromkeys(tile.items))


def _healing(state: BagState, hero: Hero) -> list[Act]:
    patients = state.heroes_at(hero.cell) if hero.kind.can_heal else []
    return [Act("heal", hero=patient.id) for patient in patients]


def _with_items(state: BagState, hero: Hero) -> Iterator[Act]:
    friends = [other.id for other in state.heroes_at(hero.cell) if other is not hero]
    for held in dict.fromkeys(hero.belongings):
        thing = item(held)
        if thing.is_worn:
            yield Act("unequip" if held in hero.worn else "equip", held)
        elif thing.use is Use.SHOT:
            yield from _shots(state, hero, held) or [Act("shoot", held)]
        elif held != RING:
            yield Act("use", held)
        yield Act("drop", held)
        for friend in friends:
            yield Act("give", held, hero=friend)


def _shots(state: BagState, hero: Hero, held: str) -> list[Act]:
    acts = []
    for way in DIRECTIONS:
        if monster_in_line(state, hero.cell, way, held):
            acts.append(Act("shoot", held, way))
        if state.may_betray:
            victims = heroes_in_line(state, hero.cell, way, held)
            acts += [Act("shoot", held, way, victim.id) for victim in victims]
    return acts


def _offer(state: BagState, hero: Hero, acts: Iterable[Act]) -> Iterator[Option]:
    for act in acts:
        other = state.hero(act.hero) if act.hero else None
        cell = None
        if act.way and act.verb in _AIMED_AT_TILES:
            cell = beside(hero.cell, act.way)
        elif act.way:
            lair = None if other else monster_in_line(state, hero.cell, act.way, act.item)
            cell = lair.at if lair else other.at if other else None
        who = (other.seat, other.name) if other else (None, "")
        yield _option(act, why_not(state, hero, act), cell, *who)


@content_cache
def _option(act: Act, reason: str, cell: Cell | None, seat: int | None, name: str) -> Option:
    thing = item(act.item) if act.item else None
    return Option(
        act.id,
        act.label(name),
        note=thing.note if thing and act.verb in ("take", "equip", "use", "shoot") else None,
        art=thing.art if thing else "",
        reason=reason_for(reason) if reason else None,
        cell=cell,
        seat=seat,
        piece=act.item,
    )


@content_cache
def _move(start: Cell, route: Route) -> Option:
    x, y = route[-1]
    label = phrase("option.move", x=x, y=y, way=_way(x - start[0], y - start[1]))
    return Option(f"move:{x},{y}", label, cell=(x, y), path=route)


@lru_cache
def _way(east: int, south: int) -> Words:
    """Say where a walk ends, such as `2 north and 1 east`."""
    first, *rest = (
        phrase("orders.leg", n=abs(net), way=phrase(f"direction.{one if net > 0 else other}"))
        for net, one, other in ((south, "south", "north"), (east, "east", "west"))
        if net
    )
    return phrase("orders.and", first=first, last=rest[0]) if rest else first


@lru_cache
def _barred(verb: str, reason: str) -> Option:
    return Option(verb, phrase(f"option.{verb}-anywhere"), reason=reason_for(reason))


def reason_for(key: str) -> Words:
    return phrase(f"barred.{key}")

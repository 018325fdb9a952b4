"""Say a hero's orders in plain words. `names` gives each hero's name by their id."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.orders import (
    ANYONE,
    Action,
    Combat,
    Condition,
    Deed,
    Facts,
    Plan,
    Reflex,
    Span,
    Way,
)
from game.engine.words import Texts, capitalized

Names = Mapping[str, str]


class _Clause(NamedTuple):
    words: str
    joined_by: str = ""  # `and` or `or`, if it has several parts


def say_plan(plan: Plan, names: Names, texts: Texts) -> list[str]:
    """Give a line for each order, and for what happens where none was given."""
    lines = []
    if plan.inventory:
        lines.append(texts("orders.packing", steps=say_steps(plan.inventory, names, texts)))
    lines += [say_action(step, names, texts, is_later=n > 0) for n, step in enumerate(plan.actions)]
    if not plan.actions:
        lines.append(texts("orders.stay" if plan.inventory else "orders.nothing"))
    lines += _fighting(plan.combat, names, texts)
    for key, condition in (("accept-tag", plan.accept_tag), ("allow-bomb", plan.allow_bomb)):
        how = "always" if condition is True else "sometimes" if condition else "never"
        lines.append(texts(f"orders.{key}.{how}", condition=say_condition(condition, names, texts)))
    if plan.press:
        lines.append(texts("orders.press", text=plan.press))
    whispers = [(names[hero], text) for hero, text in plan.whisper.items() if text]
    return lines + [texts("orders.whisper", name=name, text=text) for name, text in whispers]


def say_action(action: Action, names: Names, texts: Texts, *, is_later: bool = False) -> str:
    """Say one step as a sentence, or as two if it has an `else`."""
    first, *rest = _parts(action, names, texts)
    parts = texts("orders.later", words=first) if is_later else first, *rest
    return " ".join(texts("orders.sentence", words=capitalized(it)) for it in parts)


def say_steps(actions: Sequence[Action], names: Names, texts: Texts) -> str:
    """Say steps as part of a sentence: `drop the Bow, then walk 2 north`."""
    said = []
    for action in actions:
        words = _chain("both-ways", _parts(action, names, texts), texts)
        is_fork = isinstance(action, Deed) and action.if_ is not None
        said.append(texts("orders.aside", words=words) if is_fork else words)
    return _chain("next", said or [texts("orders.step.none")], texts)


def say_reflex(reflex: Reflex, names: Names, texts: Texts) -> str:
    """Say what to do before a round, as a sentence."""
    if reflex.escape == "back":
        step = texts("orders.step.escape-back")
    elif reflex.escape:
        step = texts("orders.step.escape", way=texts(f"direction.{reflex.escape}"))
    else:
        step = say_steps([Deed(use=reflex.use, heal=reflex.heal)], names, texts)
    return _in_a_fight("round", reflex.if_, step, names, texts)


def say_condition(condition: Condition, names: Names, texts: Texts) -> str:
    """Say what would follow the word `if`."""
    return _clause(condition, names, texts, is_so=True).words


def say_way(way: Way, texts: Texts) -> str:
    """Say `2 north, then 1 east`."""
    return _chain("next", [_leg(it, len(list(run)), texts) for it, run in groupby(way)], texts)


def _parts(action: Action, names: Names, texts: Texts) -> list[str]:
    if isinstance(action, str):
        return [texts(f"orders.step.{action}")]
    if action.if_ is None:
        return [_deed(action, names, texts)]
    condition = say_condition(action.if_, names, texts)
    then, otherwise = (say_steps(it or (), names, texts) for it in (action.then, action.else_))
    parts = [texts("orders.when", condition=condition, steps=then)]
    return [*parts, texts("orders.otherwise", steps=otherwise)] if action.else_ else parts


def _deed(deed: Deed, names: Names, texts: Texts) -> str:
    if deed.move:
        return texts("orders.step.move", way=say_way(deed.move, texts))
    for verb in ("equip", "unequip", "drop", "take", "give", "use"):
        if held := getattr(deed, verb):
            name = names[deed.to] if deed.to else ""
            return texts(f"orders.step.{verb}", item=item(held).name, name=name)
    if way := deed.shoot or deed.disarm:
        shot = item(deed.with_).name if deed.with_ else ""
        verb = "shoot" if deed.shoot else "disarm"
        return texts(f"orders.step.{verb}", item=shot, way=texts(f"direction.{way}"))
    if hero := deed.heal or deed.attack:
        return texts("orders.step.heal" if deed.heal else "orders.step.attack", name=names[hero])
    return texts("orders.step.stand")


def _fighting(combat: Combat, names: Names, texts: Texts) -> Iterator[str]:
    if combat.weapon:
        yield texts("orders.fight.weapon", item=item(combat.weapon).name)
    for index, call in enumerate(combat.tag):
        step = texts("orders.step.tag", name=names[call.who])
        yield _in_a_fight("next-tag" if index else "tag", call.if_, step, names, texts)
    yield from (say_reflex(reflex, names, texts) for reflex in combat.rounds)
    may_run = any(reflex.escape for reflex in combat.rounds)
    yield texts("orders.fight.unless-i-run" if may_run else "orders.fight.to-the-end")
    if combat.tag or combat.loot == "keep":
        yield texts(f"orders.fight.{combat.loot}")


def _in_a_fight(key: str, condition: Condition, step: str, names: Names, texts: Texts) -> str:
    key = f"orders.fight.{key}" if condition is True else f"orders.fight.{key}-if"
    return texts(key, condition=say_condition(condition, names, texts), steps=step)


def _clause(condition: Condition, names: Names, texts: Texts, *, is_so: bool) -> _Clause:
    """A `not` is carried down to each fact, as people say it: "not both" is "not A or not B"."""
    if isinstance(condition, bool):
        return _Clause(texts(f"orders.fact.always.{'so' if condition == is_so else 'not'}"))
    parts = [
        _Clause(texts(f"orders.fact.{key}.{'so' if is_wanted == is_so else 'not'}", **blanks))
        for key, is_wanted, blanks in _facts(condition, names, texts)
    ]
    if condition.not_ is not None:
        parts.append(_clause(condition.not_, names, texts, is_so=not is_so))
    if condition.any is not None:
        choices = [_clause(it, names, texts, is_so=is_so) for it in condition.any or (False,)]
        parts.append(_join("or" if is_so else "and", choices, texts))
    parts = parts or [_clause(True, names, texts, is_so=is_so)]
    return _join("and" if is_so else "or", parts, texts)


def _join(word: str, parts: list[_Clause], texts: Texts) -> _Clause:
    if len(parts) == 1:
        return parts[0]
    said = [
        part.words if part.joined_by in ("", word) else texts("orders.aside", words=part.words)
        for part in parts
    ]
    return _Clause(_chain(word, said, texts), word)


def _facts(facts: Facts, names: Names, texts: Texts) -> Iterator[tuple[str, bool, dict[str, str]]]:
    for key, is_wanted in (("alone", facts.alone), ("ring", facts.ring)):
        if is_wanted is not None:
            yield key, is_wanted, {}
    spans = {"health": facts.health, "ap": facts.ap, "monster-health": facts.monster_health}
    yield from ((key, True, {"span": _span(it, texts)}) for key, it in spans.items() if it)
    if facts.has:
        yield "has", True, {"item": item(facts.has).name}
    if facts.caller:
        yield "caller", True, {"name": names[facts.caller]}
    if facts.monster_at is not None:
        yield "monster-at", True, {"place": _place(facts.monster_at, texts)}
    for key, for_anyone, seen in (
        ("hero-at", "anyone-at", facts.hero_at),
        ("collected", "anyone-collected", facts.collected),
    ):
        if seen and seen.who == ANYONE:
            yield for_anyone, True, {"place": _place(seen.at, texts)}
        elif seen:
            yield key, True, {"name": names[seen.who], "place": _place(seen.at, texts)}


def _span(span: Span, texts: Texts) -> str:
    if span.min is None:
        kind = "any" if span.max is None else "most"
    else:
        kind = "least" if span.max is None else "exact" if span.min == span.max else "between"
    return texts(f"orders.span.{kind}", least=span.min or 0, most=span.max or 0)


def _place(way: Way, texts: Texts) -> str:
    """Only where the directions end matters, not the way there."""
    legs = [
        _leg(one if net > 0 else other, abs(net), texts)
        for one, other in (("north", "south"), ("east", "west"))
        if (net := way.count(one) - way.count(other))
    ]
    if not legs:
        return texts("orders.place.here")
    return texts("orders.place.away", legs=_chain("and", legs, texts))


def _leg(way: str, tiles: int, texts: Texts) -> str:
    return texts("orders.leg", n=tiles, way=texts(f"direction.{way}"))


def _chain(key: str, parts: list[str], texts: Texts) -> str:
    words, *rest = parts
    for part in rest:
        words = texts(f"orders.{key}", first=words, last=part)
    return words

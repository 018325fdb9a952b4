"""What well-shaped orders can still get wrong. All orders come through here, whoever wrote them."""

import re
from collections.abc import Sized
from functools import reduce
from typing import NamedTuple

from msgspec.structs import astuple

from game.bag_of_dungeon.acts import GEAR_VERBS
from game.bag_of_dungeon.cast import Use, cast
from game.bag_of_dungeon.orders import (
    ANYONE,
    MOST_LETTERS,
    MOST_NESTING,
    MOST_STEPS,
    Action,
    Combat,
    Condition,
    Deed,
    Plan,
    Span,
)
from game.engine.content import load_texts
from game.engine.errors import quoted, suggest

LONGEST_LIST = 40  # of `inventory`, `tag` or `rounds`
LONGEST_PATH = 50  # more than any dungeon has tiles
MOST_CONDITIONS, DEEPEST_CONDITION = 200, 6
LARGEST_NUMBER = 999

Place = tuple[str | int, ...]  # the keys and indexes that lead to an entry

_KEYS = Deed.__struct_encode_fields__
_COMPANIONS = {"to": "give", "with": "shoot", "then": "if", "else": "if"}
_VERBS = tuple(key for key in _KEYS if key not in _COMPANIONS)
_FORMS = {
    *((verb,) for verb in _VERBS if verb not in _COMPANIONS.values()),
    *(("give", "to"), ("shoot", "with"), ("if", "then"), ("if", "then", "else")),
}
_UNSHOWABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Problem(NamedTuple):
    place: Place
    cause: str


def fault(key: str, /, **blanks: str | int) -> str:
    return load_texts("bag_of_dungeon/faults")(key, **blanks)


def find_problems(plan: Plan, party: tuple[str, ...], seat: int, turn: int) -> list[Problem]:
    checker = _Checker(party)
    if plan.hero not in (None, party[seat]):
        cause = fault("wrong-hero", given=quoted(plan.hero), asked=party[seat])
        checker.complain(("hero",), cause)
    if plan.turn not in (None, turn):
        cause = fault("wrong-turn", given=quoted(plan.turn), asked=turn)
        checker.complain(("turn",), cause)
    checker.check(plan)
    return checker.problems


class _Checker:
    def __init__(self, party: tuple[str, ...]) -> None:
        self.problems: list[Problem] = []
        self._party = party
        self._items = cast().items
        self._steps = self._conditions = 0

    def complain(self, place: Place, cause: str) -> None:
        self.problems.append(Problem(place, cause))

    def check(self, plan: Plan) -> None:
        self._length(plan.inventory, ("inventory",))
        for index, deed in enumerate(plan.inventory):
            verb = self._deed(deed, ("inventory", index))
            if verb and verb not in GEAR_VERBS:
                cause = fault("step.not-gear", verb=verb, verbs=", ".join(GEAR_VERBS))
                self.complain(("inventory", index), cause)
        self._actions(plan.actions, ("actions",), 1)
        self._combat(plan.combat)
        self._condition(plan.accept_tag, ("accept_tag",))
        self._condition(plan.allow_bomb, ("allow_bomb",))
        self._text(plan.press, ("press",))
        for listener, text in plan.whisper.items():
            self._hero(listener, ("whisper", listener))
            self._text(text, ("whisper", listener))

    def _actions(self, actions: tuple[Action, ...], within: Place, depth: int) -> None:
        for index, action in enumerate(actions):
            place = (*within, index)
            self._steps += 1
            if self._steps == MOST_STEPS + 1:
                self.complain(place, fault("too-many.steps", most=MOST_STEPS))
            if isinstance(action, str):
                continue
            self._deed(action, place)
            if action.if_ is None:
                continue
            if depth > MOST_NESTING:
                self.complain((*place, "if"), fault("too-deep.if", most=MOST_NESTING))
                continue
            self._condition(action.if_, (*place, "if"))
            self._actions(action.then or (), (*place, "then"), depth + 1)
            self._actions(action.else_ or (), (*place, "else"), depth + 1)

    def _deed(self, deed: Deed, place: Place) -> str:
        """Give its verb, if it is well formed."""
        form: tuple[str, ...] = ()
        for key, value in zip(_KEYS, astuple(deed), strict=False):
            if value is None:
                continue
            form += (key,)
            if key == "move":
                self._length(value, (*place, key), LONGEST_PATH)
            elif key in ("to", "heal", "attack"):
                self._hero(value, (*place, key))
            elif key in GEAR_VERBS or key in ("use", "with"):
                self._item(value, (*place, key))
        if form in _FORMS:
            return form[0]
        self.complain(place, _what_is_wrong_with(form))
        return ""

    def _combat(self, combat: Combat) -> None:
        if (weapon := combat.weapon) is not None:
            self._item(weapon, ("combat", "weapon"))
            if weapon in self._items and self._items[weapon].use is not Use.WEAPON:
                known = ", ".join(key for key, it in self._items.items() if it.use is Use.WEAPON)
                cause = fault("no-weapon", word=weapon, weapons=known)
                self.complain(("combat", "weapon"), cause)
        self._length(combat.tag, ("combat", "tag"))
        for index, call in enumerate(combat.tag):
            self._hero(call.who, ("combat", "tag", index, "who"))
            self._condition(call.if_, ("combat", "tag", index, "if"))
        self._length(combat.rounds, ("combat", "rounds"))
        for index, reflex in enumerate(combat.rounds):
            place = ("combat", "rounds", index)
            if (reflex.escape, reflex.use, reflex.heal).count(None) != 2:
                self.complain(place, fault("step.round"))
            if reflex.use is not None:
                self._item(reflex.use, (*place, "use"))
            if reflex.heal is not None:
                self._hero(reflex.heal, (*place, "heal"))
            self._condition(reflex.if_, (*place, "if"))

    def _condition(self, facts: Condition, place: Place, depth: int = 0) -> None:
        if isinstance(facts, bool) and not depth:
            return
        self._conditions += 1
        if self._conditions == MOST_CONDITIONS + 1:
            self.complain(place, fault("too-many.conditions", most=MOST_CONDITIONS))
        if depth > DEEPEST_CONDITION:
            self.complain(place, fault("too-deep.condition", most=DEEPEST_CONDITION))
            return
        if isinstance(facts, bool):
            return
        for key in ("health", "ap", "monster_health"):
            if span := getattr(facts, key):
                self._span(span, (*place, key))
        if facts.has is not None:
            self._item(facts.has, (*place, "has"))
        if facts.caller is not None:
            self._hero(facts.caller, (*place, "caller"))
        if facts.monster_at:
            self._length(facts.monster_at, (*place, "monster_at"), LONGEST_PATH)
        for key, seen in (("hero_at", facts.hero_at), ("collected", facts.collected)):
            if seen:
                self._hero(seen.who, (*place, key, "who"), ANYONE)
                self._length(seen.at, (*place, key, "at"), LONGEST_PATH)
        if facts.not_ is not None:
            self._condition(facts.not_, (*place, "not"), depth + 1)
        for index, choice in enumerate(facts.any or ()):
            self._condition(choice, (*place, "any", index), depth + 1)

    def _span(self, span: Span, place: Place) -> None:
        least, most = span.min or 0, LARGEST_NUMBER if span.max is None else span.max
        if span.min is None and span.max is None:
            self.complain(place, fault("range.empty", key=place[-1]))
        elif not (0 <= least <= LARGEST_NUMBER and 0 <= most <= LARGEST_NUMBER):
            self.complain(place, fault("range.outside", most=LARGEST_NUMBER))
        elif least > most:
            self.complain(place, fault("range.backward", least=least, most=most))

    def _item(self, item_id: str, place: Place) -> None:
        if item_id not in self._items:
            hint = suggest(item_id, self._items)
            self.complain(place, fault("unknown.item", word=quoted(item_id), hint=hint))

    def _hero(self, hero_id: str, place: Place, *others: str) -> None:
        if hero_id not in self._party and hero_id not in others:
            hint = suggest(hero_id, (*self._party, *others))
            if hero_id in cast().heroes:
                self.complain(place, fault("absent", word=hero_id, hint=hint))
            else:
                self.complain(place, fault("unknown.hero", word=quoted(hero_id), hint=hint))

    def _length(self, entries: Sized, place: Place, most: int = LONGEST_LIST) -> None:
        if len(entries) > most:
            cause = fault("too-many.entries", key=place[-1], n=len(entries), most=most)
            self.complain(place, cause)

    def _text(self, text: str, place: Place) -> None:
        if len(text) > MOST_LETTERS:
            self.complain(place, fault("too-many.letters", n=len(text), most=MOST_LETTERS))
        if text and (stray := _UNSHOWABLE.search(text)):
            self.complain(place, fault("unshowable", letter=quoted(stray[0])))


def _what_is_wrong_with(keys: tuple[str, ...]) -> str:
    verbs = [key for key in keys if key in _VERBS]
    if len(verbs) > 1:
        both = reduce(lambda first, last: fault("and", first=first, last=last), map(quoted, verbs))
        return fault("step.if-and-verb" if "if" in verbs else "step.two-verbs", verbs=both)
    for key in keys:
        if key in _COMPANIONS and _COMPANIONS[key] not in verbs:
            return fault("step.stray-key", key=key, verb=_COMPANIONS[key])
    if not verbs:
        return fault("step.empty", verbs=", ".join(_VERBS))
    missing = next(key for key, verb in _COMPANIONS.items() if verb == verbs[0])
    return fault("key.missing", name=quoted(verbs[0]), key=missing)

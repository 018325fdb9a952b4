"""Carry out one hero's postal orders."""

from collections.abc import Iterable, Iterator

from assets import content_cache
from game.bag_of_dungeon import deeds, events
from game.bag_of_dungeon.acts import GEAR_VERBS, Act
from game.bag_of_dungeon.conditions import holds
from game.bag_of_dungeon.dungeon import Dungeon
from game.bag_of_dungeon.fights import summon
from game.bag_of_dungeon.gear import rearrange
from game.bag_of_dungeon.limits import why_not
from game.bag_of_dungeon.offers import reason_for
from game.bag_of_dungeon.orders import Action, Deed, Plan, Reflex, Way
from game.bag_of_dungeon.reach import heroes_in_line, monster_in_line
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import Direction, direction_to
from game.engine.requests import Asking, Step
from game.engine.words import phrase


def obey(dungeon: Dungeon, hero: Hero, actions: Iterable[Action]) -> Step:
    dungeon.is_turn_over, dungeon.victor = False, None
    yield from deeds.face_monster(dungeon, hero)
    for action in _reached(dungeon, hero, actions):
        if hero.at is None:
            return
        if isinstance(action, Deed) and action.move is not None and not dungeon.is_turn_over:
            if not (yield from _move(dungeon, hero, action.move)):
                return
        elif not dungeon.is_turn_over or (dungeon.victor is hero and _is_free(action)):
            yield from attempt(dungeon, hero, act_for(dungeon.state, hero, action))
        else:
            return


def _reached(dungeon: Dungeon, hero: Hero, actions: Iterable[Action]) -> Iterator[Action]:
    """Give the steps one by one, reading each condition only when its moment comes."""
    for action in actions:
        if isinstance(action, Deed) and action.if_ is not None and not dungeon.is_turn_over:
            is_so = holds(action.if_, dungeon.state, hero)
            yield from _reached(dungeon, hero, (action.then if is_so else action.else_) or ())
        else:
            yield action


def _is_free(action: Action) -> bool:
    return isinstance(action, str) or action.is_gear


def act_for(state: BagState, hero: Hero, action: Action) -> Act:
    if isinstance(action, str):
        return Act(action)
    for verb in (*GEAR_VERBS, "use"):
        if held := getattr(action, verb):
            return Act(verb, held, hero=action.to or "")
    if action.shoot and action.with_:
        # A traitor's shot goes for a hero only where there is no monster to hit.
        line = state, hero.cell, action.shoot, action.with_
        victims = heroes_in_line(*line) if state.may_betray and not monster_in_line(*line) else []
        return Act("shoot", action.with_, action.shoot, victims[0].id if victims else "")
    if action.disarm:
        return Act("disarm", way=action.disarm)
    return Act("heal" if action.heal else "attack", hero=action.heal or action.attack or "")


def attempt(dungeon: Dungeon, hero: Hero, act: Act) -> Step:
    if reason := why_not(dungeon.state, hero, act):
        _skip(dungeon, hero, act, reason)
    else:
        yield from deeds.perform(dungeon, hero, act)


def _skip(dungeon: Dungeon, hero: Hero, act: Act, reason: str) -> None:
    dungeon.emit(_skipping(hero.seat, act, act.name_in(dungeon.state), reason))


@content_cache
def _skipping(seat: int, act: Act, name: str, reason: str) -> events.Skipped:
    return events.Skipped(seat, act.label(name), reason_for(reason))


def _move(dungeon: Dungeon, hero: Hero, way: Way) -> Asking[bool]:
    """Go as far as can be gone. Say False if a wall or a lack of AP stopped the hero."""
    for direction in way:
        if dungeon.is_turn_over:
            break
        tile = dungeon.state.floor.joined(hero.cell, direction)
        if tile is None or not hero.ap:
            _skip(dungeon, hero, Act("step", way=direction), "no-ap" if tile else "no-way")
            return False
        yield from deeds.advance(dungeon, hero, tile.at)
    return True


class PostalVoices:
    def __init__(self, dungeon: Dungeon, plans: dict[int, Plan]) -> None:
        self._dungeon = dungeon
        self._state = dungeon.state
        self._plans = plans

    def before_round(self, fighter: Hero, *, is_first: bool) -> Asking[Direction | None]:
        state, combat = self._state, self._plans[fighter.seat].combat
        if combat.weapon and not why_not(state, fighter, Act("equip", combat.weapon)):
            rearrange(state, self._dungeon.emit, fighter, Act("equip", combat.weapon))
        if is_first:
            yield from self._call_for_help(fighter)
        for reflex in combat.rounds:
            act = _reflex_act(fighter, reflex)
            if holds(reflex.if_, state, fighter) and not why_not(state, fighter, act):
                if reflex.escape:
                    return act.way
                yield from deeds.perform(self._dungeon, fighter, act)
        return None

    def _call_for_help(self, fighter: Hero) -> Step:
        dungeon, state = self._dungeon, self._state
        for call in self._plans[fighter.seat].combat.tag:
            friend, act = state.hero(call.who), Act("tag", hero=call.who)
            if not holds(call.if_, state, fighter):
                continue
            if reason := why_not(state, fighter, act):
                _skip(dungeon, fighter, act, reason)
            elif holds(self._plans[friend.seat].accept_tag, state, friend, fighter):
                yield from summon(dungeon, friend)
                return
            else:
                refusal = phrase("log.refused", name=friend.name, other=fighter.name)
                dungeon.emit(events.Noted(refusal))

    def helpers_pick(self, victor: Hero, helper: Hero, items: list[str]) -> Asking[str | None]:
        yield from ()
        return items[1] if self._plans[victor.seat].combat.loot == "split" else None

    def allows_bomb(self, hero: Hero, thrower: Hero) -> Asking[bool]:
        yield from ()
        return holds(self._plans[hero.seat].allow_bomb, self._state, hero, thrower)

    def stow(self, hero: Hero, items: list[str]) -> Step:
        """Next turn's orders will say."""
        yield from ()


def _reflex_act(fighter: Hero, reflex: Reflex) -> Act:
    if reflex.escape == "back":
        way = direction_to(fighter.cell, fighter.came_from) if fighter.came_from else None
        return Act("escape", way=way)
    if reflex.escape:
        return Act("escape", way=reflex.escape)
    return Act("use", reflex.use) if reflex.use else Act("heal", hero=reflex.heal or "")

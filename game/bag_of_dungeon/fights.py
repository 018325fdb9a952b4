"""Fights: rounds, help and escape."""

from game.bag_of_dungeon import events, fight_events
from game.bag_of_dungeon.cast import DRAGON, SIDES
from game.bag_of_dungeon.dungeon import Dungeon, total_of
from game.bag_of_dungeon.harm import hurt
from game.bag_of_dungeon.monsters import recover, slay, wake, wound
from game.bag_of_dungeon.numbers import HERO_DICE, combat_bonus, escape_cost
from game.bag_of_dungeon.reach import ap_to_help, way_to_help
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.table_events import Refilled
from game.bag_of_dungeon.tiles import Direction, Monster, Tile, beside
from game.bag_of_dungeon.walking import step
from game.engine.requests import TEAM, Asking, Roll, Step
from game.engine.words import Words, phrase


def fight(dungeon: Dungeon, hero: Hero, lair: Tile) -> Step:
    """Fight the monster of `lair` on the hero's tile, to the end."""
    state = dungeon.state
    yield from wake(dungeon, lair)
    dungeon.emit(fight_events.FightBegan(hero.seat, hero.cell, lair.at))
    dungeon.is_turn_over, going_on = True, state.fight
    assert going_on
    if lair.at != hero.at:
        for bystander in state.heroes_at(hero.cell):
            if bystander is not hero:
                dungeon.emit(fight_events.HelperJoined(bystander.seat, is_bystander=True))
    fighter = hero
    while not (yield from _slug_it_out(dungeon, fighter, lair, is_first=fighter is hero)):
        if not going_on.helpers:
            dungeon.emit(fight_events.FightEnded())
            recover(dungeon, lair)
            return
        fighter = state.heroes[going_on.helpers[0]]
        dungeon.emit(fight_events.TookOver(fighter.seat))
    helper = state.heroes[going_on.helpers[0]] if going_on.helpers else None
    yield from slay(dungeon, fighter, lair, helper)


def _slug_it_out(dungeon: Dungeon, fighter: Hero, lair: Tile, *, is_first: bool) -> Asking[bool]:
    """Say whether the fighter won, and didn't fall or escape."""
    state, monster = dungeon.state, lair.monster
    assert monster and state.fight
    while True:
        if way := (yield from dungeon.voices.before_round(fighter, is_first=is_first)):
            yield from _escape(dungeon, fighter, way)
            return False
        is_first = False
        ours = yield from total_of(heros_roll(state, fighter, monster))
        theirs = yield from total_of(monsters_roll(state, monster, ours))
        if theirs > ours:
            if hurt(dungeon, fighter, theirs - ours, "fight", by_dragon=monster.id == DRAGON):
                return False
        elif damage := ours - theirs or fighter.kind.tie_damage:
            if wound(dungeon, lair, damage):
                return True
        else:
            dungeon.emit(fight_events.Tied())


def heros_roll(state: BagState, hero: Hero, monster: Monster) -> Roll:
    return _combat_roll(state, hero, phrase("roll.fight", monster=monster.name), monster.id)


def monsters_roll(state: BagState, monster: Monster, against: int | None = None) -> Roll:
    """Without `against`, it is the roll as it lies ready, before the hero's is thrown."""
    return Roll(
        "monster",
        TEAM,
        "" if against is None else phrase("roll.answer", n=against),
        (SIDES,) * monster.dice,
        roller=phrase("the-monster-first", monster=monster.name),
        bonus=monster.bonus,
        against=against,
        is_hosted=state.is_postal,
    )


def _combat_roll(
    state: BagState, hero: Hero, prompt: Words, foe_id: str = "", against: int | None = None
) -> Roll:
    has_help = bool(state.fight and state.fight.helpers)
    return Roll(
        "combat",
        hero.seat,
        prompt,
        (SIDES,) * (HERO_DICE + has_help),
        is_opposed=against is None,
        bonus=combat_bonus(hero, foe_id),
        doubles_pair=True,
        against=against,
        is_hosted=state.is_postal,
    )


def _escape(dungeon: Dungeon, hero: Hero, way: Direction) -> Step:
    if hero.is_smoky:
        dungeon.emit(events.Boosted(hero.seat, "smoke-gone", hero.brew, is_smoky=False))
    else:
        cost = escape_cost(hero)
        paid = min(cost.ap, hero.ap)
        debt = hero.debt + cost.ap - paid
        dungeon.emit(events.ApChanged(hero.seat, "escape", paid, hero.ap - paid, debt))
        if paid < cost.ap:
            dungeon.emit(events.Noted(phrase("log.borrowed", name=hero.name)))
        if cost.health:
            hurt(dungeon, hero, cost.health, "escape")
    dungeon.remark("fled", name=hero.name)
    yield from step(dungeon, hero, beside(hero.cell, way), is_escape=True)


def summon(dungeon: Dungeon, helper: Hero) -> Step:
    """Walk a hero who has accepted a tag to the fight. Traps act on the way."""
    state = dungeon.state
    assert state.fight
    route = way_to_help(state, helper, state.fight.at)
    assert route is not None
    dungeon.emit(fight_events.HelpPromised(helper.seat))
    dungeon.emit(Refilled(helper.seat, ap_to_help(state, helper), why="help"))
    for cell in route:
        dungeon.spend(helper, 1, "step")
        if not (yield from step(dungeon, helper, cell)):
            return
    dungeon.emit(fight_events.HelperJoined(helper.seat))


def duel(dungeon: Dungeon, traitor: Hero, victim: Hero) -> Step:
    """One round between two heroes, which ends the traitor's turn."""
    state = dungeon.state
    dungeon.spend(traitor, 1, "attack")
    dungeon.emit(fight_events.Betrayed(traitor.seat, victim.seat))
    dungeon.is_turn_over = True
    ours = yield from total_of(_combat_roll(state, traitor, phrase("roll.duel", name=victim.name)))
    answer = _combat_roll(state, victim, phrase("roll.answer", n=ours), against=ours)
    theirs = yield from total_of(answer)
    if ours == theirs:
        dungeon.emit(fight_events.Tied())
    cause: events.Cause = "tie" if ours == theirs else "duel"
    dealt, taken = ours - theirs or traitor.kind.tie_damage, theirs - ours or victim.kind.tie_damage
    has_won = dealt > 0 and hurt(dungeon, victim, dealt, cause)
    has_lost = taken > 0 and hurt(dungeon, traitor, taken, cause)
    if has_won and not has_lost:
        dungeon.victor = traitor

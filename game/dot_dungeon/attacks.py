"""Attacks and stunts, by heroes and their allies."""

from game.dot_dungeon.battle import Battle
from game.dot_dungeon.bestiary import Ability, breed
from game.dot_dungeon.checks import EVERY_SKILL, skill_option
from game.dot_dungeon.contests import Result, contest, our_roll, pay_for_loss, roll_off
from game.dot_dungeon.dice import CHAIN, Hand
from game.dot_dungeon.fight_events import Attacked, ChandelierTried
from game.dot_dungeon.fight_offers import attack_chance, easiest, name_of_ally, pick_mob
from game.dot_dungeon.harm import take_hit
from game.dot_dungeon.hero_events import AllySet, StatusEnded, TokenSet
from game.dot_dungeon.luck import is_lucky
from game.dot_dungeon.numbers import attack_hands, chandelier_hands, mob_hand, weapon_skill
from game.dot_dungeon.quest import Quest, choose, hero_rolls, host_rolls
from game.dot_dungeon.state import Ally, Hero, Mob
from game.dot_dungeon.sync import lose_sync
from game.dot_dungeon.traits import name_of
from game.engine.options import barred, target_in
from game.engine.requests import Asking, Step
from game.engine.words import Phrase, Words, phrase

BURST_DIE = CHANDELIER_DIE = 4
CHANDELIER_DEED = "chandelier"


def attack(battle: Battle, hero: Hero, mob: Mob, stunt: str = "", skill: str = "") -> Asking[bool]:
    """Say whether it was a crit. An idea attacks with a `skill` in place of the weapon."""
    quest, band, name = battle.quest, battle.fight.bands[mob.kind], breed(mob.kind).name
    quest.emit(Attacked(hero.seat, mob.id))
    ours, theirs = attack_hands(quest.state, hero, mob, skill)
    skill = skill or weapon_skill(hero)
    if (result := (yield from _swing(quest, hero, skill, ours, theirs, name))) is None:
        return False
    if band.has_absorbed and not band.is_held:
        battle.change_band(mob.kind, has_absorbed=False)
    if not result.is_won:
        yield from pay_for_loss(quest, hero, result, is_attack=True)
    elif stunt:
        battle.change_band(mob.kind, **{"is_disarmed" if stunt == "disarm" else "is_held": True})
        quest.remark(f"stunt.{stunt}", name=hero.name, mob=name)
    else:
        battle.knock_off(hero, mob.id)
        if skill == "melee" and band.can(Ability.BURST):
            (face,) = yield from host_rolls("burst", (BURST_DIE,), name)
            yield from take_hit(quest, hero, face, phrase("why.burst", mob=name))
    if band.can(Ability.THORNS):
        lose_sync(quest, 1, phrase("why.thorns", mob=name), hero.seat)
    return result.is_won and result.was_tied


def _swing(
    quest: Quest, hero: Hero, skill: str, ours: Hand, theirs: Hand, rival: Words
) -> Asking[Result | None]:
    """Roll an attack's contest, unless a Blinded hero can't find the target."""
    if "invisible" in hero.statuses:
        quest.emit(StatusEnded(hero.seat, "invisible"))
    if "blinded" in hero.statuses and not (yield from is_lucky(quest, hero, "blinded")):
        quest.remark("blind-miss", name=hero.name)
        return None
    what = name_of("skill", skill)
    result = yield from contest(quest, "attack", what, [(hero, ours)], theirs, rival)
    if skill == "accuracy" and "aiming" in hero.tokens:
        quest.emit(TokenSet(hero.seat, "aiming", False))
    return result


def shoot_chandelier(battle: Battle, hero: Hero) -> Asking[bool]:
    quest = battle.quest
    quest.mark(f"{CHANDELIER_DEED}:{quest.state.page}", "done")
    (ours, theirs), rival = chandelier_hands(quest.state, hero), Phrase("chandelier.name")
    result = yield from _swing(quest, hero, "accuracy", ours, theirs, rival)
    if result is None or not result.is_won:
        quest.emit(ChandelierTried(False))
        quest.remark("chandelier.missed")
        if result:
            yield from pay_for_loss(quest, hero, result, is_attack=True)
        return False
    (count,) = yield hero_rolls("chandelier", hero, (CHANDELIER_DIE,))
    quest.emit(ChandelierTried(True))
    quest.remark("chandelier.fell")
    small = [mob for mob in battle.fight.mobs.values() if mob.sets[0] == CHAIN[:1]]
    battle.knock_off_each(hero, small[:count])
    return result.was_tied


def try_idea(battle: Battle, hero: Hero) -> Asking[bool]:
    state, scary = battle.quest.state, hero.statuses.get("frightened")
    mobs = [mob for mob in battle.fight.mobs.values() if mob.kind != scary]
    mob, offers = (yield from pick_mob(hero, mobs)), []
    for skill in EVERY_SKILL:
        ours, theirs = attack_hands(state, hero, mob, skill)
        is_stuck = skill == "accuracy" and "grappled" in hero.statuses
        reason = barred("grappled") if is_stuck else None
        offers.append(skill_option(skill, attack_chance(hero, ours, theirs), reason))
    skill = target_in((yield choose("idea-skill", hero, offers)))
    battle.quest.emit(TokenSet(hero.seat, "idea"))
    return (yield from attack(battle, hero, mob, skill=skill))


def ally_attacks(battle: Battle, hero: Hero) -> Step:
    """An ally goes for a boss, or else for the easiest mob. Losing costs it a set."""
    quest, fight, ally = battle.quest, battle.fight, hero.ally
    assert ally is not None
    mobs = list(fight.mobs.values())
    mob = easiest(quest.state, hero, [it for it in mobs if fight.bands[it.kind].is_boss] or mobs)
    band, name = fight.bands[mob.kind], name_of_ally(hero)
    quest.emit(Attacked(hero.seat, mob.id, is_ally=True))
    ours = our_roll("ally", hero, Hand(ally.sets[0]), name_of("skill", "melee"), name)
    theirs = mob_hand(quest.state, band, mob, is_immune=False, is_melee=True)
    result = yield from roll_off(quest, [ours], theirs, band.breed.name)
    if band.has_absorbed and not band.is_held:
        battle.change_band(mob.kind, has_absorbed=False)
    if result.is_won:
        battle.knock_off(hero, mob.id)
    else:
        quest.emit(AllySet(hero.seat, Ally(ally.kind, ally.sets[1:]) if ally.sets[1:] else None))
        quest.remark("ally.hurt" if hero.ally else "ally.gone", name=name)

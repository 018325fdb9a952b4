"""A hero's turn in a fight."""

from game.dot_dungeon.attacks import ally_attacks, attack, shoot_chandelier, try_idea
from game.dot_dungeon.battle import Battle
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.contests import contest, pay_for_loss
from game.dot_dungeon.fight_events import TurnBegan
from game.dot_dungeon.fight_offers import easiest, parley_target, turn_offers
from game.dot_dungeon.harm import force_respawn, roll_tilt
from game.dot_dungeon.hero_events import StatusEnded, TokenSet
from game.dot_dungeon.numbers import fleeing_hands, has_aspect
from game.dot_dungeon.quest import Quest, at_least, choose, hero_rolls, host_rolls
from game.dot_dungeon.state import Hero
from game.dot_dungeon.sync import lose_sync
from game.dot_dungeon.traits import Stat, name_of
from game.dot_dungeon.using import use_item
from game.engine.requests import Asking, Step
from game.engine.words import Phrase, Words, phrase

BERSERK_ATTACKS = 2
SUFFERING_DIE = 6


def hero_turn(battle: Battle, hero: Hero) -> Step:
    quest = battle.quest
    quest.emit(TurnBegan(hero.seat))
    if "defending" in hero.tokens:
        quest.emit(TokenSet(hero.seat, "defending", False))
    was_tripped = "tripped" in hero.statuses
    if hero.statuses:
        yield from _suffer(quest, hero)
    if "stunned" in hero.statuses:
        quest.remark("stunned", name=hero.name)
        quest.emit(StatusEnded(hero.seat, "stunned"))
    else:
        yield from _take_actions(battle, hero)
    if hero.ally and _can_go_on(battle, hero):
        yield from ally_attacks(battle, hero)
        yield from battle.check_morale()
    if was_tripped and "tripped" in hero.statuses:
        quest.emit(StatusEnded(hero.seat, "tripped"))


def _can_go_on(battle: Battle, hero: Hero) -> bool:
    return "out" not in hero.tokens and not battle.is_over


def _suffer(quest: Quest, hero: Hero) -> Step:
    def why(status: str) -> Words:
        return phrase("why.status", name=hero.name, status=name_of("status", status))

    if "bleeding" in hero.statuses:
        lose_sync(quest, 1, why("bleeding"), hero.seat)
    if "burning" in hero.statuses:
        (face,) = yield from host_rolls("suffer", (SUFFERING_DIE,))
        lose_sync(quest, face, why("burning"), hero.seat)
    if "drowning" not in hero.statuses:
        return
    if (yield from roll_tilt(hero, "drowning")):
        quest.emit(StatusEnded(hero.seat, "drowning"))
    elif hero.respawns:
        yield from force_respawn(quest, hero)
    else:
        (face,) = yield from host_rolls("suffer", (SUFFERING_DIE,))
        lose_sync(quest, face, why("drowning"), hero.seat)


def _take_actions(battle: Battle, hero: Hero) -> Step:
    """A crit earns one more action, once a turn. A Berserker's extra attacks come last."""
    quest, actions, has_crit = battle.quest, 1, False
    is_berserk = has_aspect(hero, "berserker") and battle.fight.round == 1
    extra = BERSERK_ATTACKS if is_berserk else 0
    while (actions or extra) and _can_go_on(battle, hero):
        offers = turn_offers(quest.state, hero, must_attack=not actions)
        answer = yield choose("turn" if actions else "berserk", hero, offers)
        if answer == "pass":
            return
        actions, extra = (actions - 1, extra) if actions else (0, extra - 1)
        is_crit = yield from _act(battle, hero, answer)
        yield from battle.check_morale()
        if is_crit and not has_crit and _can_go_on(battle, hero):
            actions, has_crit = actions + 1, True
            quest.remark("crit", name=hero.name)


def _act(battle: Battle, hero: Hero, answer: str) -> Asking[bool]:
    """Say whether it was a crit."""
    quest, fight = battle.quest, battle.fight
    verb, _, target = answer.partition(":")
    match verb:
        case "attack":
            return (yield from attack(battle, hero, fight.mobs[int(target)]))
        case "disarm" | "hold":
            mob = easiest(quest.state, hero, fight.of_kind(target))
            return (yield from attack(battle, hero, mob, stunt=verb))
        case "chandelier":
            return (yield from shoot_chandelier(battle, hero))
        case "idea":
            return (yield from try_idea(battle, hero))
        case "aim" | "defend":
            quest.emit(TokenSet(hero.seat, "aiming" if verb == "aim" else "defending"))
        case "use":
            yield from use_item(quest, hero, target, battle)
        case "tilt":
            if (yield from roll_tilt(hero, target)):
                quest.emit(StatusEnded(hero.seat, target))
        case "parley":
            yield from _parley(battle, hero, target)
        case "flee":
            yield from _flee(battle, hero)
    return False


def _parley(battle: Battle, hero: Hero, kind: str) -> Step:
    target = parley_target(battle.quest.state, hero, battle.fight.bands[kind])
    need = at_least(Phrase("need.parley"), target)
    battle.change_band(kind, has_parleyed=True)
    if need.is_met_by((yield hero_rolls("parley", hero, (hero.dice[Stat.PRESENCE],), need))):
        battle.send_away(kind, "parley")
    else:
        battle.quest.remark("parley-failed", name=hero.name)


def _flee(battle: Battle, hero: Hero) -> Step:
    quest, what = battle.quest, name_of("stat", Stat.PRESENCE)
    ours, theirs, mob = fleeing_hands(quest.state, hero)
    result = yield from contest(quest, "flee", what, [(hero, ours)], theirs, breed(mob.kind).name)
    battle.has_fled = result.is_won
    if not result.is_won:
        yield from pay_for_loss(quest, hero, result)

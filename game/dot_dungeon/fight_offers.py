"""What a hero may do on their turn in a fight, and why not."""

from collections.abc import Sequence

from assets import content_cache
from game.dot_dungeon.bestiary import breed
from game.dot_dungeon.dice import CHAIN, Dice, Hand, spell_dice
from game.dot_dungeon.harm import TILT_TARGET, ailments, may_only_tilt
from game.dot_dungeon.item_limits import use_options
from game.dot_dungeon.luck import LUCK_TARGET
from game.dot_dungeon.numbers import (
    attack_hands,
    chandelier_hands,
    fleeing_hands,
    is_ranged,
    skill_bonus,
    strike_die,
)
from game.dot_dungeon.odds import chance, chance_to_reach
from game.dot_dungeon.quest import choose
from game.dot_dungeon.state import Band, DotState, Fight, Hero, Mob
from game.dot_dungeon.traits import Stat, icon_of, name_of
from game.engine.options import barred, seat_in
from game.engine.requests import Asking, Option
from game.engine.words import Phrase, Words, phrase


@content_cache
def action(
    verb: str, kind: str = "", odds: float | None = None, why: str = "", count: int = 2
) -> Option:
    """Make an action's option. It is done to `count` mobs of this `kind`."""
    blanks = {"mob": breed(kind).name_for(count)} if kind else {}
    label, note = Phrase(f"action.{verb}.name", blanks), Phrase(f"action.{verb}.note", blanks)
    option_id, reason = f"{verb}:{kind}" if kind else verb, barred(why) if why else None
    return Option(option_id, label, note, f"dot/act-{verb}", reason, piece=kind, chance=odds)


@content_cache
def mob_option(
    verb: str, mob_id: int, kind: str, dice: Dice, odds: float | None, why: str
) -> Option:
    block, reason = breed(kind), barred(why) if why else None
    label = phrase(f"action.{verb}.name", mob=block.name, dice=spell_dice(dice))
    return Option(f"{verb}:{mob_id}", label, None, block.art, reason, piece=kind, chance=odds)


def turn_offers(state: DotState, hero: Hero, *, must_attack: bool = False) -> list[Option]:
    """With `must_attack`, as for a Berserker's extra attacks, the other choice is to stop."""
    assert state.fight is not None
    tilts = [_tilt_option(hero, status) for status in ailments(hero)]
    if may_only_tilt(hero):
        return [action("pass")] if must_attack else tilts
    attacks = _attack_options(state, state.fight, hero)
    if must_attack:
        return [*attacks, action("pass")]
    if "rage" in hero.statuses:
        return [*attacks, *tilts]
    return [*attacks, *_other_actions(state, state.fight, hero), *use_options(state, hero), *tilts]


def _tilt_option(hero: Hero, status: str) -> Option:
    label = phrase("action.tilt.name", status=name_of("status", status))
    odds = chance_to_reach(hero.dice[Stat.TILT], TILT_TARGET)
    note, art = Phrase("action.tilt.note"), icon_of("status", status)
    return Option(f"tilt:{status}", label, note, art, chance=odds)


def why_no_attack(hero: Hero, kind: str, *, is_at_range: bool) -> str:
    if not hero.statuses:
        return ""
    if hero.statuses.get("frightened") == kind:
        return "frightened"
    return "grappled" if is_at_range and "grappled" in hero.statuses else ""


def attack_chance(hero: Hero, ours: Hand, theirs: Hand) -> float:
    """A Blinded hero has to find the target first."""
    odds = chance((ours,), theirs)
    if "blinded" in hero.statuses:
        return round(odds * chance_to_reach(hero.dice[Stat.RNG], LUCK_TARGET), 4)
    return odds


def _attack_options(state: DotState, fight: Fight, hero: Hero) -> list[Option]:
    attacks, known, best = [], dict[tuple[str, Dice], tuple[float, str]](), dict[str, float]()
    for mob in fight.mobs.values():
        if (key := (mob.kind, mob.sets[0])) not in known:
            ours, theirs = attack_hands(state, hero, mob)
            why = why_no_attack(hero, mob.kind, is_at_range=is_ranged(hero))
            known[key] = attack_chance(hero, ours, theirs), why
            if not why:
                best[mob.kind] = max(known[key][0], best.get(mob.kind, 0))
        attacks.append(mob_option("attack", mob.id, *key, *known[key]))
    for kind, odds in best.items():
        band, count = fight.bands[kind], len(fight.of_kind(kind))
        if not band.is_disarmed and strike_die(fight, band) > CHAIN[0]:
            attacks.append(action("disarm", kind, odds, "", count))
        if band.breed.abilities and not band.is_held:
            attacks.append(action("hold", kind, odds, "", count))
    return attacks


def _other_actions(state: DotState, fight: Fight, hero: Hero) -> list[Option]:
    is_grappled, standing = "grappled" in hero.statuses, fight.standing
    actions = []
    if fight.has_chandelier and any(mob.sets[0] == CHAIN[:1] for mob in fight.mobs.values()):
        odds = attack_chance(hero, *chandelier_hands(state, hero))
        actions.append(action("chandelier", "", odds, "grappled" if is_grappled else ""))
    if is_ranged(hero):
        actions.append(action("aim", why="aiming" if "aiming" in hero.tokens else ""))
    actions.append(action("defend"))
    has_boss = any(band.is_boss for band in standing)
    actions += [
        _parley(state, fight, hero, band, has_boss) for band in standing if band.breed.morale
    ]
    ours, theirs, _ = fleeing_hands(state, hero)
    actions.append(action("flee", "", chance((ours,), theirs), "grappled" if is_grappled else ""))
    if all(hero.statuses.get("frightened") == band.kind for band in standing):
        return [*actions, action("idea", why="frightened")]
    return [*actions, action("idea", why="idea-used" if "idea" in hero.tokens else "")]


def parley_target(state: DotState, hero: Hero, band: Band) -> int:
    """Give the least that the Presence die must show."""
    return band.breed.morale + 1 - skill_bonus(state, hero, "speech")


def _parley(state: DotState, fight: Fight, hero: Hero, band: Band, has_boss: bool) -> Option:
    odds = chance_to_reach(hero.dice[Stat.PRESENCE], parley_target(state, hero, band))
    whys = {
        "is-boss": band.is_boss,
        "boss": has_boss,
        "parleyed": band.has_parleyed,
        "deafened": "deafened" in hero.statuses,
        "too-quiet": not odds,
    }
    why = next((it for it in whys if whys[it]), "")
    return action("parley", band.kind, odds, why, len(fight.of_kind(band.kind)))


def easiest(state: DotState, hero: Hero, mobs: Sequence[Mob], skill: str = "") -> Mob:
    def odds(mob: Mob) -> float:
        ours, theirs = attack_hands(state, hero, mob, skill)
        return chance((ours,), theirs)

    return max(mobs, key=odds)


def pick_mob(hero: Hero, mobs: Sequence[Mob]) -> Asking[Mob]:
    """Ask for a target, unless all are alike."""
    if len({(mob.kind, mob.sets) for mob in mobs}) == 1:
        return mobs[0]
    offers = [mob_option("target", it.id, it.kind, it.sets[0], None, "") for it in mobs]
    picked = seat_in((yield choose("target", hero, offers)))
    return next(mob for mob in mobs if mob.id == picked)


def name_of_ally(hero: Hero) -> Words:
    assert hero.ally is not None
    return breed(hero.ally.kind).name if hero.ally.kind else phrase("copy-of", name=hero.name)

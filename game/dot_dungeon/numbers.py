"""What each side rolls, with everything that adds to it. Views and bots read these too."""

from typing import NamedTuple

from game.dot_dungeon.atlas import FRIEND, LOREMASTER, RIDER
from game.dot_dungeon.bestiary import Ability
from game.dot_dungeon.cast import Item, Use, item
from game.dot_dungeon.dice import Dice, Hand, step
from game.dot_dungeon.state import Band, DotState, Fight, Hero, Mob
from game.dot_dungeon.traits import DAMAGE_TYPES, STAT_OF, TRAINED, Stat

TYPE_DIE, AIM_DIE, FRIEND_DIE, ABSORBED_DIE = 10, 4, 4, 10
CHANDELIER = Hand((8,))
BARE_HANDED = ("slash", "pierce", "smash")
MOST_PACK_BONUS = 3
BRIGHT_SUNS = ("furious", "confused", "tired")
SUPPORT_BONUS = 2


class Aid(NamedTuple):
    """A die or a number that is added to a hero's side of a contest."""

    kind: str
    trait: str = ""  # which role, status, aspect or item
    sides: int = 0
    bonus: int = 0


_FRIEND, _AIM = Aid("friend", sides=FRIEND_DIE), Aid("aim", sides=AIM_DIE)
_WEAK_SPOT, _SHAME = Aid("weak", sides=TYPE_DIE), Aid("shame", bonus=-2)
_DPS, _SICKENED = Aid("role", "dps", bonus=1), Aid("status", "sickened", bonus=-1)


def weapon_of(hero: Hero) -> Item | None:
    return item(hero.weapon) if hero.weapon else None


def weapon_skill(hero: Hero) -> str:
    return (hero.weapon and item(hero.weapon).skill) or "melee"


def can_wield(hero: Hero, weapon: Item) -> bool:
    return not weapon.needs_training or weapon.skill in hero.skills


def is_ranged(hero: Hero) -> bool:
    return bool(hero.weapon) and item(hero.weapon).is_ranged


def has_aspect(hero: Hero, aspect: str) -> bool:
    """Whether the hero has declared it for this fight."""
    return hero.aspect == aspect and "aspect" in hero.tokens


def skill_bonus(state: DotState, hero: Hero, skill: str) -> int:
    bonus, tool = hero.skills.get(skill, 0), 0
    for held in hero.items:
        thing = item(held)
        if thing.skill == skill and thing.use is Use.TOOL:
            tool = max(tool, thing.amount)
    if skill == "lore" and LOREMASTER in state.keywords:
        bonus += 1
    elif skill == "melee" and hero.seat == state.rider and RIDER in state.keywords:
        bonus += 2
    return bonus + tool


def standing_aids(state: DotState, hero: Hero, *, leads: bool) -> list[Aid]:
    """List what counts in any contest. The one who `leads` gets CrustWarrior's help."""
    aids = [Aid("boon", sides=hero.boon)] if hero.boon else []
    if leads and has_friend(state):
        aids.append(_FRIEND)
    if state.fight and hero.role == "dps":
        aids.append(_DPS)
    if "sickened" in hero.statuses:
        aids.append(_SICKENED)
    return aids


def attack_aids(state: DotState, hero: Hero, skill: str, *, is_weak: bool) -> list[Aid]:
    """List what counts only in an attack, but for the weapon."""
    aids = [_AIM] if "aiming" in hero.tokens and skill == "accuracy" else []
    for foil in hero.foils:
        if item(foil).use is Use.FIRE:
            aids.append(Aid("item", foil, bonus=item(foil).amount))
    if has_aspect(hero, "beast") or has_aspect(hero, "knight"):
        aids.append(Aid("aspect", hero.aspect, bonus=2))
    if hero.aspect == "knight" and shame_of(hero) in state.done_today:
        aids.append(_SHAME)
    if is_weak:
        aids.append(_WEAK_SPOT)
    return aids


def _hand(hero: Hero, stat: Stat, bonus: int, aids: list[Aid]) -> Hand:
    dice: Dice = (hero.dice[Stat.TILT if "poisoned" in hero.statuses else stat],)
    for aid in aids:
        if aid.sides:
            dice += (aid.sides,)
        bonus += aid.bonus
    return Hand(dice, bonus)


def stat_hand(state: DotState, hero: Hero, stat: Stat, *, leads: bool = True) -> Hand:
    """Give a hero's side of a contest."""
    return _hand(hero, stat, 0, standing_aids(state, hero, leads=leads))


def has_friend(state: DotState) -> bool:
    return FRIEND in state.keywords and not (state.fight and state.fight.has_friend_helped)


def skill_hand(state: DotState, hero: Hero, skill: str, *, leads: bool = True) -> Hand:
    aids = standing_aids(state, hero, leads=leads)
    return _hand(hero, STAT_OF[skill], skill_bonus(state, hero, skill), aids)


def twice(hand: Hand) -> Hand:
    """A lone hero rolls twice in a check."""
    return Hand((hand.dice[0], *hand.dice), hand.bonus, drops_lower=True)


def damage_type(hero: Hero, band: Band) -> str:
    """Where a hero has a choice of types, the best against this mob is used."""
    weapon = weapon_of(hero)
    types = [it for foil in hero.foils if (it := item(foil).type)]
    if has_aspect(hero, "alchemist"):
        types = list(DAMAGE_TYPES)
    elif not types:
        types = [weapon.type] if weapon and weapon.type else list(BARE_HANDED)
    if len(types) == 1:
        return types[0]
    return max(types, key=lambda it: (it in band.weak) - (it in band.immune))


def attack_hand(state: DotState, hero: Hero, skill: str = "", *, is_weak: bool = False) -> Hand:
    """Attack with the weapon, or in its place with a `skill`."""
    weapon = None if skill else weapon_of(hero)
    skill = skill or weapon_skill(hero)
    bonus = skill_bonus(state, hero, skill) + (weapon.amount if weapon else 0)
    aids = standing_aids(state, hero, leads=True) + attack_aids(state, hero, skill, is_weak=is_weak)
    return _hand(hero, STAT_OF[skill], bonus, aids)


def shame_of(hero: Hero) -> str:
    """Name the deed of a Knight who fled or respawned with the card in play."""
    return f"shame:{hero.seat}"


def band_bonus(state: DotState, band: Band) -> int:
    bonus = band.bonus
    if not band.breed.abilities:
        return bonus
    if band.can(Ability.PACK) and (fight := state.fight):
        pack = [mob for mob in fight.mobs.values() if is_in_pack(fight, mob)]
        bonus += min(len(pack), MOST_PACK_BONUS) - band.breed.bonus
    if state.sky.sun:
        bonus += band.can(Ability.SUNLIGHT if state.sky.sun in BRIGHT_SUNS else Ability.DARKNESS)
    return bonus


def is_in_pack(fight: Fight, mob: Mob) -> bool:
    return Ability.PACK in fight.bands[mob.kind].breed.abilities


def mob_hand(state: DotState, band: Band, mob: Mob, *, is_immune: bool, is_melee: bool) -> Hand:
    dice, has_advantage = mob.sets[0], band.can(Ability.ADVANTAGE)
    dice = dice * (1 + has_advantage) + (TYPE_DIE,) * is_immune
    dice += (ABSORBED_DIE,) * (band.has_absorbed and not band.is_held)
    bonus = band_bonus(state, band) + 2 * (is_melee and band.can(Ability.FLIGHT))
    return Hand(dice, bonus, has_advantage)


def attack_hands(state: DotState, hero: Hero, mob: Mob, skill: str = "") -> tuple[Hand, Hand]:
    """Give both sides of an attack. One made with a `skill` has no damage type."""
    assert state.fight is not None
    band = state.fight.bands[mob.kind]
    kind = damage_type(hero, band) if not skill and (band.weak or band.immune) else ""
    ours = attack_hand(state, hero, skill, is_weak=kind in band.weak)
    is_melee = (skill or weapon_skill(hero)) == "melee"
    return ours, mob_hand(state, band, mob, is_immune=kind in band.immune, is_melee=is_melee)


def damage_reduction(hero: Hero) -> int:
    """It counts in fights only."""
    weapon = weapon_of(hero)
    is_simple = weapon is None or (weapon.skill == "melee" and not weapon.needs_training)
    return (
        hero.skills.get("defense", 0) // TRAINED
        + (is_simple and hero.holding(Use.SHIELD) is not None)
        + ("defending" in hero.tokens)
        + has_aspect(hero, "alchemist")
        + 2 * has_aspect(hero, "magus")
    )


def strike_die(fight: Fight, band: Band) -> int:
    largest = max([max(mob.sets[0]) for mob in fight.of_kind(band.kind)])
    return step(largest, -1) if band.is_disarmed else largest


def strike_count(state: DotState, band: Band) -> int:
    assert state.fight is not None
    sets = sum([len(mob.sets) for mob in state.fight.of_kind(band.kind)])
    return (1 if state.is_gentle else min(len(state.present), sets)) + band.can(Ability.FLURRY)


def fleeing_hands(state: DotState, hero: Hero) -> tuple[Hand, Hand, Mob]:
    assert state.fight is not None
    scariest = max(state.fight.mobs.values(), key=lambda mob: sum(mob.sets[0]))
    return stat_hand(state, hero, Stat.PRESENCE), Hand(scariest.sets[0]), scariest


def chandelier_hands(state: DotState, hero: Hero) -> tuple[Hand, Hand]:
    return attack_hand(state, hero, "accuracy"), CHANDELIER


def healing_bonus(hero: Hero) -> int:
    return SUPPORT_BONUS if hero.role == "support" else 0

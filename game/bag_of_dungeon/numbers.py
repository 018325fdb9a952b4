"""What a hero's card and gear add up to."""

from typing import NamedTuple

from game.bag_of_dungeon.cast import DRAGON, HeroKind, Item, Use, cast, item
from game.bag_of_dungeon.state import LIFE_POINTS, POSTAL_AP_COST, RING_POINTS, BagState, Hero
from game.bag_of_dungeon.tiles import Monster
from game.engine.words import Words, phrase

HERO_DICE = 2


class Score(NamedTuple):
    monsters: int = 0
    lives: int = 0
    ring: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class Throw(NamedTuple):
    dice: int
    bonus: int


class EscapeCost(NamedTuple):
    ap: int
    health: int


def gear_bonus(hero: Hero, foe_id: str = "") -> int:
    """Give what a hero adds to the dice whatever their health."""
    bonus = hero.kind.combat + hero.brew
    if weapon_id := hero.wearing(Use.WEAPON):
        weapon = item(weapon_id)
        bonus += max(weapon.combat, weapon.against_dragon) if foe_id == DRAGON else weapon.combat
    return bonus


def combat_bonus(hero: Hero, foe_id: str = "") -> int:
    kind = hero.kind
    return gear_bonus(hero, foe_id) + (kind.rage_bonus if hero.health <= kind.rages_at else 0)


def working_gear(hero: Hero) -> list[Item]:
    """List what is worn, less a shield that has no hand to hold it."""
    worn = [item(worn) for worn in hero.worn]
    has_free_hand = not any(it.needs_both_hands for it in worn)
    return worn if has_free_hand else [it for it in worn if it.use is not Use.SHIELD]


def block(hero: Hero) -> int:
    return sum([it.block for it in working_gear(hero)])


def escape_cost(hero: Hero) -> EscapeCost:
    return EscapeCost(0, 0) if hero.is_smoky else EscapeCost(1, 0 if hero.kind.is_nimble else 1)


def card_ap(kind: HeroKind, *, is_postal: bool) -> int:
    return kind.ap - POSTAL_AP_COST * is_postal


def full_ap(state: BagState, hero: Hero) -> int:
    """Give the AP of a turn, before any that were borrowed."""
    boots = hero.wearing(Use.BOOTS)
    return card_ap(hero.kind, is_postal=state.is_postal) + (item(boots).amount if boots else 0)


def shot_bonus(hero: Hero, item_id: str) -> int:
    shot = item(item_id)
    return shot.amount + (hero.kind.bow_bonus if shot.is_bow else 0)


def spell_dice(dice: int, bonus: int) -> str:
    return f"{dice}d6+{bonus}" if bonus else f"{dice}d6"


def say_dice(dice: int, bonus: int) -> Words:
    """Say what `2d6+1` means."""
    return phrase("dice.with-bonus" if bonus else "dice.plain", n=dice, bonus=bonus)


def combat_throw(hero: Hero, foe: Monster | None = None) -> Throw:
    return Throw(HERO_DICE, combat_bonus(hero, foe.id if foe else ""))


def combat_dice(hero: Hero) -> str:
    return spell_dice(*combat_throw(hero))


def score_if_escaped(hero: Hero) -> Score:
    monsters = sum(cast().monsters[slain].health for slain in hero.slain)
    return Score(monsters, LIFE_POINTS * hero.lives, RING_POINTS * hero.has_ring)


def score(hero: Hero) -> Score:
    return score_if_escaped(hero) if hero.has_escaped else Score()


def team_score(state: BagState) -> int:
    return sum(score(hero).total for hero in state.heroes)


def winners(state: BagState) -> list[Hero]:
    best = max(score(hero).total for hero in state.heroes)
    return [hero for hero in state.heroes if hero.has_escaped and score(hero).total == best]

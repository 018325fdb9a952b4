"""What a hero's card and gear add up to."""

from typing import NamedTuple

from game.bag_of_dungeon.cast import DRAGON, Use, cast, item
from game.bag_of_dungeon.state import LIFE_POINTS, POSTAL_AP_COST, RING_POINTS, BagState, Hero

HERO_DICE = 2


class Score(NamedTuple):
    monsters: int = 0
    lives: int = 0
    ring: int = 0

    @property
    def total(self) -> int:
        return sum(self)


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


def block(hero: Hero) -> int:
    worn = [item(worn) for worn in hero.worn]
    has_free_hand = not any(it.needs_both_hands for it in worn)
    return sum([it.block for it in worn if has_free_hand or it.use is not Use.SHIELD])


def full_ap(state: BagState, hero: Hero) -> int:
    """Give the AP of a turn, before any that were borrowed."""
    boots = hero.wearing(Use.BOOTS)
    return hero.kind.ap + (item(boots).amount if boots else 0) - POSTAL_AP_COST * state.is_postal


def shot_bonus(hero: Hero, item_id: str) -> int:
    shot = item(item_id)
    return shot.amount + (hero.kind.bow_bonus if shot.is_bow else 0)


def spell_dice(dice: int, bonus: int) -> str:
    return f"{dice}d6+{bonus}" if bonus else f"{dice}d6"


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

"""What a hero's card shows, in a form that its picture can be cached by."""

from typing import NamedTuple

from game.bag_of_dungeon import numbers
from game.bag_of_dungeon.cast import RING
from game.bag_of_dungeon.state import BagState, Hero
from game.engine.looks import Look
from scenes import theme
from scenes.bag_of_dungeon.explaining import combat_tip, health_tip
from scenes.bag_of_dungeon.wording import words
from scenes.table.tabs import HEALTH, Tabs


class Badge(NamedTuple):
    icon: str
    tip: str


class Tips(NamedTuple):
    """What each part of a card means."""

    health: str
    lives: str
    combat: str
    block: str
    skill: str
    ap: str
    ap_each_turn: str
    points: str


class HeroFace(NamedTuple):
    name: str
    look: Look
    color: str
    health: Tabs
    lives: int
    combat: numbers.Throw
    block: int
    skill: str
    ap: int
    full_ap: int
    debt: int
    points: int
    state: str  # a key under `cards.state`, or nothing
    badges: tuple[Badge, ...]
    items: tuple[str, ...]
    fresh: int  # how many of the items, at the end, can't be used yet
    tips: Tips


def face_of(view: BagState, hero: Hero, look: Look, *, is_bot: bool) -> HeroFace:
    foe = view.foe if view.fight and view.fight.fighter == hero.seat else None
    badges = (
        (hero.brew, "bag/strength-brew", "brew"),
        (hero.is_smoky, "bag/smoke-puff", "smoke"),
        (hero.is_spent, "props/icon-hourglass", "spent"),
        (is_bot, "props/icon-bot", "bot"),
    )
    full_ap = max(numbers.full_ap(view, hero), hero.ap)
    points = numbers.score_if_escaped(hero).total if hero.lives else 0
    return HeroFace(
        hero.name,
        look,
        theme.seat_color(hero.seat),
        Tabs(HEALTH, hero.health, hero.full_health),
        hero.lives,
        numbers.combat_throw(hero, foe),
        numbers.block(hero),
        hero.kind.skill,
        hero.ap,
        full_ap,
        hero.debt,
        points,
        _state(view, hero),
        tuple(
            Badge(icon, words(f"cards.tip.{key}", n=hero.brew)) for on, icon, key in badges if on
        ),
        (*[RING] * hero.has_ring, *hero.worn, *hero.pack, *hero.fresh),
        len(hero.fresh),
        tips_of(hero, foe.id if foe else "", full_ap, points),
    )


def _state(view: BagState, hero: Hero) -> str:
    if hero.at is None:
        return "escaped" if hero.has_escaped else "out"
    if view.fight and hero.seat in view.fight.helpers:
        return "helping"
    return "spent" if hero.is_spent else ""


def tips_of(hero: Hero, foe_id: str, full_ap: int, points: int) -> Tips:
    kind = hero.kind

    def tip(key: str, /, **blanks: str | int) -> str:
        return words(f"cards.tip.{key}", name=hero.name, title=kind.title, **blanks)

    debt = f" {tip('debt', n=hero.debt)}" if hero.debt else ""
    return Tips(
        health_tip(hero),
        tip("lives", n=hero.lives),
        combat_tip(hero, foe_id),
        tip("block", n=numbers.block(hero)),
        tip("skill", note=kind.note),
        tip("ap", n=hero.ap, full=full_ap) + debt,
        tip("ap-each-turn", full=full_ap) + debt,
        tip("scored" if hero.has_escaped else "points", n=points),
    )

"""What a hero's card shows, in a form that its picture can be cached by."""

from typing import NamedTuple

from game.bag_of_dungeon import numbers
from game.bag_of_dungeon.cast import item
from game.bag_of_dungeon.state import BagState, Hero
from game.engine.looks import Look
from scenes import theme
from scenes.bag_of_dungeon.wording import words
from scenes.table.tabs import HEALTH, Tabs


class Badge(NamedTuple):
    icon: str
    tip: str


class HeroFace(NamedTuple):
    name: str
    look: Look
    color: str
    health: Tabs
    lives: int
    combat: str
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


def face_of(view: BagState, hero: Hero, look: Look, *, is_bot: bool) -> HeroFace:
    foe = view.foe if view.fight and view.fight.fighter == hero.seat else None
    badges = (
        (hero.brew, "bag/strength-brew", "brew"),
        (hero.is_smoky, "bag/smoke-puff", "smoke"),
        (hero.is_spent, "props/icon-hourglass", "spent"),
        (is_bot, "props/icon-bot", "bot"),
    )
    full_ap = numbers.full_ap(view, hero)
    return HeroFace(
        hero.name,
        look,
        theme.seat_color(hero.seat),
        Tabs(HEALTH, hero.health, hero.full_health),
        hero.lives,
        numbers.combat_dice(hero, foe),
        numbers.block(hero),
        hero.kind.skill,
        hero.ap,
        max(full_ap, hero.ap),
        hero.debt,
        numbers.score_if_escaped(hero).total if hero.lives else 0,
        _state(view, hero),
        tuple(
            Badge(icon, words(f"cards.tip.{key}", n=hero.brew)) for on, icon, key in badges if on
        ),
        (*["ring"] * hero.has_ring, *hero.worn, *hero.pack, *hero.fresh),
        len(hero.fresh),
    )


def _state(view: BagState, hero: Hero) -> str:
    if hero.at is None:
        return "escaped" if hero.has_escaped else "out"
    if view.fight and hero.seat in view.fight.helpers:
        return "helping"
    return "spent" if hero.is_spent else ""


def tips_of(hero: Hero, face: HeroFace) -> dict[str, str]:
    """Explain each part of a card."""
    kind = hero.kind

    def tip(key: str, /, **blanks: str | int) -> str:
        return words(f"cards.tip.{key}", name=hero.name, title=kind.title, **blanks)

    debt = f" {tip('debt', n=face.debt)}" if face.debt else ""
    return {
        "health": tip("health", n=hero.health, full=hero.full_health),
        "lives": tip("lives", n=hero.lives),
        "combat": tip("combat", dice=face.combat),
        "block": tip("block", n=face.block),
        "skill": tip("skill", note=kind.note),
        "ap": tip("ap", n=face.ap, full=face.full_ap) + debt,
        "ap-each-turn": tip("ap-each-turn", full=face.full_ap) + debt,
        "points": tip("scored" if hero.has_escaped else "points", n=face.points),
    }


def item_tip(item_id: str, key: str = "item") -> str:
    thing = item(item_id)
    return words(f"cards.tip.{key}", item=thing.name, note=thing.note)

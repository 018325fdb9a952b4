"""The card of a hero who is not acting."""

from typing import NamedTuple

from pygame import Rect

from game.bag_of_dungeon.cast import item
from scenes import theme
from scenes.bag_of_dungeon.cards import trimmings
from scenes.bag_of_dungeon.cards.faces import HeroFace, item_tip
from scenes.table.figures import face
from scenes.table.tabs import draw_tabs
from scenes.theme import HEADING, Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right, take_top

WIDE = 280  # from this width, the numbers fit beside the portrait


class SmallLayout(NamedTuple):
    card: Rect
    tabs: Rect
    portrait: Rect
    name: Rect
    lives: Rect
    badges: Rect
    combat: Rect
    block: Rect
    ap: Rect
    items: Rect


def lay_out(m: Metrics, area: Rect, badges: int) -> SmallLayout:
    card, tabs = trimmings.split_card(m, area)
    room, gap = inset(card, m.px(7)), m.px(4)
    is_wide = area.width >= m.roomy(WIDE)
    items = take_bottom(room, room.height * (0.38 if is_wide else 0.3), gap)
    if not is_wide:
        numbers = take_bottom(room, room.height * 0.33, gap)
    portrait = take_left(room, min(room.height, room.width * 0.32), m.px(7))
    name = take_top(room, room.height * 0.52)
    if is_wide:
        numbers, lives = room, take_right(name, min(name.width * 0.36, 3 * name.height))
        room = take_right(name, min(badges * name.height * 0.7, name.width * 0.45))
    else:
        lives = take_left(room, min(room.width * 0.6, 3 * room.height))
    ap = take_right(numbers, numbers.width * 0.26, gap // 2)
    block = take_right(numbers, ap.width, gap // 2)
    return SmallLayout(card, tabs, portrait, name, lives, room, numbers, block, ap, items)


def item_places(area: Rect, count: int) -> list[Rect]:
    """Many items overlap, like a hand of cards."""
    room = inset(area, 3, 2)
    side = min(room.height, max(room.height * 0.6, 1.3 * room.width / max(1, count)))
    pitch = min(side * 1.08, (room.width - side) / max(1, count - 1))
    top = room.centery - side / 2
    return [Rect(room.left + index * pitch, top, side, side) for index in range(count)]


def tip_places(parts: SmallLayout, hero: HeroFace, tips: dict[str, str]) -> list[tuple[Rect, str]]:
    usable = len(hero.items) - hero.fresh
    held = [item_tip(it, "item" if i < usable else "fresh") for i, it in enumerate(hero.items)]
    badges = trimmings.badge_places(parts.badges, len(hero.badges))
    return [
        (parts.lives, tips["lives"]),
        (parts.combat, tips["combat"]),
        (parts.block, tips["block"]),
        (parts.ap, tips["ap-each-turn"]),
        *zip(badges, (badge.tip for badge in hero.badges), strict=True),
        *zip(item_places(parts.items, len(held)), held, strict=True),
    ]


def draw_small_card(frame: Frame, area: Rect, hero: HeroFace) -> None:
    m = frame.m
    parts = lay_out(m, area, len(hero.badges))
    draw_tabs(frame, parts.tabs, (hero.health,))
    frame.panel(parts.card, theme.DISABLED if hero.state == "out" else theme.PAPER, has_shadow=True)
    side = min(parts.portrait.size)
    frame.center(face(hero.look, side, hero.color, m.px(10)), parts.portrait.center)
    frame.name(hero.name, parts.name, HEADING.sized(24))
    trimmings.draw_lives(frame, parts.lives, hero.lives)
    trimmings.draw_badges(frame, parts.badges, hero)
    for place, icon, text in (
        (parts.combat, trimmings.COMBAT, hero.combat),
        (parts.block, trimmings.BLOCK, str(hero.block)),
        (parts.ap, trimmings.AP, str(hero.full_ap - hero.debt)),
    ):
        frame.panel(place, theme.INSET, radius=9)
        style = HEADING.sized(20)
        if frame.width_of(text, style.sized(1)) > place.width - 2 and "+" in text:
            text = text[text.index("+") :]  # every hero has the same dice
        width = min(place.width - 2, frame.width_of(text, style) + m.roomy(26) + 3)
        trimmings.draw_number(frame, centered(place, width, place.height), icon, text, style)
    frame.panel(parts.items, theme.INSET, radius=9)
    for index, place in enumerate(item_places(parts.items, len(hero.items))):
        is_fresh = index >= len(hero.items) - hero.fresh
        frame.art(item(hero.items[index]).art, place, is_gray=is_fresh)

"""The card of a hero who is not acting. A narrow one shows less, so that it can show it large."""

from typing import NamedTuple

from pygame import Rect

from scenes import theme
from scenes.bag_of_dungeon import dice_marks
from scenes.bag_of_dungeon.cards import trimmings
from scenes.bag_of_dungeon.cards.faces import HeroFace
from scenes.table.figures import face
from scenes.table.tabs import draw_tabs
from scenes.theme import HEADING, Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    inset,
    rows,
    take_bottom,
    take_left,
    take_right,
    take_top,
)

WIDE = 280  # from this width, the numbers fit in a row beside the portrait
FOUR_CHIPS = 130  # in a narrower card, the room beside it that combat and block need too
_CHIP = HEADING.sized(20)


class SmallLayout(NamedTuple):
    card: Rect
    tabs: Rect
    portrait: Rect
    name: Rect
    lives: Rect
    badges: Rect
    numbers: Rect
    items: Rect
    is_wide: bool


def lay_out(m: Metrics, area: Rect, badges: int) -> SmallLayout:
    card, tabs = trimmings.split_card(m, area)
    room, gap = inset(card, m.px(7)), m.px(4)
    is_wide = area.width >= m.roomy(WIDE)
    items = take_bottom(room, room.height * (0.38 if is_wide else 0.27), gap)
    if is_wide:
        portrait = take_left(room, min(room.height, room.width * 0.32), m.px(7))
        name = take_top(room, room.height * 0.52)
        lives = take_right(name, min(name.width * 0.36, 3 * name.height))
    else:
        name = take_top(room, room.height * 0.33, gap)
        portrait = take_left(room, min(room.height, room.width * 0.48), gap)
        room, lives = rows(room, 2, gap // 2)
        if room.width >= m.roomy(FOUR_CHIPS):
            lives.width = room.width = round(room.width * 0.42)
    marks = take_right(name, min(badges * name.height * 0.8, name.width * 0.45))
    return SmallLayout(card, tabs, portrait, name, lives, marks, room, items, is_wide)


def draw_small_card(frame: Frame, area: Rect, hero: HeroFace) -> None:
    m, tips = frame.m, hero.tips
    parts = lay_out(m, area, len(hero.badges))
    draw_tabs(frame, parts.tabs, (hero.health,))
    frame.panel(parts.card, theme.DISABLED if hero.state == "out" else theme.PAPER, has_shadow=True)
    side = min(parts.portrait.size)
    frame.center(face(hero.look, side, hero.color, m.px(10)), parts.portrait.center)
    frame.name(hero.name, parts.name, HEADING.sized(24))
    trimmings.draw_badges(frame, parts.badges, hero)
    if parts.is_wide:
        trimmings.draw_lives(frame, parts.lives, hero.lives)
        _draw_numbers(frame, parts.numbers.copy(), hero)
    else:
        _draw_chip(frame, parts.numbers, "props/heart", str(hero.health.left), tips.health)
        _draw_chip(frame, parts.lives, "bag/icon-life", str(hero.lives), tips.lives)
        _draw_fighting(frame, parts, hero)
    trimmings.draw_belongings(frame, parts.items, hero.items, hero.fresh)


def _draw_fighting(frame: Frame, parts: SmallLayout, hero: HeroFace) -> None:
    """Fill whatever room health and lives have left."""
    left, tips = parts.numbers.right + frame.m.px(2), hero.tips
    if (width := parts.items.right - left) > parts.numbers.width:
        combat, block = (
            Rect(left, it.top, width, it.height) for it in (parts.numbers, parts.lives)
        )
        _draw_combat(frame, combat, hero)
        _draw_chip(frame, block, trimmings.BLOCK, str(hero.block), tips.block)


def _draw_numbers(frame: Frame, row: Rect, hero: HeroFace) -> None:
    gap, width, tips = frame.m.px(2), row.width * 0.26, hero.tips
    ap, block = take_right(row, width, gap), take_right(row, width, gap)
    _draw_combat(frame, row, hero)
    _draw_chip(frame, block, trimmings.BLOCK, str(hero.block), tips.block)
    _draw_chip(frame, ap, trimmings.AP, str(hero.full_ap - hero.debt), tips.ap_each_turn)


def _draw_combat(frame: Frame, place: Rect, hero: HeroFace) -> None:
    frame.panel(place, theme.INSET, radius=9)
    width = dice_marks.width_of(frame, hero.combat, _CHIP)
    if width + (sword := frame.m.roomy(26) + 3) <= place.width - 4:
        width += sword
    room = centered(place, min(place.width - 4, width), place.height)
    trimmings.draw_combat(frame, room, hero, _CHIP)


def _draw_chip(frame: Frame, place: Rect, icon: str, text: str, tip: str) -> None:
    frame.panel(place, theme.INSET, radius=9)
    width = min(place.width - 2, frame.width_of(text, _CHIP) + frame.m.roomy(26) + 3)
    trimmings.draw_number(frame, centered(place, width, place.height), icon, text, tip, _CHIP)

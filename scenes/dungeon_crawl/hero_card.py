"""A hero's card: attack and defense dice, spells or rages, the Life Potion, and health tabs."""

from typing import NamedTuple

from pygame import Rect

from game.dungeon_crawl.cast import cast
from game.dungeon_crawl.state import Hero
from game.engine.looks import Look
from scenes import theme
from scenes.table.figures import face
from scenes.table.seat_cards import draw_bot_mark
from scenes.table.tabs import HEALTH, Tabs, draw_tabs
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_left, take_right
from scenes.widgets.papers import counter, tag
from scenes.wording import ui

_TIPS = {
    "crawl/icon-attack": "attack",
    "props/shield": "defense",
    "crawl/icon-spell": "spells",
    "crawl/icon-rage": "rages",
    "crawl/life-potion": "life-potion",
    "crawl/icon-terror": "frightened",
}


class HeroFace(NamedTuple):
    name: str
    look: Look
    color: str
    numbers: tuple[tuple[str, int], ...]
    badges: tuple[str, ...]
    is_bot: bool
    tabs: tuple[Tabs, ...]


def numbers_of(hero: Hero) -> tuple[tuple[str, int], ...]:
    card = cast().heroes[hero.id]
    numbers = [("crawl/icon-attack", card.abilities["attack"].dice), ("props/shield", card.zip)]
    if card.spells:
        numbers.append(("crawl/icon-spell", hero.spells))
    if card.rages:
        numbers.append(("crawl/icon-rage", hero.rages))
    return tuple(numbers)


def tabs_of(hero: Hero) -> tuple[Tabs, ...]:
    return (Tabs(HEALTH, hero.health, hero.full_health),)


def face_of(hero: Hero, look: Look, is_bot: bool) -> HeroFace:
    badges = (
        ("crawl/life-potion", hero.has_life_potion),
        ("crawl/icon-terror", hero.is_frightened),
    )
    shown = tuple(icon for icon, is_shown in badges if is_shown)
    return HeroFace(
        hero.name, look, theme.seat_color(hero.seat), numbers_of(hero), shown, is_bot, tabs_of(hero)
    )


def split_card(m: theme.Metrics, area: Rect) -> tuple[Rect, Rect]:
    """Give the card and the row of tabs under it."""
    card = area.copy()
    return card, inset(take_bottom(card, m.roomy(28)), m.px(12), 0)


def draw_hero_card(frame: Frame, area: Rect, hero: HeroFace) -> None:
    m, is_down = frame.m, not hero.tabs[0].left
    card, tabs = split_card(m, area)
    draw_tabs(frame, tabs.move(0, -1), hero.tabs)
    frame.panel(card, theme.DISABLED if is_down else theme.PAPER, has_shadow=True)
    room, gap = inset(card, m.px(6)), m.px(6)
    portrait = take_left(room, min(room.height, room.width * 0.27), gap)
    frame.center(face(hero.look, min(portrait.size), hero.color, m.px(10)), portrait.center)
    boxes = columns(take_bottom(room, room.height * 0.5), max(3, len(hero.numbers)), m.px(4))
    for (icon, number), box in zip(hero.numbers, boxes, strict=False):
        frame.panel(box, theme.INSET, radius=9)
        counter(frame, inset(box, m.px(4) * (len(boxes) < 4), m.px(2)), icon, number)
        frame.explain(box, ui(f"crawl.tip.{_TIPS[icon]}", n=number))
    side = min(room.height, m.px(32))
    for badge in hero.badges:
        frame.art(
            badge, centered(take_right(room, side), side), tip=ui(f"crawl.tip.{_TIPS[badge]}")
        )
    if hero.is_bot:
        draw_bot_mark(frame, centered(take_right(room, side), side))
    frame.name(hero.name, room, theme.HEADING.sized(24))
    if is_down:
        style = theme.CAPTION.colored(theme.WHITE)
        tag(
            frame,
            ui("crawl.knocked-out"),
            (tabs.centerx, tabs.top + 4),
            fill=theme.PLUM,
            style=style,
        )

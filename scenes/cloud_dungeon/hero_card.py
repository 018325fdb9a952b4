"""A hero's card: wide along the bottom of the table, or compact down its side."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from game.cloud_dungeon.content import content
from game.cloud_dungeon.shapes import Stat
from game.cloud_dungeon.state import Hero
from game.engine.looks import Look
from game.engine.words import capitalized
from scenes import theme
from scenes.table.figures import face, figure
from scenes.table.seat_cards import draw_bot_mark
from scenes.table.tabs import HEALTH, TabKind, Tabs, draw_tabs
from scenes.theme import HEADING, INK, Metrics
from scenes.widgets.frame import Box, Frame
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
)
from scenes.widgets.papers import counter, tag
from scenes.widgets.text import text_width
from scenes.wording import ui

PET = TabKind("props/icon-paw", "#fde2bf")
ARMOR = TabKind("props/shield", "#dbeafb")

_TIGHTEST = 0.86  # of its width, that a line of quirks is narrowed to


class HeroFace(NamedTuple):
    """All that a card shows."""

    seat: int
    name: str
    quirks: tuple[str, ...]
    look: Look
    stats: tuple[int, ...]
    stat_names: tuple[str, ...]
    gold: int
    pet: str
    tabs: tuple[Tabs, ...]
    is_bot: bool
    lit_stat: str


class Parts(NamedTuple):
    card: Rect
    portrait: Rect
    name: Rect
    quirk: Rect | None
    gold: Rect
    stats: list[Rect]
    tabs: Rect
    is_wide: bool


def tabs_of(hero: Hero) -> tuple[Tabs, ...]:
    """List a hero's tabs from left to right. The rightmost tear first."""
    return (
        Tabs(HEALTH, hero.health, hero.full_health),
        _tabs(PET, hero.pet_tabs, content().cast.pet_tabs if hero.pet else 0, "pet-tabs"),
        _tabs(ARMOR, hero.armor, hero.full_armor, "armor"),
    )


def _tabs(kind: TabKind, left: int, full: int, tip: str) -> Tabs:
    return Tabs(kind, left, full, ui(f"cloud.tip.{tip}", n=left, of=full) if full else "")


def parts_of(m: Metrics, area: Rect) -> Parts:
    return _parts(m, (area.x, area.y, area.w, area.h))


@lru_cache(32)
def _parts(m: Metrics, box: Box) -> Parts:
    card = Rect(box)
    is_wide = (
        card.width > m.roomy(380) * 0.85 and card.height > m.roomy(170) and card.width > m.px(400)
    )
    tabs = inset(take_bottom(card, m.roomy(38 if is_wide else 27)), m.px(12), 0)
    gap = m.px(9 if is_wide else 6)
    room = inset(card, gap)
    portrait = take_left(room, min(room.height, room.width * (0.29 if is_wide else 0.27)), gap)
    stats = columns(take_bottom(room, room.height * 0.48), len(Stat), gap * 2 // 3)
    has_quirk = room.height >= m.line(17) + m.line(24)
    quirk = take_bottom(room, min(m.line(17), room.height * 0.42), 0) if has_quirk else None
    gold = take_right(room, m.roomy(74 if is_wide else 62))
    return Parts(card, portrait, room, quirk, gold, stats, tabs, is_wide)


def draw_hero_card(frame: Frame, area: Rect, hero: HeroFace) -> None:
    parts = parts_of(frame.m, area)
    is_ghost = hero.look.is_ghost
    draw_tabs(frame, parts.tabs.move(0, -1), hero.tabs)
    frame.panel(parts.card, theme.GHOST if is_ghost else theme.PAPER, has_shadow=True)
    _draw_portrait(frame, parts, hero)
    name, gold = parts.name.copy(), parts.gold
    if hero.gold > 99:
        gold = gold.union(take_right(name, frame.m.smallest_font))
    if hero.is_bot:
        draw_bot_mark(frame, centered(take_left(name, frame.m.line(20), 3), frame.m.line(20)))
    frame.name(hero.name, name, HEADING.sized(29 if parts.is_wide else 24))
    if parts.quirk:
        _draw_quirks(frame, parts.quirk, hero.quirks)
    counter(
        frame, gold, "props/coin", hero.gold, parts.is_wide, tip=ui("cloud.tip.gold", n=hero.gold)
    )
    for stat, value, label, box in zip(Stat, hero.stats, hero.stat_names, parts.stats, strict=True):
        if stat == hero.lit_stat:
            frame.panel(box, theme.PALE_YELLOW, INK, 9)
        else:
            frame.panel(box, "#cfe3f6" if is_ghost else theme.INSET, radius=9)
        room = inset(box, frame.m.px(4), frame.m.px(2))
        if parts.is_wide:
            frame.line(label, take_bottom(room, room.height * 0.36), theme.CAPTION, "center")
        if value > 99 and not parts.is_wide:  # no room for the icon
            frame.line(str(value), room, HEADING, "center")
        else:
            counter(frame, room, f"props/{stat}", value, parts.is_wide)
        frame.explain(box, ui(f"cloud.tip.{stat}", n=value))
    if is_ghost:
        style = theme.CAPTION.colored(theme.WHITE)
        middle = parts.tabs.centerx, parts.tabs.top + parts.tabs.height // 4
        pill = tag(
            frame, ui("cloud.ghost"), middle, "props/icon-ghost", fill=theme.PLUM, style=style
        )
        frame.explain(pill, ui("cloud.tip.ghost"))


def _draw_quirks(frame: Frame, area: Rect, quirks: tuple[str, ...]) -> None:
    """Name them all if they fit, or else one that does. The card's tooltip has every one."""
    for text in filter(None, (", ".join(quirks), *reversed(quirks))):
        if text_width(text, theme.ASIDE.face, frame.m.smallest_font) * _TIGHTEST <= area.width:
            frame.name(capitalized(text), area, theme.ASIDE)
            return


def _draw_portrait(frame: Frame, parts: Parts, hero: HeroFace) -> None:
    m, area, color = frame.m, parts.portrait, theme.seat_color(hero.seat)
    if parts.is_wide:
        frame.panel(area, theme.mix(color, theme.WHITE, 0.5), radius=10)
        frame.panel(
            centered(area, min(area.size) * 0.84), theme.mix(color, theme.WHITE, 0.7), radius=200
        )
        height = round(min(area.height * 1.02, area.width * 1.12))
        with frame.clipped(area.inflate(m.px(10), m.px(110))):
            frame.piece(figure(hero.look, height), (area.centerx, area.bottom - m.px(7)))
    else:
        frame.center(face(hero.look, min(area.size), color, m.px(10)), area.center)
    if hero.pet:
        side = round(area.height * 0.46)
        pet = Rect(0, 0, side, side).move_to(
            bottomleft=(area.left - m.px(8), area.bottom + m.px(4))
        )
        frame.sticker(hero.pet, pet)
        frame.explain(pet, ui("cloud.tip.pet"))

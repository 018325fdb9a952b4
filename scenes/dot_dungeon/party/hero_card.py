"""A hero's card: wide with the whole figure, or compact with just the face."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from assets.fonts import Face
from game.dot_dungeon.state import RESPAWNS
from game.dot_dungeon.traits import Stat, icon_of, name_of, note_on
from game.dot_dungeon.wording import texts
from game.engine.looks import Look
from scenes import theme
from scenes.dot_dungeon.party.badges import Badge
from scenes.dot_dungeon.wording import words
from scenes.table.figures import face, figure
from scenes.table.seat_cards import draw_bot_mark
from scenes.table.tabs import TabKind, Tabs, draw_tabs, tab, tab_places
from scenes.theme import HEADING, INK, SMALLEST_TARGET, SMALLEST_TEXT, WHITE, Metrics
from scenes.widgets.caching import cached
from scenes.widgets.frame import Box, Frame
from scenes.widgets.glyphs import draw_line
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.pictures import grayed, picture

RESPAWN = TabKind("dot/respawn", WHITE)
CARD_HEIGHT, TAB_HEIGHT, WIDEST = 112, 30, 530
_CELL = theme.mix(theme.INSET, theme.PALE_WOOD, 0.3)
_SMALLEST_ICON = 20  # pixels
_NUMBER_LEVEL = {4: 0.6, 8: 0.47}


class HeroFace(NamedTuple):
    """All that a card shows."""

    seat: int
    name: str
    look: Look
    dice: tuple[int, ...]  # by stat, with 0 for none yet
    lit: Stat | None
    powers: tuple[Badge, ...]
    conditions: tuple[Badge, ...]
    respawns: int
    things: int
    remedy: str  # the picture of something in the pack that would heal the party
    is_bot: bool
    is_out: bool


class Parts(NamedTuple):
    card: Rect
    portrait: Rect
    name: Rect
    pack: Rect
    dice: Rect
    tabs: Rect
    is_wide: bool

    @property
    def respawns(self) -> list[Rect]:
        return tab_places(self.tabs, [Tabs(RESPAWN, RESPAWNS, RESPAWNS)])[0]


def parts_of(m: Metrics, area: Rect) -> Parts:
    return _parts(m, (area.x, area.y, area.w, area.h))


@lru_cache(16)
def _parts(m: Metrics, box: Box) -> Parts:
    card, gap = Rect(box), m.px(7)
    tabs = inset(take_bottom(card, m.roomy(TAB_HEIGHT)), m.px(12), 0)
    room, is_wide = inset(card, gap), card.width > 4.2 * card.height
    if is_wide:
        portrait = take_left(room, room.height * 0.98, gap + m.px(3))
        pack = take_right(room, max(SMALLEST_TARGET, m.roomy(60)), gap)
        dice = take_bottom(room, room.height * 0.58)
    else:
        dice = take_bottom(room, room.height * 0.47, 2)
        portrait = take_left(room, room.height, gap)
        pack = take_right(room, max(SMALLEST_TARGET, m.roomy(56)), 2)
    return Parts(card, portrait, room, pack, dice, tabs, is_wide)


def draw_hero_card(frame: Frame, area: Rect, hero: HeroFace) -> None:
    m, parts = frame.m, parts_of(frame.m, area)
    name, powers = parts.name.copy(), list(hero.powers)
    tip = words("party.card.respawns", n=hero.respawns)
    draw_tabs(frame, parts.tabs.move(0, -1), (Tabs(RESPAWN, hero.respawns, RESPAWNS, tip),))
    side = min(name.height, m.roomy(36))
    beside_name = powers[: name.width // (2 * side)] if name.width > m.roomy(200) else []
    _draw_hanging(frame, parts, [*hero.conditions, *powers[len(beside_name) :]])
    frame.panel(parts.card, theme.GHOST if hero.is_out else theme.PAPER, has_shadow=True)
    draw_portrait(frame, parts.portrait, hero.look, hero.seat, parts.is_wide)
    for power in reversed(beside_name):
        place = centered(take_right(name, side), side)
        frame.art(power.art, place, is_gray=power.is_spent, tip=power.tip)
    if hero.is_bot:
        draw_bot_mark(frame, centered(take_left(name, side * 0.7, 3), side * 0.7))
    frame.name(hero.name, name, HEADING.sized(27 if parts.is_wide else 23))
    draw_dice(frame, parts.dice, hero.dice, hero.lit)
    _draw_pack(frame, parts, hero)


def draw_portrait(frame: Frame, area: Rect, look: Look, seat: int, is_whole: bool) -> None:
    m, color = frame.m, theme.seat_color(seat)
    if not is_whole:
        frame.center(face(look, min(area.size), color, m.px(10)), area.center)
        return
    frame.panel(area, theme.mix(color, WHITE, 0.5), radius=10)
    frame.panel(centered(area, min(area.size) * 0.84), theme.mix(color, WHITE, 0.7), radius=200)
    with frame.clipped(area.inflate(area.width // 3, m.px(40))):
        frame.piece(
            figure(look, round(area.height * 1.02)),
            (area.left + area.width * 0.42, area.bottom - m.px(5)),
        )


def draw_dice(frame: Frame, area: Rect, dice: tuple[int, ...], lit: Stat | None = None) -> None:
    cells = columns(area, len(Stat), frame.m.px(3))
    for stat, sides, cell in zip(Stat, dice, cells, strict=True):
        if stat is lit:
            frame.panel(cell.inflate(2, 2), theme.YELLOW, INK, 9)
        else:
            frame.panel(cell, _CELL, radius=9)
        _draw_stat(frame, inset(cell, 1), icon_of("stat", stat), sides)
        name, note = texts().spell(name_of("stat", stat)), texts().spell(note_on("stat", stat))
        key = "party.card.stat" if sides else "party.about"
        frame.explain(cell, words(key, name=name, note=note, sides=sides))


def _draw_stat(frame: Frame, room: Rect, icon: str, sides: int) -> None:
    """A die lies over a corner of the picture. If it would hide that, its number stands in."""
    small = round(min(room.height * 0.66, room.width * 0.54))
    if not sides:
        frame.art(icon, centered(room, max(small, min(room.size) * 0.75)), is_gray=True)
    elif small >= _SMALLEST_ICON:
        die = round(min(room.height * 0.86, room.width * 0.68))
        frame.art(icon, Rect(room.topleft, (small, small)))
        frame.put(numbered_die(sides, die), (room.right - die, room.bottom - die))
    else:
        side = min(room.width, room.height - SMALLEST_TEXT // 2)
        frame.art(icon, centered(room, side).move_to(top=room.top))
        plate = Rect(0, 0, 21, SMALLEST_TEXT).move_to(midbottom=room.move(0, 2).midbottom)
        frame.panel(plate, WHITE, radius=7)
        frame.line(str(sides), plate, HEADING.sized(1), "center")


@cached(18)
def numbered_die(sides: int, side: int) -> Surface:
    image = picture(f"dot/die-{sides}", (side, side)).copy()
    number = draw_line(str(sides), Face.TITLE, max(SMALLEST_TEXT, round(side * 0.44)), INK)
    ink = number.get_bounding_rect()
    middle = side / 2, side * _NUMBER_LEVEL.get(sides, 0.5)
    image.blit(number, ink.move_to(center=middle), ink)
    return image


def _draw_pack(frame: Frame, parts: Parts, hero: HeroFace) -> None:
    m, room = frame.m, parts.pack.copy()
    fill = theme.TINTS[5] if hero.remedy else theme.CREAM
    frame.panel(room, fill, theme.GREEN if hero.remedy else INK, 10, 3.5 if hero.remedy else 2)
    room = inset(room, m.px(4))
    if hero.remedy:
        label, style = words("party.card.heal"), HEADING.sized(17).colored(WHITE)
        width = max(parts.pack.width + 4, frame.width_of(label, style) + m.px(14))
        pill = Rect(0, 0, min(width, parts.pack.width * 1.4), m.smallest_font + m.px(8))
        if parts.is_wide:
            pill.midbottom = parts.pack.midbottom
            take_bottom(room, pill.height)
        else:
            pill.midbottom = parts.pack.centerx, parts.pack.top + m.px(5)
        frame.art(hero.remedy, centered(room, min(room.size)))
        frame.panel(pill, theme.GREEN, WHITE, 99, 2)
        frame.line(label, inset(pill, m.px(3), 0), style, "center")
        return
    if parts.is_wide:
        picture_room = take_top(room, room.height * 0.64)
    else:
        picture_room = take_left(room, room.width * (0.56 if hero.things > 9 else 0.68))
    frame.art("dot/item-satchel", centered(picture_room, min(picture_room.size)))
    frame.name(str(hero.things), room, HEADING.sized(22 if parts.is_wide else 18), "center")


def _draw_hanging(frame: Frame, parts: Parts, badges: list[Badge]) -> None:
    """Hang tabs from the right. Those that don't fit are on the sheet."""
    size, room = parts.respawns[0].size, parts.tabs.move(0, -1)
    take_left(room, parts.respawns[-1].right - room.left, frame.m.px(6))
    for badge in badges:
        mark = frame.width_of(badge.mark, theme.LABEL.sized(15)) + 6 if badge.mark else 0
        if size[0] + mark > room.width:
            return
        place = take_right(room, size[0] + mark, 2)
        if mark:
            frame.panel(place.union(place.move(0, -6)), badge.fill, radius=4)
            frame.line(badge.mark, take_right(place, mark), theme.LABEL.sized(15))
        image = tab(TabKind(badge.art, badge.fill), size)
        frame.put(grayed(image) if badge.is_spent else image, place.topleft)
        frame.explain(place, badge.tip)

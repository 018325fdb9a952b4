"""The acting hero's card. Its items are drawn over it, as they can be picked up."""

from typing import NamedTuple

from pygame import Rect

from game.bag_of_dungeon.cast import SLOTS
from game.bag_of_dungeon.state import PACK_SIZE
from scenes import theme
from scenes.bag_of_dungeon.cards import trimmings
from scenes.bag_of_dungeon.cards.faces import HeroFace
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import figure
from scenes.table.tabs import draw_tabs
from scenes.theme import CAPTION, HEADING, INK, SMALLEST_TARGET, WHITE, Metrics
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)

_TITLE = HEADING.sized(19)


class Shelf(NamedTuple):
    """The Wearing or the Pack part of a card."""

    whole: Rect
    title: Rect
    slots: list[Rect]
    caption: Rect


class LargeLayout(NamedTuple):
    card: Rect
    tabs: Rect
    portrait: Rect
    points: Rect
    about: Rect  # holds the six that follow
    name: Rect
    lives: Rect
    combat: Rect
    badges: Rect
    skill: Rect
    ap: Rect
    healing: Rect  # the healer's token
    wearing: Shelf
    pack: Shelf
    ring: Rect

    def pack_slots(self, count: int) -> list[Rect]:
        """In a pack that is too full, things are squeezed over each other."""
        if count <= PACK_SIZE:
            return self.pack.slots
        first, last = self.pack.slots[0], self.pack.slots[-1]
        return [first.move((last.left - first.left) * i / (count - 1), 0) for i in range(count)]


def least_width(m: Metrics) -> int:
    return 2 * _shelf_width(m, max(SMALLEST_TARGET, m.px(58))) + m.roomy(345)


def _shelf_width(m: Metrics, slot: int) -> int:
    return PACK_SIZE * (slot + m.px(4)) + m.px(10)


def lay_out(m: Metrics, area: Rect, *, is_healer: bool) -> LargeLayout:
    card, tabs = trimmings.split_card(m, area)
    room, gap = inset(card, m.px(9)), m.px(8)
    spare = max(0, area.width - least_width(m))
    side = min(max(SMALLEST_TARGET, m.px(58)) + spare // 14, round(room.height * 0.5))
    width = _shelf_width(m, side)
    pack, wearing = (_shelf(m, take_right(room, width, gap), side) for _ in range(2))
    portrait = take_left(room, min(room.height * 0.85, room.width * 0.31), gap)
    points = centered(portrait, min(portrait.width, m.roomy(70)), m.line(16) + 2)
    points.bottom = portrait.bottom + m.px(3)
    about = room.copy()
    name = take_top(room, room.height * 0.23)
    lives = take_right(name, min(name.width * 0.38, 3 * name.height), 2)
    ap = take_bottom(room, about.height * 0.38, 2)
    token = max(SMALLEST_TARGET, room.height - m.px(4))
    healing = centered(take_right(room, token, m.px(4)) if is_healer else room, token)
    combat = take_top(room, room.height * 0.55)
    badges = take_right(combat, combat.width * 0.4)
    ring = centered(pack.title, max(SMALLEST_TARGET, m.px(56)))
    ring.bottom = pack.slots[0].top - m.px(4)
    tabs.width = wearing.whole.right - tabs.left
    return LargeLayout(
        *(card, tabs, portrait, points, about, name, lives, combat, badges, room, ap, healing),
        *(wearing, pack, ring),
    )


def _shelf(m: Metrics, whole: Rect, side: int) -> Shelf:
    room = inset(whole, m.px(7), m.px(2))
    title = inset(take_top(room, (room.height - side) * 0.56), m.px(2), 0)
    slots = [centered(cell, side) for cell in columns(take_top(room, side), PACK_SIZE, m.px(4))]
    return Shelf(whole, title, slots, room)


def bolt_places(m: Metrics, ap: Rect, count: int) -> list[Rect]:
    row = inset(ap, m.px(6), m.px(3))
    take_bottom(row, m.font(15))
    side = min(row.height, row.width // count)
    return columns(centered(row, min(row.width, count * (side + m.px(3))), side), count)


def draw_large_card(
    frame: Frame, area: Rect, hero: HeroFace, is_healer: bool, packed: int, hint: str
) -> None:
    m = frame.m
    parts = lay_out(m, area, is_healer=is_healer)
    draw_tabs(frame, parts.tabs, (hero.health,))
    frame.panel(parts.card, theme.DISABLED if hero.state == "out" else theme.PAPER, has_shadow=True)
    _draw_portrait(frame, parts, hero)
    frame.name(hero.name, parts.name, HEADING)
    trimmings.draw_lives(frame, parts.lives, hero.lives)
    trimmings.draw_combat(frame, parts.combat, hero)
    trimmings.draw_badges(frame, parts.badges, hero)
    frame.line(hero.skill, parts.skill, theme.ASIDE)
    frame.explain(parts.skill, hero.tips.skill)
    _draw_bolts(frame, parts.ap, hero)
    frame.explain(parts.ap, hero.tips.ap)
    _draw_wearing(frame, parts.wearing, hero.block)
    frame.explain(parts.wearing.whole, hero.tips.block)
    _draw_pack(frame, parts.pack, packed, hint)


def _draw_portrait(frame: Frame, parts: LargeLayout, hero: HeroFace) -> None:
    m, area = frame.m, parts.portrait
    frame.panel(area, theme.mix(hero.color, WHITE, 0.55), radius=10)
    height = round(min(area.height * 0.98, area.width * 1.4))
    with frame.clipped(parts.card.inflate(0, m.px(20))):
        frame.piece(figure(hero.look, height), (area.centerx, parts.points.top + m.px(6)))
    frame.panel(parts.points, WHITE, INK, 99, 2)
    style = HEADING.sized(16)
    width = frame.width_of(str(hero.points), style) + parts.points.height
    room = centered(parts.points, min(width, parts.points.width - 6), parts.points.height - 2)
    trimmings.draw_number(frame, room, trimmings.POINTS, str(hero.points), hero.tips.points, style)


def _draw_bolts(frame: Frame, area: Rect, hero: HeroFace) -> None:
    m = frame.m
    frame.panel(area, theme.PALE_YELLOW, INK, 10, 2)
    for index, cell in enumerate(bolt_places(m, area, hero.full_ap + hero.debt)):
        place = centered(cell, min(cell.size))
        if hero.ap <= index < hero.full_ap:
            trimmings.draw_gap(frame, place, 99, theme.QUIET)
            continue
        is_borrowed = index >= hero.full_ap
        frame.panel(place, theme.RED if is_borrowed else WHITE, INK, 99, 1.5)
        frame.art(trimmings.AP, centered(place, place.width * 0.78))
    line = take_bottom(inset(area, m.px(6), m.px(4)), m.font(15))
    style = CAPTION.sized(15).colored(INK)
    long, short = (
        words(f"cards.{key}", n=hero.ap, full=hero.full_ap) for key in ("ap", "ap-short")
    )
    frame.line(long if frame.width_of(long, style) <= line.width else short, line, style, "center")


def _draw_wearing(frame: Frame, shelf: Shelf, block: int) -> None:
    frame.panel(shelf.whole, theme.INSET, radius=10)
    title = shelf.title.copy()
    blocks = take_right(title, title.width * 0.48)
    frame.line(words("cards.wearing"), title, _TITLE)
    if block:
        blocks.height -= frame.m.px(6)
        frame.line(words("cards.blocks", n=block), blocks, CAPTION, "right")
    pitch = shelf.slots[1].left - shelf.slots[0].left
    labels = [words(f"cards.slot.{use.value}") for use in SLOTS]
    style = CAPTION.sized(15)
    if max(frame.width_of(label, style) for label in labels) <= pitch:
        for label, slot in zip(labels, shelf.slots, strict=True):
            cell = shelf.caption.move_to(width=pitch).move_to(centerx=slot.centerx)
            frame.line(label, cell, style, "center")


def _draw_pack(frame: Frame, shelf: Shelf, packed: int, hint: str) -> None:
    frame.panel(shelf.whole, trimmings.PACK_TINT, radius=10)
    left, _, right = columns(shelf.title, 3)
    frame.line(words("cards.pack"), left, _TITLE)
    style = CAPTION.colored(theme.RED) if packed > PACK_SIZE else CAPTION
    frame.line(words("cards.pack-count", n=packed, size=PACK_SIZE), right, style, "right")
    wordings = (words(f"cards.pack-hint.{hint}.{it}") for it in ("long", "short")) if hint else ()
    fitting = (it for it in wordings if frame.width_of(it, CAPTION.sized(1)) <= shelf.caption.width)
    if text := next(fitting, ""):
        frame.line(text, shelf.caption, CAPTION.sized(15).colored(INK), "center")

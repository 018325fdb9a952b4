"""A pack as a card: its name and what it adds, or what is wrong with it."""

from typing import NamedTuple

from pygame import Rect

from scenes import theme
from scenes.menus.pack_showcase import Exhibit
from scenes.menus.pack_words import say
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_top


class PackCard(NamedTuple):
    name: str
    note: str
    exhibits: tuple[Exhibit, ...]


def draw_pack(frame: Frame, area: Rect, card: PackCard, is_on: bool) -> None:
    m = frame.m
    box = _take_mark(frame, area)
    frame.panel(box, theme.WHITE, theme.INK, 8)
    if is_on:
        frame.art("props/icon-check", inset(box, m.px(4)))
    _draw_words(frame, take_left(area, area.width * 0.32, m.px(12)), card.name, card.note)
    if not card.exhibits:
        frame.text(say("no-pictures"), area, theme.ASIDE, "center")
        return
    width, gap = max(m.roomy(132), 7 * m.smallest_font), m.px(8)
    room_for = max(2, (area.width + gap) // (width + gap))
    shown = card.exhibits[: room_for - (len(card.exhibits) > room_for)]
    for index, exhibit in enumerate(shown):
        place = take_left(area, width, gap)
        frame.panel(place, theme.TINTS[index % len(theme.TINTS)], radius=10)
        room = inset(place, m.px(4))
        label = take_bottom(room, max(m.line(17), 2.2 * m.smallest_font))
        frame.text(exhibit.name, label, theme.LABEL.sized(17), "center", may_clip=True)
        frame.sticker(exhibit.art, inset(room, m.px(4)))
    if more := len(card.exhibits) - len(shown):
        place = take_left(area, width)
        frame.panel(place, theme.INSET, radius=10)
        frame.line(say("more", n=more), place, theme.TITLE, "center")


def draw_broken_pack(frame: Frame, area: Rect, name: str, problems: tuple[str, ...]) -> None:
    m = frame.m
    frame.art("props/icon-cross", _take_mark(frame, area))
    words = take_left(area, area.width * 0.32, m.px(12))
    _draw_words(frame, words, name, say("broken.count", n=len(problems)))
    frame.panel(area, theme.TINTS[0], radius=10)
    first = "\n".join(problems[:2])
    frame.text(first, inset(area, m.px(14), m.px(6)), theme.NOTE.sized(20), may_clip=True)


def _take_mark(frame: Frame, area: Rect) -> Rect:
    side = frame.m.roomy(44)
    return centered(take_left(area, side, frame.m.px(16)), side)


def _draw_words(frame: Frame, area: Rect, name: str, note: str) -> None:
    m = frame.m
    room = centered(area, area.width, min(area.height, m.line(32) + 2.4 * m.line(18) * bool(note)))
    frame.name(name, take_top(room, m.line(32)), theme.HEADING.sized(32))
    if note:
        frame.text(note, room, theme.NOTE, level="top", may_clip=True)

"""The left half of a hero's sheet: who they are, their dice, and all that they can do."""

from pygame import Rect

from game.dot_dungeon.state import Hero
from game.dot_dungeon.traits import Stat
from scenes import theme
from scenes.dot_dungeon.party import badges
from scenes.dot_dungeon.party.badges import Badge
from scenes.dot_dungeon.party.hero_card import draw_dice, draw_portrait
from scenes.dot_dungeon.wording import words
from scenes.table.table import Table
from scenes.theme import HEADING, NOTE, SMALLEST_TARGET, Metrics
from scenes.widgets.caching import cached
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    centered,
    columns,
    grid,
    inset,
    take_bottom,
    take_left,
    take_top,
)
from scenes.widgets.text import wrapped_height

_TALLEST_ROW = 96


def compose_page(frame: Frame, area: Rect, table: Table, hero: Hero) -> None:
    m, look = frame.m, table.look(hero.seat)
    head = take_top(area, min(m.roomy(150), area.height * 0.24), m.px(12))
    frame.still(draw_portrait, take_left(head, head.height, m.px(16)), look, hero.seat, True)
    frame.name(hero.name, take_top(head, head.height * 0.36), theme.TITLE.sized(34))
    stats = [badges.trait_badge(table, "stat", stat) for stat in Stat]
    has_names = head.width > len(Stat) * 5 * m.smallest_font
    names = take_bottom(head, m.smallest_font + m.px(8)) if has_names else None
    frame.still(draw_dice, head, tuple([hero.dice.get(stat, 0) for stat in Stat]))
    for stat, cell in zip(stats, columns(names, len(Stat)), strict=True) if names else ():
        frame.line(stat.name, cell, theme.CAPTION, "center")
    lists = (badges.conditions, badges.powers, badges.learning)
    entries = tuple([badge for listed in lists for badge in listed(table, hero)])
    if not entries:
        frame.text(words("party.sheet.blank"), area, theme.ASIDE.sized(22), "center")
    rows, tiles = _plan(m, area.size, entries)
    frame.still(_draw_entries, area, entries)
    for badge, tile in zip(entries[len(rows) :], tiles, strict=True):
        frame.explain(tile.move(area.topleft), badge.tip)


def _icon_side(m: Metrics) -> int:
    return m.px(52)


@cached(8)
def _plan(
    m: Metrics, size: tuple[int, int], entries: tuple[Badge, ...]
) -> tuple[list[Rect], list[Rect]]:
    """Give as many as fit a row with their note. The rest get a tile, with the note as its tip."""
    gap, side = m.px(6), max(SMALLEST_TARGET, m.px(60))
    tiles_across = (size[0] + gap) // (side + gap)
    for noted in range(len(entries), -1, -1):
        for across in (1, 2):
            room, rest = Rect((0, 0), size), len(entries) - noted
            tile_room = take_bottom(room, -(-rest // tiles_across) * (side + gap))
            tiles = grid(tile_room, rest, tiles_across, gap, (side, side)) if rest else []
            if not noted:
                return [], tiles
            room.height = min(room.height, -(-noted // across) * (m.roomy(_TALLEST_ROW) + gap))
            rows = grid(room, noted, across, gap)
            if noted % across:
                rows[-1].left = rows[0].left
            width = rows[0].width - _icon_side(m) - 3 * gap
            font = max(m.smallest_font, m.px(16))
            notes = (wrapped_height(it.note, NOTE.face, font, width) for it in entries[:noted])
            if width > 9 * font and max(notes) + font + gap <= rows[0].height:
                return rows, tiles
    return [], []


def _draw_entries(frame: Frame, area: Rect, entries: tuple[Badge, ...]) -> None:
    m, (rows, tiles) = frame.m, _plan(frame.m, area.size, entries)
    gap, side = m.px(6), _icon_side(m)
    for badge, place in zip(entries, rows, strict=False):
        room = place.move(area.topleft)
        frame.panel(room, badge.fill, radius=10)
        room = inset(room, gap, 1)
        frame.art(badge.art, centered(take_left(room, side, gap), side), is_gray=badge.is_spent)
        least = wrapped_height(badge.note, NOTE.face, m.smallest_font, room.width)
        wanted = wrapped_height(badge.note, NOTE.face, m.font(17), room.width)
        title = min(m.line(21), place.height * 0.36, room.height - least)
        room = centered(room, room.width, min(room.height, wanted + title))
        frame.name(badge.name, take_top(room, title), HEADING.sized(21))
        frame.text(badge.note, room, NOTE.sized(17), level="top")
    for badge, place in zip(entries[len(rows) :], tiles, strict=True):
        tile = place.move(area.topleft)
        frame.panel(tile, badge.fill, radius=10)
        frame.art(badge.art, centered(tile, side), is_gray=badge.is_spent)
        if badge.mark:
            mark = take_bottom(tile, m.smallest_font + 2)
            mark = centered(mark, 2 * m.smallest_font, mark.height).move_to(right=tile.right)
            frame.panel(mark, theme.WHITE, radius=99)
            frame.name(badge.mark, mark, theme.LABEL.sized(14), "center")

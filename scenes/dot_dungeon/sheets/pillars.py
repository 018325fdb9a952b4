"""The roles, each floating over a pillar in a beam of light."""

from pygame import Rect

from game.engine.options import target_in
from game.engine.requests import Option
from scenes import theme
from scenes.dot_dungeon.sheets.backdrops import box, hall, put_backdrop
from scenes.dot_dungeon.sheets.board import Board
from scenes.dot_dungeon.sheets.picking import Picking
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, inset, take_bottom, take_top
from scenes.widgets.shapes import paint, path, shape

_PILLAR = 0.56  # of the height


class Pillars(Board):
    has_caption = False

    def compose(self, frame: Frame, area: Rect, picking: Picking) -> None:
        put_backdrop(frame, area, hall)
        offers, m = picking.request.offers, frame.m
        room = inset(area, m.px(18), 2)
        take_bottom(room, m.px(16))
        for option, cell in zip(offers, columns(room, len(offers), m.px(18)), strict=True):
            _compose_role(frame, cell, picking, option)


def _compose_role(frame: Frame, cell: Rect, picking: Picking, option: Option) -> None:
    m, spell = frame.m, picking.table.spell
    rise = picking.offer(frame, option, cell).top - cell.top
    is_attended = option == picking.attended(frame)
    frame.put(shape(_pillar(*cell.size, is_lit=is_attended), cell.size), cell.topleft)
    air = cell.copy()
    stone = take_bottom(air, cell.height * _PILLAR)
    frame.sticker(option.art, centered(air, min(air.size) * 0.74).move(0, 3 * rise + m.px(8)))
    picking.explain(frame, option, air)
    plaque = centered(stone, stone.width * 0.94, max(100, stone.height * 0.62))
    fill = theme.PALE_YELLOW if is_attended else theme.PAPER
    frame.panel(plaque, fill, theme.INK, 12, has_shadow=True)
    room = inset(plaque, m.px(12), m.px(8))
    title = inset(take_top(room, room.height * 0.3), m.px(24), 0)
    frame.line(spell(option.label), title, theme.TITLE.sized(34), "center")
    frame.text(spell(option.note or ""), room, theme.STORY, "center")
    picking.show_key(frame, option, plaque.move(m.px(8), m.px(8)).topleft)
    picking.mark(frame, option, plaque)
    takers = [hero for hero in picking.view.heroes if hero.role == target_in(option.id)]
    picking.show_takers(frame, takers, plaque.move(-m.px(26), m.px(8)).bottomright)


def _pillar(width: int, height: int, *, is_lit: bool) -> str:
    top, slab, line = height * (1 - _PILLAR), height * 0.045, height / 220
    beam = path(((width * 0.36, 0), (width * 0.64, 0), (width * 0.88, top), (width * 0.12, top)))
    stone, groove = paint("#f1ecf7", theme.PLUM, line), paint("#d5cce6")
    parts = [
        f'<path d="{beam}" fill="{theme.PALE_YELLOW}" opacity="{0.9 if is_lit else 0.4}"/>',
        box(width * 0.2, top, width * 0.6, height - top - slab, stone),
        *(
            box(width * across, top + slab, width * 0.03, height - top - 2 * slab, groove)
            for across in (0.29, 0.42, 0.55, 0.68)
        ),
        *(box(width * 0.11, y, width * 0.78, slab, stone, 4) for y in (top, height - slab - line)),
    ]
    return "".join(parts)

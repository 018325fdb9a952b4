"""The heroes' standees in a line, to pick who leads, helps or has the idea."""

from pygame import Rect

from game.engine.looks import Look
from scenes import theme
from scenes.dot_dungeon.book.cards import Card, draw_chance, draw_number
from scenes.packs_in_use import has_packs
from scenes.table.figures import figure
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, grid, inset, take_bottom
from scenes.widgets.text import wrapped_height

_LARGEST = (200, 300)
_NARROWEST = 112
_NAME, _NOTE = theme.HEADING.sized(21), theme.NOTE.sized(17)


def fits_in_a_row(m: theme.Metrics, area: Rect, count: int) -> bool:
    return area.width / count >= m.roomy(_NARROWEST) and area.height >= m.roomy(210)


def line_up(m: theme.Metrics, area: Rect, count: int) -> list[Rect]:
    is_one_row = count <= 3 or area.height < 2 * m.roomy(170)
    largest = m.roomy(_LARGEST[0]), m.roomy(_LARGEST[1])
    return grid(area, count, count if is_one_row else -(-count // 2), m.px(8), largest)


def draw_candidate(frame: Frame, area: Rect, card: Card, look: Look | None, color: str) -> None:
    """Stand a figure on a plaque. With no `look`, the card's art stands in."""
    m = frame.m
    name, line = m.roomy(27), max(20, m.roomy(24))
    width = area.width - 2 * m.px(6)
    needed = wrapped_height(card.note, _NOTE.face, m.smallest_font, width) + 2
    has_note = bool(card.note) and needed <= area.height // 3  # or else its tip has it
    note = max(needed, line - 2) * has_note
    odds = line * (card.chance is not None)
    plaque = take_bottom(area.copy(), name + note + odds + m.px(16))
    frame.panel(area, card.tint, radius=12)
    frame.panel(plaque, theme.WHITE, theme.INK, 12, has_shadow=True)
    stage = Rect(area.topleft, (area.width, plaque.top - area.top))
    if look:
        height = round(min(stage.height * 0.9, stage.width * 1.0))
        frame.piece(figure(look, height, color), (stage.centerx, stage.bottom - height * 0.08))
    else:
        frame.sticker(card.art, centered(stage, min(stage.size) * 0.8))
    room = inset(plaque, m.px(6))
    if card.chance is not None:
        draw_chance(frame, take_bottom(room, odds, m.px(3)), card.chance)
    if note:
        frame.text(card.note, take_bottom(room, note), _NOTE, "center", may_clip=has_packs())
    frame.name(card.label, room, _NAME, "center")
    draw_number(frame, area.move(m.px(4), m.px(4)).topleft, card.number)

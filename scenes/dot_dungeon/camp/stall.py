"""The market stall: tabs under an awning, and wares on shelves to carry to a hero."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.dot_dungeon.market import MATERIAL_WORTH
from game.engine.requests import Option
from game.engine.words import Phrase
from scenes import theme
from scenes.dot_dungeon.camp import stall_art
from scenes.dot_dungeon.camp.shelves import ICONS, shelf_of, shelve
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.table.figures import face
from scenes.widgets.buttons import button_face
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, columns, grid, inset, take_bottom, take_top
from scenes.widgets.pager import Pager
from scenes.widgets.pictures import cut_picture
from scenes.widgets.targets import Target
from scenes.widgets.text import text_width

if TYPE_CHECKING:
    from scenes.table.table import Table

WARE = "ware"
MOST_ACROSS = 5
LEAST_PICTURE = 84  # under this, notes give way to pictures and are told in tips
PICTURE_STEP = 8  # so that wares are cut out at few sizes


def ware_in(piece: Piece | None) -> str:
    """Give the id of the option that a piece stands for, if it is a ware."""
    return piece.id.removeprefix(f"{WARE}:") if piece and piece.kind == WARE else ""


class Stall(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._shelf = next(iter(ICONS))
        self._pager = Pager("shelves")

    def open_shelf(self, name: str) -> None:
        self._shelf = name
        self._pager.show(0)

    def bring_forward(self, option_id: str) -> None:
        request = self.choice_of("camp")
        if request and (option := request.offer(option_id)) and (name := shelf_of(option)):
            self._shelf = name
            self._pager.show(shelve(request.offers)[name].index(option))

    def compose(self, frame: Frame, area: Rect, offers: Sequence[Option]) -> None:
        m, shelves = frame.m, shelve(offers)
        if self._shelf not in shelves:
            self.open_shelf(next(iter(shelves)))
        frame.still(stall_art.draw_booth, area)
        is_tall = area.height > max(460, m.roomy(520))
        awning = take_top(area.copy(), m.px(50 if is_tall else 34)).inflate(m.px(10), 0)
        frame.still(stall_art.draw_awning, awning)
        room = inset(area, m.px(16))
        take_top(room, awning.bottom - room.top + m.px(6))
        tabs = take_top(room, m.target + (m.line(16) if is_tall else 0), m.px(8))
        for name, place in zip(shelves, columns(tabs, len(shelves), m.px(6)), strict=True):
            self._compose_tab(frame, place, name, has_words=is_tall)
        self._compose_shelves(frame, room, shelves[self._shelf])

    def _compose_tab(self, frame: Frame, area: Rect, name: str, *, has_words: bool) -> None:
        m, label = frame.m, words(f"camp.shelf.{name}")
        has_words &= text_width(label, theme.LABEL.face, m.smallest_font) <= area.width - m.px(8)
        tip = "" if has_words else label
        target = Target(f"shelf:{name}", area, partial(self.open_shelf, name), tip=tip)
        is_open = name == self._shelf
        room = inset(button_face(frame, target, theme.YELLOW if is_open else theme.PAPER), m.px(4))
        if has_words:
            frame.line(label, take_bottom(room, m.line(16)), theme.LABEL.sized(17), "center")
        frame.art(ICONS[name], centered(room, min(room.size)))
        if is_open:
            pointer = Rect(0, 0, m.px(18), m.px(18)).move_to(center=area.midbottom)
            frame.panel(pointer, theme.YELLOW, theme.INK, 99, 2)

    def _compose_shelves(self, frame: Frame, area: Rect, wares: list[Option]) -> None:
        m = frame.m
        narrowest, gap = max(m.roomy(122), 7 * m.smallest_font + 4), m.px(6)
        most = min(MOST_ACROSS, area.width // narrowest)
        if len(wares) > 2 * most:
            most = max(1, min(most, (area.width - Pager.width(m)) // narrowest))
        shown = self._pager.compose(frame, area, len(wares), 2 * most)
        across = len(shown) if len(shown) <= min(3, most) else -(-len(shown) // 2)
        if across == len(shown) and area.height > m.roomy(400):
            sign = take_top(area, area.height * 0.3)
            frame.still(stall_art.draw_sign, sign, words(f"camp.sign.{self._shelf}"))
        places = grid(area, len(shown), across, gap, (m.roomy(230), m.roomy(330)))
        label = m.line(19) + round(3.4 * m.line(16))
        has_notes = places[0].height - label >= max(m.px(100), LEAST_PICTURE)
        if places[0].height - label - m.line(16) >= max(m.px(84), LEAST_PICTURE * 0.8):
            label += m.line(16) * (across > 3)  # narrow labels wrap onto another line
        label = label if has_notes else 2 * m.smallest_font + 12
        for top in {place.bottom - label for place in places}:
            plank = Rect(area.left, top - m.px(13), area.width, m.px(12))
            frame.still(stall_art.draw_plank, plank)
        for number, (index, place) in enumerate(zip(shown, places, strict=True), 1):
            self._compose_ware(frame, place, wares[index], label, number if has_notes else 0)

    def _compose_ware(
        self, frame: Frame, area: Rect, option: Option, label_height: int, number: int
    ) -> None:
        """Only a ware with room for its note has a number."""
        m, table, shelf = frame.m, self.table, area.copy()
        name, note = table.spell(option.label), table.spell(option.note or "")
        reason = table.spell(option.reason or "")
        target = table.option_target(option, area) if self.choice_of("camp") else None
        if target and frame.focus == target.id:
            frame.ring(inset(area, m.px(4)))
        is_refusal = bool(reason) and not _is_too_dear(option)
        said = (reason if is_refusal else note) if number else ""
        label = stall_art.Label(name, said, is_refusal)
        frame.still(stall_art.draw_label, take_bottom(shelf, label_height, m.px(9)), label)
        side = int(min(shelf.height * 0.86, shelf.width * 0.8)) // PICTURE_STEP * PICTURE_STEP
        spot = Rect(0, 0, side, side).move_to(midbottom=shelf.midbottom)
        piece = self._show(frame, option, spot, is_raised=bool(target and frame.hover == target.id))
        price = f"+{MATERIAL_WORTH}" if option.verb == "sell" else str(option.price)
        coin = "dot/material" if option.verb == "craft" else "dot/byte"
        corner = shelf.clip(spot.inflate(m.px(80), m.px(30)))
        tip = words(f"camp.price.{option.verb}")
        frame.still(stall_art.draw_price, corner, price, coin, tip, _is_too_dear(option))
        if 0 < number <= 9:
            frame.still(stall_art.draw_number, shelf.move(0, -m.px(8)), number)
        if target:
            target.number = number if number <= 9 else 0
            target.tip = "" if table.hand.piece else "\n".join(filter(None, (name, note, reason)))
            if piece and option.verb != "sell":
                target.grab = table.hand.target_for(piece, area).grab
            frame.add(target)

    def _show(self, frame: Frame, option: Option, spot: Rect, *, is_raised: bool) -> Piece | None:
        table, piece = self.table, None
        if option.reason:
            frame.art(option.art, spot, is_gray=True)
            frame.art(
                "props/lock",
                centered(spot, spot.width * 0.36).move_to(bottomright=spot.bottomright),
            )
        else:
            home = Vector2(spot.center) - (0, frame.m.px(5) * is_raised)
            cutout = cut_picture(option.art, spot.size)
            piece = Piece(f"{WARE}:{option.id}", WARE, cutout, home, words("camp.stray.ware"))
            table.hand.show(frame, piece)
        if option.seat is not None and (look := table.look(option.seat)):
            side = spot.width * 6 // 10
            badge = face(look, side, theme.seat_color(option.seat), side)
            frame.put(badge, (spot.left - side // 5, spot.top))
        return piece


def _is_too_dear(option: Option) -> bool:
    return isinstance(option.reason, Phrase) and option.reason.key == "barred.costs"

"""The turn report, as a newspaper beside the map. It shows only what everyone may know."""

from typing import Literal

import pygame
from pygame import Rect

from game.bag_of_dungeon.cast import RING
from game.bag_of_dungeon.report import turn_report
from game.bag_of_dungeon.state import BagState, Hero
from scenes import routes
from scenes.bag_of_dungeon.cards import trimmings
from scenes.bag_of_dungeon.explaining import health_tip
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.postal.leaves import Leaves, Paragraph
from scenes.bag_of_dungeon.postal.sheet import Sheet
from scenes.bag_of_dungeon.standees import draw_standees
from scenes.bag_of_dungeon.wording import words
from scenes.table.figures import face
from scenes.table.table import Table
from scenes.theme import (
    ASIDE,
    CAPTION,
    HEADING,
    INK,
    LABEL,
    NOTE,
    PAPER,
    RED,
    TITLE,
    Metrics,
    seat_color,
)
from scenes.widgets.buttons import button, main_button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import (
    columns,
    inset,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from scenes.widgets.targets import Target

_SECTION = HEADING.sized(22)
NUMBERS_AND_LIVES = 260  # in a narrower row, the lives are a number too
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class ReportSheet(Sheet):
    def __init__(self, table: Table, way_out: Literal["to-orders", "to-scores", "back"]) -> None:
        super().__init__(table)
        self._way_out = way_out
        self._view: BagState = table.match.view()
        self._report = turn_report(self._view, table.match.chapter(), table.match.texts)
        self._mat, self._leaves = Mat(), Leaves("report")
        self._paper, self._map_area = Rect(), Rect()
        self.paragraphs = self._paragraphs()

    def _paragraphs(self) -> list[Paragraph]:
        view, report, written = self._view, self._report, []
        if report.press:
            title = words("postal.report.press")
            written.append(Paragraph(title, _SECTION.colored(RED), is_heading=True))
        for speaker, text in report.press:
            quote = words("postal.report.quote", name=view.heroes[speaker].name, text=text)
            written.append(Paragraph(quote, ASIDE.sized(19).colored(INK)))
        for seat, title, lines in report.passages:
            portrait = None if seat is None else (self.looks[seat], seat_color(seat))
            style = _SECTION if portrait else _SECTION.colored(RED)
            written.append(Paragraph(title, style, portrait=portrait, is_heading=True))
            written += [Paragraph(line, NOTE.sized(19)) for line in lines]
        return written

    def spoken(self) -> list[str]:
        return [*([] if self._leaves.leaf else super().spoken()), *self._leaves.shown]

    def on_escape(self) -> None:
        if self._way_out != "to-orders":
            self.app.pop()
        else:
            super().on_escape()

    def on_key(self, event: pygame.Event) -> bool:
        if event.key in _PAGE_KEYS:
            self._leaves.turn(_PAGE_KEYS[event.key])
        return event.key in _PAGE_KEYS or super().on_key(event)

    def on_wheel(self, notches: int) -> None:
        if self.pointer.position and self._paper.collidepoint(self.pointer.position):
            self._leaves.turn(-notches)
        elif not self.pointer.gesture:
            self._mat.zoom(notches, self.pointer.position)

    def compose(self, frame: Frame) -> None:
        m, view = frame.m, self._view
        who, what = words("postal.report.who"), words("postal.report.do")
        area = self.compose_top(frame, view.round, who, what, None)
        side = take_right(area, min(m.roomy(540), area.width * 0.38), m.margin)
        row = take_bottom(side, m.target * 1.2, m.px(14))
        cards = take_bottom(area, m.roomy(168), m.px(14))
        self._show_everything(frame.m, area)
        self._mat.compose_floor(frame, area, view)
        draw_standees(frame, self._mat, view, self.looks)
        self._mat.compose_rim(frame)
        self._mat.draw_compass(frame)
        order = self._report.next_order
        seats = [*order, *(hero.seat for hero in view.heroes if hero.seat not in order)]
        for seat, card in zip(seats, columns(cards, len(seats), m.px(10)), strict=True):
            self._compose_hero(frame, card, view.heroes[seat])
        if self._way_out == "to-orders":
            self.note.compose(frame, side, ["news" if self._report.turn else "report"])
        self._compose_paper(frame, side)
        pdf = Target("report-pdf", take_left(row, row.width * 0.36, m.px(12)), self._print)
        pdf.tip = words("postal.report.pdf-tip")
        button(frame, pdf, words("postal.report.pdf"), "props/icon-print")
        onward = Target("report-done", row, self.app.pop, is_default=True, is_final=True)
        main_button(frame, onward, words(f"postal.report.{self._way_out}"))

    def _show_everything(self, m: Metrics, area: Rect) -> None:
        """Start with the whole dungeon in view, as far as the camera can pull back."""
        if area == self._map_area:
            return
        self._map_area, mat, cells = area.copy(), self._mat, [it.at for it in self._view.tiles]
        mat.compose_floor(Frame(m), area, self._view)
        across, down = (max(axis) - min(axis) + 1.3 for axis in zip(*cells, strict=True))
        side = min(mat.viewport.width / across, mat.viewport.height / down)
        while mat.camera.goal_side > side and mat.camera.can_zoom(-1):
            mat.zoom(-1)

    def _print(self) -> None:
        routes.to_print(self.app, "bag", self.table.sitting, ("report",))

    def _compose_paper(self, frame: Frame, paper: Rect) -> None:
        m, turn = frame.m, self._report.turn
        self._paper = paper
        frame.panel(paper, PAPER, INK, 6, has_shadow=True)
        room = inset(paper, m.px(22), m.px(14))
        frame.line(words("postal.report.title"), take_top(room, m.roomy(50)), TITLE, "center")
        frame.panel(take_top(room, max(2, m.px(4))), INK, radius=0)
        edition = words("postal.report.edition" if turn else "postal.report.first", n=turn)
        frame.line(edition, take_top(room, m.line(16) + m.px(6)), CAPTION, "center")
        frame.panel(take_top(room, max(1, m.px(2)), m.px(10)), INK, radius=0)
        self._leaves.compose(frame, room, self.paragraphs)

    def _compose_hero(self, frame: Frame, card: Rect, hero: Hero) -> None:
        m, order = frame.m, self._report.next_order
        frame.panel(card, PAPER, INK, has_shadow=True)
        room = inset(card, m.px(9))
        top = take_top(room, room.height * 0.42, m.px(4))
        side = min(top.height, round(top.width * 0.26))
        portrait = face(self.looks[hero.seat], side, seat_color(hero.seat), m.px(10))
        frame.center(portrait, take_left(top, side, m.px(4)).center)
        frame.name(hero.name, take_top(top, top.height * 0.55), HEADING.sized(24))
        if hero.seat in order:
            place = f"place-{order.index(hero.seat) + 1}"
        else:
            place = "escaped" if hero.has_escaped else "inside" if hero.at else "out"
        frame.line(words(f"postal.report.{place}"), top, CAPTION.colored(RED))
        stats = take_top(room, room.height * 0.42, m.px(4))
        fraction = words("postal.report.health", n=hero.health, of=hero.full_health)
        health = "props/heart", fraction, health_tip(hero)
        ap = trimmings.AP, str(hero.ap), words("postal.report.ap", n=hero.ap)
        if stats.width >= m.roomy(NUMBERS_AND_LIVES):
            trimmings.draw_lives(frame, take_right(stats, 3 * stats.height * 0.8), hero.lives)
            numbers = [health, ap]
        else:
            lives = "bag/icon-life", str(hero.lives), words("cards.tip.lives", n=hero.lives)
            numbers = [(health[0], str(hero.health), health[2]), ap, lives]
        for number, part in zip(numbers, columns(stats, len(numbers)), strict=True):
            trimmings.draw_number(frame, part, *number, LABEL)
        held = (*[RING] * hero.has_ring, *hero.worn, *hero.pack, *hero.fresh)
        trimmings.draw_belongings(frame, room, held, len(hero.fresh))

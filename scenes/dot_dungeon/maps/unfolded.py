"""The whole map, unfolded over the table."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from scenes import theme
from scenes.dot_dungeon.maps.board import Board
from scenes.dot_dungeon.maps.footprints import compose_footprints
from scenes.dot_dungeon.maps.survey import survey_region
from scenes.dot_dungeon.maps.tile_art import PINS
from scenes.dot_dungeon.maps.ways import ways_across
from scenes.dot_dungeon.wording import words
from scenes.menus.dialog import Dialog
from scenes.table.carrying import Hand
from scenes.table.motions import Motions
from scenes.widgets import keys
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset, take_bottom, take_left, take_right
from scenes.widgets.targets import Target
from scenes.wording import ui

if TYPE_CHECKING:
    from scenes.table.table import Table


def is_map_key(event: pygame.Event) -> bool:
    return keys.letter(event) == "m" and not keys.is_command(event)


class UnfoldedMap(Dialog):
    size = (1560, 900)

    def __init__(self, table: Table) -> None:
        super().__init__(table.app)
        self._table = table
        self._motions = Motions(table.app)
        self.hand = Hand(self, self._motions)
        self._board = Board(table, self.hand, self._motions, is_large=True)
        self._survey = survey_region(table.view)
        self._ways = ways_across(table, self._travel)
        self.title = words(f"map.title.{self._survey.kind}")

    def _travel(self, option_id: str) -> None:
        self.app.pop()
        self._table.answer(option_id)

    def update(self) -> bool:
        return self._motions.update() | self.hand.update()

    def on_escape(self) -> None:
        if self.hand.piece:
            self.hand.cancel()
        else:
            self.app.pop()

    def on_empty_click(self) -> None:
        self.hand.cancel()

    def on_wheel(self, notches: int) -> None:
        if not self.pointer.gesture:
            self._board.lens.zoom(notches)

    def on_key(self, event: pygame.Event) -> bool:
        if is_map_key(event):
            self.app.pop()
        elif keys.letter(event) == "h":
            self._hint()
        elif by := keys.zoom(event):
            self._board.lens.zoom(by)
        else:
            return False
        return True

    def _hint(self) -> None:
        """Point at the bot's move. If that is not a journey, the map folds away."""
        self._table.hint()
        hinted = self._table.focus.id
        if any(way.target_id == hinted for way in self._ways.values()):
            self.focus.show(hinted)
        else:
            self.app.pop()

    def compose(self, frame: Frame) -> None:
        super().compose(frame)
        self.hand.compose(frame)

    def compose_heading(self, frame: Frame, area: Rect) -> None:
        m, room = frame.m, area.copy()
        width = min(frame.width_of(self.title, theme.TITLE), room.width * 0.45)
        frame.name(self.title, take_left(room, width, m.px(28)), theme.TITLE)
        if any(not way.reason for way in self._ways.values()):
            frame.text(
                words(f"map.do.{'hex' if self._survey.has_hexes else 'room'}"), room, theme.STORY
            )
        elif self._ways:
            frame.text(next(iter(self._ways.values())).reason, room, theme.STORY, may_clip=True)

    def compose_sheet(self, frame: Frame, area: Rect) -> None:
        m, survey = frame.m, self._survey
        self._compose_key(frame, area)
        clear = inset(area, m.px(14))
        left, right = take_left(clear, m.target, m.px(6)), take_right(clear, m.target, m.px(6))
        self._board.compose(frame, area, clear, survey, self._ways)
        if survey.has_hexes:
            compose_footprints(frame, left, self._table.view.moves)
        lens = self._board.lens
        for by, name, icon in ((-1, "zoom-out", "icon-minus"), (1, "zoom-in", "icon-zoom")):
            if lens.can_zoom(1) or lens.can_zoom(-1):
                reason = "" if lens.can_zoom(by) else words(f"map.no-{name}")
                place, act = take_bottom(right, m.target, m.px(6)), partial(lens.zoom, by)
                target = Target(name, place, act, reason, ui(f"table.{name}"))
                button(frame, target, icon=f"props/{icon}")

    def _compose_key(self, frame: Frame, area: Rect) -> None:
        """Say what the pins on this map mean."""
        m = frame.m
        pins = [it for it in PINS if any(it in site.pins for site in self._survey.sites)]
        row = take_bottom(area, m.px(34), m.px(8)) if pins else area
        for pin in pins:
            name = words(f"map.key.{pin}")
            frame.art(PINS[pin], centered(take_left(row, row.height, m.px(6)), row.height))
            width = frame.width_of(name, theme.LABEL) + 2
            frame.line(name, take_left(row, width, m.px(26)), theme.LABEL)

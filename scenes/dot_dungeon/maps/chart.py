"""The map of the region that the party is in."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.dot_dungeon.charts import cell_in, is_labelled
from game.dot_dungeon.delving import this_hex
from game.dot_dungeon.events import Charted, Walked
from game.dot_dungeon.state import DotState, Hex
from game.dot_dungeon.tables import Room
from game.engine.events import Chose, Event
from game.engine.requests import Cell, Choose, Request
from scenes import theme
from scenes.dot_dungeon.book.choices import is_only_travel_left
from scenes.dot_dungeon.maps.board import HOP_SECONDS, STANDEE, Board
from scenes.dot_dungeon.maps.footprints import compose_footprints
from scenes.dot_dungeon.maps.survey import Kind, Survey, survey_region
from scenes.dot_dungeon.maps.trail import survey_trail, trail_cell
from scenes.dot_dungeon.maps.unfolded import UnfoldedMap, is_map_key
from scenes.dot_dungeon.maps.ways import ways_across, ways_along_trail
from scenes.dot_dungeon.part import Part
from scenes.dot_dungeon.wording import words
from scenes.widgets.buttons import button
from scenes.widgets.frame import Frame
from scenes.widgets.layout import inset, take_bottom, take_left, take_right
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.table.table import Table

FLIP_SECONDS = 0.4


class Chart(Part):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._board = Board(table, table.hand, table.motions, is_large=False)
        self._survey: Survey | None = None
        self._rooms_seen: dict[tuple[Cell, int], Room] = {}
        # The standee goes on ahead while the dice roll. An undo brings a new view, which ends that.
        self._heading: tuple[DotState, Kind, Cell] | None = None

    def compose(self, frame: Frame, area: Rect) -> None:
        """Fit the map into any area of at least 300 by 170 pixels."""
        m, table = frame.m, self.table
        if self._survey is None or not table.hand.is_dragging:
            self._survey = self._take_survey()
        survey, clear = self._survey, inset(area, m.px(11))
        is_trail = survey.kind == "trail"
        ways = ways_along_trail(table) if is_trail else ways_across(table, table.answer)
        corner = take_bottom(take_right(clear, m.target), m.target)
        column = take_left(clear, m.target) if survey.has_hexes else None
        self._board.compose(frame, area, clear, survey, ways)
        if column:
            compose_footprints(frame, column, self.view.moves)
        unfold = Target("unfold-map", corner, self.unfold, tip=words("map.unfold"), is_final=True)
        button(frame, unfold, icon="props/icon-fullscreen", fill=theme.PALE_YELLOW)

    def _take_survey(self) -> Survey:
        view, request = self.view, self.table.request
        if self._heading and self._heading[0] is view:
            _, kind, cell = self._heading
            survey = self._trail() if kind == "trail" else survey_region(view)
            return survey._replace(here=cell)
        is_inside = view.is_delving and not (request and request.topic == "portal")
        return self._trail() if is_inside else survey_region(view)

    def _trail(self) -> Survey:
        return survey_trail(self.view, self._rooms_seen)

    def unfold(self) -> None:
        self.table.hand.cancel()
        self.table.motions.sound("page")
        self.table.app.push(UnfoldedMap(self.table))

    def zoom(self, by: int) -> None:
        self._board.lens.zoom(by)

    def on_key(self, event: pygame.Event) -> bool:
        table = self.table
        if not is_map_key(event) or table.name_form or table.pointer.gesture:
            return False
        self.unfold()
        return True

    def bring_forward(self, option_id: str) -> None:
        if option_id.startswith("go:"):
            self._board.lens.reveal(cell_in(option_id))

    def instruction(self, request: Request) -> str:
        if not isinstance(request, Choose) or request is not self.table.asked:
            return ""
        if request.topic == "portal":
            return words("map.do.portal")
        verbs = {option.verb for option in request.options}
        if is_only_travel_left(request) or (
            self.table.hand.holds(STANDEE) and verbs & {"go", "deeper"}
        ):
            is_outdoors = self.view.region != "tutorial" and not self.view.is_delving
            return words("map.do.hex" if is_outdoors else "map.do.room")
        return ""

    def react(self, event: Event) -> float:
        match event:
            case Chose(option=option) if option.verb == "go" and option.cell:
                return self._set_out(survey_region(self.view), option.cell)
            case Chose(option=option) if option.id == "deeper":
                return self._set_out(self._trail(), trail_cell(this_hex(self.view).depth + 1))
            case Walked(to=cell):
                self._heading = None
                is_flipped = self.view.region == "world" or is_labelled(self.view, cell)
                return 0 if is_flipped or event.is_jump else self._flip(cell)
            case Charted(hex=charted):
                return self._note(charted)
        return 0

    def _set_out(self, survey: Survey, cell: Cell) -> float:
        self._heading = self.view, survey.kind, cell
        self.table.tray.sweep()
        if self._board.set_down(survey, cell):
            return 0
        self.table.motions.sound("step")
        return HOP_SECONDS

    def _note(self, charted: Hex) -> float:
        before = self.view.hex_at(charted.cell)
        if before is None:
            return self._flip(charted.cell)
        self._rooms_seen[before.cell, before.depth] = before.room
        if charted.depth <= before.depth:
            return 0
        self._heading = None
        return self._flip(trail_cell(charted.depth))

    def _flip(self, cell: Cell) -> float:
        self.table.motions.start(("flip", cell), FLIP_SECONDS)
        self.table.motions.sound("flip")
        return FLIP_SECONDS

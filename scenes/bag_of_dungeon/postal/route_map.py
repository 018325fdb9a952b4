"""The map on which a route is drawn, by dragging the standee or by tapping tiles."""

from __future__ import annotations

from collections.abc import Container
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Rect, Vector2

from game.bag_of_dungeon.orders import Deed
from game.bag_of_dungeon.state import BagState, Hero
from game.bag_of_dungeon.tiles import direction_to
from game.engine.requests import Cell
from game.engine.squares import Route
from scenes.bag_of_dungeon.mat import Mat
from scenes.bag_of_dungeon.postal import lanes
from scenes.bag_of_dungeon.postal.lanes import BRANCHES, Lane
from scenes.bag_of_dungeon.standees import (
    body_of,
    cutout_of,
    draw_marks,
    draw_sought_ring,
    explain_standee,
    line_up,
)
from scenes.bag_of_dungeon.wording import words
from scenes.table.carrying import Piece
from scenes.theme import HEADING, INK, PALE_YELLOW, SEATS, WHITE, YELLOW
from scenes.widgets.frame import Frame
from scenes.widgets.layout import centered, inset
from scenes.widgets.targets import Target

if TYPE_CHECKING:
    from scenes.bag_of_dungeon.postal.form import OrderForm

LANE_COLORS = {"start": YELLOW, "then": YELLOW, "else": SEATS[4]}
LANE_CORNERS = {"start": 99, "then": 99, "else": 3}  # round marks or square, besides the color
STANDEE = "my-standee"


def tile_target_id(cell: Cell) -> str:
    return f"tile:{cell[0]},{cell[1]}"


class RouteMap:
    def __init__(self, form: OrderForm) -> None:
        self._form, self._draft = form, form.draft
        self.mat = Mat(on_click=self._refuse)
        self._chosen: Lane = "then"
        self._made_for: object = None
        self._focused = ""
        self.refresh()

    @property
    def lane(self) -> Lane:
        """The lane that is being written in."""
        return self._chosen if lanes.fork_of(self._draft.plan) else "start"

    def choose(self, lane: Lane) -> None:
        self._chosen = lane

    def refresh(self) -> None:
        """Rehearse again if the plan has changed."""
        plan, lane = self._draft.plan, self.lane
        if self._made_for == (plan.inventory, plan.actions, lane):
            return
        self._made_for = plan.inventory, plan.actions, lane
        self.rehearsals = {
            it: self._draft.rehearse((*lanes.steps_before(plan, it), *lanes.steps_in(plan, it)))
            for it in ("start", *(BRANCHES if lanes.fork_of(plan) else ()))
        }
        steps = lanes.steps_in(plan, lane)
        self._kept = steps[:-1] if steps and lanes.is_move(steps[-1]) else steps
        self._base = self._draft.rehearse((*lanes.steps_before(plan, lane), *self._kept))
        self._written = tuple(self.rehearsals[lane].trails[-1][len(self._base.trails[-1]) :])
        self._walk(self._written)
        self.mat.camera.follow([self._end, *self._base.ways_on(())])

    def _walk(self, walked: Route) -> None:
        self._walked, self._ways = walked, self._base.ways_on(walked)

    @property
    def _end(self) -> Cell:
        return self._walked[-1] if self._walked else self._base.hero.cell

    @property
    def ap_left(self) -> int:
        return self._base.hero.ap - len(self._walked)

    def _go(self, cell: Cell) -> None:
        route = self._ways[cell]
        way = tuple(map(direction_to, (self._base.hero.cell, *route), route))
        steps = (*self._kept, Deed(move=way)) if way else self._kept
        self._form.motions.sound("step")
        self._draft.write(lanes.with_steps(self._draft.plan, self.lane, steps))

    def _refuse(self) -> None:
        at = self._form.pointer.position
        if at and self.mat.cell_at(at) in self._draft.view.floor.tiles:
            self._form.refuse(words("postal.route.too-far"), Rect(at, (0, 0)))

    def _let_go(self, at: Vector2, _velocity: Vector2) -> bool:
        if (cell := self.mat.cell_at(at)) is None:
            return False
        if cell not in self._ways:
            self._refuse()
        self._go(cell if cell in self._ways else self._end)
        return True

    def update(self) -> bool:
        """Let the route follow the standee, and the camera the focus."""
        form, before = self._form, (self._walked, self._focused)
        self.refresh()
        if form.hand.is_dragging:
            cell = self.mat.cell_at(form.pointer.position)
            if cell and cell in self._ways and cell != self._end:
                form.motions.sound("step")
                self._walk(self._ways[cell])
        elif self._walked != self._written:
            self._walk(self._written)
        if form.focus.id != self._focused:
            self._focused = form.focus.id
            self.mat.show(*(it for it in self._ways if tile_target_id(it) == self._focused))
        return before != (self._walked, self._focused)

    def compose(self, frame: Frame, area: Rect) -> None:
        self.refresh()
        mat, view = self.mat, self._draft.packed
        self._form.during_drag.compose(frame, "floor", lambda: mat.compose_floor(frame, area, view))
        with frame.clipped(mat.viewport):
            dim_all_but(frame, mat, view, self._ways)
            for cell in sorted(self._ways, key=lambda it: it[::-1]):
                compose_lit_tile(frame, mat, cell, partial(self._go, cell))
            self._compose_trails(frame)
            self._compose_standees(frame)
        self._form.during_drag.compose(frame, "rim", lambda: mat.compose_rim(frame))

    def _compose_trails(self, frame: Frame) -> None:
        *earlier, last = self._base.trails
        for lane, rehearsal in self.rehearsals.items():
            if lane not in ("start", self.lane):
                self._compose_trail(frame, rehearsal.trails, lane, 0.12)
        trails = [*earlier, [*last, *self._walked]]
        self._compose_trail(frame, trails, self.lane, 0)

    def _compose_trail(
        self, frame: Frame, trails: list[list[Cell]], lane: Lane, shift: float
    ) -> None:
        side, color = self.mat.camera.side, LANE_COLORS[lane]
        for trail in (it for it in trails if len(it) > 1):
            points = [Vector2(self.mat.square(it).center) + Vector2(side * shift) for it in trail]
            for fill, width in ((INK, side * 0.17), (color, side * 0.12)):
                for start, end in pairwise(points):
                    link = Rect(start, end - start)
                    link.normalize()
                    frame.panel(link.inflate(width, width), fill, radius=99)
            for count, point in enumerate(points):
                disc = Rect(0, 0, *[max(22, side * 0.34)] * 2).move_to(center=point)
                frame.panel(disc, color if count else WHITE, INK, LANE_CORNERS[lane])
                if count:
                    frame.line(str(count), disc, HEADING.sized(20), "center")
                else:
                    frame.art("props/footsteps", centered(disc, disc.width * 0.66))

    def _compose_standees(self, frame: Frame) -> None:
        form, mat, view = self._form, self.mat, self._draft.packed
        standees = line_up(view, {self._draft.seat: self.rehearsals[self.lane].hero.cell})
        for it in standees:
            look = form.looks[it.who.seat] if isinstance(it.who, Hero) else None
            cutout, feet = cutout_of(it, mat, look), mat.camera.to_screen(it.feet)
            if it.who is not self._draft.hero:
                frame.piece(cutout, feet)
                explain_standee(frame, mat, it)
                continue
            piece = Piece(STANDEE, "hero", cutout, feet, words("postal.route.stray"), self._let_go)
            body = body_of(it, mat)
            target = form.hand.target_for(piece, body.union(centered(body, frame.m.target)))
            target.bounds = mat.viewport
            target.act = partial(form.tell, words("postal.route.do"), target.area)
            frame.add(target)
            form.hand.show(frame, piece)
            explain_standee(frame, mat, it)
        draw_sought_ring(frame, mat, view, standees)
        for it in standees:
            draw_marks(frame, mat, it, it.feet, view, view.floor.tiles)


def dim_all_but(frame: Frame, mat: Mat, view: BagState, lit: Container[Cell]) -> None:
    for tile in view.tiles:
        if tile.at not in lit and mat.viewport.colliderect(square := mat.square(tile.at)):
            frame.panel(square, INK, radius=6, opacity=0.38)


def compose_lit_tile(frame: Frame, mat: Mat, cell: Cell, act: partial[None]) -> None:
    square = mat.square(cell)
    target = Target(tile_target_id(cell), square, act, grab=mat.camera.grab, bounds=mat.viewport)
    frame.add(target)
    light = inset(square, max(3, square.width // 24))
    if frame.hover == target.id:
        frame.panel(light, PALE_YELLOW, radius=10, opacity=0.45)
    frame.panel(light, "", YELLOW, 10, 4)
    if frame.focus == target.id:
        frame.ring(inset(light, frame.ring_reach), 4)
